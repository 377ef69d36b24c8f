import type { Frame, View } from '../../frame/frame.js';
import type { Vec2 } from '../../geometry/vector.js';
import type { Paint } from '../../host/paint.js';
import { memo } from '../../util/memo.js';
import { CutLayer } from './cut-layer.js';
import type { BlendCutter } from './element.js';
import type { Brush, Dab } from './technique.js';

export interface Tool {
  readonly brush: Brush;
  /** In CSS pixels. */
  readonly size: number;
}

/** The holes in a cutter's layer. They are data, so a new size or context only redraws them. */
export class CutterSession {
  /** The picture's size in CSS pixels, as last drawn. */
  size: Vec2 = [600, 400];
  tool!: Tool;
  /** The values that the reader's controls have given to the brush's settings. */
  readonly picked: { brush?: string; brushSize?: number } = {};
  /** The author's image brush, to go back to after a round one. */
  image?: string;

  readonly #cutter: BlendCutter;
  /** One for each of the author's cuts, then the reader's. */
  #dabs: Dab[] = [];
  /** Where each of the reader's strokes starts among them. */
  #strokes: number[] = [];
  #cuts: readonly Vec2[] = [];
  /** Makes the author's cuts. The reader's choice of brush leaves it alone. */
  #authorsTool!: Tool;
  #cursor?: Vec2;
  /** How often `cuts` had been set when it was last read. */
  #cutsWrites?: number;

  readonly #destinationOf = memo((paint: Paint, width: number, height: number) =>
    paint({ width, height }),
  );
  readonly #layerOf = memo(
    (
      paint: Paint,
      width: number,
      height: number,
      cuts: readonly Vec2[],
      { brush }: Tool,
      diameter: number,
    ) => {
      cuts.forEach((centre, i) => (this.#dabs[i] = { centre, diameter, brush }));
      return new CutLayer(this.#destinationOf(paint, width, height), { width, height });
    },
  );

  constructor(cutter: BlendCutter) {
    this.#cutter = cutter;
  }

  get strokeCount(): number {
    return this.#strokes.length;
  }

  /** In CSS pixels. Undefined while the brush is not shown. */
  get cursor(): Vec2 | undefined {
    return this.#cursor && [this.#cursor[0] * this.size[0], this.#cursor[1] * this.size[1]];
  }

  set cursor(point: Vec2 | undefined) {
    if (!point && !this.#cursor) return;
    this.#cursor = point && this.#dabAt(point).centre;
    this.#cutter.painter.invalidate();
  }

  /** Takes the settings. Other cuts than before start a new layer. */
  follow(cuts: readonly Vec2[], tool: Tool): void {
    const { given, writes } = this.#cutter.store;
    const { picked } = this;
    const before = this.#authorsTool ?? tool;
    if (picked.brush !== given.brush) delete picked.brush;
    if (picked.brushSize !== given.brushSize) delete picked.brushSize;
    const { brush } = picked.brush ? before : tool;
    const { size } = picked.brushSize ? before : tool;
    this.#authorsTool = brush === before.brush && size === before.size ? before : { brush, size };
    this.tool = tool;

    if (writes.cuts === this.#cutsWrites) return;
    this.#cutsWrites = writes.cuts;
    // A framework sets the same value again whenever it renders.
    if (`${cuts}` === `${this.#cuts}`) return;
    this.#cuts = cuts;
    this.#dabs = cuts.map((centre) => ({ centre, diameter: 0, brush }));
    this.#strokes = [];
  }

  frame(destination: Paint, { width, height, pixelRatio }: View): Frame {
    this.size = [width / pixelRatio, height / pixelRatio];
    const tool = this.#authorsTool;
    const layer = this.#layerOf(
      destination,
      width,
      height,
      this.#cuts,
      tool,
      tool.size / this.size[0],
    );
    const { cursor } = this;
    const settled = this.#strokes.at(-1) ?? this.#dabs.length;
    return layer.frame(this.#dabs, settled, cursor && this.#dabAt(cursor));
  }

  startStroke(): void {
    this.#strokes.push(this.#dabs.length);
    this.#cutter.requestUpdate();
  }

  /** Erases at points given in CSS pixels, as part of the latest stroke. */
  erase(points: readonly Vec2[]): void {
    if (!this.#strokes.length) this.startStroke();
    for (const point of points) this.#dabs.push(this.#dabAt(point));
    this.#cutter.painter.invalidate();
  }

  /** Takes back the latest stroke. Returns whether there was one. */
  undo(): boolean {
    return this.#keepStrokes(this.#strokes.length - 1);
  }

  reset(): boolean {
    return this.#keepStrokes(0);
  }

  /** `cuts` with the reader's dabs, once there are some. */
  readSetting(name: string): string | undefined {
    const isCurrent = this.#cutter.store.writes.cuts === this.#cutsWrites;
    if (name !== 'cuts' || !this.#strokes.length || !isCurrent) return undefined;
    return this.#dabs
      .filter(({ centre }) => centre.every((value) => value >= 0 && value <= 1))
      .map(({ centre }) => centre.map((value) => Number(value.toFixed(4))).join(' '))
      .join(', ');
  }

  #keepStrokes(count: number): boolean {
    if (this.#strokes[count] === undefined) return false;
    this.#dabs.length = this.#strokes[count];
    this.#strokes.length = count;
    this.#cutter.painter.invalidate();
    this.#cutter.requestUpdate();
    return true;
  }

  #dabAt([x, y]: Vec2): Dab {
    const [width, height] = this.size;
    const { brush, size } = this.tool;
    return { centre: [x / width, y / height], diameter: size / width, brush };
  }
}
