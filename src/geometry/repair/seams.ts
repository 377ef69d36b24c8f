import { countUp, inBatches, select, type Job } from '../../util/batches.js';
import { nextCorner } from '../triangle.js';
import { PointSet } from './point-set.js';
import { distanceBetween, mergePoints, type Surface } from './surface.js';

/** Cells are this many tolerances wide, so that most points need look in only their own. */
const CELL_WIDTH = 8;
/** Bounds the search where detail is finer than the tolerance. */
const MAX_CANDIDATES = 32;

/**
 * Joins the points of a rim that differ only by rounding. Returns nothing if there are none.
 * No point moves by more than a fraction of its edges, so that small holes stay holes.
 */
export function* closeSeams(
  surface: Surface,
  rim: Uint32Array,
  tolerance: number,
): Job<Surface | undefined> {
  const { positions, corners } = surface;
  const reach = new Float32Array(positions.length / 3);
  yield* inBatches(rim.length, (from, to) => {
    for (let i = from; i < to; i++) {
      const [a, b] = [corners[rim[i]], corners[nextCorner(rim[i])]];
      const limit = distanceBetween(positions, a, b) / 4;
      reach[a] = Math.min(reach[a] || tolerance, limit);
      reach[b] = Math.min(reach[b] || tolerance, limit);
    }
  });
  const loose = yield* select(reach.length, (point) => reach[point]);

  const renamed = yield* countUp(reach.length);
  const cells = new PointSet(loose.length);
  // The points that stay, as a chain for each cell, counted from 1.
  const latestIn = new Uint32Array(loose.length);
  const earlier = new Uint32Array(reach.length);
  const cellOf = (point: number, axis: number, side: number) =>
    Math.round((positions[point * 3 + axis] + side * reach[point]) / (tolerance * CELL_WIDTH));

  const twinInCell = (point: number, cell: number) => {
    let other = cell < 0 ? -1 : latestIn[cell] - 1;
    for (let tries = 0; other >= 0 && tries < MAX_CANDIDATES; tries++) {
      if (distanceBetween(positions, point, other) <= Math.min(reach[point], reach[other]))
        return other;
      other = earlier[other] - 1;
    }
    return -1;
  };
  const twinOf = (point: number) => {
    for (let x = cellOf(point, 0, -1); x <= cellOf(point, 0, 1); x++) {
      for (let y = cellOf(point, 1, -1); y <= cellOf(point, 1, 1); y++) {
        for (let z = cellOf(point, 2, -1); z <= cellOf(point, 2, 1); z++) {
          const twin = twinInCell(point, cells.find(x, y, z));
          if (twin >= 0) return twin;
        }
      }
    }
    return point;
  };

  let changed = false;
  const joinBatch = (from: number, to: number) => {
    for (const point of loose.subarray(from, to)) {
      renamed[point] = twinOf(point);
      if (renamed[point] !== point) {
        changed = true;
        continue;
      }
      const cell = cells.add(cellOf(point, 0, 0), cellOf(point, 1, 0), cellOf(point, 2, 0));
      earlier[point] = latestIn[cell];
      latestIn[cell] = point + 1;
    }
  };
  yield* inBatches(loose.length, joinBatch, 2048);
  return changed ? yield* mergePoints(surface, renamed) : undefined;
}
