// Transparency without sorting: depth peeling, weighted blending, or the one and then the other.
import type { Draw } from '../../frame/draw.js';
import { coverOf, drawStep } from '../../frame/draws.js';
import type { ClearStep, Frame, Step } from '../../frame/frame.js';
import { blendFunc, DEFAULT_STATE, OVER, pipelineState } from '../../frame/state.js';
import type { FurtherTarget } from '../../frame/targets.js';
import type { Bounds } from '../../geometry/flat/region.js';
import { clamp, perAxis, transformPoint } from '../../geometry/vector.js';
import type { Mat4, Size, Vec2, Vec3 } from '../../geometry/vector.js';
import { msg, str, type Name } from '../../text/messages.js';
import { canDrawHalfFloats } from '../../webgl/further-targets.js';
import { withLastStage, type LastStage } from './last-stage.js';
import { AVERAGING, copying, showing, SHOWING_SUMS } from './screen-stages.js';
import { showingRevealage, SMOOTHING } from './screen-stages.js';
import { peeling, weighing, type Limits } from './surface-stages.js';
import { LAYERS, OPAQUE, STACK, SUMS } from './targets.js';

const MAX_LAYERS = 32;

export interface Method {
  /** How many are peeled. */
  readonly layers: number;
  /** Whether what lies behind those is weighted, or left out. */
  readonly weighsRest: boolean;
}

const WEIGHTED: Method = { layers: 0, weighsRest: true };

/**
 * Peels until under 1% of the next layer could show. Past `most`, the rest are weighted where the
 * device can. A query would say when to stop, but answers too late.
 */
export function peelingFor(alpha: number, most = MAX_LAYERS): Method {
  const needed = alpha ? Math.max(Math.ceil(Math.log(0.01) / Math.log(1 - alpha)), 1) : 1;
  const weighsRest = needed > most && canDrawHalfFloats();
  return { layers: Math.min(needed, weighsRest ? most : MAX_LAYERS), weighsRest };
}

export interface Glass {
  /** With premultiplied colours, in any order. */
  readonly draws: readonly Draw[];
  /** They lie in a box of this half size about the origin, which `transform` takes to clip space. */
  readonly halfSize: Vec3;
  readonly transform: Mat4;
  /** The picture's depths hide some of it. */
  readonly isAmongOpaque?: boolean;
  /** Its back faces are dropped. */
  readonly isCulled?: boolean;
}

const NEAREST = pipelineState({ depth: {} });
const UNDER = pipelineState({ blend: blendFunc('ONE_MINUS_DST_ALPHA', 'ONE') });
const ON_TOP = pipelineState({ blend: OVER });
const SHOWN = pipelineState({ depth: { func: 'ALWAYS' } });
/** One blend serves both buffers: colours and weights add up, and alpha multiplies. */
const SUMMING = pipelineState({
  blend: {
    ...blendFunc('ONE', 'ONE'),
    srcAlphaFactor: 'ZERO',
    dstAlphaFactor: 'ONE_MINUS_SRC_ALPHA',
  },
});

/** Pixels round the box that smoothing may reach. */
const MARGIN = 3;

/** Where the box is in the picture, and along the line of sight. */
function placeOf({ halfSize, transform }: Glass, size: Size): { bounds: Bounds; span: Vec2 } {
  const corners = Array.from({ length: 8 }, (_, i) =>
    transformPoint(transform, ...perAxis((axis) => halfSize[axis] * ((i >> axis) & 1 ? 1 : -1))),
  );
  const distances = corners.map(([, , , w]) => w);
  const [near, far] = [Math.min(...distances), Math.max(...distances)];
  const side = (axis: number, sign: number) => {
    const reach = Math.max(...corners.map((corner) => (sign * corner[axis]) / corner[3]));
    const margin = (2 * MARGIN) / (axis ? size.height : size.width);
    return sign * (near > 0 ? clamp(reach + margin, -1, 1) : 1);
  };
  const nearest = Math.max(near, 0);
  return {
    bounds: [side(0, -1), side(1, -1), side(0, 1), side(1, 1)],
    span: [nearest, Math.max(far, nearest * 1.001 + 1e-30)],
  };
}

const screen = (name: string, stage: LastStage, bounds?: Bounds) =>
  withLastStage({ ...coverOf(bounds), name }, stage);

const shownAs = (name: string, stage: LastStage, state = DEFAULT_STATE): Step => ({
  ...drawStep(
    msg('Copy this target to the picture, only so that it can be seen here.'),
    state,
    screen(name, stage),
  ),
  isAside: true,
});

