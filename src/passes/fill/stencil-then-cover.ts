import { COVER, drawStep } from '../../frame/draws.js';
import type { Frame, MeshDraw, Step } from '../../frame/frame.js';
import { NO_COLOR, OVER, pipelineState } from '../../frame/state.js';
import type { CompareFunc, PipelineState, Rgba, StencilOp } from '../../frame/state.js';
import type { Bounds } from '../../geometry/flat/region.js';
import { flatTransform } from '../../geometry/vector.js';

/** How an operand joins the result so far. `reverse` is the operand minus the result. */
export type Fold = 'union' | 'intersect' | 'difference' | 'xor' | 'reverse';

/** Contours that the stencil counts together. Bounds are in clip space. */
export interface Fill {
  readonly name: string;
  readonly bounds: Bounds;
  /** Leaves the stencil's `scratch` bits non-zero inside it. */
  mark(scratch: number): Step[];
  /** One step that flips `bit` inside it, where that is right and saves enough. */
  flip?(bit: number): Step | undefined;
  /** Triangles that cover it exactly once, if it has such. */
  tiles(): MeshDraw[] | undefined;
}

/** A nested combination in first place shares its parent's bit. Any other costs a bit. */
export interface Combination {
  readonly name: string;
  readonly bounds: Bounds;
  readonly parts: readonly (readonly [Fold, Fill | Combination])[];
}

export type Region = Fill | Combination;

export const RESULT_BIT = 0x80;

export function coverOf([minX, minY, maxX, maxY]: Bounds, color?: Rgba): MeshDraw {
  return { ...COVER, transform: flatTransform(maxX - minX, maxY - minY, minX, minY), color };
}

const states = new Map<string, PipelineState>();

/** A state that changes only the stencil. The same values give the same object. */
export function stencilOnly(
  ...values: [
    CompareFunc,
    ref: number,
    readMask: number,
    writeMask: number,
    pass: StencilOp,
    fail?: StencilOp,
  ]
): PipelineState {
  const [func, ref, readMask, writeMask, pass, fail = 'KEEP'] = values;
  const front = [fail, 'KEEP', pass] as const;
  const back = pass === 'INCR_WRAP' ? ([fail, 'KEEP', 'DECR_WRAP'] as const) : front;
  const key = `${values}`;
  const state =
    states.get(key) ??
    pipelineState({
      stencil: { func, ref, readMask, writeMask, front, back },
      colorMask: NO_COLOR,
    });
  states.set(key, state);
  return state;
}

/** With one scratch bit, the count is even-odd. */
export function countStep(name: string, scratch: number, draws: MeshDraw[]): Step {
  const caption = `Count ${name} in the stencil's low bits, colour off: front faces add 1 and back faces take 1, so only the inside is left non-zero.`;
  return { ...drawStep(caption, stencilOnly('ALWAYS', 0, 0xff, scratch, 'INCR_WRAP')), draws };
}

/** Appends steps that set `bit` in the region, and leave the bits below it 0 as they found them. */
export function markRegion(region: Region, bit: number, steps: Step[]): void {
  if (bit < 2)
    throw new Error('The groups branch more than 7 levels deep, which 8 stencil bits cannot hold.');
  const low = bit - 1;
  const both = bit + low;
  const result = `bit 0x${bit.toString(16)}`;
  const parts = 'parts' in region ? region.parts : [['union', region] as const];

  parts.forEach(([fold, part], index) => {
    const cover = (
      effect: string,
      { bounds }: Region,
      ...stencil: Parameters<typeof stencilOnly>
    ) =>
      steps.push(
        drawStep(`Cover with a quad that ${effect}.`, stencilOnly(...stencil), coverOf(bounds)),
      );
    const where = `${result} inside ${part.name}`;
    if (!('parts' in part)) {
      const flip = (!index || fold === 'xor') && part.flip?.(bit);
      if (flip) return steps.push(flip);
      steps.push(...part.mark(low));
    } else if (index) markRegion(part, bit >> 1, steps);
    else return markRegion(part, bit, steps);

    if (!index || fold === 'union') {
      cover(`sets ${where}, and wipes the count`, part, 'NOTEQUAL', bit, low, both, 'REPLACE');
    } else if (fold === 'difference') {
      cover(`clears ${where}, and wipes the count`, part, 'NOTEQUAL', 0, low, both, 'ZERO');
    } else if (fold === 'xor') {
      cover(`flips ${where}`, part, 'NOTEQUAL', 0, low, bit, 'INVERT');
      cover('wipes the count', part, 'NOTEQUAL', 0, low, low, 'ZERO');
    } else {
      if (fold === 'reverse')
        cover(`flips ${result} everywhere`, region, 'ALWAYS', 0, low, bit, 'INVERT');
      cover(
        `keeps ${where}, and zeroes all else`,
        region,
        'LESS',
        bit,
        both,
        both,
        'REPLACE',
        'ZERO',
      );
    }
  });
}

const [BLEND, BLEND_RESULT, BLEND_AND_WIPE] = ([undefined, 'KEEP', 'ZERO'] as const).map((pass) =>
  pipelineState({
    blend: OVER,
    stencil: pass && { func: 'EQUAL', ref: RESULT_BIT, ops: ['KEEP', 'KEEP', pass] },
  }),
);

/** Stencil, then cover. `color` is premultiplied. `inTurn` lets later regions blend over earlier. */
export function regionFrame(regions: readonly Region[], color: Rgba, inTurn?: boolean): Frame {
  const steps: Step[] = [];
  for (const region of regions) {
    const tiles = inTurn && 'tiles' in region && region.tiles();
    if (tiles) {
      const caption = `Blend ${region.name} with no stencil, so that overlaps blend again.`;
      steps.push({ ...drawStep(caption, BLEND), draws: tiles.map((draw) => ({ ...draw, color })) });
    } else {
      markRegion(region, RESULT_BIT, steps);
      const caption = `Blend one quad where bit 0x80 is set: each pixel of ${region.name} gets the colour once.`;
      steps.push(
        drawStep(caption, inTurn ? BLEND_AND_WIPE : BLEND_RESULT, coverOf(region.bounds, color)),
      );
    }
  }
  return { steps, premultiplied: true };
}
