import type { Frame, Step } from '../../frame/frame.js';
import { MESH, type MeshDraw } from '../../frame/mesh-draw.js';
import type { Picture } from '../../frame/shaders.js';
import type { Rgba } from '../../frame/state.js';
import { quadsOver } from '../../geometry/flat/quads.js';
import { UNIT_SQUARE, type Mesh } from '../../geometry/mesh.js';
import { flatTransform, wholeOf, type Box, type Size } from '../../geometry/vector.js';
import { toByte } from '../../simulation/blend.js';
import { pictureShading } from './picture-shading.js';

/** A colour is a picture of one pixel, which stretches to fill any box. */
export const colorPicture = (color: Rgba): Picture => ({
  width: 1,
  height: 1,
  pixels: Uint8Array.from(color, toByte),
});

/** The colour at a point of a picture that is stretched over `size`. */
export function colorAt(picture: Picture, size: Size, x: number, y: number): Rgba {
  const { width, height, pixels } = picture;
  const column = Math.floor(((x + 0.5) * width) / size.width);
  const at = (Math.floor(((y + 0.5) * height) / size.height) * width + column) * 4;
  return [pixels[at] / 255, pixels[at + 1] / 255, pixels[at + 2] / 255, pixels[at + 3] / 255];
}

const SQUARE: Mesh = { ...UNIT_SQUARE, uvs: UNIT_SQUARE.positions };

/** A quad for each box, in pixels. */
const quadsOf = (boxes: readonly Box[]): Mesh => ({
  dimensions: 2,
  positions: quadsOver(boxes.map(({ x, y, width, height }) => [x, y, x + width, y + height])),
  uvs: quadsOver(boxes.map(() => [0, 0, 1, 1])),
});

/** Draws a picture's stored values in each of some boxes of a target of `size`, in turn. */
export function pictureDraw(
  name: string,
  picture: Picture,
  size: Size,
  boxes: readonly Box[] = [wholeOf(size)],
): MeshDraw {
  const [across, down] = [2 / size.width, -2 / size.height];
  // One box needs no mesh of its own.
  const mesh = boxes[1] ? quadsOf(boxes) : SQUARE;
  const { x, y, width, height } = boxes[1] ? wholeOf({ width: 1, height: 1 }) : boxes[0];
  const transform = flatTransform(width * across, height * down, x * across - 1, y * down + 1);
  const fill =
    picture.pixels.length > 4
      ? { shading: [pictureShading(picture)] }
      : { color: colorAt(picture, picture, 0, 0) };
  return { kind: MESH, name, mesh, transform, ...fill };
}

/** Steps of `pictureDraw`s. They lie on whole pixels, so multisampling would change nothing. */
export const layeredFrame = (steps: readonly Step[]): Frame => ({ steps, smoothsItself: true });

export function premultiplied(picture: Picture): Picture {
  const pixels = picture.pixels.slice();
  for (let at = 0; at < pixels.length; at += 4) {
    const alpha = pixels[at + 3];
    if (alpha === 255) continue;
    for (let i = at; i < at + 3; i++) pixels[i] = (pixels[i] * alpha + 127) / 255;
  }
  return { ...picture, pixels };
}

/** One box of a picture. A colour, or the whole of a picture, comes back as it is. */
export function cropped(picture: Picture, { x, y, width, height }: Box): Picture {
  const old = picture.pixels;
  if (old.length === 4 || old.length === width * height * 4) return picture;
  const pixels = new Uint8Array(width * height * 4);
  for (let row = 0; row < height; row++) {
    const from = ((y + row) * picture.width + x) * 4;
    pixels.set(old.subarray(from, from + width * 4), row * width * 4);
  }
  return { width, height, pixels };
}

/** A picture of `size`, or a colour, with `patch` in place of one box. */
export function patched(picture: Picture, size: Size, patch: Picture, { x, y }: Box): Picture {
  const pixels = new Uint8Array(size.width * size.height * 4);
  pixels.set(picture.pixels);
  // Spreads a colour by doubling it.
  for (let done = picture.pixels.length; done < pixels.length; done *= 2)
    pixels.copyWithin(done, 0, done);
  const stride = patch.width * 4;
  for (let row = 0; row < patch.height; row++) {
    const line = patch.pixels.subarray(row * stride, (row + 1) * stride);
    pixels.set(line, ((y + row) * size.width + x) * 4);
  }
  return { width: size.width, height: size.height, pixels };
}
