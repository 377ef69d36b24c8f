import { appendRange } from '../mesh.js';
import { dot } from '../vector.js';
import { cutEpsilon, type Cut } from './cut.js';
import type { Cluster, IndexedMesh, Solid } from './solid.js';

const KEPT = 1;
const REMOVED = 2;
const CROSSED = 4;

/** From the sides of each plane, or'd together: what becomes of the whole. */
function fate(sides: number, { cutaway }: Cut): number {
  if (cutaway ? sides === REMOVED : sides & REMOVED) return REMOVED;
  return sides & CROSSED || KEPT;
}

const sideOf = (min: number, max: number, epsilon: number) =>
  max < -epsilon ? KEPT : min > epsilon ? REMOVED : CROSSED;

function clusterFate({ centre, halfSize }: Cluster, cut: Cut, epsilon: number): number {
  let sides = 0;
  for (const plane of cut.planes) {
    const distance = dot(plane, centre) - plane[3];
    let reach = 0;
    for (let axis = 0; axis < 3; axis++) reach += Math.abs(plane[axis]) * halfSize[axis];
    sides |= sideOf(distance - reach, distance + reach, epsilon);
  }
  return fate(sides, cut);
}

function triangleFate(mesh: IndexedMesh, triangle: number, cut: Cut, epsilon: number): number {
  const { positions: p, indices } = mesh;
  let sides = 0;
  for (const plane of cut.planes) {
    let min = Infinity;
    let max = -Infinity;
    for (let corner = triangle * 3; corner < triangle * 3 + 3; corner++) {
      const i = indices[corner] * 3;
      const distance = plane[0] * p[i] + plane[1] * p[i + 1] + plane[2] * p[i + 2] - plane[3];
      min = Math.min(min, distance);
      max = Math.max(max, distance);
    }
    sides |= sideOf(min, max, epsilon);
  }
  return fate(sides, cut);
}

/** Finds what a cut keeps whole and what it crosses, looking inside as few clusters as it can. */
export function sift(solid: Solid, cut: Cut, clusters: readonly Cluster[]) {
  const epsilon = cutEpsilon(solid);
  const keptClusters: number[] = [];
  const kept: number[] = [];
  const crossed: number[] = [];
  for (const cluster of clusters) {
    const { first, count } = cluster;
    const ofCluster = clusterFate(cluster, cut, epsilon);
    if (ofCluster === KEPT) appendRange(keptClusters, first, count);
    if (ofCluster !== CROSSED) continue;
    for (let t = first; t < first + count; t++) {
      const ofTriangle = triangleFate(solid.mesh, t, cut, epsilon);
      if (ofTriangle !== REMOVED) (ofTriangle === KEPT ? kept : crossed).push(t);
    }
  }
  return { keptClusters, kept, crossed };
}
