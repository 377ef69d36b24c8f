import { pathOf, type Path } from '../../geometry/flat/shape.js';
import type { Job } from '../../util/batches.js';
import { checkLimit } from './limits.js';
import { transformContour } from './svg-geometry.js';
import { readPathData, type PathData } from './svg-path.js';

/** Parsed path data by its text, each with the Paths made from it by matrix and fill rule. */
type Entries = Map<string, { readonly data: PathData; readonly placed: Map<string, Path> }>;

/** What each SVG's last reading made, so that a change to one shape leaves the rest as they are. */
const lastReadings = new WeakMap<Element, Entries>();

/** Makes the Paths for one reading of an SVG. */
export function pathMaker(svg: Element, onBroken: () => void) {
  const before = lastReadings.get(svg);
  const entries: Entries = new Map();
  let vertices = 0;
  lastReadings.set(svg, entries);

  return function* (text: string, matrix: DOMMatrix, evenOdd = false): Job<Path> {
    const old = before?.get(text);
    const entry = entries.get(text) ?? {
      data: old?.data ?? (yield* readPathData(text)),
      placed: new Map(),
    };
    entries.set(text, entry);
    const { contours, isBroken } = entry.data;
    if (isBroken) onBroken();
    for (const { points } of contours) vertices += points.length / 2;
    checkLimit('vertices', vertices);

    const key = [matrix.a, matrix.b, matrix.c, matrix.d, matrix.e, matrix.f, evenOdd].join();
    const place = () =>
      matrix.isIdentity ? contours : contours.map((each) => transformContour(each, matrix));
    const path = entry.placed.get(key) ?? old?.placed.get(key) ?? pathOf(place(), evenOdd);
    entry.placed.set(key, path);
    return path;
  };
}
