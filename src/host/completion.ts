import { pauseIfDue } from '../util/time-slicing.js';
import { checkWebGL } from '../webgl/recovery.js';
import { ON_SCREEN } from '../webgl/surface.js';
import type { Extras } from './extras.js';
import { isLaidOut, presenceOf } from './page/measure.js';
import type { Painter } from './painter.js';
import type { Readings } from './readings.js';
import type { SceneBuilder } from './scene/builder.js';

export interface Completed {
  readonly element: Element & { requestUpdate(): void };
  readonly builder: SceneBuilder;
  readonly painter: Painter;
  readonly extras: Extras;
  readonly readings: Readings;
  /** Builds and renders now, if that is due. */
  update(): void;
  lacksWebGL(): boolean;
  isAnimating(): boolean;
}

/** Brings a figure up to date for a script or a printer, which cannot wait for its turn. */
export class Completion {
  /** Whether a script is waiting for the figure, which makes it build even off the page. */
  isAwaited = false;
  readonly #figure: Completed;
  readonly #wakers: (() => void)[] = [];

  constructor(figure: Completed) {
    this.#figure = figure;
  }

  /** Something has arrived, or will no longer come. */
  wake(): void {
    this.#wakers.splice(0).forEach((wake) => wake());
  }

  paintNow(force: boolean, isUrgent = false): void {
    const { painter, extras, update } = this.#figure;
    update();
    painter.paint(force, isUrgent);
    update();
    // The inspector's panels follow the first picture, and may leave it another size.
    if (extras.inspection) painter.paint(force, isUrgent);
    update();
  }

  /** With `force`, even a hidden figure loads and draws. */
  async complete(force: boolean): Promise<void> {
    const { element, builder, painter, extras, readings } = this.#figure;
    const { update, lacksWebGL, isAnimating } = this.#figure;
    const { resources } = builder;
    // Lets the rest of the caller's changes, and the observer of the children, come first.
    await Promise.resolve();
    if (builder.pageChanged) builder.outdate();
    if (lacksWebGL()) checkWebGL();
    for (let wasLoading = false; ;) {
      // Asking lays the page out, and the update below would make it do so again.
      if (resources.filesWanted !== 'all' && (force || isLaidOut(element))) builder.wantFiles();
      this.isAwaited = true;
      if (builder.isOutdated) element.requestUpdate();
      update();
      this.isAwaited = false;
      // Building from a new file may have taken long, and so may its first picture.
      const wait: unknown = resources.loading
        ? new Promise<void>((wake) => this.#wakers.push(wake))
        : wasLoading && pauseIfDue();
      if (!wait) break;
      wasLoading = resources.loading;
      await wait;
    }
    // An observer will say when it leaves the screen, but would be late to say that it has come.
    const { surface, picture } = painter;
    if (surface.presence !== ON_SCREEN) surface.presence = presenceOf(picture);
    this.paintNow(force);
    if (painter.waiting) return painter.waiting.then(() => this.complete(force));
    extras.inspection?.hurry?.();
    await readings.settle(update, isAnimating);
  }
}
