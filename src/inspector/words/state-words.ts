import type { ClearStep, Step } from '../../frame/frame.js';
import { hex, stencilText } from '../../frame/print-calls.js';
import type { CullState, DepthState, Face, PipelineState } from '../../frame/state.js';
import { allOf, clauses } from '../../text/locale.js';
import { msg, str } from '../../text/messages.js';
import { blendFacts, blendWords } from './blend-words.js';
import { decimal, tuple } from './numbers.js';
import {
  stencilTestFacts,
  stencilTestWords,
  stencilWriteFacts,
  stencilWriteWords,
} from './stencil-words.js';

/** One stage's state, in plain words. */
export interface StateLine {
  readonly stage: string;
  readonly words: string;
  /** Since the step before. */
  readonly changed: boolean;
}

function cullWords([face, frontFace]: readonly [Face | false, CullState['frontFace']]): string {
  const drops = {
    FRONT: msg('drops front faces'),
    BACK: msg('drops back faces'),
    FRONT_AND_BACK: msg('drops all faces'),
  };
  return clauses(face && drops[face], frontFace === 'CW' && msg('clockwise is front'));
}

function depthWords({ func, write }: DepthState): string {
  const passes = {
    NEVER: msg('never passes'),
    LESS: msg('passes where nearer'),
    EQUAL: msg('passes at the same depth'),
    LEQUAL: msg('passes where nearer or level'),
    GREATER: msg('passes where farther'),
    NOTEQUAL: msg('passes at any other depth'),
    GEQUAL: msg('passes where farther or level'),
    ALWAYS: msg('always passes'),
  };
  return clauses(passes[func], !write && msg('depth is not written'));
}

const maskFacts = ({ colorMask }: PipelineState) => colorMask.includes(false) && colorMask;

function maskWords(colorMask: readonly boolean[]): string {
  const names = [msg('red'), msg('green'), msg('blue'), msg('alpha')];
  const written = names.filter((_, i) => colorMask[i]);
  return written.length ? msg(str`only ${allOf(written)} written`) : msg('not written');
}

/** What a clear sets, through the write masks. */
export function clearWords({ state, color, depth, stencil }: ClearStep): string {
  const mask = state.stencil.writeMask & 0xff;
  const items: string[] = [];
  const add = (item: string, remark: string | false) =>
    items.push(remark ? `${item} (${remark})` : item);
  if (color)
    add(msg(str`colour to ${tuple(color)}`), maskFacts(state) && maskWords(state.colorMask));
  if (depth !== undefined)
    add(msg(str`depth to ${decimal(depth)}`), !state.depth.write && msg('not written'));
  if (stencil !== undefined) {
    const through = mask ? msg(str`only in bits ${hex(mask)}`) : msg('not written');
    add(msg(str`stencil to ${stencilText(stencil & 0xff)}`), mask < 0xff && through);
  }
  return items.length ? allOf(items) : msg('nothing');
}

/** The stages that matter to a step: those at work, and those that have just stopped. */
export function stateLines(steps: readonly Step[], index: number): StateLine[] {
  const step = steps[index];
  const remark = (stage: string, words: string) => ({ stage, words, changed: false });
  if (step.kind === 'clear') return [remark(msg('Clears'), clearWords(step))];
  // A clear shows no stages, so the reader compares with the last draw.
  const before = steps.slice(0, index).findLast(({ kind }) => kind === 'draw')?.state;

  /** `factsOf` gives what matters of a stage, or nothing while it is `idle`. */
  function line<Facts>(
    stage: string,
    factsOf: (state: PipelineState) => Facts | false | undefined,
    wordsOf: (facts: Facts) => string,
    idle = msg('off'),
  ): StateLine[] {
    const facts = factsOf(step.state);
    const changed = !!before && JSON.stringify(facts) !== JSON.stringify(factsOf(before));
    return facts || changed ? [{ stage, words: facts ? wordsOf(facts) : idle, changed }] : [];
  }

  const cullFacts = ({ cull: { enabled, face, frontFace } }: PipelineState) =>
    (enabled || frontFace === 'CW') && ([enabled && face, frontFace] as const);
  return [
    ...step.draws
      .flatMap((draw) => draw.kind.remark?.(draw) ?? [])
      .map((words) => remark(msg('Draws'), words)),
    ...line(msg('Culling'), cullFacts, cullWords),
    ...line(msg('Stencil test'), stencilTestFacts, stencilTestWords),
    ...line(msg('Depth test'), ({ depth }) => depth.enabled && depth, depthWords),
    ...line(msg('Stencil write'), stencilWriteFacts, stencilWriteWords, msg('none')),
    ...line(msg('Blend'), ({ blend }) => blend.enabled && blendFacts(blend), blendWords),
    ...line(msg('Colour'), maskFacts, maskWords, msg('written')),
  ];
}
