import type { View } from '../frame/frame.js';
import { msg } from '../text/messages.js';
import { NoWebGLError, Renderer } from './renderer.js';

/** A claim to a live canvas. */
export interface Tenant {
  /** Higher ranks take canvases from lower ones. At 0 a tenant needs none. */
  readonly rank: number;
  /** Its canvas is about to go to another tenant. */
  evict(): void;
  /** Its context is lost, or there is now a canvas for it. */
  redraw(): void;
}

/** Chrome on Android keeps 8 contexts, and the page needs some. With the reserved one we hold 6. */
let maxLive = 5;
const live = new Map<Renderer, Tenant | undefined>();
const waiting = new Set<Tenant>();
let reserved: Renderer | undefined;

/** Drops lost contexts rather than wait for them, because they may never be restored. */
function dropLost(): number {
  if (reserved?.gl.isContextLost()) reserved = undefined;
  const lost = [...live].filter(([renderer]) => renderer.gl.isContextLost());
  for (const [renderer, tenant] of lost) {
    live.delete(renderer);
    tenant?.redraw();
  }
  return lost.length;
}

function createRenderer(): Renderer {
  const renderer = new Renderer();
  renderer.canvas.addEventListener('webglcontextlost', dropLost);
  // If that cost us another, the browser is at its limit: asking again would go on for ever.
  if (dropLost()) maxLive = live.size;
  return renderer;
}

/** The tenant's live renderer, if it has one. */
export function rendererOf(tenant: Tenant): Renderer | undefined {
  dropLost();
  return [...live.keys()].find((renderer) => live.get(renderer) === tenant);
}

/** The tenant's live renderer, after finding it one if its rank allows. */
export function claimRenderer(tenant: Tenant): Renderer | undefined {
  let renderer = rendererOf(tenant);
  if (renderer || !tenant.rank) return renderer;
  const rankOf = (candidate?: Renderer) =>
    candidate ? (live.get(candidate)?.rank ?? -1) : Infinity;
  [renderer] = [...live.keys()].sort((a, b) => rankOf(a) - rankOf(b));
  if (rankOf(renderer) > 0 && live.size < maxLive) renderer = createRenderer();
  else if (rankOf(renderer) >= tenant.rank) return void waiting.add(tenant);
  const previous = live.get(renderer);
  previous?.evict();
  if (previous) waiting.add(previous);
  waiting.delete(tenant);
  live.set(renderer, tenant);
  return renderer;
}

let isWarm = false;

/** A page's first context and first drawing are slow, so they are best done while a figure loads. */
export function warmUp(view: View): void {
  if (isWarm || live.size) return;
  isWarm = true;
  try {
    const renderer = createRenderer();
    live.set(renderer, undefined);
    const frame = { steps: [], premultiplied: true };
    renderer.show({ frame, view, antialias: true, background: [0, 0, 0, 0] }, frame);
    renderer.gl.flush();
  } catch {
    // The figure's own drawing will say what is wrong.
  }
}

/** Draws the stills of tenants without a canvas, and whatever is never shown. */
export function reservedRenderer(): Renderer {
  dropLost();
  return (reserved ??= createRenderer());
}

/** The longest side, in pixels, that this device can draw. Undefined without WebGL. */
export function largestSide(): number | undefined {
  try {
    return ([...live.keys()][0] ?? reservedRenderer()).largestSide;
  } catch {
    return undefined;
  }
}

/** Call when a tenant's rank has fallen, so that the best one waiting can take its canvas. */
export function offerCanvas(tenant: Tenant): void {
  if (!rendererOf(tenant)) return;
  const [best] = [...waiting].sort((a, b) => b.rank - a.rank);
  if (!best || best.rank <= tenant.rank) return;
  waiting.delete(best);
  best.redraw();
}

/** Frees what every context holds in `owner`'s name. */
export function releaseUploads(owner: object): void {
  for (const renderer of [reserved, ...live.keys()]) renderer?.uploads.release(owner);
}

export function leavePool(tenant: Tenant): void {
  waiting.delete(tenant);
  offerCanvas(tenant);
  releaseUploads(tenant);
  const renderer = rendererOf(tenant);
  renderer?.canvas.remove();
  if (renderer) live.set(renderer, undefined);
}

/** Runs `work` on the renderer that `pick` gives, and again on another if its context is lost. */
export function withRenderer<T>(pick: () => Renderer, work: (renderer: Renderer) => T): T {
  for (let attempt = 0; attempt < 3; attempt++) {
    const renderer = pick();
    try {
      const result = work(renderer);
      if (!renderer.gl.isContextLost()) return result;
    } catch (error) {
      if (!renderer.gl.isContextLost()) throw error;
    }
  }
  throw new NoWebGLError(msg('The browser keeps losing its WebGL context.'));
}
