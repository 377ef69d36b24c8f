import type { Cluster, IndexedMesh } from './solid.js';

/** The triangles from `first` up to `end`, with their box. */
export function measureCluster(
  mesh: IndexedMesh,
  first: number,
  end: number,
  part = 0,
  patch = false,
): Cluster {
  const { positions, indices } = mesh;
  let [lowX, lowY, lowZ] = [Infinity, Infinity, Infinity];
  let [highX, highY, highZ] = [-Infinity, -Infinity, -Infinity];
  for (let corner = first * 3; corner < end * 3; corner++) {
    const at = indices[corner] * 3;
    const x = positions[at];
    const y = positions[at + 1];
    const z = positions[at + 2];
    lowX = Math.min(lowX, x);
    highX = Math.max(highX, x);
    lowY = Math.min(lowY, y);
    highY = Math.max(highY, y);
    lowZ = Math.min(lowZ, z);
    highZ = Math.max(highZ, z);
  }
  return {
    first,
    count: end - first,
    centre: [(lowX + highX) / 2, (lowY + highY) / 2, (lowZ + highZ) / 2],
    halfSize: [(highX - lowX) / 2, (highY - lowY) / 2, (highZ - lowZ) / 2],
    part,
    patch,
  };
}
