import { drawStep } from '../../frame/draws.js';
import type { Frame } from '../../frame/frame.js';
import { OVER, pipelineState } from '../../frame/state.js';
import type { Camera } from '../../geometry/camera.js';
import type { Vec3 } from '../../geometry/vector.js';
import type { depthOrder } from './depth-order.js';

export const MAX_CUBES = 1_000_000;

export interface GridOptions {
  readonly count: Vec3;
  readonly spacing: number;
  readonly alpha: number;
  readonly sorted: boolean;
  /** Given to sort as the textbook does, instead of exactly. */
  readonly depthOrder?: typeof depthOrder;
  readonly cells?: Uint8Array;
}

const STATE = pipelineState({ depth: {}, cull: {}, blend: OVER });

export function gridRadius({ count, spacing }: GridOptions): number {
  return Math.hypot(...count.map((cubes) => ((cubes - 1) * spacing + 1) / 2));
}

export function gridFrame(options: GridOptions, { transform, eye }: Camera): Frame {
  const { count, spacing, alpha, cells, sorted, depthOrder } = options;
  const [order, caption] = !sorted
    ? ([
        'index',
        'in index order. A near cube drawn early fills the depth buffer and hides those behind it',
      ] as const)
    : depthOrder
      ? [depthOrder(count, transform), 'by the view-space depth of their centres, farthest first']
      : ([
          'far-to-near',
          'from far to near, so that each is laid over everything behind it',
        ] as const);
  const cubes = count[0] * count[1] * count[2];
  return {
    premultiplied: true,
    steps: [
      drawStep(`Blend the cubes ${caption}.`, STATE, {
        kind: 'grid',
        primitive: 'triangles',
        counts: count,
        spacing,
        transform,
        eye,
        order,
        cubes,
        alpha,
        cells,
      }),
    ],
  };
}
