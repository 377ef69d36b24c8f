import type { BlendFactor } from '../../frame/state.js';

export interface BlendPreset {
  readonly srcFactor: BlendFactor;
  readonly dstFactor: BlendFactor;
  /** Default: as for colour. */
  readonly srcAlphaFactor?: BlendFactor;
  readonly premultiply: boolean;
}

/** Alpha keeps its own factor, so that drawing on an opaque picture leaves it opaque. */
const bySourceAlpha = (dstFactor: BlendFactor): BlendPreset => ({
  srcFactor: 'SRC_ALPHA',
  dstFactor,
  srcAlphaFactor: 'ONE',
  premultiply: false,
});

const ofPremultiplied = (srcFactor: BlendFactor, dstFactor: BlendFactor): BlendPreset => ({
  srcFactor,
  dstFactor,
  premultiply: true,
});

/** What the explorer shows without a preset. */
export const TEXTBOOK: BlendPreset = {
  srcFactor: 'SRC_ALPHA',
  dstFactor: 'ONE_MINUS_SRC_ALPHA',
  premultiply: false,
};

export const BLEND_PRESETS = {
  over: bySourceAlpha('ONE_MINUS_SRC_ALPHA'),
  additive: bySourceAlpha('ONE'),
  multiply: ofPremultiplied('DST_COLOR', 'ONE_MINUS_SRC_ALPHA'),
  screen: ofPremultiplied('ONE', 'ONE_MINUS_SRC_COLOR'),
  erase: { ...TEXTBOOK, srcFactor: 'ZERO' } as BlendPreset,
  // Porter and Duff's operators.
  'source-over': ofPremultiplied('ONE', 'ONE_MINUS_SRC_ALPHA'),
  'source-in': ofPremultiplied('DST_ALPHA', 'ZERO'),
  'source-out': ofPremultiplied('ONE_MINUS_DST_ALPHA', 'ZERO'),
  'source-atop': ofPremultiplied('DST_ALPHA', 'ONE_MINUS_SRC_ALPHA'),
  'destination-over': ofPremultiplied('ONE_MINUS_DST_ALPHA', 'ONE'),
  'destination-in': ofPremultiplied('ZERO', 'SRC_ALPHA'),
  'destination-out': ofPremultiplied('ZERO', 'ONE_MINUS_SRC_ALPHA'),
  'destination-atop': ofPremultiplied('ONE_MINUS_DST_ALPHA', 'SRC_ALPHA'),
  xor: ofPremultiplied('ONE_MINUS_DST_ALPHA', 'ONE_MINUS_SRC_ALPHA'),
  lighter: ofPremultiplied('ONE', 'ONE'),
  copy: ofPremultiplied('ONE', 'ZERO'),
  clear: ofPremultiplied('ZERO', 'ZERO'),
};

export type BlendPresetName = keyof typeof BLEND_PRESETS;
export const BLEND_PRESET_NAMES = Object.keys(BLEND_PRESETS) as BlendPresetName[];
