import type { GridDraw } from '../../frame/frame.js';
import { clamp, perAxis, type Vec3 } from '../../geometry/vector.js';

/** RGB from 0 to 1, in the order of `CUBE_FACES`: green, cyan, yellow, magenta, red, blue. */
export const GRID_FACE_COLORS: readonly Vec3[] = [
  [0, 1, 0],
  [0, 1, 1],
  [1, 1, 0],
  [1, 0, 1],
  [1, 0, 0],
  [0, 0, 1],
];

/** The cell nearest the eye. Along each axis, slabs are drawn from both ends towards it. */
export function eyeCell({ eye, counts, spacing }: GridDraw): Vec3 {
  return perAxis((axis) =>
    clamp(Math.round(eye[axis] / spacing + (counts[axis] - 1) / 2), 0, counts[axis] - 1),
  );
}
