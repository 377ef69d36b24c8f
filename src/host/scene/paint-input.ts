import { loadFile, type Reader } from '../../formats/load-file.js';
import { colorPicture } from '../../passes/layers/layer.js';
import { canvasPaint, sharedPaint, type Paint } from '../../passes/layers/paint.js';
import { fittedBox, resampling } from '../../passes/layers/resample.js';
import { msg } from '../../text/messages.js';
import { runAtOnce } from '../../util/time-slicing.js';
import { readImage } from '../../webgl/read-image.js';
import type { ColorOrImage } from '../settings/values.js';
import type { SceneContext } from './context.js';

const MAX_IMAGE_PIXELS = 2 ** 26;

/** One white pixel with zero alpha. */
const CLEAR_WHITE_PNG =
  'iVBORw0KGgoAAAANSUhEUgAAAAEAAAABCAYAAAAfFcSJAAAADUlEQVR4nGP4//8/AwAI/AL+p5qgoAAAAABJRU5ErkJggg==';

const bitmapOf = (bytes: Uint8Array<ArrayBuffer>, inSrgb = false) =>
  createImageBitmap(new Blob([bytes]), {
    premultiplyAlpha: 'none',
    colorSpaceConversion: inSrgb ? 'default' : 'none',
  });

/** WebKit premultiplies a bitmap whatever it is asked. */
async function bitmapsKeepValues(): Promise<boolean> {
  const png = Uint8Array.from(atob(CLEAR_WHITE_PNG), (byte) => byte.charCodeAt(0));
  return readImage(await bitmapOf(png)).pixels[0] > 1;
}

/** By its own address, since a blob: URL might break the page's policy. */
async function imageAt(url: string, problem: string): Promise<HTMLImageElement> {
  const image = Object.assign(new Image(), { crossOrigin: 'anonymous', src: url });
  await image.decode().catch(() => Promise.reject(new Error(problem)));
  return image;
}

/** Only an `<img>` draws SVG, and it runs nothing in it. */
async function svgPaint(url: string): Promise<Paint> {
  const image = await imageAt(
    url,
    msg(
      "The browser cannot draw this SVG. It must be well formed, have its xmlns, be served as image/svg+xml and be allowed by the page's policy (img-src).",
    ),
  );
  const proportions = image.width && image.height ? image : undefined;
  const paint = canvasPaint((context, size) => {
    const { x, y, width, height } = fittedBox(proportions ?? size, size);
    context.drawImage(image, x, y, width, height);
  });
  return Object.assign(paint, { proportions });
}

async function readPaint(
  bytes: Uint8Array<ArrayBuffer>,
  url: string,
  inSrgb: boolean,
): Promise<Paint> {
  const start = new TextDecoder().decode(bytes.subarray(0, 4096)).trimStart();
  if (/^<!doctype html|^<html/i.test(start))
    throw new Error(msg('The file is a web page, not an image.'));
  if (start.startsWith('<')) return svgPaint(url);
  const bitmap = await bitmapOf(bytes, inSrgb).catch(() => {
    throw new Error(msg('The file is damaged, or not an image that this browser can read.'));
  });
  try {
    if (bitmap.width * bitmap.height > MAX_IMAGE_PIXELS)
      throw new Error(msg('The image has more than the limit of 67 million pixels.'));
    // An <img> is exact everywhere, but is decoded again, and on the main thread.
    const picture = readImage(
      (await bitmapsKeepValues())
        ? bitmap
        : await imageAt(url, msg("The page's policy (img-src) must allow this image.")),
      inSrgb,
    );
    return Object.assign(
      sharedPaint((size) => runAtOnce(resampling(picture, size))),
      // One pixel is a colour, which stretches.
      picture.pixels.length > 4 ? { proportions: picture, original: picture } : {},
    );
  } finally {
    bitmap.close();
  }
}

const READERS = {
  'stored values': (bytes, url) => readPaint(bytes, url, false),
  'as in a page': (bytes, url) => readPaint(bytes, url, true),
} satisfies Record<string, Reader<Paint>>;

/** The paint for the setting called `name`. It stays the same function until the setting changes. */
export function paintFor(
  context: Pick<SceneContext<unknown>, 'file' | 'keep'>,
  name: string,
  fill: ColorOrImage,
  colors: keyof typeof READERS = 'stored values',
): Paint {
  if ('url' in fill)
    return context.file(name, fill.url, (url, interest) =>
      loadFile(url, READERS[colors], interest),
    );
  return context.keep(name, fill, () => {
    const picture = colorPicture(fill);
    return () => picture;
  });
}
