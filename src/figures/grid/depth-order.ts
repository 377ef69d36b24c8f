import type { Mat4, Vec3 } from '../../geometry/vector.js';

/** The textbook's order: by the view-space z of each centre, farthest first. */
export function depthOrder([nx, ny, nz]: Vec3, transform: Mat4): Uint32Array {
  // Clip-space w is that depth, so these are its steps from one cube to the next.
  const [dx, dy, dz] = [transform[3], transform[7], transform[11]];
  const precision = 2 ** 31 / (nx + ny + nz);
  // Depth above the index in one number, which a typed array sorts without a callback.
  const keys = new Float64Array(nx * ny * nz).map((_, index) => {
    const depth =
      (index % nx) * dx + (Math.floor(index / nx) % ny) * dy + Math.floor(index / nx / ny) * dz;
    return Math.round(2 ** 31 - depth * precision) * 2 ** 20 + index;
  });
  return new Uint32Array(keys.sort().map((key) => key % 2 ** 20));
}
