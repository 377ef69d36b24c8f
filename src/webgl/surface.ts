import type { View } from '../frame/frame.js';
import { claimRenderer, leavePool, offerCanvas, rendererOf } from './pool.js';
import { reservedRenderer, withRenderer, type Tenant } from './pool.js';
import type { Renderer, Shot } from './renderer.js';
import { slowWork } from './waiting.js';

export const FAR = 0;
export const NEAR = 1;
export const ON_SCREEN = 2;
export type Presence = typeof FAR | typeof NEAR | typeof ON_SCREEN;

/** How many figures far off screen keep their picture. The rest are drawn again on return. */
const MAX_DISTANT = 24;
const distant = new Set<Surface>();

/** How long one task may spend on sending large buffers. */
const SENDING_MS = 30;

let handled: Surface | undefined;
const setHandled = (surface: Surface) => (handled = surface);

/** Whole device pixels, so that the browser never resamples the picture. */
const sizeOf = ({ width, height, pixelRatio }: View) =>
  `width:${width / pixelRatio}px;height:${height / pixelRatio}px`;

function copyOf(source: HTMLCanvasElement, copy = document.createElement('canvas')) {
  copy.width = source.width;
  copy.height = source.height;
  copy.getContext('2d')!.drawImage(source, 0, 0);
  return copy;
}

/** Where one figure's picture appears: a live canvas from the pool, or else a copy. */
export class Surface implements Tenant {
  readonly element = document.createElement('div');
  readonly redraw: () => void;
  #presence: Presence = FAR;
  #size = '';
  #still?: HTMLCanvasElement;

  constructor(redraw: () => void) {
    this.redraw = redraw;
  }

  get presence(): Presence {
    return this.#presence;
  }

  set presence(presence: Presence) {
    const before = this.#presence;
    this.#presence = presence;
    if (presence) distant.delete(this);
    else if (before && distant.add(this).size > MAX_DISTANT) {
      const [oldest] = distant;
      oldest.clear();
      oldest.redraw();
    }
    if (presence < before) offerCanvas(this);
    if (presence > before && !rendererOf(this)) this.redraw();
  }

  get rank(): number {
    return this.#presence + Number(handled === this && this.#presence === ON_SCREEN);
  }

  /** The reader is using this figure, so it comes first for a live canvas. */
  handle(): void {
    setHandled(this);
  }

  /** If showing a picture of this size would stop the page just now, says when to try again. */
  obstacleTo(view: View): Promise<void> | undefined {
    return slowWork && !rendererOf(this)?.hasSize(view) ? slowWork : undefined;
  }

  /** Unless it `isUrgent`, it may show nothing new yet, and say when to try again. */
  show(shot: Shot, isUrgent: boolean): Promise<void> | undefined {
    return withRenderer(
      () => claimRenderer(this) ?? reservedRenderer(),
      (renderer) => {
        const draw = () => renderer.show(shot, this);
        const later = isUrgent ? void draw() : renderer.patiently(draw, SENDING_MS);
        if (later) return later;
        const isLive = renderer === rendererOf(this);
        if (isLive) this.#still = undefined;
        const size = sizeOf(shot.view);
        if (size !== this.#size) this.element.style.cssText = this.#size = size;
        this.#display(isLive ? renderer.canvas : this.#stillOf(renderer));
      },
    );
  }

  /** Runs `work` where this figure's meshes are already uploaded. */
  withRenderer<T>(work: (renderer: Renderer) => T): T {
    return withRenderer(() => rendererOf(this) ?? reservedRenderer(), work);
  }

  /** Asks for a new drawing if its context is lost, which a browser announces only later. */
  checkContext(): void {
    rendererOf(this);
  }

  /** A copy of what is shown. */
  snapshot(): HTMLCanvasElement {
    return copyOf(this.element.firstChild as HTMLCanvasElement);
  }

  evict(): void {
    const renderer = rendererOf(this)!;
    this.#display(this.#stillOf(renderer));
    renderer.uploads.release(this);
  }

  /** Gives back the canvas and everything uploaded. */
  clear(): void {
    leavePool(this);
    distant.delete(this);
    this.#still = undefined;
    if (handled === this) handled = undefined;
    this.element.replaceChildren();
  }

  #display(canvas: HTMLCanvasElement): void {
    if (this.element.firstChild !== canvas) this.element.replaceChildren(canvas);
  }

  #stillOf({ canvas }: Renderer): HTMLCanvasElement {
    return (this.#still = copyOf(canvas, this.#still));
  }
}
