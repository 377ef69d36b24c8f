import type { Vec2 } from '../../geometry/vector.js';
import { arrowOf } from '../controls.js';
import type { Gestures } from '../scene/scene.js';

/** CSS pixels that a pointer may wander and still have tapped. */
const TAP_SLOP = 6;

export interface InputHost {
  gestures(): Gestures | undefined;
  /** The top left of the panel at a point, where the picture shows several buffers. */
  panelAt(point: Vec2): Vec2;
  announce(isDone: boolean): void;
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
  /** Where a drag began, so that crossing into another panel makes no jump. */
  #pressedPanel?: Vec2;

  constructor(element: HTMLElement, host: InputHost) {
    this.#element = element;
    this.#host = host;
    element.onpointerdown = (event) => this.#down(event);
    element.onpointermove = (event) => this.#move(event);
    element.onpointerup = element.onpointercancel = (event) => this.#up(event);
    element.onpointerleave = () => host.gestures()?.hover?.();
    element.onblur = () => host.gestures()?.blur?.();
    element.onkeydown = (event) => this.#key(event);
    element.addEventListener('wheel', (event) => this.#wheel(event), { passive: false });
  }

  /** Gives touches back to the page. Also a listener, for presses anywhere. */
  readonly disengage = (event?: Event): void => {
    if (event?.composedPath().includes(this.#element)) return;
    this.#element.classList.remove('engaged');
    removeEventListener('pointerdown', this.disengage, true);
  };

  #pointOf({ offsetX, offsetY }: PointerEvent): Vec2 {
    const [left, top] = this.#pressedPanel ?? this.#host.panelAt([offsetX, offsetY]);
    return [offsetX - left, offsetY - top];
  }

  #down(event: PointerEvent): void {
    if (event.button) return;
    if (event.isPrimary) this.#pointers.clear();
    if (!this.#pointers.size)
      this.#pressedPanel = this.#host.panelAt([event.offsetX, event.offsetY]);
    const point = this.#pointOf(event);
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
    const point = this.#pointOf(event);
    const last = this.#pointers.get(event.pointerId);
    if (!last) return gestures?.hover?.(point);
    this.#pointers.set(event.pointerId, point);
    const apart = (a: Vec2, b: Vec2) => Math.hypot(a[0] - b[0], a[1] - b[1]);
    this.#travel += apart(point, last);
    const other = [...this.#pointers.values()].find((each) => each !== point);
    if (other) gestures?.zoom?.(apart(point, other) / apart(last, other) || 1);
    else gestures?.drag(point, [point[0] - last[0], point[1] - last[1]], event);
    this.#host.announce(false);
  }

  #up(event: PointerEvent): void {
    const point = this.#pointers.get(event.pointerId);
    if (!point) return;
    this.#pointers.delete(event.pointerId);
    if (this.#pointers.size) return;
    this.#pressedPanel = undefined;
    const gestures = this.#host.gestures();
    const cancelled = event.type === 'pointercancel';
    gestures?.up?.(cancelled);
    this.#host.announce(true);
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
    this.#host.announce(true);
  }

  #key(event: KeyboardEvent): void {
    if (event.altKey || !this.#host.gestures()?.key(event, arrowOf(event))) return;
    event.preventDefault();
    event.stopPropagation();
    this.#host.touched();
    this.#host.announce(true);
  }
}
