import type { Orbit } from '../geometry/camera.js';
import type { Vec3 } from '../geometry/vector.js';

export const AT_REST: Orbit = { yaw: 0, pitch: 0, zoom: 1 };

/** A camera and a clock, which the figures that `sync` by one name share. */
export interface CameraMount {
  cameraPosition?: Vec3;
  cameraTarget?: Vec3;
  fov?: number;
  orbit: Orbit;
  /** Seconds turned before the clock last started. */
  elapsed: number;
  /** When the clock started, in seconds. Undefined while it is stopped. */
  since?: number;
  /** Undefined until the first turning figure decides it. */
  paused?: boolean;
  readonly members: Set<(clockChanged: boolean) => void>;
}

type Member = (clockChanged: boolean) => void;

const shared = new Map<string, CameraMount>();

// Constant within a frame, so that synced figures show the very same moment.
const now = () => Number(document.timeline.currentTime) / 1000;

export const secondsTurned = ({ elapsed, since }: CameraMount): number =>
  elapsed + (since === undefined ? 0 : now() - since);

export function setPaused(mount: CameraMount, paused: boolean): void {
  mount.elapsed = secondsTurned(mount);
  mount.since = paused ? undefined : now();
  mount.paused = paused;
  mount.members.forEach((member) => member(true));
}

/** The mount called `name`, or else a new one that starts as a copy of `from`. */
export function joinMount(name: string, member: Member, from?: CameraMount): CameraMount {
  const mount = shared.get(name) ?? { orbit: AT_REST, elapsed: 0, ...from, members: new Set() };
  if (name) shared.set(name, mount);
  mount.members.add(member);
  return mount;
}

export function leaveMount(name: string, mount: CameraMount, member: Member): void {
  mount.members.delete(member);
  if (!mount.members.size && shared.get(name) === mount) shared.delete(name);
}
