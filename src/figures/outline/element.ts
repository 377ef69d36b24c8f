import type { ContourFinder } from '../../geometry/solid/contours.js';
import { cubeMesh, cubeSolid } from '../../geometry/solid/cube.js';
import { SOLID_NAMES, type Solid, type SolidName } from '../../geometry/solid/solid.js';
import { define } from '../../host/define.js';
import { Figure3d, FIGURE_3D_SETTINGS } from '../../host/figure-3d.js';
import type { Scene } from '../../host/scene.js';
import { COLOR, numberFrom, oneOf, TEXT, withDefault, type Settings } from '../../host/values.js';
import { everyEdge, solidSilhouette, strokeFrame, type OutlineMethod } from './technique.js';

export const SHAPES = [...SOLID_NAMES, 'square', 'triangle'] as const;
export const METHODS = ['stroke', 'scale'] as const;

const SETTINGS = {
  ...FIGURE_3D_SETTINGS,
  shape: withDefault(oneOf(SHAPES), 'cube'),
  src: TEXT,
  color: withDefault(COLOR, 'red'),
  outlineColor: withDefault(COLOR, 'blue'),
  method: withDefault(oneOf(METHODS), 'stroke'),
  outlineWidth: withDefault(numberFrom(0, 200), 4),
  scale: withDefault(numberFrom(1, 10), 1.05),
};

export type OutlineSettings = Settings<typeof SETTINGS>;

const CUBE = cubeSolid(cubeMesh());

/**
 * An object with an outline, which the stencil keeps outside its silhouette.
 *
 * @tag stencil-outline
 */
export class StencilOutline extends Figure3d<OutlineSettings> {
  static override settings = SETTINGS;

  /** The built-in object, where there is no `src` or child `<svg>`. The last two are flat. */
  declare shape: SolidName | 'square' | 'triangle';
  /** The URL of a model (STL, OBJ, glTF, GLB) or of flat shapes (SVG, GeoJSON). */
  declare src: string | undefined;
  /** The object's colour. A model that has its own keeps them unless this is set. */
  declare color: string;
  /** The outline's colour, unlit. */
  declare outlineColor: string;
  /** `stroke` is the same width everywhere. `scale` is the textbook's enlarged copy. */
  declare method: 'stroke' | 'scale';
  /** The width of a `stroke`, in CSS pixels. */
  declare outlineWidth: number;
  /** The size of the copy that `scale` draws. */
  declare scale: number;

  protected override scene(settings: OutlineSettings): Scene {
    const { resources } = this;
    const controls = settings.controls && resources.chunk(() => import('./controls.js'));
    const scene =
      settings.shape !== 'cube' || settings.method !== 'stroke' || settings.src || this.childSvg
        ? resources.chunk(() => import('./scene.js')).subjectScene(this, settings)
        : this.solidScene(settings, CUBE, everyEdge(CUBE), strokeFrame);
    return { ...scene, controls: () => controls && controls.outlineControls(this, settings) };
  }

  /** @internal */
  solidScene(
    settings: OutlineSettings,
    solid: Solid,
    findContours: ContourFinder,
    method: OutlineMethod,
    reach?: number,
  ): Scene {
    return this.cameraScene(settings, { ...solid, reach }, (camera, view) =>
      method(solidSilhouette(solid, findContours, camera, view), settings, view),
    );
  }

  protected override describe({
    src,
    shape,
    method,
    outlineWidth,
    scale,
  }: OutlineSettings): string {
    const how =
      method === 'stroke'
        ? `${outlineWidth} pixels wide`
        : `made from a copy ${scale} times its size`;
    return `A ${src || this.childSvg ? 'shape' : shape} with an outline ${how}.`;
  }
}

define('stencil-outline', StencilOutline);

declare global {
  interface HTMLElementTagNameMap {
    'stencil-outline': StencilOutline;
  }
}
