import { html } from 'lit';
import type { Frame, View } from '../frame/frame.js';
import { cameraFor, limitOrbit } from '../geometry/camera.js';
import type { Camera, Orbit, Subject, Viewpoint } from '../geometry/camera.js';
import { addScaled, type Vec2, type Vec3 } from '../geometry/vector.js';
import { AT_REST, joinMount, leaveMount, secondsTurned, setPaused } from './camera-mount.js';
import { FIGURE_SETTINGS } from './figure-settings.js';
import { Figure } from './figure.js';
import { reducedMotion } from './page-watch.js';
import type { Gestures, Scene } from './scene.js';
import {
  flag,
  invalidValue,
  numberFrom,
  numbersIn,
  oneOf,
  POINT,
  TEXT,
  withDefault,
} from './values.js';
import type { Setting, Settings, SettingTable } from './values.js';

const AUTO_ROTATE: Setting<boolean | Vec2> = {
  parse(value, resolveColor) {
    const rates = numbersIn(value);
    return rates.length === 2
      ? [rates[0], rates[1]]
      : flag('auto-rotate').parse(value, resolveColor);
  },
  allowed: 'present, absent, or two rates in radians a second: x y',
};

export const FIGURE_3D_SETTINGS = {
  ...FIGURE_SETTINGS,
  cameraPosition: POINT,
  cameraTarget: POINT,
  fov: withDefault(numberFrom(1, 170), 40),
  autoRotate: withDefault(AUTO_ROTATE, false),
  up: withDefault(oneOf(['y', 'z']), 'y'),
  sync: TEXT,
};

export type Figure3dSettings = Settings<typeof FIGURE_3D_SETTINGS>;

const RADIANS_PER_PIXEL = 0.008;
const RADIANS_PER_KEY = Math.PI / 24;
const ZOOM_KEYS: Record<string, number> = { '+': 1.15, '=': 1.15, '-': 1 / 1.15 };

/**
 * A figure with a camera, which the reader can orbit and other figures can share.
 *
 * @csspart pause - The button that pauses `auto-rotate`.
 */
export abstract class Figure3d<S extends Figure3dSettings = Figure3dSettings> extends Figure<S> {
  static override settings: SettingTable = FIGURE_3D_SETTINGS;

  /** Where the camera is, in the model's units. Default: a three-quarter view that fits it. */
  declare cameraPosition: string | Vec3 | undefined;
  /** What the camera looks at. Default: the object's centre. */
  declare cameraTarget: string | Vec3 | undefined;
  /** The vertical field of view, in degrees. */
  declare fov: number;
  /** Turns the object, with a pause button. It starts paused under reduced motion. */
  declare autoRotate: boolean | string | Vec2;
  /** The model's axis that points up. */
  declare up: 'y' | 'z';
  /** Figures with the same name share one camera. */
  declare sync: string | undefined;

  readonly #member = (clockChanged: boolean) => {
    if (clockChanged) this.requestUpdate();
    if (this.#wasOutside && !this.cameraIsOutside) this.refresh();
    this.painter.invalidate();
  };
  #mount = joinMount('', this.#member);
  /** Undefined while the figure is off the page. */
  #mountName?: string;
  #motionReduced?: boolean;
  #wasOutside = false;
  /** The store's count of writes to each camera setting, when it was last passed to the mount. */
  #passedOn: Record<string, number> = {};
  #movedPosition?: () => string | undefined;

  /** @internal */
  override readSetting(name: string): unknown {
    return (name === 'cameraPosition' && this.movedCamera()) || super.readSetting(name);
  }

  /** The camera's position, if it is not where the author last put it. */
  protected movedCamera(): string | false | undefined {
    return (
      this.store.writes.cameraPosition === this.#passedOn.cameraPosition && this.#movedPosition?.()
    );
  }

