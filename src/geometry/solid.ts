import type { Mesh } from './mesh.js';
import { perAxis, type Vec3 } from './vector.js';

export const SOLID_NAMES = ['cube', 'sphere', 'cylinder', 'tube', 'torus', 'torus-knot'] as const;
export type SolidName = (typeof SOLID_NAMES)[number];

export type IndexedMesh = Mesh & { readonly dimensions: 3; readonly indices: Uint32Array };

/** A run of neighbouring triangles and their box, so that whole runs can be kept or skipped. */
export interface Cluster {
  readonly first: number;
  readonly count: number;
  readonly centre: Vec3;
  readonly halfSize: Vec3;
  /** Counted from 0. Each part, with its patches, is closed. */
  readonly part: number;
  /** Closes a hole in an open mesh: counted for caps, never shown. */
  readonly patch: boolean;
}

/** A mesh ready to cut and outline: closed by its patches, and wound outwards. */
export interface Solid {
  /** Positions are relative to `centre`, so that floats stay exact far from the origin. */
  readonly mesh: IndexedMesh;
  /** The middle of the bounding box, in the model's own coordinates. */
  readonly centre: Vec3;
  readonly halfSize: Vec3;
  /** Of a sphere about `centre` that holds every vertex. */
  readonly radius: number;
  /** In the mesh's order, covering every triangle once. */
  readonly clusters: readonly Cluster[];
  /** Whether any cluster is a patch. */
  readonly open: boolean;
}

/** Smaller clusters leave less to cut triangle by triangle, but cost more draw calls. */
export const CLUSTER_SIZE = 128;

export function clusterOf(
  { positions, indices }: IndexedMesh,
  first: number,
  count: number,
  part = 0,
  patch = false,
): Cluster {
  const low = [0, 0, 0];
  const high = [0, 0, 0];
  for (let axis = 0; axis < 3; axis++) {
    let min = Infinity;
    let max = -Infinity;
    for (let corner = first * 3; corner < (first + count) * 3; corner++) {
      const value = positions[indices[corner] * 3 + axis];
      if (value < min) min = value;
      if (value > max) max = value;
    }
    low[axis] = min;
    high[axis] = max;
  }
  const centre = perAxis((axis) => (low[axis] + high[axis]) / 2);
  return {
    first,
    count,
    centre,
    halfSize: perAxis((axis) => high[axis] - centre[axis]),
    part,
    patch,
  };
}

/** The solid of a small mesh that is already closed, wound outwards and centred. */
export function solidOf(mesh: IndexedMesh): Solid {
  const { positions, indices } = mesh;
  const total = indices.length / 3;
  const clusters: Cluster[] = [];
  for (let first = 0; first < total; first += CLUSTER_SIZE) {
    clusters.push(clusterOf(mesh, first, Math.min(CLUSTER_SIZE, total - first)));
  }
  let radius = 0;
  for (let i = 0; i < positions.length; i += 3) {
    radius = Math.max(radius, Math.hypot(positions[i], positions[i + 1], positions[i + 2]));
  }
  const box = clusterOf(mesh, 0, total);
  const halfSize = perAxis((axis) => box.halfSize[axis] + Math.abs(box.centre[axis]));
  return { mesh, centre: [0, 0, 0], halfSize, radius, clusters, open: false };
}
