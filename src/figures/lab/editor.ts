import { html, nothing, type TemplateResult } from 'lit';
import { guard } from 'lit/directives/guard.js';
import { live } from 'lit/directives/live.js';
import { repeat } from 'lit/directives/repeat.js';
import { msg } from '../../text/messages.js';
import { tokensOf, type Token } from './language/tokens.js';

/** Past this many characters the editor is a plain text area, so that typing stays quick. */
const MAX_COLORED = 40_000;

interface Piece {
  readonly look: string;
  text: string;
}

type Line = readonly Piece[];

function lookOf({ kind, text }: Token): string {
  if (kind === 'comment') return kind;
  if (kind === 'number' || kind === 'string' || /^(true|false)$/.test(text)) return 'literal';
  return kind === 'name' && /[A-Z]{2}$/.test(text) ? 'constant' : '';
}

function coloredLines(program: string): Line[] {
  const lines: Piece[][] = [[]];
  for (const token of tokensOf(program)) {
    const look = lookOf(token);
    token.text.split('\n').forEach((text, i) => {
      if (i) lines.push([]);
      const line = lines.at(-1)!;
      const last = line.at(-1);
      if (last?.look === look) last.text += text;
      else if (text) line.push({ look, text });
    });
  }
  return lines;
}

const isSame = (a: Line, b: Line) =>
  a.length === b.length && a.every(({ look, text }, i) => look === b[i].look && text === b[i].text);

/** `lines`, with the objects of `earlier` before and after the part that an edit has changed. */
function reusing(earlier: readonly Line[], lines: readonly Line[]): Line[] {
  const most = Math.min(earlier.length, lines.length);
  let [head, tail] = [0, 0];
  while (head < most && isSame(earlier[head], lines[head])) head++;
  while (head + tail < most && isSame(earlier.at(-1 - tail)!, lines.at(-1 - tail)!)) tail++;
  return [
    ...earlier.slice(0, head),
    ...lines.slice(head, lines.length - tail),
    ...earlier.slice(earlier.length - tail),
  ];
}

const pieceTemplate = ({ look, text }: Piece) =>
  look ? html`<span class=${look}>${text}</span>` : text;

function lineTemplate(line: Line, isWrong: boolean): TemplateResult {
  const text = guard([line], () => line.map(pieceTemplate));
  return html`<div class=${isWrong ? 'line wrong' : 'line'}>${text}</div>`;
}

/** A native text area, whose letters are invisible, over a coloured and numbered copy of them. */
export class Editor {
  /** A line that an edit only moves keeps its elements. */
  #lines: readonly Line[] = [];

  render(
    program: string,
    errorLine: number | undefined,
    edit: (program: string) => void,
  ): TemplateResult {
    const colored = program.length <= MAX_COLORED;
    this.#lines = colored ? reusing(this.#lines, coloredLines(program)) : [];
    const copy = repeat(
      this.#lines,
      (line) => line,
      (line, i) => lineTemplate(line, i + 1 === errorLine),
    );
    return html`<div class="editor ${colored ? 'colored' : ''}" part="editor">
      <div class="page">
        <div class="copy" aria-hidden="true">${copy}</div>
        <textarea
          aria-label=${msg('Program')}
          aria-invalid=${errorLine ? 'true' : nothing}
          autocapitalize="off"
          autocomplete="off"
          autocorrect="off"
          spellcheck="false"
          translate="no"
          .value=${live(program)}
          @input=${(event: Event) => edit((event.target as HTMLTextAreaElement).value)}
        ></textarea>
      </div>
    </div>`;
  }
}
