import type { Mesh } from '../mesh.js';
import type { Loops } from './trace.js';

export function trianglesIn(loops: Loops): number {
  return loops.reduce((sum, loop) => sum + loop.length / 2 - 2, 0);
}

/**
 * Triangles whose signed count at a point is the loops' winding number there. Joining every
 * second vertex, then every fourth and so on keeps most of them tiny, which a fan would not.
 */
export function triangulate(loops: Loops): Mesh {
  const positions = new Float32Array(loops.reduce((sum, loop) => sum + loop.length, 0));
  const indices = new Uint32Array(trianglesIn(loops) * 3);
  let first = 0;
  let at = 0;
  for (const loop of loops) {
    const count = loop.length / 2;
    positions.set(loop, first * 2);
    for (let step = 1; step * 2 < count; step *= 2) {
      for (let i = 0; i + step < count; i += 2 * step) {
        indices[at++] = first + i;
        indices[at++] = first + i + step;
        indices[at++] = first + (i + 2 * step < count ? i + 2 * step : 0);
      }
    }
    first += count;
  }
  return { dimensions: 2, positions, indices };
}
