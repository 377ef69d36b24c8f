// Paints a Frame's buffers, side by side, without reading any of them back.
import { presentation, presenting, type Background } from '../frame/background.js';
import type { Frame, Step } from '../frame/frame.js';
import { glsl, type Texture, type Uniforms } from '../frame/shaders.js';
import { DEFAULT_STATE } from '../frame/state.js';
import { wholeOf, type Box, type Size, type Vec2 } from '../geometry/vector.js';
import { findDepthRange, type TargetMaker } from './depth-range.js';
import type { Lender } from './read-back.js';
import { copyStencilToRed, rowsLater, scissoredIn } from './read-buffers.js';
import { pixelsLater, readLater } from './read-later.js';
import type { Renderer } from './renderer.js';
import { createTarget, type Target } from './target.js';

/** A part of the canvas. `picture` is the figure's own, made smaller, and steps show their colours. */
export interface Panel extends Box {
  readonly shows: 'picture' | 'stencil' | 'depth' | 'alpha' | readonly Step[];
}

/** How values become colours. */
export interface Palette extends Uniforms {
  /** 16 by 16 tiles of 16 by 16 texels, one for each stencil value, with its period in alpha. */
  readonly looks: Texture;
  readonly nearest: readonly number[];
  readonly farthest: readonly number[];
  readonly empty: readonly number[];
}

export interface Sheet {
  readonly frame: Frame;
  /** All of one size. */
  readonly panels: readonly Panel[];
  /** Of the picture whose depths are shown. Fewer pixels would miss the extremes. */
  readonly depthSize: Size;
  readonly palette: Palette;
  readonly background: Background;
  readonly pixelRatio: number;
}

/** What the panels hold. */
export interface Held {
  /** One for each pixel of the replay, top row first. */
  readonly stencil?: Uint8Array;
  /** The nearest and farthest depths short of 1. Empty if nothing was written. */
  readonly depth?: Vec2 | [];
}

const IN_PANEL = presenting(glsl`
  uniform vec4 panel;
  #if defined PICTURE
  vec4 tap(float x, float y) {
    return texture(stored, (gl_FragCoord.xy + vec2(x, y) - panel.xy) / panel.zw);
  }
  vec4 storedColor() {
    return (tap(-.25, -.25) + tap(.25, -.25) + tap(-.25, .25) + tap(.25, .25)) * .25;
  }
  #else
  uniform sampler2D looks;
  uniform highp usampler2D range;
  uniform vec3 nearest, farthest, empty;
  uniform float patternScale;
  vec4 storedColor() {
    vec2 fromTop = vec2(gl_FragCoord.x - panel.x, panel.y + panel.w - gl_FragCoord.y);
    ivec2 size = textureSize(stored, 0), at = ivec2(fromTop * vec2(size) / panel.zw);
    vec4 value = texelFetch(stored, ivec2(at.x, size.y - 1 - at.y), 0);
    #if defined STENCIL
    int stencil = int(value.r * 255. + .5);
    ivec2 tile = ivec2(stencil & 15, stencil >> 4) * 16;
    float period = floor(texelFetch(looks, tile, 0).a * 255. + .5);
    vec2 inTile = fract((floor(fromTop / patternScale) + .5) / period) * period;
    return vec4(texelFetch(looks, tile + ivec2(inTile), 0).rgb, 1.);
    #elif defined DEPTH
    // Depths often differ by very little, so they are spread over the whole ramp. But a level
    // surface varies by a few steps of the buffer, which is no form.
    vec2 ends = vec2(texelFetch(range, ivec2(0), 0).xy) / 16777215.;
    float share = (value.r - ends.x) / max(ends.y - ends.x, 1e-4);
    return vec4(value.r < 1. ? mix(nearest, farthest, share) : empty, 1.);
    #elif defined ALPHA
    return vec4(value.aaa, 1.);
    #else
    return value;
    #endif
  }
  #endif`);

const made = new WeakMap<Target, Map<string, Target>>();

/** They live as long as `picture`. */
const targetsBeside =
  (gl: WebGL2RenderingContext, picture: Target): TargetMaker =>
  (name, width, height, format) => {
    const all = made.get(picture) ?? new Map<string, Target>();
    made.set(picture, all);
    const key = `${[name, width, height]}`;
    if (!all.has(key)) {
      all.set(key, createTarget(gl, width, height, false, format));
      picture.disposers.push(all.get(key)!.dispose);
    }
    return all.get(key)!;
  };

