import type { BlendState } from '../../frame/state.js';
import { BLEND_PRESETS, TEXTBOOK } from './presets.js';
import type { ExplorerSettings } from './settings.js';

/** The settings with a preset's, or the defaults, in place of those that are absent. */
export function resolve(settings: ExplorerSettings): { blend: BlendState; premultiply: boolean } {
  const preset = settings.preset ? BLEND_PRESETS[settings.preset] : TEXTBOOK;
  const { srcFactor = preset.srcFactor, dstFactor = preset.dstFactor, equation } = settings;
  const {
    srcAlphaFactor = settings.srcFactor ?? preset.srcAlphaFactor ?? srcFactor,
    dstAlphaFactor = dstFactor,
    alphaEquation = equation,
    premultiply = preset.premultiply,
    constant,
  } = settings;
  const factors = { srcFactor, dstFactor, srcAlphaFactor, dstAlphaFactor };
  return { blend: { enabled: true, ...factors, equation, alphaEquation, constant }, premultiply };
}

/** Whether alpha has settings of its own, even if they are the same as colour's just now. */
export function hasSeparateAlpha(settings: ExplorerSettings): boolean {
  const { srcFactor, srcAlphaFactor } = resolve(settings).blend;
  const given = settings.srcAlphaFactor ?? settings.dstAlphaFactor ?? settings.alphaEquation;
  return !!given || srcFactor !== srcAlphaFactor;
}
