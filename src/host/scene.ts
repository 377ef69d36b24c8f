import type { Frame, View } from '../frame/frame.js';
import type { Vec2 } from '../geometry/vector.js';

/** What a figure makes of its settings. */
export interface Scene {
  frame(view: View): Frame;
  /** Whether `frame` would give something new next time. */
  animated?(): boolean;
  /** Shown with `controls`. Returns a Lit template. */
  controls?(): unknown;
  /** The controls are too tall to share a 3:2 box with the picture, so the figure grows. */
  readonly tall?: boolean;
  /** Lies over the picture. Returns a Lit template. */
  overlay?(): unknown;
  /** Given whenever the picture takes input. */
  readonly gestures?: Gestures;
  /** Replaces the figure's `describe`, where loaded data has more to say. */
  readonly alt?: string;
  /** Remarks on a picture that was drawn. */
  readonly notices?: readonly string[];
  /** Why the picture is out of date. It stays, dimmed, under this message. */
  readonly error?: string;
}

/** Points and distances are CSS pixels, from the picture's top left. */
export interface Gestures {
  /** Tells a screen reader which keys work. */
  readonly help: string;
  /** The CSS cursor. Default: a hand. */
  readonly cursor?: string;
  down?(point: Vec2, event: PointerEvent): void;
  /** Returns whether a setting changed, which fires `input`, and `change` at the end. */
  drag(point: Vec2, movement: Vec2, event: PointerEvent): boolean;
  /** `cancelled`: the browser took the gesture, to scroll the page. Returns as `drag` does. */
  up?(cancelled: boolean): boolean | void;
  /** The point is undefined when the pointer leaves. */
  hover?(point?: Vec2): void;
  /** A pinch. Above 1 means closer. */
  zoom?(factor: number): void;
  /**
   * `arrow` is (0, 0) for other keys. Returns undefined for a key that it does not use, and
   * otherwise whether a setting changed.
   */
  key(event: KeyboardEvent, arrow: Vec2): boolean | undefined;
}
