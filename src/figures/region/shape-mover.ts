import { html } from 'lit';
import { holdsPoint } from '../../geometry/flat/region.js';
import type { Vec2 } from '../../geometry/vector.js';
import { button, select } from '../../host/controls.js';
import { css } from '../../host/css.js';
import { adoptStyles } from '../../host/lazy-scene.js';
import type { Gestures, Scene } from '../../host/scene.js';
import { clipBounds, OPERATIONS } from '../../passes/fill/fit.js';
import type { Fit, Offsets, Operands, RegionOperation } from '../../passes/fill/fit.js';
import type { StencilRegion } from './element.js';

const STYLES = css`
  [part='selection'] {
    position: absolute;
    outline: 1.5px dashed var(--accent);
    pointer-events: none;
  }
  .chosen {
    flex: 1 1 11em;
    overflow: hidden;
    white-space: nowrap;
    text-overflow: ellipsis;
  }
`;

/** The controls of a region, and the picking and moving of its operands by pointer or keyboard. */
export class ShapeMover implements Gestures {
  readonly help = 'Arrow keys move a shape, further with Shift. Enter picks the next; Home resets.';
  readonly #figure: StencilRegion;
  /** Shows which shape will move, even where the result leaves it out. */
  readonly #frame = document.createElement('div');
  #operands!: Operands;
  #identity?: string;
  #fit?: Fit;
  #selected = 0;
  #isHovered = false;
  /** The offsets as the page last set them, and as the reader last did. */
  #pages?: Offsets;
  #readers?: Offsets;
  /** The offsets when the shape was grabbed. */
  #grab?: { readonly offsets?: Offsets };

  constructor(figure: StencilRegion) {
    this.#figure = figure;
    this.#frame.part.add('selection');
    const { picture } = figure.painter;
    picture.onfocus = picture.onblur = () => this.#placeFrame();
    adoptStyles(figure, STYLES);
  }

  sceneFor(operands: Operands, op: RegionOperation): Partial<Scene> {
    const figure = this.#figure;
    // The reader's moves outlast an edit, but mean nothing for another file or number of shapes.
    const identity = `${[operands.shapes.length, !!(figure.shapes || figure.childSvg), figure.src]}`;
    if (identity !== this.#identity) {
      if (this.#hasMoved) figure.store.write('offsets', this.#pages);
      this.#selected = 0;
    }
    this.#identity = identity;
    this.#operands = operands;
    return {
      gestures: this,
      overlay: () => this.#frame,
      controls: () => [
        select('Operation', op, OPERATIONS, (value) => (figure.op = value)),
        button('Reset', () => this.#reset(), !this.#hasMoved),
        html`<output class="chosen">${this.#describe()}</output>`,
      ],
    };
  }

  drawn(fit: Fit): void {
    this.#fit = fit;
    this.#placeFrame();
  }

  hover(point?: Vec2): void {
    const index = point && this.#fit ? this.#operandAt(point, this.#fit) : -1;
    this.#isHovered = index >= 0;
    this.#select(this.#isHovered ? index : this.#selected);
  }

  down(point: Vec2): void {
    this.hover(point);
    this.#grab = this.#isHovered ? { offsets: this.#figure.offsets } : undefined;
  }

  drag(_point: Vec2, movement: Vec2): boolean {
    return !!this.#grab && this.#move(movement);
  }

  /** A swipe that turns out to be a scroll puts the shape back. */
  up(cancelled: boolean): boolean {
    const grab = this.#grab;
    if (!cancelled || !grab || grab.offsets === this.#figure.offsets) return false;
    this.#figure.offsets = grab.offsets;
    if (grab.offsets !== this.#pages) this.#readers = grab.offsets;
    return true;
  }

  key({ key, shiftKey, ctrlKey, metaKey }: KeyboardEvent, [x, y]: Vec2): boolean | undefined {
    const count = this.#operands.shapes.length;
    if (ctrlKey || metaKey || !count || !this.#fit) return;
    const step = shiftKey ? 32 : 4;
    if (x || y) return this.#move([x * step, y * step]);
    if (key === 'Home') return this.#reset();
    if (key !== 'Enter' && key !== ' ') return;
    this.#select((this.#selected + (shiftKey ? count - 1 : 1)) % count);
    return false;
  }

  get #hasMoved(): boolean {
    return !!this.#readers && this.#figure.offsets === this.#readers;
  }

  get #offset(): Vec2 | undefined {
    return this.#figure.offsets?.[this.#selected] ?? undefined;
  }

  #reset(): boolean {
    if (!this.#hasMoved) return false;
    this.#figure.offsets = this.#pages;
    return true;
  }

  #describe(): string {
    const { shapes, names } = this.#operands;
    if (!shapes.length) return '';
    const name = names?.[this.#selected];
    const offset = this.#offset?.map((value) => +value.toPrecision(3)).join(', ');
    const which = `Shape ${this.#selected + 1} of ${shapes.length}${name ? ` (${name})` : ''}`;
    return offset ? `${which}, moved ${offset}` : which;
  }

  /** A distance in CSS pixels as one in clip space. */
  #toClip([x, y]: Vec2): Vec2 {
    const { width, height, pixelRatio } = this.#fit!.view;
    return [(2 * x * pixelRatio) / width, (-2 * y * pixelRatio) / height];
  }

  /** The topmost operand at a point of the picture, or -1. */
  #operandAt(pixels: Vec2, fit: Fit): number {
    const [x, y] = this.#toClip(pixels);
    const point: Vec2 = [x - 1, y + 1];
    const offsets = this.#figure.offsets ?? [];
    const { shapes, holds } = this.#operands;
    return shapes.findLastIndex(
      ({ bounds }, index) =>
        holdsPoint(clipBounds(bounds, fit, offsets[index]), ...point) &&
        (holds?.(index, point, fit, offsets) ?? true),
    );
  }

  #move(pixels: Vec2): boolean {
    const figure = this.#figure;
    const [x, y] = this.#toClip(pixels).map(
      (by, axis) => (this.#offset?.[axis] ?? 0) + by / this.#fit!.scale[axis],
    );
    if (!this.#hasMoved) this.#pages = figure.offsets;
    const offsets = [...(figure.offsets ?? [])];
    offsets[this.#selected] = [x, y];
    figure.offsets = this.#readers = offsets;
    return true;
  }

  #select(index: number): void {
    if (index !== this.#selected) this.#figure.requestUpdate();
    this.#selected = index;
    this.#placeFrame();
  }

  #placeFrame(): void {
    const fit = this.#fit;
    const shape = this.#operands.shapes[this.#selected];
    const isShown = this.#isHovered || this.#figure.painter.picture.matches(':focus-visible');
    this.#frame.hidden = !(fit && shape && isShown);
    if (this.#frame.hidden) return;
    const [left, bottom, right, top] = clipBounds(shape.bounds, fit!, this.#offset);
    const [x, y] = this.#toClip([1, -1]);
    Object.assign(this.#frame.style, {
      left: `${(left + 1) / x}px`,
      top: `${(1 - top) / y}px`,
      width: `${(right - left) / x}px`,
      height: `${(top - bottom) / y}px`,
    });
  }
}
