import { joinBounds, type Bounds } from '../region.js';
import { clamp } from '../vector.js';
import type { Contour, Path } from './shape.js';

/**
 * The square grid on which paths are traced for one scale. A cell is about a quarter of a pixel.
 *
 * Each stage below replaces an edge by a line that depends on that edge alone, and not on its
 * direction. So a border that two shapes share stays shared, with no need to find it.
 */
export interface Lattice {
  /** In the shapes' units. Near the middle of the picture, so that floats are precise enough. */
  readonly originX: number;
  readonly originY: number;
  readonly cell: number;
  /** Nothing further than this many cells from the origin, along either axis, can be seen. */
  readonly reach: number;
}

/** Closed lines of straight edges: x, y, x, y… in cells from the lattice's origin. */
export type Loops = readonly Float32Array[];

/** How far, in cells, a curve's control points may lie from its chord. */
const FLATNESS = 0.3;
/** An edge shorter than this many cells along both axes is detail, and snaps to the lattice. */
const SHORT_EDGE = 4;

function flatten({ points, isControl }: Contour, window: Bounds, tolerance: number): Float64Array {
  if (!isControl) return points;
  const line: number[] = [];
  const isFlat = (a: number, b: number, c: number, d: number) =>
    !(Math.max(Math.abs(2 * a + d - 3 * b), Math.abs(a + 2 * d - 3 * c)) > 3 * tolerance);
  const isOutside = (values: number[], axis: number) =>
    Math.max(...values) < window[axis] || Math.min(...values) > window[axis + 2];
  const halves = ([a, b, c, d]: number[]) => {
    const [left, inner, right] = [(a + b) / 2, (b + c) / 2, (c + d) / 2];
    const [before, after] = [(left + inner) / 2, (inner + right) / 2];
    const middle = (before + after) / 2;
    return [
      [a, left, before, middle],
      [middle, after, right, d],
    ];
  };
  const divide = (xs: number[], ys: number[], depth: number) => {
    const isDone = isFlat(xs[0], xs[1], xs[2], xs[3]) && isFlat(ys[0], ys[1], ys[2], ys[3]);
    if (isDone || !depth || isOutside(xs, 0) || isOutside(ys, 1))
      return void line.push(xs[3], ys[3]);
    const [x, y] = [halves(xs), halves(ys)];
    divide(x[0], y[0], depth - 1);
    divide(x[1], y[1], depth - 1);
  };
  const curveAt = (i: number) => [points[i - 2], points[i], points[i + 2], points[i + 4]];
  for (let i = 0; i < points.length; i += 2) {
    if (!isControl[i >> 1]) line.push(points[i], points[i + 1]);
    else {
      divide(curveAt(i), curveAt(i + 1), 20);
      i += 4;
    }
  }
  return new Float64Array(line);
}

/** Presses what lies outside the window onto its sides, which changes no winding inside it. */
function pressInto(points: Float64Array, window: Bounds): Float64Array {
  const line: number[] = [];
  const add = (x: number, y: number) =>
    line.push(clamp(x, window[0], window[2]), clamp(y, window[1], window[3]));
  const zoneOf = (i: number) =>
    +(points[i] < window[0]) |
    (+(points[i + 1] < window[1]) << 1) |
    (+(points[i] > window[2]) << 2) |
    (+(points[i + 1] > window[3]) << 3);
  for (let from = points.length - 2, to = 0; to < points.length; from = to, to += 2) {
    const crossed = zoneOf(from) ^ zoneOf(to);
    if (crossed) {
      const isForward = (points[to] - points[from] || points[to + 1] - points[from + 1]) > 0;
      const [a, b] = isForward ? [from, to] : [to, from];
      const between = (t: number, axis: number) =>
        points[a + axis] + t * (points[b + axis] - points[a + axis]);
      const shares = window
        .map(
          (side, i) => (side - points[a + (i & 1)]) / (points[b + (i & 1)] - points[a + (i & 1)]),
        )
        .filter((_, i) => crossed & (1 << i))
        .sort((p, q) => (isForward ? p - q : q - p));
      for (const t of shares) add(between(t, 0), between(t, 1));
    }
    add(points[to], points[to + 1]);
  }
  return new Float64Array(line);
}

/** Adds a point, dropping any that the line then merely passes through or turns back from. */
function extend(line: number[], x: number, y: number): void {
  for (let n = line.length; n; n -= 2) {
    if (line[n - 2] === x && line[n - 1] === y) return;
    const level = line[n - 3] === y;
    const plumb = line[n - 4] === x;
    // Only along an axis: on a slant, the rasteriser's rounding would open a crack.
    if (!((level && (plumb || line[n - 1] === y)) || (plumb && line[n - 2] === x))) break;
    line.length = n - 2;
  }
  line.push(x, y);
}

/** Keeps long edges exact, and moves short ones onto the lattice, where most of them vanish. */
function snap(points: Float64Array, { originX, originY, cell }: Lattice): Float32Array {
  const line: number[] = [];
  const perUnit = 1 / cell;
  let lastX = (points[points.length - 2] - originX) * perUnit;
  let lastY = (points[points.length - 1] - originY) * perUnit;
  let cellX = NaN;
  let cellY = NaN;
  for (let i = 0; i < points.length; i += 2) {
    const x = (points[i] - originX) * perUnit;
    const y = (points[i + 1] - originY) * perUnit;
    const length = Math.max(Math.abs(x - lastX), Math.abs(y - lastY));
    if (length >= SHORT_EDGE) {
      extend(line, lastX, lastY);
      extend(line, x, y);
      cellX = NaN;
    } else if (length > 1e-7 && !(Math.abs(x - cellX) < 0.5 && Math.abs(y - cellY) < 0.5)) {
      extend(line, Math.round(lastX), Math.round(lastY));
      extend(line, (cellX = Math.round(x)), (cellY = Math.round(y)));
    }
    lastX = x;
    lastY = y;
  }
  if (line[0] === line.at(-2) && line[1] === line.at(-1)) line.length &&= line.length - 2;
  return new Float32Array(line);
}

/** A path as polygons that are within a fifth of a pixel of it, wherever it can be seen. */
export function trace(path: Path, lattice: Lattice): Loops {
  const { originX, originY, cell } = lattice;
  const reach = lattice.reach * cell;
  const window: Bounds = [originX - reach, originY - reach, originX + reach, originY + reach];
  const isWithin = joinBounds([path, { bounds: window }]).every((side, i) => side === window[i]);
  return path.contours
    .map((contour) => {
      const points = flatten(contour, window, FLATNESS * cell);
      return snap(isWithin ? points : pressInto(points, window), lattice);
    })
    .filter((loop) => loop.length > 4);
}
