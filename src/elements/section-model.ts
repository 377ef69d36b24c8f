import { builtInSolid, SOLID_NAMES, type SolidName } from '../geometry/built-in-solids.js';
import type { Rgba } from '../pipeline/state.js';
import { define } from './core/define.js';
import { geometryAt } from './core/geometry-src.js';
import type { Scene } from './core/scene.js';
import { COLOR, invalidValue, oneOf, TEXT, withDefault, type Settings } from './core/values.js';
import { SECTION_SETTINGS, SectionFigure } from './section/section-figure.js';

const SETTINGS = {
  ...SECTION_SETTINGS,
  shape: withDefault(oneOf(SOLID_NAMES), 'torus'),
  src: TEXT,
  color: COLOR,
};

type ModelSettings = Settings<typeof SETTINGS>;

const STEEL: Rgba = [0.66, 0.76, 0.9, 1];

/**
 * A built-in solid or your own model, cut by up to three planes and capped.
 *
 * @tag section-model
 */
export class SectionModel extends SectionFigure<ModelSettings> {
  static override settings = SETTINGS;

  /** The built-in solid to cut, where there is no `src`. */
  declare shape: SolidName;
  /** The URL of an STL, OBJ, glTF or GLB file. */
  declare src: string | undefined;
  /** The surface's colour, which tints a model's own. Default: the model's, or steel blue. */
  declare color: string | undefined;

  protected override scene(settings: ModelSettings): Scene {
    const { src, shape, color } = settings;
    if (!src) return this.sectionScene(settings, builtInSolid(shape), color ?? STEEL);
    const file = geometryAt(this.resources, src);
    if (file.kind !== 'model')
      throw invalidValue('src', src, 'an STL, OBJ, glTF or GLB model, not flat shapes');
    const own: Rgba = file.solid.mesh.colors ? [1, 1, 1, 1] : STEEL;
    return this.sectionScene(settings, file.solid, color ?? own, file.notices);
  }

  protected override describe(settings: ModelSettings): string {
    return this.describeSection(settings.src ? 'model' : settings.shape, settings);
  }
}

define('section-model', SectionModel);

declare global {
  interface HTMLElementTagNameMap {
    'section-model': SectionModel;
  }
}
