import { html, nothing } from 'lit';
import type { Step } from '../../frame/frame.js';
import { hex } from '../../frame/print-calls.js';
import type { CompareFunc, PipelineState } from '../../frame/state.js';
import { toByte, type ChannelBlend } from '../../simulation/blend.js';
import type { ClearEntry, FragmentEntry, SkippedFace } from '../../simulation/history.js';
import { faceWords, fateWords, skippedWords } from '../words/fragment-words.js';
import { cssColor, decimal, depthPair, overChecker, stencilValue } from '../words/numbers.js';
import { clearWords, operationWords } from '../words/state-words.js';

const SIGNS: Partial<Record<CompareFunc, string>> = {
  LESS: '<',
  LEQUAL: '≤',
  GREATER: '>',
  GEQUAL: '≥',
  EQUAL: '=',
  NOTEQUAL: '≠',
};

const CHANNELS = ['R', 'G', 'B', 'A'];

/** A stored colour as the picture shows it, premultiplied, over a checker. */
function colorChip(color: ArrayLike<number>) {
  const over = (square: number) => cssColor(overChecker(color, square));
  const checker = `repeating-conic-gradient(${over(0)} 0 25%,${over(1)} 0 50%)`;
  return html`<i class="chip" .style=${`background:${checker}`}></i>`;
}

export const colorValue = (color: readonly number[]) =>
  html`<span class="whole">${colorChip(color)} ${color.join(', ')}</span>`;

const verdict = (passed: boolean) => html`<b>${passed ? 'passes' : 'fails'}</b>`;

/** One stage of a step or a fragment, for a description list. */
export const stageRow = (stage: string, words: unknown, changed = false) =>
  html`<div class=${changed ? 'changed' : nothing}>
    <dt>${stage}${changed ? html`<span class="unseen">, changed</span>` : nothing}</dt>
    <dd>${words}</dd>
  </div>`;

/** A line that names the event and shows any colour that it leaves, over its story. */
const headline = (name: string, detail: string, story: string, color?: readonly number[]) =>
  html`<span class="who"
      ><b>${name[0].toUpperCase()}${name.slice(1)}</b> <span class="quiet">${detail}</span></span
    >${color ? colorChip(color) : nothing}
    <span class=${story.includes(' ') ? 'story' : nothing}>${story}</span>`;

function stencilRows(entry: FragmentEntry, { stencil }: PipelineState) {
  const { stencilTest, stencilOp, stencilBefore, stencilAfter } = entry;
  if (!stencilTest || !stencilOp) return [];
  const { func, ref, mask, passed } = stencilTest;
  const sign = SIGNS[func];
  const comparison = sign
    ? html`<span class="whole">(ref ${hex(ref)} & ${hex(mask)})</span> ${sign}
        <span class="whole">(stored ${hex(stencilBefore)} & ${hex(mask)}),</span>
        <span class="whole"
          >so ${ref & mask} ${sign} ${stencilBefore & mask}: ${verdict(passed)}</span
        >`
    : html`<code>${func}</code> ${verdict(passed)}`;
  const writeMask = stencil.writeMask & 0xff;
  const through = writeMask < 0xff ? `, in bits ${hex(writeMask)}` : '';
  const write =
    stencilOp === 'KEEP'
      ? html`leaves <b class="whole">${stencilValue(stencilAfter)}</b>`
      : html`${operationWords(stencilOp, ref)}${through}:
          <b class="whole">${stencilValue(stencilBefore)} → ${stencilValue(stencilAfter)}</b>`;
  return [
    stageRow('Stencil test', comparison),
    stageRow('Stencil write', html`<code>${stencilOp}</code> ${write}`),
  ];
}

function depthRow({ depthTest, depth, depthBefore }: FragmentEntry) {
  if (!depthTest) return undefined;
  const sign = SIGNS[depthTest.func];
  const [own, stored] = depthPair(depth, depthBefore);
  const comparison = sign
    ? `${own} ${sign} stored ${stored}:`
    : html`<code>${depthTest.func}</code>`;
  return stageRow('Depth test', html`${comparison} ${verdict(depthTest.passed)}`);
}

