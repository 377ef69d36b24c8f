import { html, nothing } from 'lit';
import type { Step, View } from '../../frame/frame.js';
import type { Vec2 } from '../../geometry/vector.js';
import { arrowOf } from '../../host/controls.js';
import type { Inspected } from '../../host/inspection.js';
import { msg } from '../../text/messages.js';
import { readPixel, type Reading } from '../probe.js';
import { pixelAt } from '../views/layout.js';
import { placeIn } from '../views/legend.js';
import type { Shown } from '../views/viewer.js';
import { MAGNIFIER_RADIUS } from './magnifier.js';
import { Pace } from './pace.js';
import { tellingPixel } from './telling-pixel.js';

const PIXELS_WITH_SHIFT = 10;

/** The same place in a picture of another size, whose contents fit its shorter side. */
function carried([x, y]: Vec2, from: View, to: View): Vec2 {
  const scale = Math.min(to.width, to.height) / Math.min(from.width, from.height);
  return pixelAt({ ...to, pixelRatio: 1 }, [
    (x + 0.5 - from.width / 2) * scale + to.width / 2,
    (y + 0.5 - from.height / 2) * scale + to.height / 2,
  ]);
}

const outlineOf = (step: Step) =>
  JSON.stringify([step.kind, step.state.stencil, step.state.depth.enabled, step.state.colorMask]);

/** Steps may come and go at the end, as a cursor's does, without making it another figure. */
const isSameFigure = (a: readonly Step[], b: readonly Step[]) =>
  a.every((step, i) => !b[i] || b[i].state === step.state || outlineOf(b[i]) === outlineOf(step));

/** The chosen pixel, its cursor, and a reading that is never of another picture than is shown. */
export class PixelPicker {
  /** Whether the reader has chosen, or we did for them. */
  isChosen = false;
  isTurning = false;
  readonly #figure: Inspected;
  readonly #pace: Pace;
  #shown?: Shown;
  #choice?: { readonly pixel: Vec2; readonly view: View; readonly steps: readonly Step[] };
  #reading?: Reading;

  constructor(figure: Inspected) {
    this.#figure = figure;
    this.#pace = new Pace(figure.rerender);
  }

  follow(shown: Shown): void {
    this.#shown = shown;
    this.#reading = undefined;
    this.isTurning = this.#figure.isAnimating();
    this.#pace.changed();
  }

  /** Undefined while the picture is on the move. */
  read(): Reading | undefined {
    const shown = this.#shown;
    if (!shown || this.#pace.isWaiting || this.isTurning) return undefined;
    return (this.#reading ??= this.#figure.withRenderer((renderer) => {
      const { view, allSteps } = shown;
      const choice = this.#choice;
      const isSame = choice?.view.width === view.width && choice.view.height === view.height;
      if (!this.isChosen && (!isSame || !isSameFigure(choice.steps, allSteps))) {
        const pixel = tellingPixel(renderer, allSteps, view);
        this.#choice = { pixel, view, steps: allSteps };
      }
      return this.#pace.time(() => readPixel(renderer, shown, this.#pixel(view), MAGNIFIER_RADIUS));
    }));
  }

  /** `point` is in CSS pixels from a panel's top left. */
  tapped(point: Vec2): void {
    if (!this.#shown) return;
    this.#choose(pixelAt(this.#shown.view, point));
    // A picture that takes keys itself keeps the focus.
    const { picture } = this.#figure;
    if (picture.hasAttribute('tabindex')) return;
    picture
      .parentElement!.querySelector<HTMLElement>('.pixel-keys')
      ?.focus({ preventScroll: true });
  }

  /** A ring in every panel, and something to focus that takes the arrow keys. */
  renderCursor(): unknown {
    if (!this.#shown) return nothing;
    const { layout, view } = this.#shown;
    const [x, y] = this.#pixel(view);
    const places = layout.corners.map(([left, top]) =>
      placeIn(layout, left + x + 0.5, top + y + 0.5),
    );
    const ring = (place: string) =>
      html`<div class="pixel-ring" part="cursor" .style=${place}></div>`;
    return html`${this.isTurning ? nothing : places.map(ring)}
      <div
        class="pixel-keys"
        .style=${places[0]}
        tabindex="0"
        role="application"
        aria-label=${msg('Pixel cursor. Arrow keys move it by one pixel, or by ten with Shift.')}
        @keydown=${this.#key}
      ></div>`;
  }

  stop(): void {
    this.#pace.stop();
    this.#shown = this.#reading = undefined;
  }

  #pixel(view: View): Vec2 {
    const choice = this.#choice;
    return choice ? carried(choice.pixel, choice.view, view) : [view.width >> 1, view.height >> 1];
  }

  #choose(pixel: Vec2): void {
    this.#choice = { pixel, view: this.#shown!.view, steps: [] };
    this.isChosen = true;
    this.#reading = undefined;
    if (this.#figure.isAnimating()) this.#figure.pause();
    this.#pace.stop();
    this.#figure.rerender();
  }

  readonly #key = (event: KeyboardEvent) => {
    const [right, down] = arrowOf(event);
    if (!this.#shown || !(right || down) || event.altKey || event.ctrlKey || event.metaKey) return;
    event.preventDefault();
    const { view } = this.#shown;
    const [x, y] = this.#pixel(view);
    const stride = event.shiftKey ? PIXELS_WITH_SHIFT : 1;
    this.#choose(pixelAt({ ...view, pixelRatio: 1 }, [x + right * stride, y + down * stride]));
  };
}
