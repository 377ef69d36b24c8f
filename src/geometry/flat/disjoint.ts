import { clamp } from '../vector.js';
import { joinBounds, type Bounds } from './region.js';

/**
 * Deals items into few layers, so that no two in a layer have bounds that meet. A coarse grid
 * holds a bit for each open layer, which makes the time linear in the items.
 */
export function disjointLayers<T extends { readonly bounds: Bounds }>(items: readonly T[]): T[][] {
  const whole = joinBounds(items);
  // About four cells across an average item.
  const [columns, rows] = [0, 1].map((axis) => {
    const total = items.reduce((sum, { bounds }) => sum + bounds[axis + 2] - bounds[axis], 0);
    const cells = (4 * items.length * (whole[axis + 2] - whole[axis])) / total;
    return Math.ceil(clamp(cells || 1, 1, 8 * Math.sqrt(items.length)));
  });
  const cellOf = (value: number, axis: number, cells: number) =>
    Math.min(
      Math.floor(((value - whole[axis]) / (whole[axis + 2] - whole[axis])) * cells),
      cells - 1,
    );

  const taken = new Int32Array(columns * rows);
  const layers: T[][] = [];
  let firstOpen = 0;
  for (const item of items) {
    const { bounds } = item;
    const left = cellOf(bounds[0], 0, columns);
    const right = cellOf(bounds[2], 0, columns);
    const start = cellOf(bounds[1], 1, rows) * columns;
    const end = cellOf(bounds[3], 1, rows) * columns;
    let busy = 0;
    for (let row = start; row <= end; row += columns) {
      for (let cell = row + left; cell <= row + right; cell++) busy |= taken[cell];
    }
    if (busy === -1) {
      taken.fill((busy = 0));
      firstOpen = layers.length;
    }
    const bit = ~busy & (busy + 1);
    for (let row = start; row <= end; row += columns) {
      for (let cell = row + left; cell <= row + right; cell++) taken[cell] |= bit;
    }
    (layers[firstOpen + 31 - Math.clz32(bit)] ??= []).push(item);
  }
  return layers;
}
