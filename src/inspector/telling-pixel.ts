import type { Vec2 } from '../geometry/vector.js';
import type { Step, View } from '../pipeline/frame.js';
import { readBuffers } from '../webgl/read-buffers.js';
import type { Renderer } from '../webgl/renderer.js';

/** The longer side of the small copies that are compared. */
const SIDE = 160;

/** The marked place that is farthest from any unmarked one, or from the border. */
function deepest(isMarked: (index: number) => boolean, width: number, height: number) {
  const inset = new Uint16Array(width * height).map((_, i) => (isMarked(i) ? SIDE * 4 : 0));
  const at = (x: number, y: number) => (x >= 0 && x < width && inset[y * width + x]) || 0;
  for (const way of [1, -1]) {
    for (let n = 0; n < inset.length; n++) {
      const i = way > 0 ? n : inset.length - 1 - n;
      const [x, y] = [i % width, Math.floor(i / width)];
      const straight = Math.min(at(x - way, y), at(x, y - way)) + 2;
      inset[i] = Math.min(inset[i], straight, at(x - 1, y - way) + 3, at(x + 1, y - way) + 3);
    }
  }
  const most = inset.reduce((a, b) => Math.max(a, b));
  const places = [...inset.keys()].filter((i) => most && inset[i] === most);
  return places[places.length >> 1] as number | undefined;
}

/** A pixel worth asking about: well inside what the last step paints, or else the picture. */
export function tellingPixel(renderer: Renderer, steps: readonly Step[], view: View): Vec2 {
  const scale = Math.min(1, SIDE / Math.max(view.width, view.height));
  const [width, height] = [Math.ceil(view.width * scale), Math.ceil(view.height * scale)];
  const colorsAfter = (some: readonly Step[]) =>
    new Uint32Array(readBuffers(renderer, { steps: some }, { width, height }).color.buffer);
  const [before, after] = [colorsAfter(steps.slice(0, -1)), colorsAfter(steps)];
  const place =
    deepest((i) => before[i] !== after[i], width, height) ??
    deepest((i) => !!after[i], width, height) ??
    (height >> 1) * width + (width >> 1);
  return [
    Math.floor((((place % width) + 0.5) * view.width) / width),
    Math.floor(((Math.floor(place / width) + 0.5) * view.height) / height),
  ];
}