  /**
   * The part of a scene that is about the camera. `rates` are those of a bare `auto-rotate`.
   * @internal
   */
  cameraScene(
    settings: Figure3dSettings,
    subject: Subject,
    frame: (camera: Camera, view: View) => Frame,
    rates: Vec2 = [0, 0.35],
  ): Scene {
    const { autoRotate, up, cameraPosition, cameraTarget = subject.centre } = settings;
    if (`${cameraPosition}` === `${cameraTarget}`) {
      throw invalidValue(
        'cameraPosition',
        this.store.given.cameraPosition,
        'away from the camera-target',
      );
    }
    const mount = this.#mountFor(settings);
    const viewpoint = (): Viewpoint => ({
      position: mount.cameraPosition,
      target: mount.cameraTarget,
      fov: mount.fov ?? settings.fov,
      up,
      orbit: mount.orbit,
    });
    let aspect = 1.5;
    this.#movedPosition = () =>
      mount.orbit === AT_REST && `${mount.cameraPosition}` === `${cameraPosition}`
        ? undefined
        : addScaled(subject.centre, cameraFor(viewpoint(), subject, aspect).eye, 1)
            .map((value) =>
              Number(value.toFixed(Math.max(0, 4 - Math.floor(Math.log10(subject.radius))))),
            )
            .join(' ');

    const [aboutX, aboutUp] = autoRotate === true ? rates : autoRotate || [0, 0];
    if (autoRotate && mount.paused === undefined) {
      this.#motionReduced = reducedMotion().matches;
      setPaused(mount, this.#motionReduced);
    }
    return {
      frame(view) {
        const seconds = secondsTurned(mount);
        aspect = view.width / view.height;
        return frame(
          cameraFor(viewpoint(), subject, aspect, [aboutX * seconds, aboutUp * seconds]),
          view,
        );
      },
      animated: () => !!autoRotate && !mount.paused,
      overlay: () => (autoRotate ? this.#pauseButton() : undefined),
      gestures: settings.controls
        ? this.#orbitGestures((orbit) => limitOrbit(viewpoint(), subject, orbit))
        : undefined,
    };
  }

  /** Whether the camera is sure to be outside the subject. The scene is built again if that ends. */
  protected get cameraIsOutside(): boolean {
    const { cameraPosition, cameraTarget, orbit } = this.#mount;
    return !cameraPosition && !cameraTarget && orbit.zoom >= 1;
  }

  protected override pageChanged(): void {
    super.pageChanged();
    const { matches } = reducedMotion();
    if (matches && this.#motionReduced === false && this.#mount.paused === false)
      setPaused(this.#mount, true);
    this.#motionReduced = matches;
  }

  protected override leavePage(): void {
    super.leavePage();
    leaveMount(this.#mountName ?? '', this.#mount, this.#member);
    this.#mountName = undefined;
  }

  /** Joins the mount that `sync` names, and passes on what the author has just set. */
  #mountFor(settings: Figure3dSettings) {
    const name = (this.isConnected && settings.sync?.toLowerCase()) || '';
    if (name !== this.#mountName) {
      leaveMount(this.#mountName ?? '', this.#mount, this.#member);
      this.#mount = joinMount(name, this.#member, this.#mount);
      this.#mountName = name;
    }
    const mount = this.#mount;
    this.#wasOutside = false;
    for (const key of ['cameraPosition', 'cameraTarget', 'fov'] as const) {
      if (this.store.writes[key] === this.#passedOn[key]) continue;
      Object.assign(
        mount,
        { [key]: settings[key] },
        key === 'cameraPosition' && { orbit: AT_REST },
      );
      mount.members.forEach((member) => member(false));
    }
    this.#passedOn = { ...this.store.writes };
    this.#wasOutside = this.cameraIsOutside;
    return mount;
  }

  #orbitGestures(limit: (orbit: Orbit) => Orbit): Gestures {
    const mount = this.#mount;
    const moveTo = (orbit: Orbit) => {
      mount.orbit = orbit;
      mount.members.forEach((member) => member(false));
      return true;
    };
    const move = ([x, y]: Vec2, radians: number, closer = 1) => {
      const { yaw, pitch, zoom } = mount.orbit;
      return moveTo(
        limit({ yaw: yaw - x * radians, pitch: pitch + y * radians, zoom: zoom / closer }),
      );
    };
    let atDown = mount.orbit;
    return {
      help: 'Arrow keys turn it, plus and minus zoom, and Home goes back.',
      down: () => (atDown = mount.orbit),
      drag: (_, movement) => move(movement, RADIANS_PER_PIXEL),
      // The start of a swipe that scrolls the page should not leave the camera nudged.
      up: (cancelled) => void (cancelled && moveTo(atDown)),
      zoom: (factor) => move([0, 0], 0, factor),
      key({ key, ctrlKey, metaKey }, arrow) {
        if (ctrlKey || metaKey) return undefined;
        if (key === 'Home') return moveTo(AT_REST);
        return arrow[0] || arrow[1] || ZOOM_KEYS[key]
          ? move(arrow, RADIANS_PER_KEY, ZOOM_KEYS[key])
          : undefined;
      },
    };
  }

  #pauseButton() {
    const { paused } = this.#mount;
    return html`<button
      class="corner"
      part="button pause"
      aria-label=${paused ? 'Play' : 'Pause'}
      @click=${() => setPaused(this.#mount, !paused)}
    >
      <svg viewBox="0 0 12 12" aria-hidden="true">
        <path d=${paused ? 'M3 1l8 5-8 5z' : 'M2 1h3v10H2zM7 1h3v10H7z'} />
      </svg>
    </button>`;
  }
}
