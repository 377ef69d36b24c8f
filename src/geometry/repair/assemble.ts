import { CLUSTER_SIZE, type Cluster, type IndexedMesh } from '../solid.js';
import type { Vec3 } from '../vector.js';
import { inBatches, sortBy, sortByKey } from './batches.js';
import { normalizeNormals } from './normals.js';
import { findStrands, spatialKeys } from './order.js';
import type { Surface } from './surface.js';

/** The strands in their new order, each with the triangle that it now starts at. */
interface Order {
  readonly items: Uint32Array;
  /** One longer than `items`. */
  readonly starts: Uint32Array;
}

/** The mesh with its strands in the given order, and its vertices in order of first use. */
function* reorder(surface: Surface, strands: Uint32Array, items: Uint32Array) {
  const { corners, vertices = corners } = surface;
  const indices = new Uint32Array(corners.length);
  const starts = new Uint32Array(strands.length);
  // New numbers count from 1 here, so that fresh memory means "not yet used".
  const renumbered = new Uint32Array(surface.positions.length / 3);
  const positions = new Float32Array(surface.positions.length);
  const normals = surface.normals && new Float32Array(positions.length);
  const colors = surface.colors && new Uint8Array(renumbered.length * 4);
  let count = 0;
  const furthest = Float64Array.of(0);
  const copyBatch = (from: number, to: number) => {
    const { positions: oldPositions, normals: oldNormals, colors: oldColors } = surface;
    let [seen, at, radiusSquared] = [count, starts[from] * 3, furthest[0]];
    for (let i = from; i < to; i++) {
      const end = strands[items[i] + 1] * 3;
      for (let corner = strands[items[i]] * 3; corner < end; corner++) {
        const vertex = vertices[corner];
        if (!renumbered[vertex]) {
          const point = corners[corner];
          const x = (positions[seen * 3] = oldPositions[point * 3]);
          const y = (positions[seen * 3 + 1] = oldPositions[point * 3 + 1]);
          const z = (positions[seen * 3 + 2] = oldPositions[point * 3 + 2]);
          if (x * x + y * y + z * z > radiusSquared) radiusSquared = x * x + y * y + z * z;
          if (normals) {
            normals[seen * 3] = oldNormals![vertex * 3];
            normals[seen * 3 + 1] = oldNormals![vertex * 3 + 1];
            normals[seen * 3 + 2] = oldNormals![vertex * 3 + 2];
          }
          if (colors) for (let k = 0; k < 4; k++) colors[seen * 4 + k] = oldColors![vertex * 4 + k];
          renumbered[vertex] = ++seen;
        }
        indices[at++] = renumbered[vertex] - 1;
      }
      starts[i + 1] = at / 3;
    }
    [count, furthest[0]] = [seen, radiusSquared];
  };
  yield* inBatches(items.length, copyBatch, 2048);
  const mesh: IndexedMesh = {
    dimensions: 3,
    indices,
    positions: positions.subarray(0, count * 3),
    normals: normals?.subarray(0, count * 3),
    colors: colors?.subarray(0, count * 4),
  };
  return { mesh, starts, radius: Math.sqrt(furthest[0]) };
}

/** Where to end the cluster that starts at strand `first`: at the widest jump between cells. */
function clusterEnd(keys: Uint32Array, { items, starts }: Order, first: number, limit: number) {
  const sizeTo = (end: number) => starts[end] - starts[first];
  if (sizeTo(limit) <= CLUSTER_SIZE * 1.5) return limit;
  let end = first;
  let widest = 32;
  for (let i = first + 1; sizeTo(i) <= CLUSTER_SIZE * 1.5; i++) {
    if (sizeTo(i) < CLUSTER_SIZE / 2) continue;
    const sharedBits = Math.clz32(keys[items[i]] ^ keys[items[i - 1]]);
    if (sharedBits > widest || (sharedBits === 32 && sizeTo(i) > CLUSTER_SIZE)) continue;
    widest = sharedBits;
    end = i;
  }
  return end;
}

function measureCluster(mesh: IndexedMesh, first: number, end: number, section: number): Cluster {
  const { positions, indices } = mesh;
  let [lowX, lowY, lowZ] = [Infinity, Infinity, Infinity];
  let [highX, highY, highZ] = [-Infinity, -Infinity, -Infinity];
  for (let corner = first * 3; corner < end * 3; corner++) {
    const at = indices[corner] * 3;
    const x = positions[at];
    const y = positions[at + 1];
    const z = positions[at + 2];
    if (x < lowX) lowX = x;
    if (x > highX) highX = x;
    if (y < lowY) lowY = y;
    if (y > highY) highY = y;
    if (z < lowZ) lowZ = z;
    if (z > highZ) highZ = z;
  }
  return {
    first,
    count: end - first,
    centre: [(lowX + highX) / 2, (lowY + highY) / 2, (lowZ + highZ) / 2],
    halfSize: [(highX - lowX) / 2, (highY - lowY) / 2, (highZ - lowZ) / 2],
    part: section >> 1,
    patch: section % 2 === 1,
  };
}

export interface Layout {
  readonly partCount: number;
  /** For each shell. */
  readonly partOf: Uint32Array;
  /** For each triangle. */
  readonly shellOf: Uint32Array;
  readonly firstPatch: number;
}

/** Sorts triangles by part, then by place, with each part's patches last, and clusters them. */
export function* assemble(surface: Surface, halfSize: Vec3, layout: Layout) {
  const { partCount, partOf, shellOf, firstPatch } = layout;
  const strands = yield* findStrands(surface, shellOf, firstPatch);
  const [keys, keyCount] = yield* spatialKeys(surface, strands, halfSize);
  let { items } = yield* sortByKey(keys, keyCount);
  // A section is what one part shows, or its patches.
  let sectionEnds: Uint32Array = Uint32Array.of(items.length);
  if (partCount > 1 || firstPatch < shellOf.length) {
    const sectionOf = (strand: number) =>
      partOf[shellOf[strands[strand]]] * 2 + (strands[strand] < firstPatch ? 0 : 1);
    ({ items, ends: sectionEnds } = yield* sortBy(items, sectionOf, partCount * 2));
  }

  const { mesh, starts, radius } = yield* reorder(surface, strands, items);
  const clusters: Cluster[] = [];
  for (let first = 0, section = 0; first < items.length;) {
    while (sectionEnds[section] === first) section++;
    const end = clusterEnd(keys, { items, starts }, first, sectionEnds[section]);
    clusters.push(measureCluster(mesh, starts[first], starts[end], section));
    first = end;
    if (clusters.length % 64 === 0) yield;
  }

  if (mesh.normals) yield* normalizeNormals(mesh.positions, mesh.indices, mesh.normals);
  return { mesh, radius, clusters };
}
