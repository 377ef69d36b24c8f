import { perAxis } from '../vector.js';
import { measureCluster } from './measure-cluster.js';
import { CLUSTER_SIZE, type Cluster, type IndexedMesh, type Solid } from './solid.js';

/** The solid of a small mesh that is already closed, wound outwards and centred. */
export function solidOf(mesh: IndexedMesh): Solid {
  const { positions, indices } = mesh;
  const total = indices.length / 3;
  const clusters: Cluster[] = [];
  for (let first = 0; first < total; first += CLUSTER_SIZE) {
    clusters.push(measureCluster(mesh, first, Math.min(first + CLUSTER_SIZE, total)));
  }
  let radius = 0;
  for (let i = 0; i < positions.length; i += 3) {
    radius = Math.max(radius, Math.hypot(positions[i], positions[i + 1], positions[i + 2]));
  }
  const box = measureCluster(mesh, 0, total);
  const halfSize = perAxis((axis) => box.halfSize[axis] + Math.abs(box.centre[axis]));
  return { mesh, centre: [0, 0, 0], halfSize, radius, clusters, open: false };
}
