import type { Job } from '../../util/batches.js';
import { dot, perAxis, type Vec3 } from '../vector.js';
import { cutTriangles, type Cut } from './cut.js';
import { sift } from './sift.js';
import type { Cluster, Solid } from './solid.js';

/**
 * The greatest value that `measure` has at any vertex, or -Infinity if there is none. It must
 * change by no more than `steepness` for each unit of distance.
 */
export type Extent = (
  measure: (x: number, y: number, z: number) => number,
  steepness?: number,
) => number;

/** The extent of what a cut leaves of some clusters, together with the `whole` ones. */
export function extentOf(
  solid: Solid,
  cut: Cut,
  clusters: readonly Cluster[],
  whole: readonly Cluster[] = [],
): Extent {
  const { positions, indices } = solid.mesh;
  const kept = [...whole];
  // The triangles of clusters that a plane passes through.
  const loose: number[] = [];
  const crossed: number[] = [];
  for (const cluster of clusters) {
    const sifted = sift(solid, cut, [cluster]);
    if (sifted.keptClusters.length) kept.push(cluster);
    loose.push(...sifted.kept);
    crossed.push(...sifted.crossed);
  }
  const bare = { ...solid, mesh: { dimensions: 3, positions, indices } as const };
  const pieces = cutTriangles(bare, cut, crossed).pieces.positions;

  return (measure, steepness = 1) => {
    let greatest = -Infinity;
    const visit = (points: Float32Array, at: number) => {
      greatest = Math.max(greatest, measure(points[at], points[at + 1], points[at + 2]));
    };
    const visitTriangles = (first: number, count: number) => {
      for (let corner = first * 3; corner < (first + count) * 3; corner++)
        visit(positions, indices[corner] * 3);
    };
    for (const triangle of loose) visitTriangles(triangle, 1);
    for (let at = 0; at < pieces.length; at += 3) visit(pieces, at);
    // One vertex of each cluster comes close enough for most clusters to be passed over.
    for (const { first } of kept) visit(positions, indices[first * 3] * 3);
    for (const { first, count, centre, halfSize } of kept) {
      if (measure(...centre) + steepness * Math.hypot(...halfSize) > greatest)
        visitTriangles(first, count);
    }
    return greatest;
  };
}

const XYZ = [0, 1, 2].map((axis) => perAxis((each) => Number(each === axis)));

/**
 * The middle of its box, and how far it reaches from there. Undefined if it is empty. The box lies
 * along three unit `axes` at right angles.
 */
export function* sphereRound(
  extent: Extent,
  axes: readonly Vec3[] = XYZ,
): Job<{ centre: Vec3; radius: number } | undefined> {
  const middles: number[] = [];
  for (const [a, b, c] of axes) {
    yield;
    const reach = (sign: number) => extent((x, y, z) => sign * (a * x + b * y + c * z));
    middles.push((reach(1) - reach(-1)) / 2);
  }
  yield;
  const centre = perAxis((k) =>
    dot(
      middles,
      perAxis((axis) => axes[axis][k]),
    ),
  );
  const [a, b, c] = centre;
  const radius = extent((x, y, z) => Math.sqrt((x - a) ** 2 + (y - b) ** 2 + (z - c) ** 2));
  return radius > 0 ? { centre, radius } : undefined;
}
