import { loadFile } from '../formats/load-file.js';
import type { Picture } from '../frame/shaders.js';
import type { Rgba } from '../frame/state.js';
import type { Size } from '../geometry/vector.js';
import { colorPicture } from '../passes/layers/layer.js';
import { fittedBox, resample } from '../passes/layers/resample.js';
import { memo } from '../util/memo.js';
import { readImage } from '../webgl/read-image.js';
import { NoWebGLError } from '../webgl/renderer.js';
import type { Resources } from './resources.js';
import { COLOR, type Setting } from './values.js';

/** Gives stored values, not premultiplied, for a picture of any size. */
export type Paint = (size: Size) => Picture;

/** A colour, or an image's URL. */
export type Fill = Rgba | { readonly url: string };

const MAX_IMAGE_PIXELS = 2 ** 26;

export function urlIn(value: unknown): { readonly url: string } | undefined {
  const url = /^url\((.*)\)$/is.exec(String(value).trim())?.[1].trim();
  const unquoted = url?.replace(/^(['"])(.*)\1$/s, '$2');
  return unquoted ? { url: unquoted } : undefined;
}

export const FILL: Setting<Fill> = {
  parse: (value, resolveColor) => urlIn(value) ?? COLOR.parse(value, resolveColor),
  allowed: `url(...) with the address of an image, or ${COLOR.allowed}`,
};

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

/** Only an `<img>` draws SVG, and it runs nothing in it. A blob: URL might break the page's policy. */
async function svgPaint(url: string): Promise<Paint> {
  const image = Object.assign(new Image(), { crossOrigin: 'anonymous', src: url });
  await image.decode().catch(() => {
    throw new Error(
      'the browser cannot draw this SVG. It must be well formed, have its xmlns, ' +
        "be served as image/svg+xml and be allowed by the page's policy (img-src).",
    );
  });
  return canvasPaint((context, size) => {
    const { x, y, width, height } = fittedBox(image.width && image.height ? image : size, size);
    context.drawImage(image, x, y, width, height);
  });
}

async function readPaint(bytes: Uint8Array<ArrayBuffer>, url: string): Promise<Paint> {
  const start = new TextDecoder().decode(bytes.subarray(0, 4096)).trimStart();
  if (/^<!doctype html|^<html/i.test(start)) throw new Error('it is a web page, not an image.');
  if (start.startsWith('<')) return svgPaint(url);
  const bitmap = await createImageBitmap(new Blob([bytes]), {
    premultiplyAlpha: 'none',
    colorSpaceConversion: 'none',
  }).catch(() => {
    throw new Error('it is damaged, or not an image that this browser can read.');
  });
  try {
    if (bitmap.width * bitmap.height > MAX_IMAGE_PIXELS)
      throw new Error('it has more than the limit of 67 million pixels.');
    const picture = readImage(bitmap);
    return sharedPaint((size) => resample(picture, size));
  } catch (error) {
    if (!(error instanceof NoWebGLError)) throw error;
    // Thrown while drawing, this shows the figure's fallback content.
    return () => {
      throw error;
    };
  } finally {
    bitmap.close();
  }
}

/** The paint for the setting called `name`. It stays the same function until the setting changes. */
export function paintFor(resources: Resources, name: string, fill: Fill): Paint {
  if ('url' in fill)
    return resources.file(name, [fill.url], (interest) => loadFile(fill.url, readPaint, interest));
  return resources.keep(name, fill, () => {
    const picture = colorPicture(fill);
    return () => picture;
  });
}
