import { polygonsOf } from './polygons.js';
import type { Bounds } from './region.js';
import type { Path } from './shape.js';

/** The square grid on which paths are traced for one scale. A cell is about a quarter of a pixel. */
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

export interface Tracing {
  readonly loops: Loops;
  /** A number for each edge that left a mark. An edge of two paths has the same number in both. */
  readonly edges: readonly number[];
  /** How many of those were short. */
  readonly snapped: number;
}

/** How far, in cells, a simplified line may stray. */
const SIMPLIFIED = 0.6;
/** How far, in cells, a curve's control points may lie from its chord. */
const FLATNESS = 0.3;
/** An edge shorter than this many cells along both axes is detail, and snaps to the lattice. */
const SHORT_EDGE = 4;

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

/** From the sum of an edge's ends, rounded so that noise in their last digits does not tell. */
const edgeNumber = (x: number, y: number) => Math.round(x * 256) * 2 ** 27 + Math.round(y * 256);

/** Keeps long edges exact, and moves short ones onto the lattice, where most of them vanish. */
function snap(
  points: Float64Array,
  { originX, originY, cell }: Lattice,
  record: { edges: number[]; snapped: number },
): Float32Array {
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
      record.edges.push(edgeNumber(x + lastX, y + lastY));
    } else if (length > 1e-7 && !(Math.abs(x - cellX) < 0.5 && Math.abs(y - cellY) < 0.5)) {
      extend(line, Math.round(lastX), Math.round(lastY));
      extend(line, (cellX = Math.round(x)), (cellY = Math.round(y)));
      record.edges.push(edgeNumber(x + lastX, y + lastY));
      record.snapped++;
    }
    lastX = x;
    lastY = y;
  }
  if (line[0] === line.at(-2) && line[1] === line.at(-1)) line.length &&= line.length - 2;
  return new Float32Array(line);
}

/** Keeps long edges, and halves each run of short ones until its chord is near enough. */
function simplify(points: Float64Array, { originX, originY, cell }: Lattice): Float32Array {
  const line: number[] = [];
  const tolerance = (SIMPLIFIED * cell) ** 2;
  const long = SHORT_EDGE * cell;
  const isStraight = (from: number, to: number, stride: number) => {
    const dx = points[to] - points[from];
    const dy = points[to + 1] - points[from + 1];
    const perLength = 1 / (dx * dx + dy * dy || 1);
    for (let i = from + stride; i <= to; i += stride) {
      const x = points[i] - points[from];
      const y = points[i + 1] - points[from + 1];
      const share = (x * dx + y * dy) * perLength;
      const along = share < 0 ? 0 : share > 1 ? 1 : share;
      const offX = x - along * dx;
      const offY = y - along * dy;
      if (offX * offX + offY * offY > tolerance) return false;
      if (Math.abs(points[i] - points[i - 2]) + Math.abs(points[i + 1] - points[i - 1]) > 2 * long)
        return false;
    }
    return true;
  };
  const add = (i: number) =>
    line.push((points[i] - originX) / cell, (points[i + 1] - originY) / cell);
  const divide = (from: number, to: number) => {
    const half = ((to - from) >> 2) * 2;
    // The middle point alone settles most of the failures.
    if (!half || (isStraight(from, to, half) && isStraight(from, to, 2))) return void add(to);
    divide(from, from + half);
    divide(from + half, to);
  };
  if (points.length) {
    add(0);
    divide(0, points.length - 2);
  }
  return new Float32Array(line);
}

function loopsOf(
  path: Path,
  lattice: Lattice,
  reduce: (points: Float64Array) => Float32Array,
): Loops {
  const { originX, originY, cell } = lattice;
  const reach = lattice.reach * cell;
  const window: Bounds = [originX - reach, originY - reach, originX + reach, originY + reach];
  return polygonsOf(path, window, FLATNESS * cell)
    .map(reduce)
    .filter((loop) => loop.length > 4);
}

/**
 * A path as polygons within a fifth of a pixel of it. What an edge becomes depends on that edge
 * alone, and not on its direction, so a border that two paths share stays shared.
 */
export function trace(path: Path, lattice: Lattice): Tracing {
  const tracing = { edges: [], snapped: 0 };
  const loops = loopsOf(path, lattice, (points) => snap(points, lattice, tracing));
  return { ...tracing, loops };
}

/** As near to the path, with far fewer vertices, but only for a path that shares no border. */
export function traceAlone(path: Path, lattice: Lattice): Loops {
  return loopsOf(path, lattice, (points) => simplify(points, lattice));
}