/** A step into a further target, with the step that shows what that then holds. */
function into(target: FurtherTarget, step: Step): Step {
  const stage = target === SUMS ? SHOWING_SUMS : showing(target);
  const shown = shownAs(target.label(), stage, target.hasDepth ? SHOWN : DEFAULT_STATE);
  return { ...step, target, shown };
}

const clear = (target: FurtherTarget, caption: string, values?: Partial<ClearStep>) =>
  into(target, { kind: 'clear', caption, state: DEFAULT_STATE, color: [0, 0, 0, 0], ...values });

/** The steps that lay `glass` over the picture, which stays premultiplied. */
export function glassSteps(glass: Glass, { layers, weighsRest }: Method, size: Size): Step[] {
  const { bounds, span } = placeOf(glass, size);
  const through = (stage: LastStage) => glass.draws.map((draw) => withLastStage(draw, stage));
  const limitsAfter = (peeled: number): Limits => ({
    ...(peeled > 0 && { peeled: [LAYERS[(peeled - 1) % 2], 'depth'] }),
    ...(glass.isAmongOpaque && { opaque: [OPAQUE, 'depth'] }),
  });
  const [nearest, summing] = [NEAREST, SUMMING].map((state) =>
    glass.isCulled ? { ...state, cull: { ...state.cull, enabled: true } } : state,
  );
  const steps: Step[] = [];
  if (glass.isAmongOpaque) {
    const caption = msg(
      'Copy the depths of what is opaque, so that the glass can be tested against them.',
    );
    steps.push({ kind: 'clear', caption, state: DEFAULT_STATE, target: OPAQUE, copiesDepth: true });
  }
  const emptyStack = clear(STACK, msg('Start an empty stack for what is translucent.'));
  if (layers) steps.push(emptyStack);

  // Every second layer has the very same draws.
  const peels = [0, 1, 2].map((peeled) => through(peeling(limitsAfter(peeled))));
  for (let layer = 1; layer <= layers; layer++) {
    const target = LAYERS[(layer - 1) % 2];
    const caption =
      layer > 1
        ? msg(str`Peel layer ${layer}: keep the nearest surface that is behind layer ${layer - 1}.`)
        : msg('Peel layer 1: keep the nearest surface.');
    const copy = screen(`layer ${layer}` satisfies Name, copying(target), bounds);
    steps.push(
      // The stack so far says more than an empty target.
      {
        ...clear(target, msg(str`Clear a target for layer ${layer}.`), { depth: 1 }),
        shown: emptyStack.shown,
      },
      into(target, drawStep(caption, nearest, peels[layer > 1 ? 1 + (layer % 2) : 0])),
      into(STACK, drawStep(msg(str`Lay layer ${layer} under the stack.`), UNDER, copy)),
    );
  }

  if (weighsRest) {
    const caption = layers
      ? msg('Add up the surfaces behind the last layer, the nearer ones with more weight.')
      : msg(
          'In any order, add up the colours, the nearer ones with more weight, and multiply up what shows through.',
        );
    const average = screen('average' satisfies Name, AVERAGING, bounds);
    steps.push(
      clear(SUMS, msg('Start the sums at 0, and the revealage at 1.'), { color: [0, 0, 0, 1] }),
      into(SUMS, drawStep(caption, summing, through(weighing(limitsAfter(layers), span)))),
      ...(layers ? [] : [emptyStack]),
      into(
        STACK,
        drawStep(
          msg('Divide the sum by its weights, and give it the alpha that the revealage leaves.'),
          UNDER,
          average,
        ),
      ),
    );
  }
  const stack = screen('stack' satisfies Name, SMOOTHING, bounds);
  return [
    ...steps,
    drawStep(msg('Lay the stack over the picture, and smooth its edges.'), ON_TOP, stack),
  ];
}

/** A Frame of nothing but glass. `method` is `peel` or `weighted`, as the attributes give it. */
export function glassFrame(
  glass: Glass,
  options: { readonly method: string; readonly layers?: number; readonly alpha: number },
  size: Size,
): Frame {
  const { method, layers, alpha } = options;
  const isWeighted = method === 'weighted';
  const chosen = isWeighted ? WEIGHTED : layers ? { layers, weighsRest: false } : peelingFor(alpha);
  const target = isWeighted ? SUMS : STACK;
  return {
    steps: glassSteps(glass, chosen, size),
    premultiplied: true,
    smoothsItself: true,
    buffers: {
      accumulation: shownAs(target.label(), isWeighted ? SHOWING_SUMS : showing(STACK)),
      revealage: shownAs(target.label(), showingRevealage(target)),
    },
  };
}
