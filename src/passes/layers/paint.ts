import type { Picture } from '../../frame/shaders.js';
import type { Size } from '../../geometry/vector.js';
import { memo } from '../../util/memo.js';

/** Gives stored values, not premultiplied, for a picture of any size. */
export type Paint = (size: Size) => Picture;

/** Keeps its last picture, which figures of one size then share, on the GPU too. */
export function sharedPaint(paint: Paint): Paint {
  const pictureOf = memo((width: number, height: number) => paint({ width, height }));
  return ({ width, height }) => pictureOf(width, height);
}

/** What `draw` puts on an empty 2D canvas. */
export const canvasPaint = (
  draw: (context: OffscreenCanvasRenderingContext2D, size: Size) => void,
): Paint =>
  sharedPaint(({ width, height }) => {
    const canvas = new OffscreenCanvas(width, height);
    const context = canvas.getContext('2d', { willReadFrequently: true })!;
    draw(context, { width, height });
    const { data } = context.getImageData(0, 0, width, height);
    return { width, height, pixels: new Uint8Array(data.buffer) };
  });
