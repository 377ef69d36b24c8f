import { inBatches, type Job } from '../../util/batches.js';
import { areaNormal } from '../triangle.js';
import { cross, dot } from '../vector.js';

const SAMPLES = 1024;

/** Calls back with the normals of the face and its corners, for triangles all over the mesh. */
function shareOfTriangles(
  positions: Float32Array,
  indices: Uint32Array,
  normals: Float32Array,
  passes: (face: Float64Array, corners: Float32Array[]) => boolean,
): number {
  const total = indices.length / 3;
  const count = Math.min(total, SAMPLES);
  const face = new Float64Array(3);
  let passed = 0;
  for (let sample = 0; sample < count; sample++) {
    const i = Math.floor((sample * total) / count) * 3;
    const [a, b, c] = [indices[i], indices[i + 1], indices[i + 2]];
    const corners = [a, b, c].map((v) => normals.subarray(v * 3, v * 3 + 3));
    if (passes(areaNormal(face, positions, a, b, c), corners)) passed++;
  }
  return passed / count;
}

/** Whether normals vary across faces. If not, flat shading looks the same with fewer vertices. */
export function hasSmoothNormals(
  positions: Float32Array,
  indices: Uint32Array,
  normals?: Float32Array,
): boolean {
  const differ = (a: Float32Array, b: Float32Array) =>
    Math.hypot(...cross(a, b)) > 1e-4 * dot(a, b);
  const varies = (_: unknown, [a, b, c]: Float32Array[]) => differ(a, b) || differ(a, c);
  return !!normals && shareOfTriangles(positions, indices, normals, varies) > 0;
}

export function normalsAgree(
  positions: Float32Array,
  indices: Uint32Array,
  normals: Float32Array,
): boolean {
  const opposes = (face: Float64Array, corners: Float32Array[]) =>
    dot(face, face) > 0 && !(corners.reduce((sum, normal) => sum + dot(face, normal), 0) > 0);
  return shareOfTriangles(positions, indices, normals, opposes) < 0.02;
}

/** Gives these normals length 1. Returns whether every one has a direction. */
function rescale(normals: Float32Array, from: number, to: number): boolean {
  let complete = true;
  for (let i = from * 3; i < to * 3; i += 3) {
    const squared =
      normals[i] * normals[i] + normals[i + 1] * normals[i + 1] + normals[i + 2] * normals[i + 2];
    if (Math.abs(squared - 1) < 4e-6) continue;
    if (!(squared > 0 && squared < Infinity)) complete = false;
    else for (let k = i; k < i + 3; k++) normals[k] /= Math.sqrt(squared);
  }
  return complete;
}

/** Gives normals length 1. One that has no direction takes that of a face at its vertex. */
export function* normalizeNormals(
  positions: Float32Array,
  indices: Uint32Array,
  normals: Float32Array,
): Job<void> {
  let complete = true;
  yield* inBatches(normals.length / 3, (from, to) => {
    if (!rescale(normals, from, to)) complete = false;
  });
  if (complete) return;
  const face = new Float64Array(3);
  yield* inBatches(indices.length, (from, to) => {
    for (let corner = from; corner < to; corner++) {
      const v = indices[corner];
      if (rescale(normals, v, v + 1)) continue;
      const i = corner - (corner % 3);
      normals.set(areaNormal(face, positions, indices[i], indices[i + 1], indices[i + 2]), v * 3);
      if (!rescale(normals, v, v + 1)) normals.set([0, 1, 0], v * 3);
    }
  });
}
