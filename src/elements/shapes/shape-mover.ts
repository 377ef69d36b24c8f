import type { Vec2 } from '../../geometry/vector.js';
import { BARS, clipBounds, operandAt } from '../../techniques/region-operands.js';
import type { Fit, Operands } from '../../techniques/region-operands.js';
import type { Figure } from '../core/figure.js';
import type { Gestures } from '../core/scene.js';

/** Lets the reader pick an operand and move it, by pointer or keyboard. */
export class ShapeMover implements Gestures {
  readonly help = 'Arrow keys move a shape, further with Shift. Enter picks the next; Home resets.';
  readonly offsets = new Map<number, Vec2>();
  /** Shows which shape will move, even where the result leaves it out. */
  readonly frame = document.createElement('div');
  readonly #figure: Figure;
  #operands = BARS;
  #identity?: string;
  #fit?: Fit;
  #selected = 0;
  #isHovered = false;
  /** Where the shape was when it was grabbed. */
  #grabbedAt?: Vec2;

  constructor(figure: Figure) {
    this.#figure = figure;
    this.frame.part.add('selection');
    const { picture } = figure.painter;
    for (const type of ['focus', 'blur']) picture.addEventListener(type, () => this.#placeFrame());
  }

  /** The picture as last drawn. */
  set fit(fit: Fit) {
    this.#fit = fit;
    this.#placeFrame();
  }

  /** Moves outlast an edit to the shapes, but mean nothing for another file or number of them. */
  use(operands: Operands, src?: string): void {
    const identity = `${[operands.shapes.length, operands === BARS, src]}`;
    if (identity !== this.#identity) {
      this.offsets.clear();
      this.#selected = 0;
    }
    this.#identity = identity;
    this.#operands = operands;
  }

  reset(): boolean {
    const changed = this.offsets.size > 0;
    this.offsets.clear();
    this.#figure.refresh();
    return changed;
  }

  describe(): string {
    const { shapes, names } = this.#operands;
    const name = names?.[this.#selected];
    const offset = this.offsets.get(this.#selected)?.map((value) => +value.toPrecision(3));
    return shapes.length
      ? `Shape ${this.#selected + 1} of ${shapes.length}${name ? ` (${name})` : ''}${offset ? `, moved ${offset.join(', ')}` : ''}`
      : '';
  }

  hover(point?: Vec2): void {
    const fit = this.#fit;
    let index = -1;
    if (point && fit) {
      const [x, y] = this.#toClip(point);
      index = operandAt(this.#operands, [x - 1, y + 1], fit, this.offsets);
    }
    this.#isHovered = index >= 0;
    this.#select(this.#isHovered ? index : this.#selected);
  }

  down(point: Vec2): void {
    this.hover(point);
    this.#grabbedAt = this.#isHovered ? this.#offset : undefined;
  }

  drag(_point: Vec2, movement: Vec2): boolean {
    return !!this.#grabbedAt && this.#move(movement);
  }

  /** A swipe that turns out to be a scroll puts the shape back. */
  up(cancelled: boolean): boolean {
    const start = this.#grabbedAt;
    return cancelled && !!start && `${start}` !== `${this.#offset}` && this.#place(start);
  }

  key({ key, shiftKey, ctrlKey, metaKey }: KeyboardEvent, [x, y]: Vec2): boolean | undefined {
    const count = this.#operands.shapes.length;
    if (ctrlKey || metaKey || !count || !this.#fit) return;
    const step = shiftKey ? 32 : 4;
    if (x || y) return this.#move([x * step, y * step]);
    if (key === 'Home') return this.reset();
    if (key !== 'Enter' && key !== ' ') return;
    this.#select((this.#selected + (shiftKey ? count - 1 : 1)) % count);
    return false;
  }

  get #offset(): Vec2 {
    return this.offsets.get(this.#selected) ?? [0, 0];
  }

  /** A distance in CSS pixels as one in clip space. */
  #toClip([x, y]: Vec2): Vec2 {
    const { width, height, pixelRatio } = this.#fit!.view;
    return [(2 * x * pixelRatio) / width, (-2 * y * pixelRatio) / height];
  }

  #move(pixels: Vec2): boolean {
    const [x, y] = this.#toClip(pixels).map((by, i) => this.#offset[i] + by / this.#fit!.scale[i]);
    return this.#place([x, y]);
  }

  #place(offset: Vec2): boolean {
    this.offsets.set(this.#selected, offset);
    this.#figure.refresh();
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
    this.frame.hidden = !(fit && shape && isShown);
    if (this.frame.hidden) return;
    const [left, bottom, right, top] = clipBounds(shape.bounds, fit!, this.#offset);
    const [x, y] = this.#toClip([1, -1]);
    this.frame.style.cssText = `left:${(left + 1) / x}px;top:${(1 - top) / y}px;width:${(right - left) / x}px;height:${(top - bottom) / y}px`;
  }
}
