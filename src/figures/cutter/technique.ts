import { drawStep } from '../../frame/draws.js';
import type { Frame, Step } from '../../frame/frame.js';
import type { MeshDraw } from '../../frame/mesh-draw.js';
import type { Picture } from '../../frame/shaders.js';
import { blendFunc, DEFAULT_STATE, OVER, pipelineState } from '../../frame/state.js';
import { wholeOf, type Box, type Size, type Vec2 } from '../../geometry/vector.js';
import { cropped, layeredFrame, pictureDraw } from '../../passes/layers/layer.js';
import { msg, type Name } from '../../text/messages.js';

export interface Brush {
  /** As the `brush` attribute would give it. */
  readonly name: string;
  /** A square with `side` pixels each way. */
  picture(side: number): Picture;
}

/** One touch of a brush. Its measures are shares of the layer's area, so it fits any size. */
export interface Dab {
  /** From 0 to 1 within that area, y down. */
  readonly centre: Vec2;
  /** Of the area's width. */
  readonly diameter: number;
  readonly brush: Brush;
}

/** A picture's size, and the part of it that the layer's image fills. */
export interface Sheet extends Size {
  readonly area: Box;
}

const ERASE = pipelineState({ blend: blendFunc('ZERO', 'ONE_MINUS_SRC_ALPHA') });
const ORDINARY = pipelineState({ blend: { ...OVER, srcFactor: 'SRC_ALPHA' } });

/** Thin enough to show the hole being made under it. */
const CURSOR_ALPHA = 0.45;
/** A larger brush is stretched from a picture of this many pixels each way. */
const MAX_BRUSH_SIDE = 2048;

/** White within, and darker at the rim so that the cursor shows on any picture. */
function roundBrush(alphaAt: (distance: number, radius: number) => number): Brush['picture'] {
  return (side) => {
    const radius = side / 2;
    const pixels = new Uint8Array(side * side * 4);
    for (let y = 0, at = 0; y < side; y++) {
      for (let x = 0; x < side; x++, at += 4) {
        const distance = Math.hypot(x + 0.5 - radius, y + 0.5 - radius);
        pixels.fill(255 - 235 * Math.min(1, distance / radius) ** 12, at, at + 3);
        pixels[at + 3] = Math.min(1, Math.max(0, alphaAt(distance, radius))) * 255 + 0.5;
      }
    }
    return { width: side, height: side, pixels };
  };
}

export const ROUND_BRUSHES = {
  hard: {
    name: 'hard' satisfies Name,
    picture: roundBrush((distance, radius) => radius - distance + 0.5),
  },
  soft: {
    name: 'soft' satisfies Name,
    picture: roundBrush((distance, radius) => Math.max(0, 1 - (distance / radius) ** 2) ** 2),
  },
};

/** Gives `brush`'s picture for a side, which the caller may keep. */
export type BrushPictures = (brush: Brush, side: number) => Picture;

/** On whole pixels, so that each takes one texel of the brush. */
function boxOf({ centre, diameter }: Dab, { area }: Sheet): Box {
  const side = Math.max(1, Math.round(diameter * area.width));
  const x = area.x + Math.round(centre[0] * area.width - side / 2);
  const y = area.y + Math.round(centre[1] * area.height - side / 2);
  return { x, y, width: side, height: side };
}

/** The part of a picture of `size` that `dabs` touch. It may be empty. */
export function boundsOf(dabs: readonly Dab[], size: Sheet): Box {
  let [left, top, right, bottom] = [size.width, size.height, 0, 0];
  for (const dab of dabs) {
    const { x, y, width, height } = boxOf(dab, size);
    left = Math.min(left, Math.max(x, 0));
    top = Math.min(top, Math.max(y, 0));
    right = Math.max(right, Math.min(x + width, size.width));
    bottom = Math.max(bottom, Math.min(y + height, size.height));
  }
  return { x: left, y: top, width: Math.max(0, right - left), height: Math.max(0, bottom - top) };
}

/** Erases `dabs` from a layer of `size`, then shows the brush at `cursor`. It draws only `part`. */
export function cutterFrame(
  layer: Picture,
  dabs: readonly Dab[],
  size: Sheet,
  pictures: BrushPictures,
  { cursor, part = wholeOf(size) }: { cursor?: Dab; part?: Box },
): Frame {
  /** Dabs in a row that look alike are one draw. */
  const drawsOf = (name: string, all: readonly Dab[]): MeshDraw[] => {
    const runs: { picture: Picture; boxes: Box[] }[] = [];
    for (const dab of all) {
      const { x, y, width, height } = boxOf(dab, size);
      const picture = pictures(dab.brush, Math.min(width, MAX_BRUSH_SIDE));
      if (runs.at(-1)?.picture !== picture) runs.push({ picture, boxes: [] });
      runs.at(-1)!.boxes.push({ x: x - part.x, y: y - part.y, width, height });
    }
    return runs.map(({ picture, boxes }) => pictureDraw(name, picture, part, boxes));
  };
  const steps: Step[] = [
    drawStep(
      msg('Store the layer, with any older holes, with blending off.'),
      DEFAULT_STATE,
      pictureDraw('layer' satisfies Name, cropped(layer, part), part),
    ),
    drawStep(
      msg("Erase: each dab scales the layer by one minus the brush's alpha."),
      ERASE,
      drawsOf('dab' satisfies Name, dabs),
    ),
  ];
  if (cursor) {
    const draw: MeshDraw = {
      ...drawsOf('cursor' satisfies Name, [cursor])[0],
      color: [1, 1, 1, CURSOR_ALPHA],
    };
    const caption = msg('Draw the same brush as the cursor, with ordinary blending.');
    steps.push(drawStep(caption, ORDINARY, draw));
  }
  return layeredFrame(steps);
}

/** Lays dabs at even distances along a path, however its points are spaced in time. */
export class DabSpacer {
  readonly #spacing: number;
  #last: Vec2;
  /** How far the path has come since the last dab. */
  #travelled = 0;

  constructor(start: Vec2, spacing: number) {
    this.#last = start;
    this.#spacing = spacing;
  }

  /** Whether the path has gone on since the last dab. */
  get fallsShort(): boolean {
    return this.#travelled > 1e-3;
  }

  /** The dabs' places on the way to `point`. */
  lineTo(point: Vec2): Vec2[] {
    const [x, y] = this.#last;
    const [dx, dy] = [point[0] - x, point[1] - y];
    const length = Math.hypot(dx, dy);
    const places: Vec2[] = [];
    let along = this.#spacing - this.#travelled;
    // The allowance keeps rounding from dropping a dab that falls on the very end.
    for (; along <= length + 1e-6; along += this.#spacing)
      places.push([x + (dx * along) / length, y + (dy * along) / length]);
    this.#travelled = length - (along - this.#spacing);
    this.#last = point;
    return places;
  }
}
