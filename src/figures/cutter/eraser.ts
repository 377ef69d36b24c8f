import type { Vec2 } from '../../geometry/vector.js';
import type { SceneContext } from '../../host/scene/context.js';
import type { CutterSettings } from './settings.js';
import type { Brush, Dab } from './technique.js';

export interface Tool {
  readonly brush: Brush;
  /** In CSS pixels. */
  readonly size: number;
}

/** Holes are data, so a new size or context only draws them again. */
export interface CutterWork {
  readonly strokes: readonly (readonly Dab[])[] | undefined;
}

export type CutterContext = SceneContext<CutterSettings, CutterWork>;

const NO_STROKES = [] as const;

/** The brush in the reader's hand. What it erases goes into the reader's layer, as strokes. */
export class Eraser {
  /** The picture's size in CSS pixels, as last drawn. */
  size: Vec2 = [600, 400];
  tool!: Tool;
  readonly #context: CutterContext;
  /** From 0 to 1. */
  #cursor?: Vec2;

  constructor(context: CutterContext) {
    this.#context = context;
  }

  get strokes(): NonNullable<CutterWork['strokes']> {
    return this.#context.edited('strokes') ?? NO_STROKES;
  }

  /** In CSS pixels. Undefined while the brush is not shown. */
  get cursor(): Vec2 | undefined {
    return this.#cursor && [this.#cursor[0] * this.size[0], this.#cursor[1] * this.size[1]];
  }

  set cursor(point: Vec2 | undefined) {
    if (!point && !this.#cursor) return;
    this.#cursor = point && this.dabAt(point).centre;
    this.#context.redraw();
  }

  dabAt([x, y]: Vec2): Dab {
    const [width, height] = this.size;
    const { brush, size } = this.tool;
    return { centre: [x / width, y / height], diameter: size / width, brush };
  }

  /** Erases at points given in CSS pixels, as part of the latest stroke or as a new one. */
  erase(points: readonly Vec2[], asNewStroke = false): void {
    const { strokes } = this;
    const earlier = asNewStroke ? strokes : strokes.slice(0, -1);
    const begun = strokes[earlier.length] ?? [];
    this.#setStrokes([...earlier, begun.concat(points.map((point) => this.dabAt(point)))]);
  }

  undo(): void {
    this.#setStrokes(this.strokes.slice(0, -1));
  }

  reset(): void {
    this.#setStrokes([]);
  }

  #setStrokes(strokes: readonly (readonly Dab[])[]): void {
    if (strokes.length !== this.strokes.length) this.#context.rerender();
    this.#context.edit({ strokes: strokes.length ? strokes : undefined });
  }
}
