import { BLEND_EQUATIONS, BLEND_FACTORS } from '../../frame/names.js';
import type { BlendState } from '../../frame/state.js';
import { FIGURE_SETTINGS } from '../../host/figure-settings.js';
import { CHECKERED } from '../../host/lazy-settings.js';
import { FILL } from '../../host/paint.js';
import { COLOR, flag, nameIn, oneOf, withDefault } from '../../host/values.js';
import type { Setting, Settings } from '../../host/values.js';
import { BLEND_PRESET_NAMES, BLEND_PRESETS, TEXTBOOK } from './presets.js';

/** What is left of a name without WebGL's, OpenGL's, CSS's or ClanLib's way of spelling it. */
const essenceOf = (value: unknown): string =>
  nameIn(value)
    .replace(/[\s._-]+/g, '')
    .replace(/^(gl|cl)?(blend)?(equation)?(func)?/, '')
    .replace('source', 'src')
    .replace(/dest(ination)?/, 'dst')
    .replace('colour', 'color');

const glName = <Name extends string>(choices: readonly Name[]): Setting<Name> => ({
  ...oneOf(choices),
  parse: (value) => choices.find((name) => essenceOf(name) === essenceOf(value)),
});

const FACTOR = glName(BLEND_FACTORS);
const EQUATION = glName(BLEND_EQUATIONS);
const { parse, allowed } = flag('premultiply');

export const SETTINGS = {
  ...FIGURE_SETTINGS,
  ...CHECKERED,
  source: FILL,
  destination: FILL,
  srcFactor: FACTOR,
  dstFactor: FACTOR,
  equation: withDefault(EQUATION, 'FUNC_ADD'),
  srcAlphaFactor: FACTOR,
  dstAlphaFactor: FACTOR,
  alphaEquation: EQUATION,
  // GL's own default, all zeros, would make the constant factors look like ZERO and ONE.
  constant: withDefault(COLOR, 'rgb(64 224 160 / 0.6)'),
  // No default, so that a preset's can stand and "false" can override it.
  premultiply: { parse, allowed } as Setting<boolean>,
  preset: oneOf(BLEND_PRESET_NAMES),
};

export type ExplorerSettings = Settings<typeof SETTINGS>;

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
