import { countUp, inBatches, select, sortBy, withRoom, type Job } from '../../util/batches.js';
import { areaNormal, triangleOf } from '../triangle.js';
import { findRim, forEachBundle } from './edges.js';
import { traceLoops } from './loops.js';
import { MAX_RELATED_HOLES, patchTogether } from './patches.js';
import { measureShells, type Shells } from './shells.js';
import { distanceBetween, type Surface } from './surface.js';
import { thin, triangulate, type Loop } from './triangulate.js';
import { findRoot, unite } from './union-find.js';

export interface Closed {
  readonly surface: Surface;
  readonly shells: Shells;
  /** This triangle and those after it are patches. */
  readonly firstPatch: number;
  /** Whether a patch covers a real hole. Others only cancel a doubled face or an inner wall. */
  readonly open: boolean;
}

/** New triangles, each with the shell that it belongs to. */
class Additions {
  corners = new Uint32Array(0);
  shells = new Uint32Array(0);
  count = 0;

  add(corners: readonly number[], shell: number): void {
    const count = this.count + corners.length / 3;
    this.corners = withRoom(this.corners, count * 3);
    this.shells = withRoom(this.shells, count);
    this.corners.set(corners, this.count * 3);
    this.shells.fill(shell, this.count, count);
    this.count = count;
  }
}

const face = /* @__PURE__ */ new Float64Array(3);

/** The triangles that fill a loop, if it is too narrow to see, as at a T-junction. */
function fillCrack(positions: Float32Array, loop: Loop, tolerance: number): number[] | undefined {
  const filling: number[] = [];
  thin(loop, 2, filling);
  let [doubleArea, perimeter] = [0, 0];
  for (let i = 0; i < filling.length; i += 3) {
    areaNormal(face, positions, filling[i], filling[i + 1], filling[i + 2]);
    doubleArea += Math.hypot(face[0], face[1], face[2]);
  }
  loop.forEach((point, i) => (perimeter += distanceBetween(positions, point, loop.at(i - 1)!)));
  return doubleArea <= perimeter * Math.min(tolerance, perimeter / 100) ? filling : undefined;
}

/** For each shell, the first of those that its rim touches, directly or through others. */
function* joinAtRims({ positions, corners }: Surface, shells: Shells, rim: Uint32Array) {
  const parents = yield* countUp(shells.flaws.length);
  const owners = new Int32Array(positions.length / 3).fill(-1);
  yield* inBatches(rim.length, (from, to) => {
    for (const edge of rim.subarray(from, to)) {
      const shell = shells.shellOf[triangleOf(edge)];
      if (owners[corners[edge]] >= 0) unite(parents, shell, owners[corners[edge]]);
      owners[corners[edge]] = shell;
    }
  });
  yield* inBatches(parents.length, (from, to) => {
    for (let shell = from; shell < to; shell++) parents[shell] = findRoot(parents, shell);
  });
  return parents;
}

function* extend(array: Uint32Array, ...tails: Uint32Array[]): Job<Uint32Array> {
  const longer = new Uint32Array(tails.reduce((sum, tail) => sum + tail.length, array.length));
  let length = 0;
  for (const piece of [array, ...tails]) {
    const copy = (from: number, to: number) => longer.set(piece.subarray(from, to), length + from);
    yield* inBatches(piece.length, copy, 2 ** 20);
    length += piece.length;
  }
  return longer;
}

/** Closes every flawed shell: by filling its cracks, joining it to others, or patching it. */
export function* closeHoles(
  surface: Surface,
  shells: Shells,
  suspects: Uint32Array,
  tolerance: number,
): Job<Closed> {
  const { positions, corners, vertices, parts } = surface;
  const { shellOf } = shells;
  const shellCount = shells.flaws.length;
  const shellAt = (edge: number) => shellOf[triangleOf(edge)];
  const loopOf = (edges: number[]) => edges.map((edge) => corners[edge]).reverse();
  const [fillings, patches] = [new Additions(), new Additions()];
  const fill = (edges: number[]) => {
    const filling = fillCrack(positions, loopOf(edges), tolerance);
    if (filling) fillings.add(filling, shellAt(edges[0]));
    return !!filling;
  };

  // Cracks first, shell by shell, so that parts with nothing worse stay apart where they touch.
  const ownRim = yield* findRim(surface, suspects, shellOf);
  const filled = new Uint8Array(corners.length);
  const byShell = yield* sortBy(ownRim, shellAt, shellCount);
  yield* traceLoops(surface, byShell.items, shellOf, (edges) => {
    if (fill(edges)) for (const edge of edges) filled[edge] = 1;
  });
  const gaping = yield* select(ownRim.length, (edge) => !filled[edge], ownRim);

  const joined = yield* joinAtRims(surface, shells, gaping);
  const isBorder = new Uint8Array(corners.length);
  yield* forEachBundle(surface, suspects, shellOf, (start, end) => {
    if (end - start === 1) isBorder[suspects[start]] = 1;
  });
  const rim = yield* findRim(surface, gaping);
  const holesOf = new Map<number, Loop[]>();
  let open = false;
  yield* traceLoops(surface, rim, undefined, (edges) => {
    if (fill(edges)) return;
    open ||= edges.some((edge) => isBorder[edge]);
    const shell = joined[shellAt(edges[0])];
    if (edges.length === 3) return patches.add(loopOf(edges), shell);
    if (!holesOf.has(shell)) holesOf.set(shell, []);
    holesOf.get(shell)!.push(loopOf(edges));
  });
  for (const [shell, loops] of holesOf) {
    const triangles: number[] = [];
    if (loops.length <= MAX_RELATED_HOLES) {
      yield* patchTogether(positions, loops, tolerance, triangles);
    } else {
      for (const loop of loops) yield triangulate(positions, loop, [], triangles);
    }
    patches.add(triangles, shell);
  }

  const added = [fillings, patches];
  const newCorners = added.map(({ corners, count }) => corners.subarray(0, count * 3));
  const allShells = yield* extend(shellOf, ...added.map((a) => a.shells.subarray(0, a.count)));
  yield* inBatches(allShells.length, (from, to) => {
    for (let t = from; t < to; t++) allShells[t] = joined[allShells[t]];
  });
  const closed: Surface = {
    ...surface,
    corners: yield* extend(corners, ...newCorners),
    vertices: vertices && (yield* extend(vertices, ...newCorners)),
    // A shell takes the first part that its triangles are in, so these must come last.
    parts: yield* extend(parts, new Uint32Array(fillings.count + patches.count).fill(-1)),
  };
  return {
    surface: closed,
    shells: yield* measureShells(closed, allShells, shellCount),
    firstPatch: parts.length + fillings.count,
    open,
  };
}
