import { UNIT_SQUARE } from '../mesh.js';
import type { Bounds } from './region.js';

const CORNERS = UNIT_SQUARE.positions;

export const QUAD_VERTICES = CORNERS.length / 2;

/** The x and y of two triangles over each of some bounds, in the unit square's order. */
export function quadsOver(all: readonly Bounds[]): Float32Array {
  const places = new Float32Array(all.length * CORNERS.length);
  let at = 0;
  for (const bounds of all) {
    for (let k = 0; k < CORNERS.length; k++) places[at++] = bounds[CORNERS[k] * 2 + (k % 2)];
  }
  return places;
}
