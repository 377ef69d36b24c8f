import { css, html } from 'lit';
import type { Frame } from '../../frame/frame.js';
import type { Box, Size, Vec2, Vec4 } from '../../geometry/vector.js';
import { formatCount } from '../../text/locale.js';
import { msg, str } from '../../text/messages.js';
import { areSame } from '../../util/memo.js';
import type { Shot } from '../../webgl/renderer.js';
import { isLabel, MAX_LABELS } from '../page/light-dom.js';
import { invalidValue } from '../settings/values.js';
import { arrange } from './arrange.js';
import { isHidden } from './hidden-points.js';
import { Pin } from './pin.js';

const LABELS_STYLES = css`
  .labels ::slotted(p) {
    display: contents !important;
  }
`;

/** Of the main thread, for finding the hidden points while the picture moves. */
const TIME_SHARE = 0.1;

/** What else lies over a picture. */
const OBSTACLES = '.stage :is(.corner, .legend, .buffer-panel span)';

const inUnitSquare = ([x, y, extra]: readonly number[]): Vec4 | undefined =>
  y === undefined || extra !== undefined ? undefined : [2 * x - 1, 1 - 2 * y, -1, 1];

const locate = (frame: Frame, point: readonly number[]) =>
  point.length < 2 ? undefined : (frame.locate ?? inUnitSquare)(point);

interface Host {
  readonly element: HTMLElement;
  rerender(): void;
}

/** Keeps a figure's `<gl-label>`s on their points. It is a chunk. */
export class Labels {
  readonly styles = [LABELS_STYLES];
  readonly #host: Host;
  readonly #sizes = new ResizeObserver(() => this.#resized());
  #pins: Pin[] = [];
  #layer?: HTMLElement | null;
  /** Undefined until measured. */
  #room?: Size & { readonly obstacles: readonly Box[] };
  #shown?: { readonly shot: Shot; readonly step: number };
  #watched: readonly unknown[] = [];
  #noticed = '';
  #mayDimAt = 0;
  #timer?: ReturnType<typeof setTimeout>;

  constructor(host: Host) {
    this.#host = host;
  }

