import type { View } from '../../frame/frame.js';
import { moveBounds, SET_OPERATIONS, type Bounds } from '../../geometry/flat/region.js';
import { clamp, type Vec2 } from '../../geometry/vector.js';
import type { Region } from './stencil-then-cover.js';

export const OPERATIONS = [...SET_OPERATIONS, 'source'] as const;

export type RegionOperation = (typeof OPERATIONS)[number];

/** How the shapes' plane lies in the picture. */
export interface Fit {
  readonly view: View;
  readonly centre: Vec2;
  /** Clip space for each unit along x and y. */
  readonly scale: Vec2;
}

/** How far each operand has been moved, by its index. */
export type Offsets = readonly (Vec2 | null | undefined)[];

/** What a figure combines. */
export interface Operands {
  readonly shapes: readonly { readonly bounds: Bounds }[];
  readonly names?: readonly (string | undefined)[];
  /** The default view box. */
  readonly box: Bounds;
  readonly yUp?: boolean;
  readonly notices?: readonly string[];
  /** What to blend, in turn. */
  regions(op: RegionOperation, fit: Fit, offsets: Offsets): Region[];
  /** Whether an operand covers a point of clip space that is within its bounds. Default: yes. */
  holds?(index: number, point: Vec2, fit: Fit, offsets: Offsets): boolean;
}

/** Fits and centres a box, as SVG does. */
export function fitBox([minX, minY, maxX, maxY]: Bounds, view: View, yUp?: boolean): Fit {
  const size = 2 * Math.min(view.width / (maxX - minX), view.height / (maxY - minY));
  const scale: Vec2 = [size / view.width, (yUp ? size : -size) / view.height];
  return { view, centre: [(minX + maxX) / 2, (minY + maxY) / 2], scale };
}

/** Bounds in clip space, moved first, then grown by `margin` pixels and kept to the picture. */
export function clipBounds(bounds: Bounds, fit: Fit, offset?: Vec2 | null, margin = 0): Bounds {
  const { centre, scale, view } = fit;
  const [x, y] = offset ?? [0, 0];
  const moved = moveBounds(bounds, x - centre[0], y - centre[1]);
  const edge = (axis: number, side: number) => {
    const at = moved[side * scale[axis] > 0 ? axis + 2 : axis] * scale[axis];
    return clamp(at + (side * 2 * margin) / (axis ? view.height : view.width), -1, 1);
  };
  return [edge(0, -1), edge(1, -1), edge(0, 1), edge(1, 1)];
}
