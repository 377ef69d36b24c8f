import type { Vec3 } from '../../geometry/vector.js';
import { isLight } from '../words/numbers.js';

/** How one stencil value is painted. No two of the 256 are alike, even in grey. */
export interface StencilLook {
  /** RGB bytes. */
  readonly ground: Vec3;
  readonly ink: Vec3;
  /** The pattern repeats after this many CSS pixels. */
  readonly period: number;
  isInk(x: number, y: number): boolean;
}

/** Where a buffer holds what it started with. */
export const EMPTY: Vec3 = [34, 39, 50];

/** Each is a step in lightness from every other. */
const GROUNDS: readonly Vec3[] = [
  EMPTY,
  [247, 205, 104],
  [40, 96, 176],
  [244, 245, 248],
  [98, 198, 180],
  [84, 48, 120],
  [216, 112, 52],
  [236, 168, 200],
];

type Pattern = (x: number, y: number, period: number) => boolean;

const PLAIN: Pattern = () => false;
const CHECKS: Pattern = (x, y, period) => x < period / 2 !== y < period / 2;
const PATTERNS: readonly Pattern[] = [
  CHECKS,
  (x, y, period) => (x + y) % period < 2,
  (x, y, period) => x % (period / 2) === 1 && y % (period / 2) === 1,
  (x, y, period) => (x - y + period) % period < 2,
  (_, y) => y === 2,
  (x) => x === 2,
  (x, y) => x === 2 || y === 2,
  (x, y, period) => x === y || x + y === period,
];
const PERIODS = [8, 12, 6, 16];

/** The values that techniques leave most come first, and differ in both ground and pattern. */
const COMMON = [0, 1, 2, 0xff, 0x0f, 3, 0x80, 0xf0];

export function stencilLook(value: number): StencilLook {
  const rank = COMMON.includes(value)
    ? COMMON.indexOf(value)
    : value + COMMON.filter((common) => common > value).length;
  const ground = GROUNDS[rank % 8];
  const period = PERIODS[rank >> 6];
  const turn = ((rank >> 3) + Math.max((rank % 8) - 1, 0)) % 8;
  const pattern = turn || rank >> 6 ? PATTERNS[turn] : PLAIN;
  const ink = (channel: number) => Math.round(ground[channel] * 0.55 + (isLight(ground) ? 0 : 115));
  return {
    ground,
    ink: [ink(0), ink(1), ink(2)],
    period,
    isInk: (x, y) => pattern(x % period, y % period, period),
  };
}
