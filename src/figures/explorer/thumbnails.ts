import type { Background } from '../../frame/background.js';
import type { View } from '../../frame/frame.js';
import type { Picture } from '../../frame/shaders.js';
import type { BlendState } from '../../frame/state.js';
import type { Size, Vec2 } from '../../geometry/vector.js';
import { withAttributes } from '../../host/page/dom.js';
import { LatestReading } from '../../inspector/latest-reading.js';
import { premultiplied } from '../../passes/layers/layer.js';
import { resampling } from '../../passes/layers/resample.js';
import { OFF_THE_GPU, presented } from '../../simulation/present.js';
import type { Job } from '../../util/batches.js';
import { areSame, memo } from '../../util/memo.js';
import { runAtOnce, runSliced } from '../../util/time-slicing.js';
import { pictureLater } from '../../webgl/read-buffers.js';
import { SheetPainter, type SheetContents } from './sheet-painter.js';
import { blendFrame, type Inputs } from './technique.js';

/** What the explorer's picture was last drawn from. */
export interface Drawn {
  readonly inputs: Inputs;
  readonly premultiplied: boolean;
  readonly view: View;
}

/** The widest that a tile and a cell of the sheet are drawn, in device pixels. */
const MAX_TILE = 480;
const MAX_CELL = 84;

type Shrunk = SheetContents['cell'];

/** The inputs at a share of the picture's width, in a box of 3:2. */
function* shrunk(inputs: Inputs, view: View, share: number, widest: number): Job<Shrunk> {
  // Multiples of six and four hold a whole number of the checker's squares.
  const unit = Math.ceil(Math.min(view.width * share, widest) / 6);
  const size = { width: unit * 6, height: unit * 4 };
  const source = yield* resampling(inputs.source, size);
  const destination = yield* resampling(inputs.destination, size);
  return { source, destination, size };
}

/** Where a point of the picture lies in a tile, which holds it fitted. Both run from 0 to 1. */
export function placeInTile([x, y]: Vec2, { width, height }: Size): Vec2 {
  const wider = width / height / (3 / 2);
  return [0.5 + (x - 0.5) * Math.min(1, wider), 0.5 + (y - 0.5) / Math.max(1, wider)];
}

const newCanvas = () => withAttributes(document.createElement('canvas'), { 'aria-hidden': 'true' });

/** The small pictures under an explorer. The GPU blends them, and each is redrawn only if need be. */
export class Thumbnails {
  readonly source = newCanvas();
  readonly destination = newCanvas();
  readonly result = newCanvas();
  readonly sheet = new SheetPainter();
  readonly #cellOf = memo((tiles: Shrunk, view: View) =>
    runAtOnce(shrunk(tiles, view, 1 / 15, MAX_CELL)),
  );
  readonly #contentsOf = memo((cell: Shrunk, text: string): SheetContents => ({
    cell,
    ...JSON.parse(text),
  }));
  readonly #tiles: LatestReading<Shrunk>;
  readonly #blended: LatestReading<Picture>;
  readonly #shown = new Map<HTMLCanvasElement, readonly unknown[]>();

  constructor(rerenderAfter: (reading: Promise<unknown>) => void) {
    this.#tiles = new LatestReading(rerenderAfter);
    this.#blended = new LatestReading(rerenderAfter);
  }

  update(drawn: Drawn, blend: BlendState, separateAlpha: boolean, background: Background): void {
    const { inputs, view } = drawn;
    const tiles = this.#tiles.get([drawn], () => runSliced(shrunk(inputs, view, 1 / 3, MAX_TILE)));
    if (!tiles) return;
    const { size } = tiles;
    const show = (canvas: HTMLCanvasElement, from: unknown, make: () => Picture) => {
      const key = [from, `${background}`];
      if (areSame(this.#shown.get(canvas) ?? [], key)) return;
      const image = presented({ ...make(), ...size }, background, Math.ceil(size.width / 24));
      Object.assign(canvas, size).getContext('2d', OFF_THE_GPU)!.putImageData(image, 0, 0);
      this.#shown.set(canvas, key);
    };
    // The source is not in a buffer yet, so it is shown as an image would be.
    show(this.source, tiles, () =>
      drawn.premultiplied ? tiles.source : premultiplied(tiles.source),
    );
    show(this.destination, tiles, () => tiles.destination);
    this.#blended.get([tiles, JSON.stringify(blend)], () =>
      pictureLater(blendFrame(tiles, blend, size), size),
    );
    const { last } = this.#blended;
    if (last?.width === size.width) show(this.result, last, () => last);

    const { equation, alphaEquation, constant, srcAlphaFactor, dstAlphaFactor } = blend;
    const alpha = separateAlpha && { srcAlphaFactor, dstAlphaFactor };
    const fixed = { equation, alphaEquation, constant, ...alpha };
    const cell = this.#cellOf(tiles, view);
    this.sheet.show(this.#contentsOf(cell, JSON.stringify({ blend: fixed, background })));
  }
}
