import { cameraScene } from '../../host/scene/camera.js';
import type { SceneMaker } from '../../host/scene/scene.js';
import { sentences } from '../../text/locale.js';
import { msg, str } from '../../text/messages.js';
import { childCode } from './child-code.js';
import { labControls } from './controls.js';
import { EDITOR_STYLES } from './editor-styles.js';
import { Editor } from './editor.js';
import { programFrame, type Program } from './language/program.js';
import { programText, type LabWork } from './program-text.js';
import { Runner } from './runner.js';
import type { LabSettings } from './settings.js';

/** Holds a cube of side 1. */
const UNIT_RADIUS = Math.sqrt(3) / 2;
const CAPTIONS_IN_ALT = 4;

function describe(steps: Program['steps'] = []): string {
  const captions = steps.slice(0, CAPTIONS_IN_ALT).map(({ step }) => step.caption);
  const rest = steps.length - captions.length;
  const more = rest === 1 ? msg('Then 1 more step.') : msg(str`Then ${rest} more steps.`);
  return sentences(
    msg('The picture that a list of GL calls draws.'),
    ...captions,
    rest > 0 && more,
  );
}

export const LAB: SceneMaker<LabSettings, LabWork> = {
  build(settings, context) {
    const runner = context.keep('runner', [], () => new Runner());
    const editor = context.keep('editor', [], () => new Editor());
    const child = context.keep('child', [context.children], () => childCode(context.children));
    // With line ends as a text area has them.
    const text = programText(settings, child, context).replace(/\r\n?/g, '\n');
    runner.run(text);

    const { program, error } = runner;
    const reach = Math.max(program?.reach ?? 0, UNIT_RADIUS);
    const throughCamera = cameraScene(
      settings,
      context,
      { centre: [0, 0, 0], radius: UNIT_RADIUS, reach },
      (camera) => (program ? programFrame(program, camera.transform) : { steps: [] }),
    );
    const source = settings.src || child;
    const hasOwnProgram = !!(source || context.authored.code?.trim());
    const state = { text, preset: settings.preset, hasOwnProgram, reach, runner, editor };
    const notice = program?.steps.length ? program.notice : msg('The program draws nothing.');
    return {
      ...throughCamera,
      // Flat draws do not pass through the camera, so there is nothing to turn.
      ...(!program?.reach && { animated: false, gestures: undefined }),
      controls: () => labControls(state, context),
      styles: settings.controls ? [EDITOR_STYLES] : [],
      alt: describe(program?.steps),
      notices: notice && !error ? [notice] : undefined,
      error:
        error &&
        (program ? `${error.message}\n${msg('The picture is out of date.')}` : error.message),
      implied: { code: text },
      // Another program from the author takes over from the reader's.
      edits: {
        names: ['code', 'preset'],
        subject: `${[context.revision('code'), context.revision('preset'), source]}`,
      },
    };
  },

  describe: () => describe(),
};
