import { appendRange, type Mesh, type Ranges } from './mesh.js';
import type { Cluster, IndexedMesh, Solid } from './solid.js';
import { addScaled, cross, dot, type Vec4 } from './vector.js';

/** A unit normal and an offset d. Points where n·p > d are removed. */
export type Plane = Vec4;

export interface Cut {
  /** In the mesh's coordinates. */
  readonly planes: readonly Plane[];
  /** Remove only what every plane removes, instead of what any does. */
  readonly cutaway: boolean;
}

/** What a cut leaves of a solid. */
export interface Remains {
  /** The clusters that no plane touches, in the solid's own mesh. */
  readonly ranges: Ranges;
  /** What is left of the clusters that a plane crosses, in their order. */
  readonly pieces: Mesh;
  /** The solid's triangle that each piece came from. */
  readonly sources: readonly number[];
}

/** A position, then any other attributes. */
type Vertex = readonly number[];
export type Polygon = readonly Vertex[];

export const flipPlane = ([x, y, z, d]: Plane): Plane => [-x, -y, -z, -d];

/** Anything nearer a plane than this lies on it. One value for body, counts and caps. */
export const cutEpsilon = (solid: Solid): number => solid.radius * 2e-6;

/**
 * Splits a convex polygon into its kept and removed parts; either may be empty. A face lying
 * on the plane goes with the solid behind it, so it never fights with a cap.
 */
export function splitPolygon(polygon: Polygon, plane: Plane, epsilon: number): [Polygon, Polygon] {
  const distances = polygon.map((vertex) => {
    const distance = dot(plane, vertex) - plane[3];
    return Math.abs(distance) > epsilon ? distance : 0;
  });
  const anyKept = distances.some((distance) => distance < 0);
  const anyRemoved = distances.some((distance) => distance > 0);
  if (!anyKept || !anyRemoved) {
    const [a, b, c] = polygon;
    const stays =
      anyKept ||
      (!anyRemoved && c && dot(plane, cross(addScaled(b, a, -1), addScaled(c, a, -1))) > 0);
    return stays ? [polygon, []] : [[], polygon];
  }
  const kept: Vertex[] = [];
  const removed: Vertex[] = [];
  polygon.forEach((vertex, i) => {
    const next = (i + 1) % polygon.length;
    if (distances[i] <= 0) kept.push(vertex);
    if (distances[i] >= 0) removed.push(vertex);
    if (distances[i] * distances[next] >= 0) return;
    // Always from the kept end, so that both faces at this edge get the very same point.
    const [from, to] = distances[i] < 0 ? [i, next] : [next, i];
    const t = distances[from] / (distances[from] - distances[to]);
    const crossing = polygon[from].map((value, k) => value + (polygon[to][k] - value) * t);
    kept.push(crossing);
    removed.push(crossing);
  });
  return [kept, removed];
}

/** The kept parts, split by every plane so that neighbours share their vertices. */
function keptParts(polygon: Polygon, cut: Cut, epsilon: number, from = 0, safe = false): Polygon[] {
  if (!polygon.length) return [];
  if (from === cut.planes.length) return safe ? [polygon] : [];
  const [kept, removed] = splitPolygon(polygon, cut.planes[from], epsilon);
  const parts = keptParts(kept, cut, epsilon, from + 1, true);
  return cut.cutaway ? [...parts, ...keptParts(removed, cut, epsilon, from + 1, safe)] : parts;
}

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

/**
 * Clips geometry, where a shader would discard fragments: cut edges are then multisampled like
 * any other, and the removed side costs nothing to draw.
 */
export function cutSolid(solid: Solid, cut: Cut, clusters = solid.clusters): Remains {
  const { mesh } = solid;
  const { positions, normals, colors, indices } = mesh;
  const epsilon = cutEpsilon(solid);
  const ranges: number[] = [];
  const sources: number[] = [];
  const pieceCorners: Vertex[] = [];

  const vertexAt = (corner: number): Vertex => {
    const i = indices[corner] * 3;
    const vertex = [positions[i], positions[i + 1], positions[i + 2]];
    if (normals) vertex.push(normals[i], normals[i + 1], normals[i + 2]);
    for (let k = 0; colors && k < 4; k++) vertex.push(colors[indices[corner] * 4 + k]);
    return vertex;
  };

  for (const cluster of clusters) {
    const { first, count } = cluster;
    const ofCluster = clusterFate(cluster, cut, epsilon);
    if (ofCluster === KEPT) appendRange(ranges, first, count);
    if (ofCluster !== CROSSED) continue;
    for (let t = first; t < first + count; t++) {
      const ofTriangle = triangleFate(mesh, t, cut, epsilon);
      if (ofTriangle === REMOVED) continue;
      const triangle = [vertexAt(t * 3), vertexAt(t * 3 + 1), vertexAt(t * 3 + 2)];
      for (const part of ofTriangle === KEPT ? [triangle] : keptParts(triangle, cut, epsilon)) {
        for (let k = 2; k < part.length; k++) {
          pieceCorners.push(part[0], part[k - 1], part[k]);
          sources.push(t);
        }
      }
    }
  }

  const gather = (offset: number, size: number) => {
    const values = new Float32Array(pieceCorners.length * size);
    for (let i = 0, at = 0; i < pieceCorners.length; i++) {
      for (let k = 0; k < size; k++) values[at++] = pieceCorners[i][offset + k];
    }
    return values;
  };
  const pieces: Mesh = {
    dimensions: 3,
    positions: gather(0, 3),
    normals: normals && gather(3, 3),
    colors: colors && new Uint8Array(gather(normals ? 6 : 3, 4)),
  };
  return { ranges, pieces, sources };
}
