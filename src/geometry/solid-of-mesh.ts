import { CLUSTER_SIZE, type Cluster, type IndexedMesh, type Solid } from './solid.js';
import { perAxis } from './vector.js';

function clusterOf({ positions, indices }: IndexedMesh, first: number, count: number): Cluster {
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
    part: 0,
    patch: false,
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
