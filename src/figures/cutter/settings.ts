import type { Vec2 } from '../../geometry/vector.js';
import { CHECKERED, FIGURE_SETTINGS } from '../../host/settings/common.js';
import {
  COLOR_OR_IMAGE,
  nameIn,
  numberFrom,
  numbersIn,
  oneOf,
  urlIn,
  withDefault,
} from '../../host/settings/values.js';
import type { Setting, Settings } from '../../host/settings/values.js';
import { msg } from '../../text/messages.js';

const MAX_CUTS = 100_000;
export const ROUND = ['hard', 'soft'] as const;

const BRUSH: Setting<(typeof ROUND)[number] | { readonly url: string }> = {
  parse: (value, resolveColor) => urlIn(value) ?? oneOf(ROUND).parse(value, resolveColor),
  rule: () => msg('It must be hard, soft, or url(...) with the address of an image.'),
};

const CUTS: Setting<Vec2[]> = {
  parse(value) {
    const text = nameIn(value).replaceAll(';', ' ');
    const numbers = numbersIn(text);
    const inRange = numbers.every((number) => number >= 0 && number <= 1);
    const count = numbers.length / 2;
    if (!inRange || count % 1 || count > MAX_CUTS || (text && !count)) return undefined;
    return Array.from({ length: count }, (_, i) => [numbers[2 * i], numbers[2 * i + 1]]);
  },
  rule: () => msg('It must be x y pairs of numbers from 0 to 1, and at most 100,000 of them.'),
};

export const SETTINGS = {
  ...FIGURE_SETTINGS,
  ...CHECKERED,
  destination: COLOR_OR_IMAGE,
  brush: withDefault(BRUSH, 'hard'),
  brushSize: withDefault(numberFrom(1, 1000), 48),
  cuts: CUTS,
};

export type CutterSettings = Settings<typeof SETTINGS>;
