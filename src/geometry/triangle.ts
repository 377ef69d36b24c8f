/** The following corner of the same triangle. A corner also names the edge that leads there. */
export const nextCorner = (corner: number): number => (corner % 3 === 2 ? corner - 2 : corner + 1);

export const triangleOf = (corner: number): number => (corner / 3) | 0;

/** Writes the normal of a triangle, twice as long as its area. */
export function areaNormal(
  out: Float64Array,
  positions: Float32Array | Float64Array,
  a: number,
  b: number,
  c: number,
): Float64Array {
  const ux = positions[b * 3] - positions[a * 3];
  const uy = positions[b * 3 + 1] - positions[a * 3 + 1];
  const uz = positions[b * 3 + 2] - positions[a * 3 + 2];
  const vx = positions[c * 3] - positions[a * 3];
  const vy = positions[c * 3 + 1] - positions[a * 3 + 1];
  const vz = positions[c * 3 + 2] - positions[a * 3 + 2];
  out[0] = uy * vz - uz * vy;
  out[1] = uz * vx - ux * vz;
  out[2] = ux * vy - uy * vx;
  return out;
}
