import { weld } from '../repair/weld.js';
import { areaNormal, nextCorner, triangleOf } from '../triangle.js';
import { normalize, type Vec3 } from '../vector.js';
import type { Solid } from './solid.js';

/** Holds the normals of a cluster's triangles and of their neighbours. */
export interface Cone {
  readonly axis: Vec3;
  readonly spread: number;
}

/** What finds a solid's contour edges quickly from any side. */
export interface Topology {
  readonly solid: Solid;
  /** Each corner's vertex, with all the vertices at one position as one. */
  readonly corners: Uint32Array;
  /** The triangle across the edge that leaves each corner, or -1. */
  readonly neighbours: Int32Array;
  /** Each triangle's unit normal and offset. */
  readonly planes: Float32Array;
  readonly cones: readonly Cone[];
  /** Room for joining edges into chains: a 0 for each vertex. */
  readonly leaving: Uint32Array;
}

/** Yields often, so that a large model can be done in slices. */
export function* topologyOf(solid: Solid): Generator<void, Topology> {
  const { positions: p, indices } = solid.mesh;
  const welded = yield* weld(p);
  const clusters = solid.clusters.filter((cluster) => !cluster.patch);
  const corners = welded ? new Uint32Array(indices.length) : indices;
  const neighbours = new Int32Array(indices.length);
  const planes = new Float32Array((indices.length / 3) * 4);
  // The corners at each vertex, as linked lists.
  const heads = new Int32Array(p.length / 3).fill(-1);
  const links = new Int32Array(indices.length);
  const valences = new Uint32Array(heads.length);
  const face = new Float64Array(3);

  const describeTriangle = (t: number) => {
    for (let corner = t * 3; corner < t * 3 + 3; corner++) {
      if (welded) corners[corner] = welded[indices[corner]];
      const vertex = corners[corner];
      links[corner] = heads[vertex];
      heads[vertex] = corner;
      valences[vertex]++;
    }
    const a = corners[t * 3] * 3;
    areaNormal(face, p, corners[t * 3], corners[t * 3 + 1], corners[t * 3 + 2]);
    const x = face[0];
    const y = face[1];
    const z = face[2];
    const length = Math.sqrt(x * x + y * y + z * z) || 1;
    planes[t * 4] = x / length;
    planes[t * 4 + 1] = y / length;
    planes[t * 4 + 2] = z / length;
    planes[t * 4 + 3] = (x * p[a] + y * p[a + 1] + z * p[a + 2]) / length;
  };

  const findNeighbour = (corner: number) => {
    const from = corners[corner];
    const to = corners[nextCorner(corner)];
    // Search at the end with fewer triangles: the hub of a fan may have thousands.
    const atFrom = valences[from] < valences[to];
    for (let other = heads[atFrom ? from : to]; other >= 0; other = links[other]) {
      const twin = atFrom ? nextCorner(nextCorner(other)) : other;
      if (corners[twin] === to && corners[nextCorner(twin)] === from) return triangleOf(twin);
    }
    return -1;
  };

  for (const { first, count } of clusters) {
    for (let t = first; t < first + count; t++) describeTriangle(t);
    yield;
  }
  const cones = [];
  for (const { first, count, patch } of solid.clusters) {
    const end = patch ? first : first + count;
    const sum = [0, 0, 0];
    for (let i = first * 4; i < end * 4; i += 4)
      for (let k = 0; k < 3; k++) sum[k] += planes[i + k];
    const axis = normalize(sum);
    const alignment = (t: number) =>
      t < 0
        ? -1
        : axis[0] * planes[t * 4] + axis[1] * planes[t * 4 + 1] + axis[2] * planes[t * 4 + 2];
    let least = 1;
    for (let corner = first * 3; corner < end * 3; corner++) {
      neighbours[corner] = findNeighbour(corner);
      least = Math.min(least, alignment(triangleOf(corner)), alignment(neighbours[corner]));
    }
    cones.push({ axis, spread: Math.acos(least) });
    yield;
  }
  return { solid, corners, neighbours, planes, cones, leaving: valences.fill(0) };
}
