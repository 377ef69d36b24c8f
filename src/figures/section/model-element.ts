import { SOLID_NAMES, type SolidName } from '../../geometry/solid/solid.js';
import { define } from '../../host/define.js';
import type { Scene } from '../../host/scene.js';
import { COLOR, oneOf, TEXT, withDefault, type Settings } from '../../host/values.js';
import { SECTION_SETTINGS, SectionFigure } from './section-figure.js';

const SETTINGS = {
  ...SECTION_SETTINGS,
  shape: withDefault(oneOf(SOLID_NAMES), 'torus'),
  src: TEXT,
  color: COLOR,
};

export type ModelSettings = Settings<typeof SETTINGS>;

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

  /** Well to one side, so that the cut reads as a cut. */
  protected readonly slant = [-0.75, 0.3] as const;

  protected override scene(settings: ModelSettings): Scene {
    const { modelToCut } = this.resources.chunk(() => import('./scene.js'));
    return this.sectionScene(settings, ...modelToCut(this.resources, settings));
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
