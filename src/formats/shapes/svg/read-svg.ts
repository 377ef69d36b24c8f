import {
  colorsOf,
  type Coat,
  type Paintable,
  type Painting,
} from '../../../geometry/flat/painting.js';
import {
  commonBounds,
  holdsBounds,
  joinBounds,
  type Bounds,
} from '../../../geometry/flat/region.js';
import { shapesOf } from '../../../geometry/flat/shape.js';
import type { Job } from '../../../util/batches.js';
import { runAtOnce, runSliced } from '../../../util/time-slicing.js';
import { checkLimit } from '../limits.js';
import { Cascade } from './cascade.js';
import { itemsOf, type Item } from './coats.js';
import { combined, Fills } from './fills.js';
import { sizeOf } from './geometry.js';
import { boxOf } from './node.js';
import { Omissions } from './omissions.js';
import { countBackdrops, findPaper } from './paper.js';
import { parseSvg } from './parse.js';
import { PathCache } from './path-cache.js';
import { checkExpansion, referenceFinder } from './references.js';
import { treeOf } from './tree.js';
import { windowOf, type SvgWindow } from './window.js';

/** A stroke's edge is within one of this many parts of the drawing's longer side. */
const STROKE_PRECISION = 16_000;

function* paintingOf(
  items: readonly Item[],
  { box, crop }: SvgWindow,
  omissions: Omissions,
): Job<Painting> {
  checkLimit('operands', items.length);
  const shows = ({ shape, paint }: Coat) =>
    commonBounds(shape.bounds, shape.bounds) && colorsOf(paint).some((color) => color[3]);
  // Those with only a stroke come last, so that an index means one shape whatever the operation.
  const ordered = items.toSorted((a, b) => +b.hasFill - +a.hasFill);
  const indices = new Map(ordered.map((item, index) => [item, index]));
  const all = items.flatMap((item) =>
    item.coats.filter(shows).map((coat) => ({ ...coat, operand: indices.get(item)! })),
  );
  const bounds = joinBounds(all.map(({ shape }) => shape));
  const coats = all.slice(countBackdrops(all, box ?? bounds));
  const paper = yield* findPaper(coats, crop ?? bounds);
  const shapes = ordered.map(() => [] as Coat['shape'][]);
  for (const { shape, operand } of coats) shapes[operand].push(shape);
  const operands = shapes.map((each) => combined('union', each));
  return {
    operands,
    names: ordered.map(({ name }) => name),
    box,
    yUp: false,
    coats: coats.map((coat) => ({ ...coat, isPaper: paper.has(coat) })),
    crop: crop && coats.length && overhangs(joinBounds(operands), crop) ? crop : undefined,
    notices: omissions.noticesFor('ink'),
    colorNotices: omissions.noticesFor('colors'),
  };
}

/** By more than an editor's rounding. */
function overhangs(bounds: Bounds, crop: Bounds): boolean {
  const slack = Math.max(...sizeOf(crop)) / 4000;
  return !holdsBounds([crop[0] - slack, crop[1] - slack, crop[2] + slack, crop[3] + slack], bounds);
}

/** An SVG in a page or from `parseSvg`. `fragment` is that of its address. */
function* readSvg(svg: Element, fragment = ''): Job<Paintable> {
  const find = referenceFinder(svg);
  checkExpansion(svg, find);
  const [omissions, paths] = [new Omissions(), new PathCache(svg)];
  const cascade = new Cascade(svg, find(fragment));
  let window: SvgWindow, tree;
  try {
    yield* cascade.open();
    window = windowOf(svg, cascade.styleOf(svg, cascade.whole), fragment, find(fragment));
    if (window.isStretched) omissions.ignore('preserveAspectRatio="none"');
    const viewport = window.box ? sizeOf(window.box) : ([300, 150] as const);
    tree = yield* treeOf({ svg, find, cascade, paths, omissions }, viewport);
  } finally {
    cascade.close();
  }
  const { root, hasStrokes, hasMarks } = tree;
  const operands = yield* new Fills(paths.placer()).operandsOf(root, new DOMMatrix());
  checkLimit('operands', operands.length);
  let painting: Painting | undefined;
  return {
    operands: shapesOf(operands),
    names: operands.map(([, name]) => name),
    box: window.box,
    yUp: false,
    notices: omissions.noticesFor('fills'),
    painter: {
      hasStrokes,
      isBlank: !hasMarks,
      *paint(stroker) {
        if (painting) return painting;
        const tolerance = Math.max(...sizeOf(window.box ?? boxOf(root))) / STROKE_PRECISION;
        const own = omissions.copy();
        const tools = {
          fills: new Fills(paths.placer()),
          omissions: own,
          stroker,
          tolerance,
          pixel: window.pixel,
        };
        return (painting = yield* paintingOf(
          yield* itemsOf(root, new DOMMatrix(), tools),
          window,
          own,
        ));
      },
    },
  };
}

/** Reads an SVG in the page, at once. */
export const svgDrawing = (svg: Element): Paintable => runAtOnce(readSvg(svg));

/** Reads a file's text. It throws an Error whose message names the cause. */
export async function readDrawing(
  text: string,
  signal?: AbortSignal,
  fragment?: string,
): Promise<Paintable> {
  const job = readSvg(parseSvg(text), fragment);
  // An abandoned job must still take its copy out of the page.
  return runSliced(job, signal).finally(() => job.return(undefined!));
}