  get notices(): string[] {
    const { frame } = this.#shown?.shot ?? {};
    const all = this.#host.element.querySelectorAll('gl-label').length;
    const problems = this.#pins.flatMap(({ element, point, problem }) => {
      if (problem || !frame || locate(frame, point)) return problem ?? [];
      const rule = locate(frame, [0, 0, 0])
        ? msg('It must be three numbers: x y z.')
        : msg('It must be two numbers: x y.');
      return invalidValue('at', element.getAttribute('at') ?? '', rule).message;
    });
    if (all > MAX_LABELS)
      problems.push(msg(str`Only the first ${formatCount(MAX_LABELS)} labels are shown.`));
    else if (all > this.#pins.length)
      problems.push(msg('A label must be a child of its figure, with nothing else round it.'));
    return problems;
  }

  /** `panel` is CSS that lays it over the first of several. */
  overlay(panel = ''): unknown {
    const known = new Map(this.#pins.map((pin) => [pin.element, pin]));
    this.#pins = this.#holders
      .flatMap((each) => (each.matches('p') ? [...each.querySelectorAll('gl-label')] : each))
      .slice(0, MAX_LABELS)
      .map((label) => known.get(label as HTMLElement) ?? new Pin(label as HTMLElement));
    for (const pin of known.values()) if (!this.#pins.includes(pin)) pin.hide();
    for (const pin of this.#pins) pin.read();
    return html`<div class="overlay labels" .style=${panel}><slot></slot></div>`;
  }

  /** Call after each render. */
  update(): void {
    const layer = this.#host.element.shadowRoot!.querySelector<HTMLElement>('.labels');
    const slot = layer?.firstElementChild as HTMLSlotElement | undefined;
    const holders = this.#holders;
    const contents = [layer, layer?.style.cssText, ...this.#pins];
    if (slot && !areSame(slot.assignedNodes(), holders)) slot.assign(...holders);
    this.#layer = layer;
    if (!areSame(contents, this.#watched)) this.#watch(contents);
    this.#place();
  }

  /** Call for each picture, with the steps that it shows. */
  follow(shot: Shot & { readonly step?: number }): void {
    const { step = shot.frame.steps.length } = shot;
    const { view } = this.#shown?.shot ?? {};
    if (view?.width !== shot.view.width || view.height !== shot.view.height) this.#forgetSizes();
    this.#shown = { shot, step };
    this.#place();
    const noticed = `${this.#pins.map(({ point }) => !locate(shot.frame, point))}`;
    if (noticed !== this.#noticed) this.#host.rerender();
    this.#noticed = noticed;
  }

  stop(): void {
    this.#watch([]);
    clearTimeout(this.#timer);
    this.#timer = this.#shown = undefined;
  }

  get #holders(): Element[] {
    return [...this.#host.element.children].filter(isLabel);
  }

  #watch(contents: readonly unknown[]): void {
    this.#watched = contents;
    this.#sizes.disconnect();
    this.#forgetSizes();
    if (!contents[0]) return;
    for (const each of [this.#layer!, ...this.#pins.map(({ element }) => element)])
      this.#sizes.observe(each);
  }

  #forgetSizes(): void {
    this.#room = undefined;
    for (const pin of this.#pins) pin.size = undefined;
  }

  #resized(): void {
    this.#forgetSizes();
    this.#place();
  }

  /** This is all that reads the layout, and only after a size has changed. */
  #measure(layer: HTMLElement) {
    const sizeOf = ({ offsetWidth: width, offsetHeight: height }: HTMLElement) => ({
      width,
      height,
    });
    for (const pin of this.#pins) pin.size = sizeOf(pin.element);
    const { left, top, width } = layer.getBoundingClientRect();
    const scale = width / layer.offsetWidth;
    const root = layer.getRootNode() as ShadowRoot;
    const obstacles = [...root.querySelectorAll<HTMLElement>(OBSTACLES)].map((each) => {
      const { x, y } = each.getBoundingClientRect();
      return { x: (x - left) / scale, y: (y - top) / scale, ...sizeOf(each) };
    });
    return layer.offsetWidth ? { ...sizeOf(layer), obstacles } : undefined;
  }

  #place(): void {
    const room = this.#layer && this.#shown && (this.#room ??= this.#measure(this.#layer));
    if (!room) return;
    const { shot, step } = this.#shown!;
    const wishes = this.#pins.flatMap((pin) => {
      const [x, y, , w] = (pin.isIn(step) && locate(shot.frame, pin.point)) || [0, 0, 0, 0];
      // A point on the picture's very edge must not be lost to rounding.
      if (!(Math.max(Math.abs(x), Math.abs(y)) < w * 1.002)) return (pin.hide(), []);
      const dot: Vec2 = [((1 + x / w) * room.width) / 2, ((1 - y / w) * room.height) / 2];
      return { pin, dot, choice: pin.choice, ...pin.size! };
    });
    arrange(wishes, room, room.obstacles).forEach(({ box, choice }, i) => {
      wishes[i].pin.choice = choice;
      wishes[i].pin.show(box, wishes[i].dot, room);
    });
    this.#dimSoon();
  }

  /** At once, unless that has been slow of late. */
  #dimSoon(): void {
    const wait = this.#mayDimAt - performance.now();
    if (wait <= 0) this.#dim();
    else this.#timer ??= setTimeout(() => this.#dim(), wait);
  }

  #dim(): void {
    clearTimeout(this.#timer);
    this.#timer = undefined;
    const { shot, step } = this.#shown!;
    const start = performance.now();
    for (const pin of this.#pins) {
      const point = pin.isIn(step) && locate(shot.frame, pin.point);
      pin.dim(!!point && isHidden(shot.frame, shot.view, point));
    }
    this.#mayDimAt = start + (performance.now() - start) / TIME_SHARE;
  }
}
