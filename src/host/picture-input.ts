import type { Vec2 } from '../geometry/vector.js';
import type { Gestures } from './scene.js';

/** CSS pixels that a pointer may wander and still have tapped. */
const TAP_SLOP = 6;

const ARROWS: Record<string, Vec2> = {
  ArrowLeft: [-1, 0],
  ArrowRight: [1, 0],
  ArrowUp: [0, -1],
  ArrowDown: [0, 1],
};

export const arrowOf = (event: KeyboardEvent): Vec2 => ARROWS[event.key] ?? [0, 0];

export interface InputHost {
  gestures(): Gestures | undefined;
  /** The pointer's place in the picture. */
  pointOf(event: PointerEvent): Vec2;
  announce(...types: ('input' | 'change')[]): void;
  /** The reader has begun to use the picture. */
  touched(): void;
  tapped(point: Vec2): void;
}

/**
 * Turns pointers and keys on the picture into a scene's gestures. The page keeps the wheel and
 * vertical swipes, until a tap gives the figure every touch.
 */
export class PictureInput {
  readonly #element: HTMLElement;
  readonly #host: InputHost;
  readonly #pointers = new Map<number, Vec2>();
  #travel = 0;
  #changed = false;

  constructor(element: HTMLElement, host: InputHost) {
    this.#element = element;
    this.#host = host;
    element.onpointerdown = (event) => this.#down(event);
    element.onpointermove = (event) => this.#move(event);
    element.onpointerup = element.onpointercancel = (event) => this.#up(event);
    element.onpointerleave = () => host.gestures()?.hover?.();
    element.onkeydown = (event) => this.#key(event);
    element.addEventListener('wheel', (event) => this.#wheel(event), { passive: false });
  }

  /** Gives touches back to the page. Also a listener, for presses anywhere. */
  readonly disengage = (event?: Event): void => {
    if (event?.composedPath().includes(this.#element)) return;
    this.#element.classList.remove('engaged');
    removeEventListener('pointerdown', this.disengage, true);
  };

  #down(event: PointerEvent): void {
    if (event.button) return;
    const point = this.#host.pointOf(event);
    if (event.isPrimary) this.#pointers.clear();
    this.#pointers.set(event.pointerId, point);
    this.#travel = this.#pointers.size > 1 ? Infinity : 0;
    const gestures = this.#host.gestures();
    if (!gestures) return;
    // A script's made-up event has no pointer to capture.
    if (event.isTrusted) this.#element.setPointerCapture(event.pointerId);
    this.#host.touched();
    if (this.#pointers.size === 1) gestures.down?.(point, event);
  }

  #move(event: PointerEvent): void {
    const gestures = this.#host.gestures();
    const point = this.#host.pointOf(event);
    const last = this.#pointers.get(event.pointerId);
    if (!last) return gestures?.hover?.(point);
    this.#pointers.set(event.pointerId, point);
    const apart = (a: Vec2, b: Vec2) => Math.hypot(a[0] - b[0], a[1] - b[1]);
    this.#travel += apart(point, last);
    const other = [...this.#pointers.values()].find((each) => each !== point);
    if (other) gestures?.zoom?.(apart(point, other) / apart(last, other) || 1);
    const movement: Vec2 = [point[0] - last[0], point[1] - last[1]];
    if (other ? gestures?.zoom : gestures?.drag(point, movement, event)) {
      this.#changed = true;
      this.#host.announce('input');
    }
  }

  #up(event: PointerEvent): void {
    const point = this.#pointers.get(event.pointerId);
    if (!point) return;
    this.#pointers.delete(event.pointerId);
    if (this.#pointers.size) return;
    const gestures = this.#host.gestures();
    const cancelled = event.type === 'pointercancel';
    if (gestures?.up?.(cancelled)) this.#host.announce('input', 'change');
    else if (this.#changed) this.#host.announce('change');
    this.#changed = false;
    if (cancelled || this.#travel > TAP_SLOP) return;
    this.#host.tapped(point);
    if (!gestures || event.pointerType === 'mouse') return;
    this.#element.classList.add('engaged');
    addEventListener('pointerdown', this.disengage, true);
  }

  /** A pinch on a trackpad arrives as the wheel with Ctrl. */
  #wheel(event: WheelEvent): void {
    const gestures = this.#host.gestures();
    if (!gestures?.zoom || !(event.ctrlKey || event.metaKey)) return;
    event.preventDefault();
    gestures.zoom(Math.exp(-Math.sign(event.deltaY) * Math.min(Math.abs(event.deltaY) / 100, 0.2)));
    this.#host.announce('input', 'change');
  }

  #key(event: KeyboardEvent): void {
    if (event.altKey) return;
    const changed = this.#host.gestures()?.key(event, arrowOf(event));
    if (changed === undefined) return;
    event.preventDefault();
    event.stopPropagation();
    this.#host.touched();
    if (changed) this.#host.announce('input', 'change');
  }
}
