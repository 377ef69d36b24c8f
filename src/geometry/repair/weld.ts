import { addScaled, perAxis, type Vec3 } from '../vector.js';
import { inBatches, type Job } from './batches.js';
import { hasSmoothNormals } from './normals.js';
import { hashPoint, PointSet } from './point-set.js';
import { mergePoints, type RawModel, type Surface } from './surface.js';

export const NO_TRIANGLES = 'it holds no triangles.';

/** Floats must hold the square of any length in the model. */
const SIZE_RANGE = [1e-15, 1e15];

/** Marks the vertices of real triangles: a stray vertex must not move the camera. */
function* findUsed({ positions, indices }: RawModel): Job<[used: Uint8Array, allReal: boolean]> {
  const used = new Uint8Array(positions.length / 3);
  let allReal = true;
  yield* inBatches(indices.length / 3, (from, to) => {
    for (let i = from * 3; i < to * 3; i += 3) {
      const a = indices[i];
      const b = indices[i + 1];
      const c = indices[i + 2];
      if (a !== b && b !== c && c !== a) used[a] = used[b] = used[c] = 1;
      else allReal = false;
    }
  });
  return [used, allReal];
}

function* measure({ positions }: RawModel, used: Uint8Array): Job<[middle: Vec3, halfSize: Vec3]> {
  const low = new Float64Array(3).fill(Infinity);
  const high = new Float64Array(3).fill(-Infinity);
  yield* inBatches(used.length, (from, to) => {
    for (let axis = 0; axis < 3; axis++) {
      let min = low[axis];
      let max = high[axis];
      for (let v = from; v < to; v++) {
        if (!used[v]) continue;
        min = Math.min(min, positions[v * 3 + axis]);
        max = Math.max(max, positions[v * 3 + axis]);
      }
      low[axis] = min;
      high[axis] = max;
    }
  });
  const invalid = [...low, ...high].find((value) => !Number.isFinite(value));
  if (!used.includes(1)) throw new Error(NO_TRIANGLES);
  if (invalid !== undefined) throw new Error(`a vertex has the coordinate ${invalid}.`);
  const halfSize = perAxis((axis) => (high[axis] - low[axis]) / 2);
  return [addScaled(low, halfSize, 1), halfSize];
}

/** For each used vertex, the first at its position. Undefined if no two share one. */
function* findFirstVertices(
  positions: Float32Array,
  used: Uint8Array,
): Job<Uint32Array | undefined> {
  const bits = new Int32Array(positions.buffer, positions.byteOffset, positions.length);
  // A table of every vertex would miss the processor's cache at each look-up. So a sieve of two
  // bits a slot, "seen" and "seen again", first finds the few that may have a twin.
  const shift = Math.clz32(Math.max(used.length, 64) * 4);
  const sieve = new Uint8Array(2 ** (30 - shift));
  const slots = new Uint32Array(used.length);
  let repeats = 0;
  yield* inBatches(used.length, (from, to) => {
    let count = repeats;
    for (let v = from; v < to; v++) {
      if (!used[v]) continue;
      const slot = (slots[v] = hashPoint(bits[v * 3], bits[v * 3 + 1], bits[v * 3 + 2]) >>> shift);
      const seen = (sieve[slot >> 2] >> (slot & 3)) & 1;
      sieve[slot >> 2] |= (1 + seen * 16) << (slot & 3);
      count += seen;
    }
    repeats = count;
  });

  const points = new PointSet(Math.min(repeats * 2, used.length));
  const firstAt = new Uint32Array(repeats * 2);
  const firsts = slots;
  let anyTwins = false;
  yield* inBatches(used.length, (from, to) => {
    for (let v = from; v < to; v++) {
      const slot = slots[v];
      firsts[v] = v;
      if (!used[v] || !((sieve[slot >> 2] >> (slot & 3)) & 16)) continue;
      const known = points.size;
      const point = points.add(bits[v * 3], bits[v * 3 + 1], bits[v * 3 + 2]);
      if (point === known) firstAt[point] = v;
      else anyTwins = true;
      firsts[v] = firstAt[point];
    }
  });
  return anyTwins ? firsts : undefined;
}

export interface Welded {
  readonly surface: Surface;
  readonly centre: Vec3;
  readonly halfSize: Vec3;
}

/** Recentres a model in doubles, and joins the vertices that then share a position. */
export function* weld(model: RawModel): Job<Welded> {
  const { positions: source, indices, colors, groups, origin = [0, 0, 0] } = model;
  const [used, allReal] = yield* findUsed(model);
  const [middle, halfSize] = yield* measure(model, used);
  const reach = Math.max(...halfSize);
  if (!(reach > 0)) throw new Error(NO_TRIANGLES);
  if (reach * 2 < SIZE_RANGE[0] || reach * 2 > SIZE_RANGE[1]) {
    const size = (reach * 2).toExponential(1);
    throw new Error(`it is ${size} across, outside the range of 1e-15 to 1e15.`);
  }

  // Adding and taking away this number rounds to a float's precision at the rim of the model.
  // That removes -0, and the noise near 0 that sin(2π) leaves on a seam.
  const rounder = 1.5 * 2 ** (52 - 24 + Math.ceil(Math.log2(reach)));
  const positions = source instanceof Float32Array ? source : new Float32Array(source.length);
  yield* inBatches(used.length, (from, to) => {
    const [x, y, z] = middle;
    for (let i = from * 3; i < to * 3; i += 3) {
      positions[i] = source[i] - x + rounder - rounder;
      positions[i + 1] = source[i + 1] - y + rounder - rounder;
      positions[i + 2] = source[i + 2] - z + rounder - rounder;
    }
  });
  const firsts = yield* findFirstVertices(positions, used);

  const parts = new Uint32Array(indices.length / 3);
  yield* inBatches(groups.length, (from, to) => {
    for (let i = from; i < to; i++) {
      if (groups[i].part) parts.fill(groups[i].part, groups[i].first, groups[i + 1]?.first);
    }
  });
  const normals = hasSmoothNormals(positions, indices, model.normals) ? model.normals : undefined;
  const given = { positions, corners: indices, normals, colors, parts };
  const surface = firsts || !allReal ? yield* mergePoints(given, firsts) : given;
  return { surface, centre: addScaled(origin, middle, 1), halfSize };
}
