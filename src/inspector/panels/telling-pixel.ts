import type { Step, View } from '../../frame/frame.js';
import type { Vec2 } from '../../geometry/vector.js';
import { renderPicture } from '../../webgl/read-buffers.js';
import type { Renderer } from '../../webgl/renderer.js';
import { deepest } from './deepest.js';

/** The longer side of the small copies that are compared. */
const SIDE = 240;

/**
 * A pixel worth asking about: well inside what the last step paints, and if possible where the
 * result depends on the steps before it.
 */
export function tellingPixel(renderer: Renderer, steps: readonly Step[], view: View): Vec2 {
  const scale = Math.min(1, SIDE / Math.max(view.width, view.height));
  const [width, height] = [Math.ceil(view.width * scale), Math.ceil(view.height * scale)];
  const colorsAfter = (some: readonly Step[]) =>
    new Uint32Array(renderPicture({ steps: some }, { width, height }, renderer).pixels.buffer);
  const [before, after] = [colorsAfter(steps.slice(0, -1)), colorsAfter(steps)];
  const alone = steps.length > 1 ? colorsAfter(steps.slice(-1)) : after;
  const found =
    deepest((i) => after[i] !== before[i] && after[i] !== alone[i], width, height) ??
    deepest((i) => after[i] !== before[i], width, height) ??
    deepest((i) => !!after[i], width, height);
  const [x, y] = found?.pixel ?? [width >> 1, height >> 1];
  return [
    Math.floor(((x + 0.5) * view.width) / width),
    Math.floor(((y + 0.5) * view.height) / height),
  ];
}
