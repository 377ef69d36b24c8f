import { allValid, BACKGROUND, flag, number, oneOf, TEXT, withDefault, wordsIn } from './values.js';
import type { Setting, Settings } from './values.js';

const BUFFER = oneOf(['color', 'stencil', 'depth', 'alpha']);
export type BufferName = NonNullable<ReturnType<typeof BUFFER.parse>>;

const VIEWS: Setting<BufferName[]> = {
  parse: (value, resolveColor) =>
    allValid([...new Set(wordsIn(value))].map((word) => BUFFER.parse(word, resolveColor))),
  allowed: 'one or more of color, stencil, depth, alpha',
};

const ANTIALIAS: Setting<'on' | 'off'> = {
  ...oneOf(['on', 'off']),
  parse(value, resolveColor) {
    const on = flag('antialias').parse(value, resolveColor);
    return on === undefined ? on : on ? 'on' : 'off';
  },
};

/** What every figure takes. */
export const FIGURE_SETTINGS = {
  controls: flag('controls'),
  inspect: flag('inspect'),
  view: withDefault(VIEWS, 'color'),
  step: number('a whole number from 1', (step) => Number.isInteger(step) && step >= 1),
  background: withDefault(BACKGROUND, 'transparent'),
  antialias: withDefault(ANTIALIAS, 'on'),
  alt: TEXT,
};

export type FigureSettings = Settings<typeof FIGURE_SETTINGS>;
