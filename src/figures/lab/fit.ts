// Where the default camera stands, and what its depth range spans.
import { cameraFor, clipRange } from '../../geometry/camera.js';
import type { Camera, Subject, Viewpoint } from '../../geometry/camera.js';
import { addScaled, perAxis, transformPoint, type Mat4, type Vec3 } from '../../geometry/vector.js';
import type { Extent } from './drawing/marks.js';
import { stretchOf } from './drawing/matrices.js';
import { boxRound, cornersOf } from './drawing/shapes.js';

/** Holds a cube of side 1. The camera comes no closer than it does for that. */
const UNIT_RADIUS = Math.sqrt(3) / 2;
export const ORIGIN: Vec3 = [0, 0, 0];

/** Of the picture, for the scene's outermost corners. */
const FILL = 0.92;

/** Of a sphere about `centre` that holds everything. */
export function reachOf(extents: readonly Extent[], centre: Vec3): number {
  let reach = UNIT_RADIUS;
  for (const { box, matrix } of extents) {
    const [x, y, z] = transformPoint(matrix, ...box.centre);
    const distance = Math.sqrt((x - centre[0]) ** 2 + (y - centre[1]) ** 2 + (z - centre[2]) ** 2);
    reach = Math.max(reach, distance + box.radius * stretchOf(matrix));
  }
  return reach;
}

export const cornersIn = (extents: readonly Extent[]): Vec3[] =>
  extents.flatMap(({ box, matrix }) =>
    cornersOf(box).map((corner) => addScaled(transformPoint(matrix, ...corner), ORIGIN, 0)),
  );

/** A scene that is about as large as one solid at the origin is seen as that would be. */
export const isSmall = (extents: readonly Extent[]): boolean =>
  reachOf(extents, ORIGIN) <= 1.2 * UNIT_RADIUS;

const seenFrom = ({ transform }: Camera, { centre }: Subject, corners: readonly Vec3[]) =>
  corners.map((corner) => transformPoint(transform, ...addScaled(corner, centre, -1)));

/** The sphere about `centre` whose default view just holds `corners`. */
export function fitted(
  corners: readonly Vec3[],
  centre: Vec3,
  viewpoint: Viewpoint,
  aspect: number,
): Subject {
  const unit = { centre, radius: UNIT_RADIUS };
  const camera = cameraFor(viewpoint, unit, aspect);
  // Going back adds the same to the w of every point, and leaves x and y alone.
  let back = 0;
  for (const [x, y, , w] of seenFrom(camera, unit, corners))
    back = Math.max(back, Math.max(Math.abs(x), Math.abs(y)) / FILL - w);
  return { centre, radius: UNIT_RADIUS * (1 + back / camera.transform[15]) };
}

/** The middle of the corners, lowered until the default view has as much room above them as below. */
export function centreOf(corners: readonly Vec3[], viewpoint: Viewpoint): Vec3 {
  const axis = viewpoint.up === 'y' ? 1 : 2;
  let { centre } = boxRound(corners);
  for (let round = 0; round < 3; round++) {
    const subject = fitted(corners, centre, viewpoint, 1.5);
    const camera = cameraFor(viewpoint, subject, 1.5);
    const seen = boxRound(
      seenFrom(camera, subject, corners).map(([x, y, , w]) => [x / w, y / w, 0]),
    );
    const { transform } = camera;
    const rise = (0.8 * seen.centre[1] * transform[15]) / transform[axis * 4 + 1];
    centre = perAxis((each) => centre[each] + (each === axis ? rise : 0));
  }
  return centre;
}

/**
 * The camera's transform of the world itself, with a depth range that holds a sphere of `reach`
 * about `centre`, or that has no end.
 */
export function worldTransform(
  { transform }: Camera,
  centre: Vec3,
  reach: number,
  range: Pick<Viewpoint, 'near' | 'far'> & { readonly isEndless: boolean },
): Mat4 {
  const depth = transform[15];
  // What has no bounds can also come up to the eye.
  const close = range.isEndless ? clipRange(depth, reach, {})[1] * 0.005 : undefined;
  const [near, far] = clipRange(depth, reach, { near: range.near ?? close, far: range.far });
  // Just short of 1, so that rounding leaves infinity inside.
  const slope = range.isEndless ? 1 - 2 ** -18 : (far + near) / (far - near);
  const own = transform.map((value, i) => (i % 4 === 2 ? slope * transform[i + 1] : value));
  own[14] -= (slope + 1) * near;
  return [...own.slice(0, 12), ...transformPoint(own, ...addScaled(ORIGIN, centre, -1))];
}