const isClamped = ({ unclamped, result }: ChannelBlend) => Math.abs(unclamped - result) > 0.5 / 255;

/** In the buffer's own units, from 0 to 255. */
function blendCells(channel: ChannelBlend, stored: number): string[] {
  const { equation, srcFactor, dstFactor, unclamped } = channel;
  const bytes = (value: number) => decimal(value * 255, 1);
  const [source, destination] = [bytes(channel.source), bytes(channel.destination)];
  const terms = equation.startsWith('FUNC')
    ? [
        `${equation === 'FUNC_REVERSE_SUBTRACT' ? '−' : ''}${source} × ${decimal(srcFactor)}`,
        `${equation === 'FUNC_SUBTRACT' ? '−' : '+'} ${destination} × ${decimal(dstFactor)}`,
      ]
    : [`${equation.toLowerCase()}(${source},`, `${destination})`];
  const sum = bytes(unclamped);
  if (sum === `${stored}`) return [...terms, `= ${sum}`];
  if (isClamped(channel)) return [...terms, `= ${decimal(unclamped * 255, 0)} → ${stored}`];
  return [
    ...terms,
    Math.abs(unclamped * 255 - stored) < 1 ? `≈ ${stored}` : `= ${sum}, stored as ${stored}`,
  ];
}

function blendTable({ blend, colorAfter }: FragmentEntry, { colorMask }: PipelineState) {
  if (!blend) return nothing;
  const rows = blend.map((channel, i) => {
    const cells = colorMask[i] ? blendCells(channel, colorAfter[i]) : ['', '', 'not written'];
    return html`<tr>
      <th scope="row">${CHANNELS[i]}</th>
      ${cells.map((cell) => html`<td>${cell}</td>`)}
    </tr>`;
  });
  const titles = ['Blend', 'source', 'stored', blend.some(isClamped) ? 'clamped' : 'result'];
  return html`<table>
    <tr>
      ${titles.map((title) => html`<th scope="col">${title}</th>`)}
    </tr>
    ${rows}
  </table>`;
}

function colorRows(entry: FragmentEntry, { colorMask }: PipelineState) {
  const { outcome, blend, source, colorBefore, colorAfter } = entry;
  if (outcome !== 'drawn' || !colorMask.includes(true)) return stageRow('Colour', 'not written');
  const partial = !blend && colorMask.includes(false);
  const written = CHANNELS.filter((_, i) => colorMask[i]).join(', ');
  return [
    partial
      ? stageRow('Source', html`${colorValue(source.map(toByte))}, only ${written}`)
      : nothing,
    stageRow('Colour', html`${colorValue(colorBefore)} → ${colorValue(colorAfter)}`),
  ];
}

const list = (...rows: unknown[]) => (rows.some(Boolean) ? html`<dl>${rows}</dl>` : nothing);

export function fragmentRow(entry: FragmentEntry, { state }: Step, open: boolean) {
  const [test, write] = stencilRows(entry, state);
  const paints = entry.outcome === 'drawn' && state.colorMask.includes(true);
  const color = paints ? entry.colorAfter : undefined;
  return html`<details class="event ${entry.outcome}" ?open=${open}>
    <summary>
      ${headline(entry.name, faceWords(entry, state), fateWords(entry, state), color)}
    </summary>
    <div class="event-working">
      ${list(test, depthRow(entry), write)}${blendTable(entry, state)}${list(colorRows(entry, state))}
    </div>
  </details>`;
}

export function clearRow({ colorAfter }: ClearEntry, step: Step) {
  if (step.kind !== 'clear') return nothing;
  return html`<div class="event cleared">
    ${headline('clear', '', `Sets ${clearWords(step)}.`, step.color && colorAfter)}
  </div>`;
}

export function skippedRow(face: SkippedFace, { state }: Step) {
  return html`<div class="event skipped">
    ${headline(face.name, faceWords(face, state), skippedWords(face))}
  </div>`;
}
