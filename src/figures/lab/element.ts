import { define } from '../../host/define.js';
import { Figure3d } from '../../host/figure-3d.js';
import { lazySettings } from '../../host/lazy-settings.js';
import type { Scene } from '../../host/scene.js';
import type { SettingTable } from '../../host/values.js';
import type { PresetName } from './presets.js';
import type { LabSettings } from './scene.js';

const chunk = () => import('./scene.js');

/**
 * Runs a list of GL calls, which the reader can edit. They are parsed, never evaluated.
 *
 * @tag stencil-lab
 * @csspart editor - The program's editor.
 */
export class StencilLab extends Figure3d<LabSettings> {
  static override settings = lazySettings(Figure3d.settings, 'code src preset');

  /** The program. Reading it gives the text that runs, with the reader's edits. */
  declare code: string | undefined;
  /** The URL of a program, used where there is no `code`. A `<pre>` child comes next. */
  declare src: string | undefined;
  /** A ready lesson, used where no program is given. */
  declare preset: PresetName | undefined;

  protected override settingTable(): SettingTable {
    return this.resources.chunk(chunk).SETTINGS;
  }

  protected override scene(settings: LabSettings): Scene {
    return this.resources.chunk(chunk).scene(this, settings);
  }

  protected override describe(): string {
    return this.resources.chunk(chunk).DESCRIPTION;
  }
}

define('stencil-lab', StencilLab);

declare global {
  interface HTMLElementTagNameMap {
    'stencil-lab': StencilLab;
  }
}
