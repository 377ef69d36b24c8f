import { mat4 } from 'gl-matrix';
import { addScaled, clamp, dot, IDENTITY, normalize, perAxis, transformPoint } from './vector.js';
import type { Mat4, Vec2, Vec3 } from './vector.js';

/** How far the reader has moved the camera from where the author put it. */
export interface Orbit {
  readonly yaw: number;
  readonly pitch: number;
  /** Multiplies the distance to the target. */
  readonly zoom: number;
}

/** Where the camera is, in the model's own coordinates. */
export interface Viewpoint {
  /** Default: a three-quarter view that fits the subject. */
  readonly position?: Vec3;
  /** Default: the subject's centre. */
  readonly target?: Vec3;
  /** Vertical, in degrees. */
  readonly fov: number;
  readonly up: 'y' | 'z';
  readonly orbit: Orbit;
}

export interface Subject {
  readonly centre: Vec3;
  /** Of the sphere that the default view fits. */
  readonly radius: number;
  /** Of the sphere that the depth range spans. Default: `radius`. */
  readonly reach?: number;
}

/** All in coordinates about the subject's centre, which turn with it. */
export interface Camera {
  /** To clip space. */
  readonly transform: Mat4;
  readonly eye: Vec3;
  /** Towards the light, which travels with the camera. */
  readonly light: Vec3;
  readonly near: number;
}

/** Just short of straight up, where no direction would be left for the picture's top. */
const MAX_PITCH = Math.PI / 2 - 1e-6;

const toYUp = (v: Vec3, up: 'y' | 'z'): Vec3 => (up === 'z' ? [v[0], v[2], -v[1]] : v);
const fromYUp = (v: Vec3, up: 'y' | 'z'): Vec3 => (up === 'z' ? [v[0], -v[2], v[1]] : v);

/** The author's camera as yaw, pitch and distance about its target. */
function placement(viewpoint: Viewpoint, subject: Subject, aspect: number): Vec3 {
  const { position, target = subject.centre, fov, up } = viewpoint;
  if (position) {
    const [x, y, z] = toYUp(addScaled(position, target, -1), up);
    return [Math.atan2(x, z), Math.atan2(y, Math.hypot(x, z)), Math.hypot(x, y, z)];
  }
  const narrowest = Math.atan(Math.tan((fov * Math.PI) / 360) * Math.min(1, aspect));
  return [0.6, 0.44, (1.08 * subject.radius) / Math.sin(narrowest)];
}

/** `orbit` with its pitch stopped at the poles, so that dragging back answers at once. */
export function limitOrbit(viewpoint: Viewpoint, subject: Subject, orbit: Orbit): Orbit {
  const pitch = placement(viewpoint, subject, 1)[1];
  return {
    yaw: orbit.yaw,
    pitch: clamp(orbit.pitch, -MAX_PITCH - pitch, MAX_PITCH - pitch),
    zoom: clamp(orbit.zoom, 0.02, 20),
  };
}

/** From the target to the eye, in the model's coordinates. */
export function eyeOffset(viewpoint: Viewpoint, subject: Subject, aspect: number): Vec3 {
  const { orbit, up } = viewpoint;
  const [authorYaw, authorPitch, authorDistance] = placement(viewpoint, subject, aspect);
  const yaw = authorYaw + orbit.yaw;
  const pitch = clamp(authorPitch + orbit.pitch, -MAX_PITCH, MAX_PITCH);
  const distance = authorDistance * orbit.zoom;
  const level = distance * Math.cos(pitch);
  return fromYUp([level * Math.sin(yaw), distance * Math.sin(pitch), level * Math.cos(yaw)], up);
}

/** The camera on a subject that has turned by `turn` radians about x and about the up axis. */
export function cameraFor(
  viewpoint: Viewpoint,
  subject: Subject,
  aspect: number,
  turn: Vec2,
): Camera {
  const { centre, radius, reach = radius } = subject;
  const target = addScaled(viewpoint.target ?? centre, centre, -1);
  const offset = eyeOffset(viewpoint, subject, aspect);
  const up = fromYUp([0, 1, 0], viewpoint.up);

  // Aimed along a unit vector: lookAt gives up on a model a millionth across.
  const view = [...IDENTITY];
  const eye = addScaled(target, offset, 1);
  mat4.lookAt(view, normalize(offset), [0, 0, 0], up);
  view[12] = view[13] = view[14] = 0;
  mat4.translate(view, view, addScaled([0, 0, 0], eye, -1));
  mat4.rotate(view, view, turn[0], [1, 0, 0]);
  mat4.rotate(view, view, turn[1], up);

  const depth = -transformPoint(view, 0, 0, 0)[2];
  const far = Math.max(depth, 0) + reach * 1.1;
  const near = Math.max(depth - reach * 1.1, far * 2e-4);
  const transform = [...IDENTITY];
  mat4.perspective(transform, (viewpoint.fov * Math.PI) / 180, aspect, near, far);
  mat4.multiply(transform, transform, view);

  // The view is rigid, so its transpose takes directions back to the subject.
  const toSubject = (v: ArrayLike<number>) => perAxis((axis) => dot(view.slice(axis * 4), v));
  return {
    transform,
    eye: toSubject(perAxis((axis) => -view[12 + axis])),
    light: toSubject(normalize([-0.45, 0.65, 0.62])),
    near,
  };
}
