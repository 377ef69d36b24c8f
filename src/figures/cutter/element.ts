import type { Vec2 } from '../../geometry/vector.js';
import { define } from '../../host/define.js';
import { Figure } from '../../host/figure.js';
import { lazySettings } from '../../host/lazy-settings.js';
import type { Scene } from '../../host/scene.js';
import type { SettingTable } from '../../host/values.js';
import type { CutterSession } from './eraser.js';
import type { CutterSettings } from './scene.js';

const chunk = () => import('./scene.js');

/**
 * A layer in which the reader erases holes, by blending with `ZERO, ONE_MINUS_SRC_ALPHA`.
 *
 * @tag blend-cutter
 */
export class BlendCutter extends Figure<CutterSettings> {
  static override settings = lazySettings(Figure.settings, 'destination brush brushSize cuts');

  /** The layer: a CSS colour or `url(...)`. Default: a landscape. */
  declare destination: string | undefined;
  /** `hard` (the default), `soft`, or the `url(...)` of an image whose alpha erases. */
  declare brush: string;
  /** The brush's diameter, in CSS pixels. Default: 48. */
  declare brushSize: number;
  /** Holes to start with: `x y` pairs from 0 to 1, y down. Reading it adds the reader's. */
  declare cuts: string | readonly number[] | readonly Vec2[] | undefined;
  /** @internal */
  declare session?: CutterSession;

  /** Mends the reader's holes. Those of `cuts` stay. */
  reset(): void {
    this.session?.reset();
  }

  /** @internal */
  override readSetting(name: string): unknown {
    return this.session?.readSetting(name) ?? super.readSetting(name);
  }

  protected override settingTable(): SettingTable {
    return this.resources.chunk(chunk).SETTINGS;
  }

  protected override scene(settings: CutterSettings): Scene {
    return this.resources.chunk(chunk).scene(this, settings);
  }

  protected override describe(settings: CutterSettings): string {
    return this.resources.chunk(chunk).describe(settings);
  }
}

define('blend-cutter', BlendCutter);

declare global {
  interface HTMLElementTagNameMap {
    'blend-cutter': BlendCutter;
  }
}
