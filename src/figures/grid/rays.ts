import { addScaled, dot, perAxis, type Size, type Vec2, type Vec3 } from '../../geometry/vector.js';
import type { GridDraw } from './lattice.js';

/** The x, y and z of one row of a grid's transform. */
export const rowOf = ({ transform }: GridDraw, row: number): Vec3 =>
  perAxis((axis) => transform[axis * 4 + row]);

/** The pixels that a length of 1 spans at a distance of 1. */
export const focalOf = (draw: GridDraw, { height }: Size): number =>
  (Math.hypot(...rowOf(draw, 1)) * height) / 2;

/**
 * `rays` is a 3 × 3 matrix, by columns, from window coordinates (x, y, 1) to the direction from
 * the eye that advances clip-space w by 1. At w, the stored depth is `depthOf[0] + depthOf[1] / w`.
 */
export function pixelRays(draw: GridDraw, { width, height }: Size) {
  const [x, y, z, w] = [rowOf(draw, 0), rowOf(draw, 1), rowOf(draw, 2), rowOf(draw, 3)];
  const right = perAxis((axis) => (2 * x[axis]) / dot(x, x) / width);
  const up = perAxis((axis) => (2 * y[axis]) / dot(y, y) / height);
  const corner = addScaled(addScaled(w, right, -width / 2), up, -height / 2);
  const depthOf: Vec2 = [(dot(z, w) + 1) / 2, (dot(z, draw.eye) + draw.transform[14]) / 2];
  return { rays: [...right, ...up, ...corner], depthOf };
}
