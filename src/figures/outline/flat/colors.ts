// A painting in its own colours, which leaves the stencil set wherever it drew.
import { coverOf, drawStep } from '../../../frame/draws.js';
import type { Step } from '../../../frame/frame.js';
import type { MeshDraw } from '../../../frame/mesh-draw.js';
import { OVER, pipelineState, premultiply } from '../../../frame/state.js';
import { QUAD_VERTICES, quadsOver } from '../../../geometry/flat/quads.js';
import { commonBounds, type Bounds } from '../../../geometry/flat/region.js';
import type { Affine } from '../../../geometry/flat/shape.js';
import { IDENTITY } from '../../../geometry/vector.js';
import { clipBounds, type Fit } from '../../../passes/fill/fit.js';
import { gradientShading } from '../../../passes/fill/gradient.js';
import type { Manner, Pass } from '../../../passes/fill/paint-order.js';
import { markRegion, RESULT_BIT, stencilOnly } from '../../../passes/fill/stencil-then-cover.js';
import { inWords, msg, str } from '../../../text/messages.js';
import type { Job } from '../../../util/batches.js';

const COUNT_BITS = RESULT_BIT - 1;

const PAINT_AND_MARK = pipelineState({
  stencil: {
    func: 'NOTEQUAL',
    ref: RESULT_BIT,
    readMask: COUNT_BITS,
    ops: ['KEEP', 'KEEP', 'REPLACE'],
  },
  blend: OVER,
});

const kinds = new WeakMap<object, number>();
let lastKind = 0;

export const IN_COLOR: Manner = {
  kindOf({ paint: { color, gradient } }) {
    if (gradient && !kinds.has(gradient)) kinds.set(gradient, ++lastKind);
    return `${color} ${gradient && kinds.get(gradient)}`;
  },
  kindApart: (coat) => (coat.paint.gradient ? IN_COLOR.kindOf(coat) : 'plain'),
  isSolid: ({ paint }) => paint.color[3] === 1 && !paint.gradient,
};

/** From a cover's unit square to the drawing. */
const planeOf = ([minX, minY, maxX, maxY]: Bounds, { centre, scale }: Fit): Affine => [
  (maxX - minX) / scale[0],
  0,
  0,
  (maxY - minY) / scale[1],
  centre[0] + minX / scale[0],
  centre[1] + minY / scale[1],
];

/** A quad over each of some passes, in its colour. */
function coversOf(passes: readonly Pass[], shown: Bounds): MeshDraw {
  const positions = quadsOver(
    passes.map(({ plan }) => commonBounds(plan.bounds, shown) ?? [0, 0, 0, 0]),
  );
  const colors = new Uint8ClampedArray(passes.length * QUAD_VERTICES * 4);
  passes.forEach(({ coat }, index) => {
    const color = premultiply(coat.paint.color).map((value) => value * 255);
    for (let k = 0; k < QUAD_VERTICES; k++) colors.set(color, (index * QUAD_VERTICES + k) * 4);
  });
  const mesh = { dimensions: 2, positions, colors: new Uint8Array(colors.buffer) } as const;
  return { ...coverOf(), mesh, transform: IDENTITY };
}

function paintStep({ plan, coat, joined }: Pass, bounds: Bounds, fit: Fit): Step {
  const { color, gradient } = coat.paint;
  const name = inWords(plan.name);
  if (joined?.some((each) => `${each.coat.paint.color}` !== `${color}`)) {
    const caption = msg(
      str`Paint ${name} with a quad each where they were counted, which sets bit 0x80 there and wipes the count.`,
    );
    return drawStep(caption, PAINT_AND_MARK, coversOf(joined, bounds));
  }
  const caption = msg(
    str`Paint ${name} with one quad where it was counted, which sets bit 0x80 there and wipes the count.`,
  );
  const shading = gradient && [gradientShading(gradient, planeOf(bounds, fit))];
  return drawStep(caption, PAINT_AND_MARK, { ...coverOf(bounds, premultiply(color)), shading });
}

export function* colorSteps(passes: readonly Pass[], fit: Fit, crop?: Bounds): Job<Step[]> {
  const steps: Step[] = [];
  const shown = crop ? clipBounds(crop, fit) : ([-1, -1, 1, 1] as const);
  for (const pass of passes) {
    const { plan } = pass;
    const bounds = commonBounds(plan.bounds, shown);
    if (!bounds) continue;
    if ('parts' in plan) markRegion(plan, RESULT_BIT >> 1, steps);
    else steps.push(...plan.mark(COUNT_BITS));
    steps.push(paintStep(pass, bounds, fit));
    yield;
  }
  if (!crop) return steps;
  const state = stencilOnly({ writeMask: COUNT_BITS, pass: 'KEEP' });
  const caption = msg('Wipe the counts that are left outside the view box.');
  return [...steps, { kind: 'clear', caption, state, stencil: 0 }];
}
