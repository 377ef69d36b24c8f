import { drawStep } from '../../frame/draws.js';
import type { Frame } from '../../frame/frame.js';
import { DEFAULT_STATE } from '../../frame/state.js';
import { perAxis, type Vec2, type Vec3 } from '../../geometry/vector.js';
import type { BufferName } from '../../host/settings/common.js';
import { pictureDraw } from '../../passes/layers/layer.js';
import { msg } from '../../text/messages.js';
import type { Buffers } from '../../webgl/read-buffers.js';
import type { Layout } from './layout.js';
import { EMPTY, stencilLook } from './stencil-looks.js';

export const bufferLabel = (name: BufferName): string =>
  ({ color: msg('Colour'), stencil: msg('Stencil'), depth: msg('Depth'), alpha: msg('Alpha') })[
    name
  ];

/** What a legend needs to know of the painted buffers. */
export interface Key {
  /** The values present, ascending. */
  stencil?: number[];
  /** The nearest and farthest depths short of 1. Empty if nothing was written. */
  depth?: Vec2 | [];
  alpha?: true;
}

export const NEAREST: Vec3 = [250, 250, 252];
export const FARTHEST: Vec3 = [66, 82, 116];

/** An opaque colour, as a little-endian word. */
const word = ([red, green, blue]: Vec3) => (255 << 24) | (blue << 16) | (green << 8) | red;

function paintStencil({ stencil, width, height }: Buffers, key: Key, pixelRatio: number) {
  // A whole number of device pixels for each of the pattern's keeps its lines even.
  const scale = Math.max(1, Math.round(pixelRatio));
  const tileOf = (value: number) => {
    const { ground, ink, period, isInk } = stencilLook(value);
    const side = period * scale;
    const words = new Uint32Array(side * side).map((_, i) =>
      word(isInk(Math.floor((i % side) / scale), Math.floor(i / side / scale)) ? ink : ground),
    );
    return { side, words };
  };
  const tiles = new Array<ReturnType<typeof tileOf> | undefined>(256).fill(undefined);
  const painted = new Uint32Array(stencil.length);
  for (let y = 0, i = 0; y < height; y++) {
    for (let x = 0; x < width; x++, i++) {
      const { side, words } = (tiles[stencil[i]] ??= tileOf(stencil[i]));
      painted[i] = words[(y % side) * side + (x % side)];
    }
  }
  key.stencil = tiles.flatMap((tile, value) => (tile ? value : []));
  return painted;
}

/** Spreads the depths that occur over the whole ramp, since they often differ by very little. */
function paintDepth({ depth }: Buffers, key: Key) {
  let near = 1;
  let far = 0;
  for (let i = 0; i < depth.length; i++) {
    if (depth[i] < near) near = depth[i];
    if (depth[i] > far && depth[i] < 1) far = depth[i];
  }
  key.depth = near < 1 ? [near, far] : [];
  const ramp = new Uint32Array(256).map((_, level) =>
    word(perAxis((i) => Math.round(NEAREST[i] + ((FARTHEST[i] - NEAREST[i]) * level) / 255))),
  );
  // A level surface varies by a few steps of the buffer, which is no form.
  const scale = 255 / Math.max(far - near, 1e-4);
  const painted = new Uint32Array(depth.length).fill(word(EMPTY));
  for (let i = 0; i < depth.length; i++) {
    if (depth[i] < 1) painted[i] = ramp[Math.round((depth[i] - near) * scale)];
  }
  return painted;
}

function paintAlpha({ color }: Buffers, key: Key) {
  key.alpha = true;
  const painted = new Uint32Array(color.length / 4);
  for (let i = 0; i < painted.length; i++) painted[i] = (255 << 24) | (color[i * 4 + 3] * 0x010101);
  return painted;
}

const PAINTERS = { stencil: paintStencil, depth: paintDepth, alpha: paintAlpha };

/** RGBA bytes that show one buffer. What they stand for is added to `key`. */
export function paintBuffer(name: BufferName, buffers: Buffers, key: Key, pixelRatio: number) {
  if (name === 'color') return buffers.color;
  return new Uint8Array(PAINTERS[name](buffers, key, pixelRatio).buffer);
}

/** A Frame that shows the named buffers, one in each panel, and the key to it. */
export function paintBuffers(
  buffers: Buffers,
  names: readonly BufferName[],
  { whole, panel: { width, height }, corners }: Layout,
): { frame: Frame; key: Key } {
  const key: Key = {};
  const draws = names.map((name, i) => {
    const [x, y] = corners[i];
    const pixels = paintBuffer(name, buffers, key, whole.pixelRatio);
    return pictureDraw(name, { width, height, pixels }, whole, { x, y, width, height });
  });
  // The reader never sees this step, so it has no caption.
  return { frame: { steps: [drawStep('', DEFAULT_STATE, draws)] }, key };
}
