import { html } from 'lit';
import { loadFile } from '../../formats/load-file.js';
import { button, select, slider } from '../../host/controls.js';
import { FIGURE_3D_SETTINGS } from '../../host/figure-3d.js';
import { adoptStyles, implySettings } from '../../host/lazy-scene.js';
import { CHECKERED } from '../../host/lazy-settings.js';
import { keepToReservedRoom } from '../../host/reserved-room.js';
import type { Scene } from '../../host/scene.js';
import { oneOf, TEXT, withDefault, type Setting, type Settings } from '../../host/values.js';
import { childCode } from './child-code.js';
import { EDITOR_STYLES } from './editor-styles.js';
import { Editor } from './editor.js';
import type { StencilLab } from './element.js';
import { LabSession } from './lab-session.js';
import { programFrame, withPlaneOffset, type Program } from './language/program.js';
import { MAX_PROGRAM_BYTES } from './language/syntax.js';
import { PRESET_NAMES, PRESETS } from './presets.js';

/** Not trimmed, so that lines keep their numbers and the reader can end with a space. */
const CODE: Setting<string> = {
  parse: (value) => (typeof value === 'string' ? value : undefined),
  allowed: 'text',
};

export const SETTINGS = {
  ...FIGURE_3D_SETTINGS,
  ...CHECKERED,
  code: CODE,
  src: TEXT,
  preset: withDefault(oneOf(PRESET_NAMES), 'default-value'),
};

export type LabSettings = Settings<typeof SETTINGS>;

export const DESCRIPTION = 'The picture that a list of GL calls draws.';

/** Holds a cube of side 1. */
const UNIT_RADIUS = Math.sqrt(3) / 2;
const MAX_SLIDERS = 3;
const CAPTIONS_IN_ALT = 4;
/** Stands in the list of presets for the author's own program. */
const ORIGINAL = 'original';

function readProgram(bytes: Uint8Array): string {
  if (bytes.length > MAX_PROGRAM_BYTES) throw new Error('it is longer than the limit of 1 MB.');
  const text = new TextDecoder().decode(bytes);
  if (/^\s*</.test(text)) throw new Error('it is a web page or other markup, not a list of calls.');
  return text;
}

/** The first of `code`, `src`, a `<pre>` and `preset`, with line ends as a text area has them. */
function programText(lab: StencilLab, session: LabSession, { src }: LabSettings): string {
  const { resources, store } = lab;
  const child = resources.keep('child', [lab.childVersion], () => childCode(lab));
  const source = src || child;
  session.followAuthor(source);
  // Read afresh, as that may have put back the author's values.
  const { code, preset } = lab;
  // A framework's empty attribute should not hide a program that is given another way.
  const hidesOther = !code?.trim() && !session.edited && (source || store.given.preset != null);
  const text =
    code != null && !hidesOther
      ? code
      : src
        ? resources.file('src', [src], (interest) => loadFile(src, readProgram, interest))
        : (child ?? PRESETS[preset!]);
  return text.replace(/\r\n?/g, '\n');
}

function describe({ steps }: Program): string {
  const captions = steps.slice(0, CAPTIONS_IN_ALT).map(({ step }) => step.caption);
  const rest = steps.length - captions.length;
  const more = rest ? [`Then ${rest} more step${rest > 1 ? 's' : ''}.`] : [];
  return [DESCRIPTION, ...captions, ...more].join(' ');
}

function planeSliders(session: LabSession, text: string) {
  const { planeOffsets = [], reach = 0 } = session.program ?? {};
  return planeOffsets.slice(0, MAX_SLIDERS).map((offset) => {
    const { value, line } = offset;
    const limit = Math.ceil(Math.max(reach, UNIT_RADIUS, Math.abs(value)) * 10) / 10;
    return slider(
      planeOffsets.length > 1 ? `Plane on line ${line}` : 'Plane',
      value,
      [-limit, limit, 0.01],
      (moved) => session.write(withPlaneOffset(text, offset, moved)),
      value.toFixed(2),
    );
  });
}

function controls(session: LabSession, editor: Editor, { preset }: LabSettings, text: string) {
  const { hasOwnProgram, edited, error } = session;
  const presets = select(
    'Preset',
    hasOwnProgram && !session.picked ? ORIGINAL : preset,
    hasOwnProgram ? [ORIGINAL, ...PRESET_NAMES] : PRESET_NAMES,
    (name) => (name === ORIGINAL ? session.reset() : session.pick(name)),
  );
  // The sliders outlast an error, so that the editor does not jump while the reader types.
  return html`<div class="lab">
    <div class="toolbar">
      ${presets}
      <fieldset class="planes" role="none" ?disabled=${!!error}>
        ${planeSliders(session, text)}
      </fieldset>
      ${button('Reset', () => session.reset(), !edited)}
    </div>
    ${editor.render(text, error?.line, (code) => session.write(code))}
  </div>`;
}

export function scene(lab: StencilLab, settings: LabSettings): Scene {
  const session = lab.resources.keep('session', [], () => new LabSession(lab));
  const editor = lab.resources.keep('editor', [], () => new Editor());
  const text = programText(lab, session, settings);
  implySettings(lab, { code: text });
  session.run(text);
  adoptStyles(lab, EDITOR_STYLES, settings.controls);
  if (settings.controls) keepToReservedRoom(lab);

  const { program, error } = session;
  const reach = Math.max(program?.reach ?? 0, UNIT_RADIUS);
  const throughCamera = lab.cameraScene(
    settings,
    { centre: [0, 0, 0], radius: UNIT_RADIUS, reach },
    (camera) => (program ? programFrame(program, camera.transform) : { steps: [] }),
  );
  const notice = program?.steps.length ? program.notice : 'The program draws nothing.';
  return {
    // Flat draws do not pass through the camera, so there is nothing to turn.
    ...(program?.reach ? throughCamera : { frame: throughCamera.frame }),
    controls: () => controls(session, editor, settings, text),
    tall: true,
    alt: program && describe(program),
    notices: notice && !error ? [notice] : undefined,
    error: error && `${error.message}${program ? '\nThe picture is out of date.' : ''}`,
  };
}
