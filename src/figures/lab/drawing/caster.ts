import { PointSet } from '../../../geometry/repair/point-set.js';
import { cutTriangles, type Plane } from '../../../geometry/solid/cut.js';
import type { Solid } from '../../../geometry/solid/solid.js';
import { areaNormal, nextCorner } from '../../../geometry/triangle.js';
import { countUp } from '../../../util/batches.js';
import { runAtOnce } from '../../../util/time-slicing.js';

/** What a shadow volume needs to know of its solid, whatever the light. */
export interface Caster {
  /** Each place once, with a w of 1, so that faces that meet share their corners. */
  readonly points: Float32Array;
  readonly corners: Uint32Array;
  /** Each triangle's plane, as a normal and an offset. */
  readonly planes: Float64Array;
  /** Three numbers for each edge: its lower end, its higher one and a 0. */
  readonly edges: Int32Array;
  /** For each corner, the edge from it to the next. */
  readonly edgeAt: Uint32Array;
  /** Whether as many triangles run along each edge one way as the other. */
  readonly isClosed: boolean;
}

/** What is drawn of a solid. */
function shownTriangles(solid: Solid, plane?: Plane) {
  const shown = solid.clusters.filter(({ patch }) => !patch);
  if (plane) {
    const all = shown.flatMap(({ first, count }) =>
      Array.from({ length: count }, (_, i) => first + i),
    );
    const { positions } = cutTriangles(solid, { planes: [plane], cutaway: false }, all).pieces;
    return { positions, runs: [runAtOnce(countUp(positions.length / 3))] };
  }
  const { positions, indices } = solid.mesh;
  const runs = shown.map(({ first, count }) => indices.subarray(first * 3, (first + count) * 3));
  return { positions, runs };
}

/** Each vertex's number among the distinct places, and those places. */
function numberPlaces(positions: Float32Array) {
  // Adding 0 gives −0 the bits of 0.
  const bits = new Int32Array(positions.map((value) => value + 0).buffer);
  const numbers = new Uint32Array(positions.length / 3);
  const [set, points] = [new PointSet(numbers.length), new Float32Array(numbers.length * 4)];
  for (let vertex = 0; vertex < numbers.length; vertex++) {
    const at = vertex * 3;
    const point = (numbers[vertex] = set.add(bits[at], bits[at + 1], bits[at + 2]));
    for (let axis = 0; axis < 3; axis++) points[point * 4 + axis] = positions[at + axis];
    points[point * 4 + 3] = 1;
  }
  return { numbers, points: points.subarray(0, set.size * 4) };
}

/** Those whose corners are three places. */
function facesOf(positions: Float32Array, runs: readonly Uint32Array[], numbers: Uint32Array) {
  const corners = new Uint32Array(runs.reduce((sum, { length }) => sum + length, 0));
  const [planes, normal] = [new Float64Array((corners.length / 3) * 4), new Float64Array(3)];
  let count = 0;
  for (const run of runs) {
    for (let first = 0; first < run.length; first += 3) {
      const a = (corners[count * 3] = numbers[run[first]]);
      const b = (corners[count * 3 + 1] = numbers[run[first + 1]]);
      const c = (corners[count * 3 + 2] = numbers[run[first + 2]]);
      if (a === b || b === c || c === a) continue;
      areaNormal(normal, positions, run[first], run[first + 1], run[first + 2]);
      for (let axis = 0; axis < 3; axis++) {
        planes[count * 4 + axis] = normal[axis];
        planes[count * 4 + 3] += normal[axis] * positions[run[first] * 3 + axis];
      }
      count++;
    }
  }
  return { corners: corners.subarray(0, count * 3), planes };
}

function edgesOf(corners: Uint32Array) {
  const set = new PointSet(corners.length >> 1);
  const [edgeAt, balance] = [new Uint32Array(corners.length), new Int32Array(corners.length)];
  for (let corner = 0; corner < corners.length; corner++) {
    const from = corners[corner];
    const to = corners[nextCorner(corner)];
    edgeAt[corner] = from < to ? set.add(from, to, 0) : set.add(to, from, 0);
    balance[edgeAt[corner]] += from < to ? 1 : -1;
  }
  const isClosed = !balance.subarray(0, set.size).some(Boolean);
  return { edges: set.points.subarray(0, set.size * 3), edgeAt, isClosed };
}

export function casterOf(solid: Solid, plane?: Plane): Caster {
  const { positions, runs } = shownTriangles(solid, plane);
  const { numbers, points } = numberPlaces(positions);
  const { corners, planes } = facesOf(positions, runs, numbers);
  return { points, corners, planes, ...edgesOf(corners) };
}
