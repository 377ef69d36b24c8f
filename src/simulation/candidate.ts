import type { Rgba } from '../frame/state.js';
import { transformPoint, type Mat4, type Vec3, type Vec4 } from '../geometry/vector.js';
import { cover, REACH, type Coverage, type Sample } from './raster.js';

/** What a fragment, or a face that gave none, belongs to. */
export interface Origin {
  /** The draw's name, such as `cap` or `cube 12`. */
  readonly name: string;
  /** Such as `+z face`, where the mesh names its faces. */
  readonly face?: string;
  /** In the mesh, from 0. */
  readonly triangle?: number;
  /** A grid's cube, by its place along x, y and z. */
  readonly cell?: Vec3;
}

/** A triangle that covers a sample, or all but does. */
export interface Candidate {
  readonly origin: Origin;
  /** In clip space. */
  readonly corners: readonly Vec4[];
  /** A shader finds this face by casting rays, so its corners never snap to subpixels. */
  readonly isRayCast?: boolean;
  /** What the fragment shader gives. */
  shade(coverage: Coverage, frontFacing: boolean): Rgba;
  /** By how many 255ths a GPU's shading may fairly differ. */
  readonly slack: number;
  /** Only on a triangle as it was before a cut, which is never drawn: whether this point went. */
  isCutAway?(coverage: Coverage): boolean;
}

export const unsnapped = (sample: Sample): Sample => ({ ...sample, subpixelBits: 24 });

/** The clip-space corners of a triangle, in the GPU's precision, if it comes near the sample. */
export function cornersNear(points: readonly Vec3[], transform: Mat4, sample: Sample) {
  const corners = points.map((point): Vec4 => {
    const [x, y, z, w] = transformPoint(transform, ...point);
    return [Math.fround(x), Math.fround(y), Math.fround(z), Math.fround(w)];
  });
  const margin = (cover(corners, sample) ?? cover(corners, unsnapped(sample)))?.margin;
  return margin !== undefined && margin > -REACH ? corners : undefined;
}
