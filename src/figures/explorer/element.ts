import { define } from '../../host/define.js';
import { Figure } from '../../host/figure.js';
import { lazySettings } from '../../host/lazy-settings.js';
import type { Scene } from '../../host/scene.js';
import type { SettingTable } from '../../host/values.js';
import type { BlendPresetName } from './presets.js';
import type { ExplorerSettings } from './settings.js';

const chunk = () => import('./scene.js');

/**
 * Blends a source into a destination with any factors and equation, and shows the arithmetic.
 *
 * @tag blend-explorer
 * @csspart inputs - The source, the destination and the result, side by side.
 * @csspart formula - The arithmetic for one pixel.
 * @csspart calls - The GL calls.
 * @csspart sheet - The thumbnails of every pair of factors.
 */
export class BlendExplorer extends Figure<ExplorerSettings> {
  static override settings = lazySettings(
    Figure.settings,
    'source destination srcFactor dstFactor equation srcAlphaFactor dstAlphaFactor alphaEquation constant premultiply preset',
  );

  /** What is drawn: a CSS colour or `url(...)`, not premultiplied. Default: a sun with haloes. */
  declare source: string | undefined;
  /** What the buffer holds: a CSS colour or `url(...)`, not premultiplied. Default: a landscape. */
  declare destination: string | undefined;
  /** Multiplies the source. Default: `SRC_ALPHA`, or the preset's. */
  declare srcFactor: string | undefined;
  /** Multiplies the destination. Default: `ONE_MINUS_SRC_ALPHA`, or the preset's. */
  declare dstFactor: string | undefined;
  /** Combines the two products. Default: `FUNC_ADD`. */
  declare equation: string | undefined;
  /** Multiplies the source's alpha. Default: as for colour. */
  declare srcAlphaFactor: string | undefined;
  /** Multiplies the destination's alpha. Default: as for colour. */
  declare dstAlphaFactor: string | undefined;
  /** Combines the two alphas. Default: as for colour. */
  declare alphaEquation: string | undefined;
  /** The blend colour, which the four constant factors read. */
  declare constant: string | undefined;
  /** Multiplies both inputs' colours by their alphas first. */
  declare premultiply: boolean | undefined;
  /** Ready factors, which the other settings override. */
  declare preset: BlendPresetName | undefined;

  protected override settingTable(): SettingTable {
    return this.resources.chunk(chunk).SETTINGS;
  }

  protected override scene(settings: ExplorerSettings): Scene {
    return this.resources.chunk(chunk).scene(this, settings);
  }

  protected override describe(settings: ExplorerSettings): string {
    return this.resources.chunk(chunk).describe(settings);
  }
}

define('blend-explorer', BlendExplorer);

declare global {
  interface HTMLElementTagNameMap {
    'blend-explorer': BlendExplorer;
  }
}
