import type { Rgba } from '../../frame/state.js';
import type { Solid } from '../../geometry/solid/solid.js';
import type { Vec3 } from '../../geometry/vector.js';
import { checkbox, select } from '../../host/controls.js';
import { Figure3d, FIGURE_3D_SETTINGS } from '../../host/figure-3d.js';
import type { Scene } from '../../host/scene.js';
import { allValid, COLOR, flag, itemsIn, nameIn, oneOf, withDefault } from '../../host/values.js';
import type { Setting, Settings } from '../../host/values.js';
import { obliquePlane, planeControls, planeOn, PLANES, textOfPlanes } from './planes.js';
import type { Slant } from './planes.js';
import { isPlainSection, plainSectionFrames, SECTION_METHODS } from './technique.js';
import type { SectionMethod } from './technique.js';

const CAP_COLORS: Setting<(Rgba | null)[]> = {
  parse: (value, resolveColor) =>
    allValid(
      itemsIn(value).map((item) =>
        nameIn(item) === 'none' ? null : COLOR.parse(item, resolveColor),
      ),
    ),
  allowed: 'a CSS colour or none, or several separated by ";"',
};

export const SECTION_SETTINGS = {
  ...FIGURE_3D_SETTINGS,
  plane: PLANES,
  cutaway: flag('cutaway'),
  capColor: withDefault(CAP_COLORS, 'red'),
  hatch: flag('hatch'),
  method: withDefault(oneOf(SECTION_METHODS), 'winding'),
};

export type SectionSettings = Settings<typeof SECTION_SETTINGS>;

/** A solid cut by planes, with the cut faces capped through the stencil. */
export abstract class SectionFigure<S extends SectionSettings> extends Figure3d<S> {
  /** Removes the points where n·p > d. Without d it cuts the centre. Default: an oblique cut. */
  declare plane: string | readonly number[] | readonly (string | readonly number[])[] | undefined;
  /** Removes only what all the planes remove: a corner. */
  declare cutaway: boolean;
  /** The cap's colour, unlit. `none` leaves the cut open. A list colours a model's parts in turn. */
  declare capColor: string | readonly string[];
  /** Draws section lines on the cap. */
  declare hatch: boolean;
  /** `winding` is right for any closed model. The other two are the textbook's, with their faults. */
  declare method: SectionMethod;

  protected abstract readonly slant: Slant;

  /** Each plane's last direction that was not an axis, for the reader to go back to. */
  readonly #tilted: Vec3[] = [];
  #drawnPlanes?: () => string;

  /**
   * The default cut faces the author's camera. Once the reader has moved that, the two
   * properties must still describe the picture together.
   * @internal
   */
  override readSetting(name: string): unknown {
    return (
      super.readSetting(name) ??
      (name === 'plane' && this.movedCamera() ? this.#drawnPlanes?.() : undefined)
    );
  }

  protected sectionScene(
    settings: S,
    solid: Solid,
    color: Rgba,
    notices?: readonly string[],
    technique?: typeof plainSectionFrames,
  ): Scene {
    const { cutaway, hatch, method, capColor: capColors } = settings;
    const oblique = obliquePlane(settings, solid, this.slant);
    const given = settings.plane ?? [oblique];
    given.forEach(
      ({ normal }, i) => normal.some((n) => Math.abs(n) === 1) || (this.#tilted[i] = normal),
    );
    const planes = given.map((plane) => planeOn(solid, plane));
    this.#drawnPlanes = () => textOfPlanes(solid, planes);
    const distinct = [...new Map(planes.map((plane) => [`${plane}`, plane])).values()];
    const options = { planes: distinct, cutaway, hatch, method, color, capColors };
    const scene: Scene = this.cameraScene(settings, solid, (camera) => frames(camera));
    const framesOf =
      technique ??
      (this.cameraIsOutside && isPlainSection(options)
        ? plainSectionFrames
        : this.resources.chunk(() => import('./section-general.js')).sectionFrames);
    const frames = this.resources.keep('cut', [framesOf, solid, JSON.stringify(options)], () =>
      framesOf(solid, options),
    );
    return {
      ...scene,
      notices,
      controls: () => [
        planeControls(
          solid,
          planes,
          (i) => this.#tilted[i] ?? oblique.normal,
          (text) => (this.plane = text),
        ),
        select('Method', method, SECTION_METHODS, (value) => (this.method = value)),
        checkbox('Hatch', hatch, (value) => (this.hatch = value)),
        planes[1] && checkbox('Cutaway', cutaway, (value) => (this.cutaway = value)),
      ],
    };
  }

  protected describeSection(subject: string, { plane, capColor, method }: S): string {
    const by = plane?.[1] ? `${plane.length} planes` : 'a plane';
    const cut = capColor.some(Boolean) ? `capped by the ${method} method` : 'left open';
    return `A ${subject} cut by ${by}, with the cut ${cut}.`;
  }
}
