import type { Figure } from '../host/figure.js';
import type { Probe } from '../simulation/explain.js';
import type { Shot } from '../webgl/renderer.js';
import { readPixel } from './read-pixel.js';
import { layOut, panelAt, pixelAt, type Layout } from './views/layout.js';

/** Scripts get a face by its whole name, such as `+z face`. */
const named = <Entry extends object>(entry: Entry): Entry =>
  'face' in entry && entry.face ? { ...entry, face: `${entry.face} face` } : entry;

/** `probe()`. `shot` is what each panel shows; without a layout there is one panel. */
export function probe(
  figure: Figure,
  x: number,
  y: number,
  shot?: Shot & { readonly layout?: Layout },
): Probe {
  if (!shot) throw new Error('The figure has no picture to probe.');
  const layout = shot.layout ?? layOut(shot.view, 1);
  const { width, height, pixelRatio } = layout.whole;
  // The picture is a whole number of device pixels, which may fall just short of its box.
  const box = getComputedStyle(figure.painter.picture);
  const isWithin = (value: number, pixels: number, side: string) =>
    typeof value === 'number' &&
    value >= 0 &&
    (value * pixelRatio < pixels || value < parseFloat(side));
  if (!isWithin(x, width, box.width) || !isWithin(y, height, box.height)) {
    const size = [width, height].map((length) => Math.round(length / pixelRatio)).join(' by ');
    throw new RangeError(`probe(${x}, ${y}) is outside the picture, which is ${size} CSS pixels.`);
  }
  const [left, top] = panelAt(layout, [x, y]);
  const pixel = pixelAt(shot.view, [x - left, y - top]);
  const { probe } = figure.painter.surface.withRenderer((renderer) =>
    readPixel(renderer, shot, pixel),
  );
  return { ...probe, history: probe.history.map(named), skipped: probe.skipped.map(named) };
}
