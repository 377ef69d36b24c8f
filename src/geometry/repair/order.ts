import { clamp, type Vec3 } from '../vector.js';
import { inBatches, type Job } from './batches.js';
import { areaNormal, type Surface } from './surface.js';

/** Bits of a key, from the top: a coarse cell, the way that the triangle faces, a fine cell. */
const FACING_BITS = 3;
const FINE_BITS = 4;
const STEPS = 1024;

const WANTED_STRANDS = 120_000;
const MAX_STRAND = 8;

/**
 * For each axis, a table from a coordinate in `STEPS` to its bits of the key. Each bit halves the
 * cells' longest side, so this is Morton order with cells as near to cubes as may be.
 */
function keyTables(halfSize: Vec3, cellBits: number): Uint32Array {
  const tables = new Uint32Array(STEPS * 3);
  const halvings = [0, 0, 0];
  for (let bit = cellBits - 1; bit >= 0; bit--) {
    const sides = halfSize.map((size, axis) => size / 2 ** halvings[axis]);
    const axis = sides.indexOf(Math.max(...sides));
    const mask = STEPS >> ++halvings[axis];
    const value = 1 << (bit < FINE_BITS ? bit : bit + FACING_BITS);
    for (let step = 0; step < STEPS; step++) if (step & mask) tables[axis * STEPS + step] |= value;
  }
  return tables;
}

/**
 * Where each strand starts, and then where the last ends. A strand is a few triangles that follow
 * each other in the file and on the surface, so that a large model has fewer things to sort.
 */
export function* findStrands({ corners }: Surface, shellOf: Uint32Array, firstPatch: number) {
  const total = shellOf.length;
  const longest = clamp(Math.floor(total / WANTED_STRANDS), 1, MAX_STRAND);
  const starts = new Uint32Array(total + 1);
  let count = 1;
  const isNextTo = (point: number, triangle: number) =>
    point === corners[triangle * 3] ||
    point === corners[triangle * 3 + 1] ||
    point === corners[triangle * 3 + 2];
  yield* inBatches(total - 1, (from, to) => {
    for (let before = from, start = starts[count - 1]; before < to; before++) {
      const t = before + 1;
      const goesOn =
        t - start < longest &&
        t !== firstPatch &&
        shellOf[t] === shellOf[before] &&
        (isNextTo(corners[t * 3], before) || isNextTo(corners[t * 3 + 1], before));
      if (!goesOn) starts[count++] = start = t;
    }
  });
  starts[count] = total;
  return starts.subarray(0, count + 1);
}

/** Keys that are close for strands that are close and face alike, and the number of keys. */
export function* spatialKeys(
  surface: Surface,
  strands: Uint32Array,
  halfSize: Vec3,
): Job<[Uint32Array, number]> {
  const { positions: p, corners, parts } = surface;
  // A surface passes through about 4n² of n³ cells. Aim for some hundreds of triangles in each.
  const coarseBits = clamp(Math.round(1.5 * Math.log2(parts.length / 3000)), 0, 15);
  const tables = keyTables(halfSize, coarseBits + FINE_BITS);
  const scales = halfSize.map((size) => (size ? STEPS / 6 / size : 0));
  const keys = new Uint32Array(strands.length - 1);
  const face = new Float64Array(3);
  const stepOf = (sum: number) => Math.min(Math.max((sum + STEPS / 2) | 0, 0), STEPS - 1);
  yield* inBatches(keys.length, (from, to) => {
    const [scaleX, scaleY, scaleZ] = scales;
    for (let strand = from; strand < to; strand++) {
      const t = (strands[strand] + strands[strand + 1]) >> 1;
      const a = corners[t * 3];
      const b = corners[t * 3 + 1];
      const c = corners[t * 3 + 2];
      areaNormal(face, p, a, b, c);
      let axis = Math.abs(face[0]) > Math.abs(face[1]) ? 0 : 1;
      if (Math.abs(face[2]) > Math.abs(face[axis])) axis = 2;
      keys[strand] =
        tables[stepOf((p[a * 3] + p[b * 3] + p[c * 3]) * scaleX)] |
        tables[STEPS + stepOf((p[a * 3 + 1] + p[b * 3 + 1] + p[c * 3 + 1]) * scaleY)] |
        tables[STEPS * 2 + stepOf((p[a * 3 + 2] + p[b * 3 + 2] + p[c * 3 + 2]) * scaleZ)] |
        ((face[axis] < 0 ? axis + 4 : axis) << FINE_BITS);
    }
  });
  return [keys, 2 ** (coarseBits + FACING_BITS + FINE_BITS)];
}
