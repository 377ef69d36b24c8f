import type { Camera } from '../geometry/camera.js';
import { contoursFrom, type Topology } from '../geometry/contours.js';
import { flatMesh } from '../geometry/mesh.js';
import { strokeLines } from '../geometry/stroke.js';
import { flatTransform, transformPoint, type Mat4, type Vec4 } from '../geometry/vector.js';
import { drawStep } from '../pipeline/draws.js';
import type { Frame, MeshDraw, Step, View } from '../pipeline/frame.js';
import { OVER, pipelineState, premultiply, type Rgba } from '../pipeline/state.js';

/** Something to outline, as one View sees it. Colours arrive premultiplied. */
export interface Silhouette {
  /** Draws it, and leaves the stencil non-zero inside it and 0 outside. */
  fill(color: Rgba): Step[];
  /** After `fill`: draws a copy enlarged about its centre, once, wherever it was not drawn. */
  enlarged(scale: number, color: Rgba): Step[];
  /** Lines that include its whole boundary: x, y, x, y… in device pixels from the top left. */
  lines(): Iterable<ArrayLike<number>>;
}

export interface OutlineOptions {
  readonly method: 'stroke' | 'scale';
  readonly color: Rgba;
  readonly outlineColor: Rgba;
  readonly outlineWidth: number;
  readonly scale: number;
}

const MARK = { ref: 1, ops: ['KEEP', 'KEEP', 'REPLACE'] } as const;

/** Marks what it draws as well, so that overlaps in a translucent outline blend once. */
const WHERE_UNMARKED = pipelineState({
  stencil: { func: 'EQUAL', ref: 0, ops: ['KEEP', 'KEEP', 'INCR'] },
  blend: OVER,
});

export function outlineFrame(silhouette: Silhouette, options: OutlineOptions, view: View): Frame {
  const color = premultiply(options.outlineColor);
  const steps = silhouette.fill(premultiply(options.color));
  if (options.method === 'scale') {
    return { steps: [...steps, ...silhouette.enlarged(options.scale, color)] };
  }
  const stroke = drawStep(
    'Draw a thick line along its edges, only where the stencil is still 0: the outer half shows.',
    WHERE_UNMARKED,
    {
      kind: 'mesh',
      name: 'stroke',
      mesh: flatMesh(strokeLines(silhouette.lines(), options.outlineWidth * view.pixelRatio)),
      transform: flatTransform(2 / view.width, -2 / view.height, -1, 1),
      color,
    },
  );
  return { steps: [...steps, stroke] };
}

function meshSilhouette(
  draw: MeshDraw,
  state: Step['state'],
  enlargedRanges: MeshDraw['ranges'],
  lines: Silhouette['lines'],
): Silhouette {
  const { mesh, transform } = draw;
  return {
    fill: (color) => [
      drawStep('Draw the object, and mark its pixels with 1 in the stencil.', state, {
        ...draw,
        color,
      }),
    ],
    enlarged: (scale, color) => [
      drawStep(
        `Draw a copy ${scale} times the size, only where the stencil is still 0.`,
        WHERE_UNMARKED,
        {
          kind: 'mesh',
          name: 'enlarged copy',
          mesh: { ...mesh, colors: undefined },
          ranges: enlargedRanges,
          transform: transform.map((value, i) => (i < 12 ? value * scale : value)),
          color,
        },
      ),
    ],
    lines,
  };
}

/** Projects a chain of points to pixels, broken where it passes the near plane. */
function projectChain(points: readonly Vec4[], near: number, view: View): number[][] {
  const lines: number[][] = [[]];
  const add = (x: number, y: number, w: number) =>
    lines[lines.length - 1].push(((1 + x / w) * view.width) / 2, ((1 - y / w) * view.height) / 2);
  points.forEach(([x, y, , w], i) => {
    const last = points[i - 1];
    if (last && last[3] < near !== w < near) {
      const t = (near - w) / (last[3] - w);
      add(x + (last[0] - x) * t, y + (last[1] - y) * t, near);
      if (w < near) lines.push([]);
    }
    if (w >= near) add(x, y, w);
  });
  return lines.filter((line) => line.length);
}

const MARK_FLAT = pipelineState({ stencil: MARK });
const MARK_SOLID = pipelineState({ stencil: MARK, depth: {} });
const MARK_FRONTS = pipelineState({ stencil: MARK, depth: {}, cull: {} });

export function solidSilhouette(
  topology: Topology,
  camera: Camera,
  view: View,
  ownColors: boolean,
): Silhouette {
  const { open, radius, clusters } = topology.solid;
  const mesh = ownColors ? topology.solid.mesh : { ...topology.solid.mesh, colors: undefined };
  const { transform, light, eye, near } = camera;
  const backsHidden = !open && Math.hypot(...eye) > radius * 1.01;
  const { chains, ranges } = contoursFrom(topology, eye, backsHidden);
  const project = (vertex: number) => {
    const { positions: p } = mesh;
    return transformPoint(transform, p[vertex * 3], p[vertex * 3 + 1], p[vertex * 3 + 2]);
  };
  return meshSilhouette(
    { kind: 'mesh', name: 'object', mesh, ranges, transform, light },
    backsHidden ? MARK_FRONTS : MARK_SOLID,
    open ? ranges : [0, clusters.reduce((sum, { count }) => sum + count, 0)],
    () => chains.flatMap((chain) => projectChain(chain.map(project), near, view)),
  );
}

/** Corners, counter-clockwise, where -1..1 spans the picture's shorter side. */
export const FLAT_SHAPES = {
  square: [
    [-0.5, -0.5],
    [0.5, -0.5],
    [0.5, 0.5],
    [-0.5, 0.5],
  ],
  triangle: [
    [-0.5, -0.5],
    [0.5, -0.5],
    [-0.5, 0.5],
  ],
};

export function convexSilhouette(corners: readonly number[][], view: View): Silhouette {
  const side = Math.min(view.width, view.height);
  const transform: Mat4 = flatTransform(side / view.width, side / view.height);
  const fan = corners
    .slice(2)
    .flatMap((corner, i) => [...corners[0], ...corners[i + 1], ...corner]);
  const loop = [...corners, corners[0]].map(([x, y]) => transformPoint(transform, x, y, 0));
  return meshSilhouette(
    { kind: 'mesh', name: 'shape', mesh: flatMesh(fan), transform },
    MARK_FLAT,
    undefined,
    () => projectChain(loop, 0, view),
  );
}
