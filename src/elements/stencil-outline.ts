import { runSliced } from '../formats/time-slicing.js';
import { builtInSolid, SOLID_NAMES, type SolidName } from '../geometry/built-in-solids.js';
import { topologyOf, type Topology } from '../geometry/contours.js';
import type { Solid } from '../geometry/solid.js';
import type { View } from '../pipeline/frame.js';
import {
  convexSilhouette,
  FLAT_SHAPES,
  outlineFrame,
  solidSilhouette,
} from '../techniques/outline.js';
import type { Silhouette } from '../techniques/outline.js';
import { select, slider } from './core/controls.js';
import { define } from './core/define.js';
import { Figure3d, FIGURE_3D_SETTINGS } from './core/figure-3d.js';
import { geometryAt } from './core/geometry-src.js';
import type { Scene } from './core/scene.js';
import { COLOR, numberFrom, oneOf, TEXT, withDefault, type Settings } from './core/values.js';

const SHAPES = [...SOLID_NAMES, 'square', 'triangle'] as const;
const METHODS = ['stroke', 'scale'] as const;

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

type OutlineSettings = Settings<typeof SETTINGS>;

/** Shared by every figure that outlines the same solid. */
const topologies = new WeakMap<Solid, Topology | Promise<Topology>>();

function topologyFor(solid: Solid): Topology | Promise<Topology> {
  if (!topologies.has(solid)) {
    const job = runSliced(topologyOf(solid));
    topologies.set(
      solid,
      job.then((topology) => (topologies.set(solid, topology), topology)),
    );
  }
  return topologies.get(solid)!;
}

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
    const { src, shape, method, outlineWidth, scale } = settings;
    const svg = src ? null : this.querySelector<SVGSVGElement>(':scope > svg');
    return {
      ...this.#subjectScene(settings, svg),
      controls: () => [
        src || svg ? undefined : select('Shape', shape, SHAPES, (value) => (this.shape = value)),
        select('Method', method, METHODS, (value) => (this.method = value)),
        method === 'stroke'
          ? slider(
              'Width',
              outlineWidth,
              [0, Math.max(24, outlineWidth), 0.5],
              (value) => (this.outlineWidth = value),
            )
          : slider(
              'Scale',
              scale,
              [1, Math.max(1.5, scale), 0.01],
              (value) => (this.scale = value),
            ),
      ],
    };
  }

  #subjectScene(settings: OutlineSettings, svg: SVGSVGElement | null): Scene {
    const { src, shape } = settings;
    const flatScene = (silhouette: (view: View) => Silhouette, notices?: readonly string[]) => ({
      frame: (view: View) => outlineFrame(silhouette(view), settings, view),
      notices,
    });
    const file = src ? geometryAt(this.resources, src) : undefined;
    if (file?.kind === 'model')
      return { ...this.#solidScene(settings, file.solid), notices: file.notices };
    if (file || svg) {
      const shapes = this.resources.keep('shapes', [], () => import('./shapes/outline-shapes.js'));
      const { silhouette, notices } = this.resources.keep(
        'drawing',
        [file ?? this.childVersion],
        () => shapes.silhouetteOf(file?.drawing ?? shapes.svgDrawing(svg!)),
      );
      return flatScene(silhouette, notices);
    }
    return shape === 'square' || shape === 'triangle'
      ? flatScene((view) => convexSilhouette(FLAT_SHAPES[shape], view))
      : this.#solidScene(settings, builtInSolid(shape));
  }

  #solidScene(settings: OutlineSettings, solid: Solid): Scene {
    const topology = this.resources.keep('topology', [solid], () => topologyFor(solid));
    const ownColors = !!solid.mesh.colors && this.store.given.color == null;
    const options = ownColors ? { ...settings, color: [1, 1, 1, 1] as const } : settings;
    const reach = solid.radius * (settings.method === 'scale' ? settings.scale : 1);
    return this.cameraScene(settings, { ...solid, reach }, (camera, view) =>
      outlineFrame(solidSilhouette(topology, camera, view, ownColors), options, view),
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
    return `A ${src || this.querySelector(':scope > svg') ? 'shape' : shape} with an outline ${how}.`;
  }
}

define('stencil-outline', StencilOutline);

declare global {
  interface HTMLElementTagNameMap {
    'stencil-outline': StencilOutline;
  }
}
