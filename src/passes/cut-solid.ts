import { cutEveryFace, type Cutter } from '../frame/draws.js';
import { appendRange } from '../geometry/mesh.js';
import { cutTriangles } from '../geometry/solid/cut.js';
import { sift } from '../geometry/solid/sift.js';

/** A Cutter for any solid. Only the triangles that a plane crosses get new vertices. */
export const cutByCluster: Cutter = (solid, cut, clusters) => {
  if (solid.clusters.length === 1) return cutEveryFace(solid, cut, clusters);
  const { mesh } = solid;
  const { keptClusters, kept, crossed } = sift(solid, cut, clusters);
  const { pieces, sources } = cutTriangles(solid, cut, crossed);

  const indices = new Uint32Array(kept.length * 3);
  for (let i = 0; i < indices.length; i++)
    indices[i] = mesh.indices[kept[(i / 3) | 0] * 3 + (i % 3)];
  const ranges: number[] = [];
  for (const { first, count } of clusters) appendRange(ranges, first, count);

  const parts = [
    { mesh, ranges: keptClusters },
    { mesh: { ...mesh, indices }, cutFrom: { mesh, ranges: [], cut, sources: kept } },
    { mesh: pieces, cutFrom: { mesh, ranges, cut, sources } },
  ];
  return (look) => parts.map((part) => ({ kind: 'mesh', ...look, ...part }));
};
