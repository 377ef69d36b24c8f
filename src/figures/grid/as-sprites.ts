import type { DrawStep, Frame, GridDraw, View } from '../../frame/frame.js';
import { OVER, pipelineState } from '../../frame/state.js';
import { dot, perAxis } from '../../geometry/vector.js';
import { focalOf, rowOf } from './rays.js';

/** In pixels. GL promises no size of point, but the smallest limit that devices have is 63. */
const MAX_SPRITE = 60;

/** A shader's smooth edges are coverage in alpha, which is right only for faint or plain cubes. */
const MAX_SMOOTH_ALPHA = 0.3;

/** The order is exact, and a smoothed edge has no true depth to be tested by. */
const IN_ORDER = pipelineState({ depth: { func: 'ALWAYS' }, cull: {}, blend: OVER });

/** A grid's Frame with one point for each cube, where that gives the same picture: far faster. */
export function asSprites(frame: Frame, view: View, antialias: boolean): Frame {
  const step = frame.steps[0] as DrawStep;
  const draw = step.draws[0] as GridDraw;
  const { counts, spacing, transform, order, cells, alpha } = draw;

  const [x, y, w] = [rowOf(draw, 0), rowOf(draw, 1), rowOf(draw, 3)];
  const reach = dot(
    perAxis((axis) => Math.abs(w[axis])),
    perAxis((axis) => ((counts[axis] - 1) * spacing + 1) / 2),
  );
  const focal = focalOf(draw, view);
  // Perspective stretches a cube towards the picture's sides.
  const stretch = Math.sqrt(1 + 1 / Math.min(dot(x, x), dot(y, y)));
  const fits = Math.sqrt(3) * focal * stretch < MAX_SPRITE * (transform[15] - reach);
  const isExact = order === 'far-to-near';
  const canSmooth = isExact && (!!cells || alpha <= MAX_SMOOTH_ALPHA);
  if (!fits || (antialias && !canSmooth)) return frame;
  return {
    ...frame,
    steps: [
      {
        ...step,
        state: isExact ? IN_ORDER : step.state,
        draws: [{ ...draw, primitive: 'sprites' }],
      },
    ],
    smoothsItself: true,
  };
}
