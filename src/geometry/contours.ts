import { appendRange, type Ranges } from './mesh.js';
import { nextCorner } from './corners.js';
import type { Cluster, Solid } from './solid.js';
import { dot, normalize, type Vec3 } from './vector.js';
import { weld } from './weld.js';

/** Holds the normals of a cluster's triangles and of their neighbours. */
interface Cone {
  readonly axis: Vec3;
  readonly spread: number;
}

/** What finds a solid's contour edges quickly from any side. */
interface Topology {
  readonly solid: Solid;
  /** Each corner's vertex, with all the vertices at one position as one. */
  readonly corners: Uint32Array;
  /** The triangle across the edge that leaves each corner, or -1. */
  readonly neighbours: Int32Array;
  /** Each triangle's unit normal and offset. */
  readonly planes: Float32Array;
  readonly cones: readonly Cone[];
  /** Room for `chainsOf` to work in: a 0 for each vertex. */
  readonly leaving: Uint32Array;
}

function* topologyOf(solid: Solid): Generator<void, Topology> {
  const { positions: p, indices } = solid.mesh;
  const welded = yield* weld(p);
  const clusters = solid.clusters.filter((cluster) => !cluster.patch);
  const corners = new Uint32Array(indices.length);
  const neighbours = new Int32Array(indices.length);
  const planes = new Float32Array((indices.length / 3) * 4);
  // The corners at each vertex, as linked lists.
  const heads = new Int32Array(p.length / 3).fill(-1);
  const links = new Int32Array(indices.length);
  const valences = new Uint32Array(heads.length);

  const describeTriangle = (t: number) => {
    for (let corner = t * 3; corner < t * 3 + 3; corner++) {
      const vertex = (corners[corner] = welded?.[indices[corner]] ?? indices[corner]);
      links[corner] = heads[vertex];
      heads[vertex] = corner;
      valences[vertex]++;
    }
    const a = corners[t * 3] * 3;
    const b = corners[t * 3 + 1] * 3;
    const c = corners[t * 3 + 2] * 3;
    const component = (i: number, j: number) =>
      (p[b + i] - p[a + i]) * (p[c + j] - p[a + j]) - (p[b + j] - p[a + j]) * (p[c + i] - p[a + i]);
    const x = component(1, 2);
    const y = component(2, 0);
    const z = component(0, 1);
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
      if (corners[twin] === to && corners[nextCorner(twin)] === from) return Math.floor(twin / 3);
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
      least = Math.min(least, alignment(Math.floor(corner / 3)), alignment(neighbours[corner]));
    }
    cones.push({ axis, spread: Math.acos(least) });
    yield;
  }
  return { solid, corners, neighbours, planes, cones, leaving: valences.fill(0) };
}

export interface Contours {
  /** Chains of vertices along the edges where facing changes or the surface ends. */
  readonly chains: readonly number[][];
  /** The triangles to draw. Default: all. */
  readonly ranges?: Ranges;
}

/** With `skipBack`, clusters that face wholly away may be left out of the ranges. */
export type ContourFinder = (eye: Vec3, skipBack: boolean) => Contours;

/** Yields often, so that a large model can be done in slices. */
export function* contourFinder(solid: Solid): Generator<void, ContourFinder> {
  const topology = yield* topologyOf(solid);
  return (eye, skipBack) => contoursFrom(topology, eye, skipBack);
}

/** Where a cluster's faces point: 1 if all face the eye, -1 if none does, and 0 if unsure. */
function facing({ centre, halfSize }: Cluster, { axis, spread }: Cone, eye: Vec3): number {
  const x = eye[0] - centre[0];
  const y = eye[1] - centre[1];
  const z = eye[2] - centre[2];
  const distance = Math.sqrt(x * x + y * y + z * z);
  const slack = spread + Math.asin(Math.sqrt(dot(halfSize, halfSize)) / distance);
  // NaN, from an eye within the cluster or a cone with no axis, fails both tests.
  const tilt = Math.asin((axis[0] * x + axis[1] * y + axis[2] * z) / distance);
  return tilt > slack ? 1 : tilt < -slack ? -1 : 0;
}

/** Adds a cluster's contour edges, each named by the corner that it leaves. */
function findEdges(
  { neighbours, planes }: Topology,
  { first, count }: Cluster,
  eye: Vec3,
  edges: number[],
): void {
  const x = eye[0];
  const y = eye[1];
  const z = eye[2];
  const facesEye = (t: number) =>
    planes[t * 4] * x + planes[t * 4 + 1] * y + planes[t * 4 + 2] * z > planes[t * 4 + 3];
  for (let t = first; t < first + count; t++) {
    const isFront = facesEye(t);
    for (let corner = t * 3; corner < t * 3 + 3; corner++) {
      const neighbour = neighbours[corner];
      if (neighbour < 0 || (isFront && !facesEye(neighbour))) edges.push(corner);
    }
  }
}

/** Joins edges end to end. */
function chainsOf({ corners, leaving }: Topology, edges: readonly number[]): number[][] {
  // The edges that leave each vertex, as linked lists. They count from 1, and end up empty again.
  const links = edges.map((corner, i) => {
    const earlier = leaving[corners[corner]];
    leaving[corners[corner]] = i + 1;
    return earlier;
  });
  const chains: number[][] = [];
  for (const corner of edges) {
    let at = corners[corner];
    if (!leaving[at]) continue;
    const chain = [at];
    for (let edge; (edge = leaving[at]); chain.push(at)) {
      leaving[at] = links[edge - 1];
      at = corners[nextCorner(edges[edge - 1])];
    }
    chains.push(chain);
  }
  return chains;
}

function contoursFrom(topology: Topology, eye: Vec3, skipBack: boolean): Contours {
  const ranges: number[] = [];
  const edges: number[] = [];
  topology.solid.clusters.forEach((cluster, i) => {
    if (cluster.patch) return;
    const side = facing(cluster, topology.cones[i], eye);
    if (side >= 0 || !skipBack) appendRange(ranges, cluster.first, cluster.count);
    if (!side) findEdges(topology, cluster, eye, edges);
  });
  return { chains: chainsOf(topology, edges), ranges };
}
