import { html, nothing, type TemplateResult } from 'lit';
import { guard } from 'lit/directives/guard.js';
import { live } from 'lit/directives/live.js';
import { tokensOf, type Token } from '../../techniques/lab/tokens.js';

/** Past this many characters the editor is a plain text area, so that typing stays quick. */
const MAX_COLORED = 40_000;

type Piece = readonly [look: string, text: string];

function lookOf({ kind, text }: Token): string {
  if (kind === 'comment') return kind;
  if (kind === 'number' || kind === 'string' || /^(true|false)$/.test(text)) return 'literal';
  return kind === 'name' && /[A-Z]{2}$/.test(text) ? 'constant' : '';
}

function coloredLines(program: string): Piece[][] {
  const lines: Piece[][] = [[]];
  for (const token of tokensOf(program)) {
    const look = lookOf(token);
    token.text.split('\n').forEach((text, i) => {
      if (i) lines.push([]);
      lines.at(-1)!.push([look, text]);
    });
  }
  return lines;
}

const pieceTemplate = ([look, text]: Piece) =>
  look ? html`<span class=${look}>${text}</span>` : text;

function lineTemplate(pieces: Piece[], isWrong: boolean): TemplateResult {
  const text = guard([`${pieces}`], () => pieces.map(pieceTemplate));
  return html`<div class=${isWrong ? 'line wrong' : 'line'}>${text}</div>`;
}

/** A native text area, whose letters are invisible, over a coloured and numbered copy of them. */
export function editor(
  program: string,
  errorLine: number | undefined,
  edit: (program: string) => void,
): TemplateResult {
  const lines = program.length > MAX_COLORED ? undefined : coloredLines(program);
  const copy = lines?.map((pieces, i) => lineTemplate(pieces, i + 1 === errorLine));
  return html`<div class="editor ${lines ? 'colored' : ''}" part="editor">
    <div class="page">
      <div class="copy" aria-hidden="true">${copy}</div>
      <textarea
        aria-label="Program"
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
