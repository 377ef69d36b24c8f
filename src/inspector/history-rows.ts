import { html, nothing } from 'lit';
import type { Step } from '../pipeline/frame.js';
import { toByte, type ChannelBlend } from '../pipeline/model/blend.js';
import type { ClearEntry, FragmentEntry, SkippedFace } from '../pipeline/model/history.js';
import { hex } from '../pipeline/print-calls.js';
import type { CompareFunc, PipelineState } from '../pipeline/state.js';
import { cssColor, decimal, depthPair, stencilValue } from './numbers.js';
import { clearWords, operationWords } from './state-words.js';

const SIGNS: Partial<Record<CompareFunc, string>> = {
  LESS: '<',
  LEQUAL: '≤',
  GREATER: '>',
  GEQUAL: '≥',
  EQUAL: '=',
  NOTEQUAL: '≠',
};

const OUTCOMES = {
  drawn: 'drawn',
  'stencil-failed': 'stopped by stencil',
  'depth-failed': 'stopped by depth',
};

const CHANNELS = ['R', 'G', 'B', 'A'];

/** A stored colour as the picture shows it, premultiplied, over a checker. */
export function colorChip(color: ArrayLike<number>) {
  const over = (grey: number) =>
    cssColor([0, 1, 2].map((i) => Math.round(color[i] + grey * (1 - color[3] / 255))));
  const checker = `repeating-conic-gradient(${over(255)} 0 25%,${over(204)} 0 50%)`;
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

function faceName({ name, face, cell, frontFacing }: FragmentEntry | SkippedFace) {
  const title = `${name[0].toUpperCase()}${name.slice(1)}${cell ? ` at (${cell.join(', ')})` : ''}`;
  const side = frontFacing ? 'front' : 'back';
  return html`<span class="face"
    >${title}${face && `, ${face}`} <span class="quiet">(${side}-facing)</span></span
  >`;
}

function stencilRows(entry: FragmentEntry, { stencil }: PipelineState) {
  const { stencilTest, stencilOp, stencilBefore, stencilAfter } = entry;
  if (!stencilTest || !stencilOp) return [];
  const { func, ref, mask, passed } = stencilTest;
  const sign = SIGNS[func];
  const comparison = sign
    ? html`<span class="whole">(ref ${hex(ref)} & ${hex(mask)})</span> ${sign}
        <span class="whole">(stored ${hex(stencilBefore)} & ${hex(mask)})</span>, so
        <span class="whole">${ref & mask} ${sign} ${stencilBefore & mask}</span>:`
    : html`<code>${func}</code>`;
  const writeMask = stencil.writeMask & 0xff;
  const through = writeMask < 0xff && stencilOp !== 'KEEP' ? `, in bits ${hex(writeMask)}` : '';
  return [
    stageRow('Stencil test', html`${comparison} ${verdict(passed)}`),
    stageRow(
      'Stencil write',
      html`<code>${stencilOp}</code> ${operationWords(stencilOp, ref)}${through}:
        <b class="whole">${stencilValue(stencilBefore)} → ${stencilValue(stencilAfter)}</b>`,
    ),
  ];
}

function depthRow({ depthTest, depth, depthBefore }: FragmentEntry) {
  if (!depthTest) return nothing;
  const sign = SIGNS[depthTest.func];
  const [own, stored] = depthPair(depth, depthBefore);
  const comparison = sign
    ? `${own} ${sign} stored ${stored}:`
    : html`<code>${depthTest.func}</code>`;
  return stageRow('Depth test', html`${comparison} ${verdict(depthTest.passed)}`);
}

/** In the buffer's own units, from 0 to 255. */
function blendLine(channel: ChannelBlend, stored: number) {
  const { equation, srcFactor, dstFactor, unclamped, result } = channel;
  const bytes = (value: number) => decimal(value * 255, 1);
  const [source, destination] = [bytes(channel.source), bytes(channel.destination)];
  const terms = [`${source} × ${decimal(srcFactor)}`, `${destination} × ${decimal(dstFactor)}`];
  if (equation === 'FUNC_REVERSE_SUBTRACT') terms.reverse();
  const sum = equation.startsWith('FUNC')
    ? terms.join(equation === 'FUNC_ADD' ? ' + ' : ' − ')
    : `${equation.toLowerCase()}(${source}, ${destination})`;
  const how = Math.abs(unclamped - result) > 1e-3 ? ', clamped to' : ' →';
  return `${sum} = ${bytes(unclamped)}${bytes(unclamped) === `${stored}` ? '' : `${how} ${stored}`}`;
}

function colorRows(entry: FragmentEntry, { colorMask }: PipelineState) {
  const { outcome, blend, source, colorBefore, colorAfter } = entry;
  if (outcome !== 'drawn') return nothing;
  if (!colorMask.includes(true)) return stageRow('Colour', 'not written');
  const lines = blend?.map(
    (channel, i) =>
      html`<div>
        <span class="channel quiet">${CHANNELS[i]}</span>
        ${colorMask[i] ? blendLine(channel, colorAfter[i]) : 'not written'}
      </div>`,
  );
  const partial = !blend && colorMask.includes(false);
  const written = CHANNELS.filter((_, i) => colorMask[i]).join(', ');
  return [
    lines && stageRow('Blend', lines),
    partial
      ? stageRow('Source', html`${colorValue(source.map(toByte))}, only ${written}`)
      : nothing,
    stageRow('Colour', html`${colorValue(colorBefore)} → ${colorValue(colorAfter)}`),
  ];
}

/** What a fragment changed, short enough for one line. */
function effect(
  { outcome, stencilBefore, stencilAfter, colorAfter }: FragmentEntry,
  writes: boolean,
) {
  const counts = stencilBefore !== stencilAfter;
  const words = outcome === 'drawn' && !writes ? 'passed' : OUTCOMES[outcome];
  return html`<span class="effect"
    >${counts ? `stencil ${stencilBefore} → ${stencilAfter}, ` : ''}${words}
    ${outcome === 'drawn' && writes ? colorChip(colorAfter) : nothing}</span
  >`;
}

export function fragmentRow(entry: FragmentEntry, { state }: Step, open: boolean) {
  const [test, write] = stencilRows(entry, state);
  return html`<details class="event ${entry.outcome}" ?open=${open}>
    <summary>${faceName(entry)} ${effect(entry, state.colorMask.includes(true))}</summary>
    <dl>${test}${depthRow(entry)}${write}${colorRows(entry, state)}</dl>
  </details>`;
}

export function clearRow({ colorAfter, stencilAfter }: ClearEntry, step: Step) {
  return html`<div class="event cleared">
    <span class="face">Clears ${step.kind === 'clear' ? clearWords(step) : ''}</span>
    <span class="effect">leaves stencil ${stencilAfter} ${colorChip(colorAfter)}</span>
  </div>`;
}

export function skippedRow(face: SkippedFace) {
  const why = face.by ? `clipped by the ${face.by}` : 'culled';
  return html`<div class="event skipped">
    ${faceName(face)} <span class="effect">${why}</span>
  </div>`;
}
