import { ours } from '../contestants.js';

/** Ten lines: a disc marks the stencil, and a square is drawn round it. */
function lesson(i) {
  const [x, y] = [(i % 5) * 0.4 - 0.8, Math.floor(i / 5) * 0.5 - 0.75];
  const corners = [x - 0.18, y - 0.2, x + 0.18, y + 0.2].map((value) => value.toFixed(2));
  return `// Mark disc ${i + 1}, and draw round it.
gl.enable(gl.STENCIL_TEST);
gl.stencilFunc(gl.ALWAYS, ${i + 1}, 0xFF);
gl.stencilOp(gl.KEEP, gl.KEEP, gl.REPLACE);
color(1, 0.5, 0);
circle(${x.toFixed(2)}, ${y}, 0.12);
gl.stencilFunc(gl.NOTEQUAL, ${i + 1}, 0xFF);
gl.stencilOp(gl.KEEP, gl.KEEP, gl.KEEP);
color(0, 0.4, 1);
rect(${corners.join(', ')});`;
}

const PROGRAM = Array.from({ length: 20 }, (_, i) => lesson(i)).join('\n');

/** Types `text(i)` into the editor, over `length` characters at `at`. */
const typing = (at, length, text) => ({
  contestants: {
    async ours(options) {
      const entry = await ours(
        'stencil-lab',
        { controls: true, code: PROGRAM },
        options,
        (_, i) => {
          editor.setSelectionRange(at, at + length);
          document.execCommand('insertText', false, text(i));
        },
      );
      Object.assign(entry.element.style, { height: '', bottom: 'auto' });
      const editor = entry.element.shadowRoot.querySelector('textarea');
      editor.focus();
      return entry;
    },
  },
});

export default {
  'Lab of 200 lines, typing a digit': typing(PROGRAM.indexOf('0.5') + 2, 1, (i) => `${i % 4}`),
  // Every line below it moves.
  'Lab of 200 lines, typing Enter': typing(0, 0, () => '\n'),
};
