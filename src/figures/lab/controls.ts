import { html, type TemplateResult } from 'lit';
import { button, select, slider } from '../../host/controls.js';
import { msg, str } from '../../text/messages.js';
import type { Editor } from './editor.js';
import { withPlaneOffset } from './language/program.js';
import { presetText } from './presets.js';
import type { LabContext } from './program-text.js';
import type { Runner } from './runner.js';
import { PRESET_NAMES, type PresetName } from './settings.js';

const MAX_SLIDERS = 3;

/** Stands in the list of presets for the author's own program. */
const ORIGINAL = 'original';

export interface LabState {
  readonly text: string;
  readonly preset: PresetName;
  /** Whether the author's own program, and not a preset, lies under the reader's edits. */
  readonly hasOwnProgram: boolean;
  /** Of a sphere about the origin that holds every solid. */
  readonly reach: number;
  readonly runner: Runner;
  readonly editor: Editor;
}

function planeSliders({ text, reach, runner }: LabState, { edit }: LabContext) {
  const { planeOffsets = [] } = runner.program ?? {};
  return planeOffsets.slice(0, MAX_SLIDERS).map((offset) => {
    const { value, line } = offset;
    const limit = Math.ceil(Math.max(reach, Math.abs(value)) * 10) / 10;
    return slider(
      planeOffsets.length > 1 ? msg(str`Plane on line ${line}`) : msg('Plane'),
      value,
      [-limit, limit, 0.01],
      (moved) => edit({ code: withPlaneOffset(text, offset, moved) }),
      value.toFixed(2),
    );
  });
}

export function labControls(state: LabState, context: LabContext): TemplateResult {
  const { text, preset, hasOwnProgram, runner, editor } = state;
  const isPicked = !!context.edited('preset');
  const reset = () => context.revert('code', 'preset');
  // A preset alone would give way to the author's program.
  const pick = (preset: PresetName) =>
    context.edit({ preset, code: hasOwnProgram ? presetText(preset) : undefined });
  const presets = select(
    msg('Preset'),
    hasOwnProgram && !isPicked ? ORIGINAL : preset,
    hasOwnProgram ? [ORIGINAL, ...PRESET_NAMES] : PRESET_NAMES,
    (name) => (name === ORIGINAL ? reset() : pick(name)),
    { original: msg('original') },
  );
  // The sliders outlast an error, so that the editor does not jump while the reader types.
  return html`<div class="lab">
    <div class="toolbar">
      ${presets}
      <fieldset class="planes" role="none" ?disabled=${!!runner.error}>
        ${planeSliders(state, context)}
      </fieldset>
      ${button(msg('Reset'), reset, !isPicked && context.edited('code') === undefined)}
    </div>
    ${editor.render(text, runner.error?.line, (code) => context.edit({ code }))}
  </div>`;
}
