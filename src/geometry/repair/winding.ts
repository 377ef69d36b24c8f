import { inBatches, select, type Job } from '../../util/batches.js';
import { triangleOf } from '../triangle.js';
import { forEachBundle, listEdges } from './edges.js';
import { PointSet } from './point-set.js';
import type { Shells } from './shells.js';
import { mergePoints, turnOver, type Surface } from './surface.js';

/** Calls back with edges that join just two triangles, of one shell or else of all. */
function* forEachHinge(
  surface: Surface,
  { shellOf }: Shells,
  edges: Uint32Array,
  visit: (edge: number, partner: number) => void,
): Job<void> {
  for (const within of [shellOf, undefined]) {
    yield* forEachBundle(surface, edges, within, (start, end) => {
      if (end - start === 2) visit(edges[start], edges[start + 1]);
    });
  }
}

/**
 * Turns over the triangles that disagree with most of the sheet that they are part of.
 * Returns whether any two neighbours disagreed.
 */
export function* unifyWinding(surface: Surface, shells: Shells, suspects: Uint32Array) {
  const { corners, parts } = surface;
  let clash = false;
  yield* forEachHinge(surface, shells, suspects, (edge, partner) => {
    clash ||= corners[edge] === corners[partner];
  });
  if (!clash) return false;

  const partners = new Int32Array(corners.length).fill(-1);
  yield* forEachHinge(surface, shells, yield* listEdges(surface, shells), (edge, partner) => {
    partners[edge] = partner;
    partners[partner] = edge;
  });

  // A breadth-first walk over each sheet. A side is 1 like the sheet's first triangle, or -1.
  const sides = new Int8Array(parts.length);
  const sheetOf = new Uint32Array(parts.length);
  const votes = new Int32Array(parts.length);
  const queue = new Uint32Array(parts.length);
  let queued = 0;
  let seed = 0;
  yield* inBatches(parts.length, (from, to) => {
    for (let i = from; i < to; i++) {
      if (i === queued) {
        while (sides[seed]) seed++;
        sides[seed] = 1;
        queue[queued++] = seed;
      }
      const t = queue[i];
      sheetOf[t] = seed;
      votes[seed] += sides[t];
      for (let edge = t * 3; edge < t * 3 + 3; edge++) {
        const partner = partners[edge];
        if (partner < 0 || sides[triangleOf(partner)]) continue;
        sides[triangleOf(partner)] = corners[edge] === corners[partner] ? -sides[t] : sides[t];
        queue[queued++] = triangleOf(partner);
      }
    }
  });
  yield* turnOver(surface, (t) => sides[t] !== (Math.sign(votes[sheetOf[t]]) || 1));
  return true;
}

/**
 * Some exporters write every face twice, back to back, which encloses nothing. This keeps the
 * first of each pair. It returns nothing for other models.
 */
export function* dropBackSides(surface: Surface, shells: Shells): Job<Surface | undefined> {
  const { corners } = surface;
  const { shellOf, flaws, volumes } = shells;
  if (!volumes.includes(0)) return undefined;
  const flat = yield* select(shellOf.length, (t) => !flaws[shellOf[t]] && !volumes[shellOf[t]]);
  if (flat.length * 2 <= shellOf.length) return undefined;

  const faces = new PointSet(flat.length);
  yield* inBatches(flat.length, (from, to) => {
    for (const t of flat.subarray(from, to)) {
      const [a, b, c] = [corners[t * 3], corners[t * 3 + 1], corners[t * 3 + 2]];
      const [low, high] = [Math.min(a, b, c), Math.max(a, b, c)];
      const known = faces.size;
      // A triangle that repeats a point is dropped below.
      if (faces.add(low, a + b + c - low - high, high) < known) corners[t * 3 + 1] = a;
    }
  });
  return yield* mergePoints(surface);
}
