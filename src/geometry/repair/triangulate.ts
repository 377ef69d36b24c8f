import earcut from 'earcut';
import { areaNormal } from '../triangle.js';
import { cross, dot, normalize, type Vec3 } from '../vector.js';

type Positions = Float32Array | Float64Array;

/** The vertices round a polygon in space, which need be neither convex nor quite flat. */
export type Loop = readonly number[];

/** Ear clipping cannot pause and may be quadratic, so longer loops are thinned first. */
const MAX_CLIPPED = 1024;

const scratch = /* @__PURE__ */ new Float64Array(3);

/** The direction that a loop faces, twice as long as its area. */
export function loopNormal(positions: Positions, loop: Loop): Vec3 {
  let [x, y, z] = [0, 0, 0];
  for (let i = 2; i < loop.length; i++) {
    areaNormal(scratch, positions, loop[0], loop[i - 1], loop[i]);
    x += scratch[0];
    y += scratch[1];
    z += scratch[2];
  }
  return [x, y, z];
}

/** The loop as x, y, x, y…, seen from where `normal` points. */
export function project(positions: Positions, loop: Loop, normal: Vec3): number[] {
  const unit = normalize(normal);
  const across = normalize(cross(unit, Math.abs(unit[0]) < 0.6 ? [1, 0, 0] : [0, 1, 0]));
  const up = cross(unit, across);
  const flat: number[] = [];
  for (const vertex of loop) {
    for (let axis = 0; axis < 3; axis++) scratch[axis] = positions[vertex * 3 + axis];
    flat.push(dot(scratch, across), dot(scratch, up));
  }
  return flat;
}

/** Loops may touch. A triangle that repeats a vertex has no area, and its edges cancel. */
function addTriangle(out: number[], a: number, b: number, c: number): void {
  if (a !== b && b !== c && c !== a) out.push(a, b, c);
}

/** Cuts off every other corner until at most `size` are left. Returns what is left. */
export function thin(loop: Loop, size: number, out: number[]): Loop {
  while (loop.length > size) {
    const left: number[] = [];
    for (let i = 0; i < loop.length; i += 2) {
      left.push(loop[i]);
      if (i + 1 < loop.length) addTriangle(out, loop[i], loop[i + 1], loop[(i + 2) % loop.length]);
    }
    loop = left;
  }
  return loop;
}

/**
 * Adds triangles whose edges sum to exactly the outline and the holes, whatever their shape.
 * Holes run the other way round.
 */
export function triangulate(
  positions: Positions,
  outline: Loop,
  holes: readonly Loop[],
  out: number[],
): void {
  if (outline.length === 3 && !holes.length) return void out.push(...outline);
  const share = Math.max(Math.floor(MAX_CLIPPED / (holes.length + 1)), 8);
  const loops = [outline, ...holes].map((loop) => thin(loop, share, out));
  const vertices = loops.flat();

  // Ear clipping skips corners in a straight line, and gives up on a loop that crosses itself.
  // So keep account of the edges that are still owed.
  const owed = vertices.map((): number[] => []);
  const owe = (from: number, to: number) => {
    const reverse = owed[to].indexOf(from);
    if (reverse < 0) owed[from].push(to);
    else owed[to].splice(reverse, 1);
  };
  const starts: number[] = [];
  loops.reduce((start, { length }) => {
    starts.push(start);
    for (let i = 0; i < length; i++) owe(start + i, start + ((i + 1) % length));
    return start + length;
  }, 0);

  const normal = loopNormal(positions, loops[0]);
  const flat = dot(normal, normal) > 0 ? project(positions, vertices, normal) : [];
  const ears = flat.length ? earcut(flat, starts.slice(1)) : [];
  for (let i = 0; i < ears.length; i += 3) {
    addTriangle(out, vertices[ears[i]], vertices[ears[i + 1]], vertices[ears[i + 2]]);
    for (let k = 0; k < 3; k++) owe(ears[i + ((k + 1) % 3)], ears[i + k]);
  }
  for (let start = 0; start < owed.length; start++) {
    const rest: number[] = [];
    for (let at = start; owed[at].length; at = owed[at].pop()!) rest.push(vertices[at]);
    thin(rest, 2, out);
  }
}
