import { CLUSTER_SIZE, type Cluster, type IndexedMesh } from '../solid.js';
import type { Vec3 } from '../vector.js';
import { inBatches, sortBy, sortByKey, type Job } from './batches.js';
import { normalizeNormals } from './normals.js';
import { spatialKeys } from './order.js';
import type { Surface } from './surface.js';

/** The mesh with its triangles in the given order, and its vertices in order of first use. */
function* reorder(surface: Surface, order: Uint32Array): Job<[IndexedMesh, radius: number]> {
  const { corners, vertices = corners } = surface;
  const indices = new Uint32Array(corners.length);
  // New numbers count from 1 here, so that fresh memory means "not yet used".
  const renumbered = new Uint32Array(surface.positions.length / 3);
  const firstUses = new Uint32Array(renumbered.length);
  let count = 0;
  yield* inBatches(order.length, (from, to) => {
    let seen = count;
    for (let t = from; t < to; t++) {
      const first = order[t] * 3;
      for (let k = 0; k < 3; k++) {
        const vertex = vertices[first + k];
        if (!renumbered[vertex]) {
          firstUses[seen] = first + k;
          renumbered[vertex] = ++seen;
        }
        indices[t * 3 + k] = renumbered[vertex] - 1;
      }
    }
    count = seen;
  });

  const positions = new Float32Array(count * 3);
  const normals = surface.normals && new Float32Array(count * 3);
  const colors = surface.colors && new Uint8Array(count * 4);
  let radiusSquared = 0;
  yield* inBatches(count, (from, to) => {
    const { positions: oldPositions, normals: oldNormals, colors: oldColors } = surface;
    let furthest = radiusSquared;
    for (let v = from; v < to; v++) {
      const point = corners[firstUses[v]];
      const vertex = vertices[firstUses[v]];
      const x = (positions[v * 3] = oldPositions[point * 3]);
      const y = (positions[v * 3 + 1] = oldPositions[point * 3 + 1]);
      const z = (positions[v * 3 + 2] = oldPositions[point * 3 + 2]);
      if (x * x + y * y + z * z > furthest) furthest = x * x + y * y + z * z;
      if (normals) for (let k = 0; k < 3; k++) normals[v * 3 + k] = oldNormals![vertex * 3 + k];
      if (colors) for (let k = 0; k < 4; k++) colors[v * 4 + k] = oldColors![vertex * 4 + k];
    }
    radiusSquared = furthest;
  });
  return [{ dimensions: 3, positions, indices, normals, colors }, Math.sqrt(radiusSquared)];
}

/** Where to end the cluster that starts at `first`: at the widest jump between cells. */
function clusterEnd(keys: Uint32Array, order: Uint32Array, first: number, limit: number): number {
  const last = first + CLUSTER_SIZE * 1.5;
  if (last >= limit) return limit;
  let end = first + CLUSTER_SIZE;
  let widest = 32;
  for (let t = first + CLUSTER_SIZE / 2; t <= last; t++) {
    const sharedBits = Math.clz32(keys[order[t]] ^ keys[order[t - 1]]);
    if (sharedBits > widest || sharedBits === 32) continue;
    widest = sharedBits;
    end = t;
  }
  return end;
}

function measureCluster(mesh: IndexedMesh, first: number, end: number, section: number): Cluster {
  const { positions, indices } = mesh;
  let [lowX, lowY, lowZ] = [Infinity, Infinity, Infinity];
  let [highX, highY, highZ] = [-Infinity, -Infinity, -Infinity];
  for (let corner = first * 3; corner < end * 3; corner++) {
    const at = indices[corner] * 3;
    lowX = Math.min(lowX, positions[at]);
    highX = Math.max(highX, positions[at]);
    lowY = Math.min(lowY, positions[at + 1]);
    highY = Math.max(highY, positions[at + 1]);
    lowZ = Math.min(lowZ, positions[at + 2]);
    highZ = Math.max(highZ, positions[at + 2]);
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

export interface Parts {
  readonly count: number;
  readonly partOf: (triangle: number) => number;
}

/** Sorts triangles by part, then by place, with each part's patches last, and clusters them. */
export function* assemble(surface: Surface, halfSize: Vec3, parts: Parts, firstPatch: number) {
  const total = surface.parts.length;
  const [keys, keyCount] = yield* spatialKeys(surface, halfSize);
  let order = (yield* sortByKey(keys, keyCount)).items;
  // A section is what one part shows, or its patches.
  let sectionEnds: Uint32Array = Uint32Array.of(total);
  if (parts.count > 1 || firstPatch < total) {
    const sectionOf = (t: number) => parts.partOf(t) * 2 + (t < firstPatch ? 0 : 1);
    ({ items: order, ends: sectionEnds } = yield* sortBy(order, sectionOf, parts.count * 2));
  }

  const [mesh, radius] = yield* reorder(surface, order);
  const clusters: Cluster[] = [];
  for (let first = 0, section = 0; first < total;) {
    while (sectionEnds[section] === first) section++;
    const end = clusterEnd(keys, order, first, sectionEnds[section]);
    clusters.push(measureCluster(mesh, first, end, section));
    first = end;
    if (clusters.length % 64 === 0) yield;
  }

  if (mesh.normals) yield* normalizeNormals(mesh.positions, mesh.indices, mesh.normals);
  return { mesh, radius, clusters };
}
