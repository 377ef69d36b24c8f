import type { View } from '../frame/frame.js';
import { warmUp } from '../webgl/pool.js';
import type { Shot } from '../webgl/renderer.js';
import { schedule, unschedule } from '../webgl/scheduler.js';
import { FAR, ON_SCREEN, Surface } from '../webgl/surface.js';
import { withAttributes } from './page/dom.js';
import { viewOf } from './page/measure.js';

/** For a figure that is asked for its picture while it has no box. */
const DEFAULT_VIEW: View = { width: 600, height: 400, pixelRatio: 1 };

/** Milliseconds. A figure just off screen waits, so that those in view appear sooner. */
const NEAR_DELAY = 400;

export interface PainterHost {
  /** Undefined while there is nothing to draw, and a promise while its Frame is being made. */
  shot(view: View): Shot | Promise<unknown> | undefined;
  animated(): boolean;
  failed(error: unknown): void;
}

/** Keeps a figure's picture up to date: drawn when it is both out of date and near the screen. */
export class Painter {
  /** Focus, pointer capture and ARIA go here, since the canvas inside comes and goes. */
  readonly picture = document.createElement('div');
  readonly surface = new Surface(() => this.invalidate());
  /** The whole picture, as last drawn. */
  view = DEFAULT_VIEW;
  /** Given if the last drawing found its Frame unfinished, or the GPU not ready. */
  waiting?: Promise<void>;
  readonly #host: PainterHost;
  #outOfDate = true;
  #delay?: ReturnType<typeof setTimeout>;

  constructor(host: PainterHost) {
    this.#host = host;
    this.picture.className = 'picture';
    this.picture.part.add('picture');
    this.picture.append(withAttributes(this.surface.element, { class: 'surface', role: 'img' }));
  }

  invalidate(): void {
    this.#outOfDate = true;
    this.wake();
  }

  /** Looks again in the next frame, in case the size or the presence has changed. */
  wake(): void {
    const { presence } = this.surface;
    if (presence === ON_SCREEN) schedule(this.#onFrame);
    else if (presence !== FAR) this.#delay ??= setTimeout(this.#onDelay, NEAR_DELAY);
  }

  /**
   * Draws now, if anything has changed. `force` draws even a figure that is hidden. Unless it
   * `isUrgent`, it is left `waiting` where it would have to wait for the GPU.
   */
  paint(force = false, isUrgent = false): void {
    this.surface.checkContext();
    if (isUrgent && this.waiting) this.#outOfDate = true;
    if (this.#outOfDate) this.waiting = undefined;
    const view = this.#measure() ?? (force && this.view);
    if (view) this.#draw(view, isUrgent);
  }

  #measure(): View | undefined {
    const { picture } = this;
    const view = viewOf(picture);
    if (view || !picture.offsetWidth) return view;
    // The page's CSS has left it no height, as `display: inline` does.
    picture.parentElement!.classList.add('unsized');
    return viewOf(picture);
  }

  #draw(view: View, isUrgent = false): void {
    const { width, height, pixelRatio } = this.view;
    const resized =
      view.width !== width || view.height !== height || view.pixelRatio !== pixelRatio;
    if (this.#outOfDate || resized) {
      this.view = view;
      this.#outOfDate = false;
      try {
        const shot = (!isUrgent && this.surface.obstacleTo(view)) || this.#host.shot(view);
        if (!shot && this.surface.presence === ON_SCREEN) warmUp(view);
        const later = shot instanceof Promise ? shot : shot && this.surface.show(shot, isUrgent);
        this.waiting = later?.then(() => this.invalidate());
      } catch (error) {
        return this.#host.failed(error);
      }
    }
    if (this.surface.presence === ON_SCREEN && this.#host.animated()) schedule(this.#onTick);
  }

  stop(): void {
    unschedule(this.#onFrame);
    unschedule(this.#onTick);
    clearTimeout(this.#delay);
    this.#delay = undefined;
    this.surface.presence = FAR;
    this.surface.clear();
    this.#outOfDate = true;
  }

  readonly #onFrame = () => this.surface.presence !== FAR && this.paint();

  readonly #onDelay = () => {
    this.#delay = undefined;
    this.#onFrame();
  };

  readonly #onTick = () => {
    this.#outOfDate = true;
    // A change of size wakes the painter anyway, so a turn need not measure the page.
    if (this.surface.presence !== FAR) this.#draw(this.view);
  };
}
