import { appendRange, type Ranges } from './mesh.js';
import type { Solid } from './solid.js';
import { addScaled, dot, normalize, type Vec3 } from './vector.js';
import { weld } from './weld.js';

/** What finds a solid's contour edges quickly from any side. */
interface Topology {
  readonly solid: Solid;
  /** Each corner's vertex, with all the vertices at one position as one. */
  readonly corners: Uint32Array;
  /** The triangle across the edge that leaves each corner, or -1. */
  readonly neighbours: Int32Array;
  /** Each triangle's unit normal and offset. */
  readonly planes: Float32Array;
  /** For each cluster, the cone that holds its normals and its neighbours'. */
  readonly cones: readonly { readonly axis: Vec3; readonly spread: number }[];
}

const nextCorner = (corner: number) => (corner % 3 === 2 ? corner - 2 : corner + 1);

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
  return { solid, corners, neighbours, planes, cones };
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

function contoursFrom(topology: Topology, eye: Vec3, skipBack: boolean): Contours {
  const { solid, corners, neighbours, planes, cones } = topology;
  const [x, y, z] = eye;
  const facesEye = (t: number) =>
    planes[t * 4] * x + planes[t * 4 + 1] * y + planes[t * 4 + 2] * z > planes[t * 4 + 3];
  const ranges: number[] = [];
  const edges = new Map<number, number[]>();

  solid.clusters.forEach(({ first, count, centre, halfSize, patch }, i) => {
    if (patch) return;
    const toEye = addScaled(eye, centre, -1);
    const distance = Math.sqrt(dot(toEye, toEye));
    const slack = cones[i].spread + Math.asin(Math.sqrt(dot(halfSize, halfSize)) / distance);
    // NaN, from an eye within the cluster or a cone with no axis, fails both tests below.
    const tilt = Math.asin(dot(cones[i].axis, toEye) / distance);
    if (!(skipBack && tilt < -slack)) appendRange(ranges, first, count);
    if (Math.abs(tilt) > slack) return;
    for (let t = first; t < first + count; t++) {
      const isFront = facesEye(t);
      for (let corner = t * 3; corner < t * 3 + 3; corner++) {
        const neighbour = neighbours[corner];
        if (neighbour >= 0 && (!isFront || facesEye(neighbour))) continue;
        const from = corners[corner];
        if (!edges.has(from)) edges.set(from, []);
        edges.get(from)!.push(corners[nextCorner(corner)]);
      }
    }
  });

  const chains: number[][] = [];
  for (const [start, ends] of edges) {
    while (ends.length) {
      const chain: number[] = [];
      for (let at: number | undefined = start; at !== undefined; at = edges.get(at)?.pop()) {
        chain.push(at);
      }
      chains.push(chain);
    }
  }
  return { chains, ranges };
}
