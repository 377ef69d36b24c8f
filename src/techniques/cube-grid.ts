import type { Camera } from '../geometry/camera.js';
import type { Mat4, Vec3 } from '../geometry/vector.js';
import { drawStep } from '../pipeline/draws.js';
import type { Frame } from '../pipeline/frame.js';
import { OVER, pipelineState } from '../pipeline/state.js';

export const MAX_CUBES = 1_000_000;

export interface GridOptions {
  readonly count: Vec3;
  readonly spacing: number;
  readonly alpha: number;
  readonly sorted: boolean;
  readonly sortBy: 'distance' | 'depth';
  readonly cells?: Uint8Array;
}

const STATE = pipelineState({ depth: {}, cull: {}, blend: OVER });

export function gridRadius({ count, spacing }: GridOptions): number {
  return Math.hypot(...count.map((cubes) => ((cubes - 1) * spacing + 1) / 2));
}

/** The textbook's order: by the view-space z of each centre, farthest first. */
function depthOrder([nx, ny, nz]: Vec3, transform: Mat4): Uint32Array {
  // Clip-space w is that depth, so these are its steps from one cube to the next.
  const [dx, dy, dz] = [transform[3], transform[7], transform[11]];
  const precision = 2 ** 31 / (nx + ny + nz);
  // Depth above the index in one number, which a typed array sorts without a callback.
  const keys = new Float64Array(nx * ny * nz).map((_, index) => {
    const depth =
      (index % nx) * dx + (Math.floor(index / nx) % ny) * dy + Math.floor(index / nx / ny) * dz;
    return Math.round(2 ** 31 - depth * precision) * 2 ** 20 + index;
  });
  return new Uint32Array(keys.sort().map((key) => key % 2 ** 20));
}

export function gridFrame(options: GridOptions, { transform, eye }: Camera): Frame {
  const { count, spacing, alpha, cells, sorted, sortBy } = options;
  const [order, caption] = !sorted
    ? ([
        'index',
        'in index order. A near cube drawn early fills the depth buffer and hides those behind it',
      ] as const)
    : sortBy === 'depth'
      ? [depthOrder(count, transform), 'by the view-space depth of their centres, farthest first']
      : ([
          'far-to-near',
          'from far to near, so that each is laid over everything behind it',
        ] as const);
  const cubes = count[0] * count[1] * count[2];
  return {
    steps: [
      drawStep(`Blend the cubes ${caption}.`, STATE, {
        kind: 'grid',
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
