import type { Camera } from '../geometry/camera.js';
import type { ContourFinder } from '../geometry/contours.js';
import { flatMesh } from '../geometry/mesh.js';
import type { Solid } from '../geometry/solid.js';
import { strokeLines } from '../geometry/stroke.js';
import { flatTransform, transformPoint, type Vec4 } from '../geometry/vector.js';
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

export const MARK = { ref: 1, ops: ['KEEP', 'KEEP', 'REPLACE'] } as const;

/** Marks what it draws as well, so that overlaps in a translucent outline blend once. */
const WHERE_UNMARKED = pipelineState({
  stencil: { func: 'EQUAL', ref: 0, ops: ['KEEP', 'KEEP', 'INCR'] },
  blend: OVER,
});

/** Drops the points that a line does not need. Dense lines are slow to stroke without one. */
export type Simplifier = (line: ArrayLike<number>) => ArrayLike<number>;

export function outlineFrame(
  silhouette: Silhouette,
  options: OutlineOptions,
  view: View,
  simplify: Simplifier = (line) => line,
): Frame {
  const color = premultiply(options.outlineColor);
  const steps = silhouette.fill(premultiply(options.color));
  if (options.method === 'scale') {
    return { premultiplied: true, steps: [...steps, ...silhouette.enlarged(options.scale, color)] };
  }
  const stroke = drawStep(
    'Draw a thick line along its edges, only where the stencil is still 0: the outer half shows.',
    WHERE_UNMARKED,
    {
      kind: 'mesh',
      name: 'stroke',
      mesh: flatMesh(
        strokeLines(
          Array.from(silhouette.lines(), simplify),
          options.outlineWidth * view.pixelRatio,
        ),
      ),
      transform: flatTransform(2 / view.width, -2 / view.height, -1, 1),
      color,
    },
  );
  return { premultiplied: true, steps: [...steps, stroke] };
}

export function meshSilhouette(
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
export function projectChain(points: readonly Vec4[], near: number, view: View): number[][] {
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

const MARK_SOLID = pipelineState({ stencil: MARK, depth: {} });
const MARK_FRONTS = pipelineState({ stencil: MARK, depth: {}, cull: {} });

/** Every edge lies within the silhouette, so a solid with few may as well stroke them all. */
export const everyEdge =
  ({ mesh: { indices } }: Solid): ContourFinder =>
  () => ({
    chains: Array.from({ length: indices.length / 3 }, (_, t) =>
      [0, 1, 2, 0].map((corner) => indices[t * 3 + corner]),
    ),
  });

export function solidSilhouette(
  solid: Solid,
  findContours: ContourFinder,
  camera: Camera,
  view: View,
): Silhouette {
  const { mesh, open, radius } = solid;
  const { transform, light, eye, near } = camera;
  const backsHidden = !open && Math.hypot(...eye) > radius * 1.01;
  const { chains, ranges } = findContours(eye, backsHidden);
  const { positions: p } = mesh;
  const project = (vertex: number) =>
    transformPoint(transform, p[vertex * 3], p[vertex * 3 + 1], p[vertex * 3 + 2]);
  return meshSilhouette(
    { kind: 'mesh', name: 'object', mesh, ranges, transform, light },
    backsHidden ? MARK_FRONTS : MARK_SOLID,
    open ? ranges : undefined,
    () => chains.flatMap((chain) => projectChain(chain.map(project), near, view)),
  );
}