const held = (texture: WebGLTexture): Texture => ({ identity: texture, held: texture });

/** Replays what the panels show with one sample for each pixel, since more would average values. */
function replayFor(renderer: Renderer, sheet: Sheet, picture: Target, owner: object) {
  const { frame, panels, depthSize } = sheet;
  const targetOf = targetsBeside(renderer.gl, picture);
  const replayed = (name: string, steps: readonly Step[], { width, height }: Size) => {
    const target = targetOf(name, width, height);
    renderer.run(scissoredIn({ steps }, target), target, owner);
    return target;
  };
  const has = (name: Panel['shows']) => panels.some(({ shows }) => shows === name);
  const values =
    has('stencil') || has('depth') || has('alpha')
      ? replayed('values', frame.steps, has('depth') ? depthSize : panels[0])
      : undefined;
  if (has('stencil')) copyStencilToRed(renderer);
  renderer.setState(DEFAULT_STATE);
  const range = has('depth') ? findDepthRange(renderer, values!, targetOf) : undefined;
  const textures = panels.map(({ shows, ...size }, i) => {
    if (typeof shows !== 'string') return replayed(`own ${i}`, shows, size).color;
    if (shows === 'picture') return picture.color;
    return shows === 'depth' ? values!.depthStencil! : values!.color;
  });
  return { textures, range, stencil: has('stencil') ? values : undefined };
}

async function read(renderer: Renderer, stencil?: Target, range?: Target): Promise<Held> {
  const { gl } = renderer;
  const bound = (target?: Target) => (
    target && gl.bindFramebuffer(gl.FRAMEBUFFER, target.framebuffer),
    target
  );
  const [words, ends] = await Promise.all([
    bound(stencil) && rowsLater(renderer, stencil!, wholeOf(stencil!)),
    bound(range) && pixelsLater(renderer, [0, 0, 1, 1], true),
  ]);
  const [near, far] = [...new Uint32Array(ends ?? new ArrayBuffer(8))].map((end) => end / 0xffffff);
  return {
    stencil: words && new Uint8Array(new Uint32Array(words.buffer)),
    depth: ends && (near < 1 ? [near, far] : []),
  };
}

/**
 * Draws the panels on the canvas or, with `onCanvas` false, into `picture` itself. Meshes stay
 * uploaded in `owner`'s name. Returns what reads back what they hold, if it is called at once.
 */
export function drawPanels(
  renderer: Renderer,
  sheet: Sheet,
  picture: Target,
  owner: object,
  onCanvas = true,
): () => Promise<Held> {
  const { gl, uploads } = renderer;
  const { panels, palette, background, pixelRatio } = sheet;
  const { textures, range, stencil } = replayFor(renderer, sheet, picture, owner);
  const pass = presentation(background, pixelRatio);
  const passes = panels.map(({ shows, x, y, width, height }, i) => ({
    shaders: IN_PANEL,
    defines: { ...pass.defines, [typeof shows === 'string' ? shows.toUpperCase() : 'OWN']: true },
    uniforms: {
      stored: held(textures[i]),
      panel: [x, picture.height - y - height, width, height],
      range: range && held(range.color),
      // A whole number of device pixels for each of the pattern's keeps its lines even.
      patternScale: Math.max(1, Math.round(pixelRatio)),
      ...pass.uniforms,
      ...palette,
    },
  }));
  for (const each of passes) renderer.programFor(each);
  gl.bindFramebuffer(gl.FRAMEBUFFER, onCanvas ? null : picture.framebuffer);
  gl.clearColor(0, 0, 0, 0);
  if (!renderer.hasGivenUp) gl.clear(gl.COLOR_BUFFER_BIT);
  // The palette's one small texture stays for as long as the context does.
  uploads.during(palette, () => {
    for (const each of passes) {
      gl.viewport(...(each.uniforms.panel as [number, number, number, number]));
      renderer.drawScreen(each);
    }
    return true;
  });
  return () => read(renderer, stencil, range);
}

/** The panels as a picture of `size`, top row first, and what they hold. */
export const panelsLater = (lend: Lender, sheet: Sheet, size: Size) =>
  readLater(lend, (renderer) => {
    const picture = createTarget(renderer.gl, size.width, size.height, false);
    try {
      const readHeld = drawPanels(renderer, sheet, picture, picture, false);
      return Promise.all([rowsLater(renderer, picture, wholeOf(size)), readHeld()]);
    } finally {
      renderer.uploads.release(picture);
      picture.dispose();
    }
  });
