import { hex, stencilText } from '../../frame/print-calls.js';
import type { CompareFunc, PipelineState, StencilOp } from '../../frame/state.js';
import { stencilRef } from '../../simulation/stages.js';
import { anyOf, clauses } from '../../text/locale.js';
import { msg, str } from '../../text/messages.js';

/** What an operation does to the stored value. */
export const operationWords = (operation: StencilOp, ref: number): string =>
  ({
    KEEP: msg('keeps the value'),
    ZERO: msg('writes 0'),
    REPLACE: msg(str`writes ${stencilText(stencilRef(ref))}`),
    INCR: msg('adds 1, up to 255'),
    DECR: msg('subtracts 1, down to 0'),
    INVERT: msg('inverts the bits'),
    INCR_WRAP: msg('adds 1'),
    DECR_WRAP: msg('subtracts 1'),
  })[operation];

type TestFacts = readonly [func: CompareFunc, mask: number, ref: number];

export function stencilTestFacts({ stencil }: PipelineState): TestFacts | undefined {
  const { enabled, func, ref, readMask } = stencil;
  const mask = func === 'NEVER' || func === 'ALWAYS' ? 0 : readMask & 0xff;
  return enabled ? [func, mask, stencilRef(ref) & mask] : undefined;
}

/** With the stored value first, which turns GL's comparisons round. */
export function stencilTestWords([func, readMask, ref]: TestFacts): string {
  const [mask, value] = [hex(readMask), stencilText(ref)];
  return {
    NEVER: msg('never passes'),
    ALWAYS: msg('always passes'),
    LESS: msg(str`draws where stencil & ${mask} is above ${value}`),
    LEQUAL: msg(str`draws where stencil & ${mask} is at least ${value}`),
    GREATER: msg(str`draws where stencil & ${mask} is below ${value}`),
    GEQUAL: msg(str`draws where stencil & ${mask} is at most ${value}`),
    EQUAL: msg(str`draws where stencil & ${mask} equals ${value}`),
    NOTEQUAL: msg(str`draws where stencil & ${mask} is not ${value}`),
  }[func];
}

interface WriteFacts {
  readonly front: readonly StencilOp[];
  readonly back: readonly StencilOp[];
  readonly mask: number;
  /** 0 unless it is written. */
  readonly ref: number;
}

/** An outcome that cannot happen is not worth a word, so it counts as keeping the value. */
export function stencilWriteFacts({ stencil, depth }: PipelineState): WriteFacts | undefined {
  const { enabled, func } = stencil;
  const mask = stencil.writeMask & 0xff;
  const canHappen = [
    func !== 'ALWAYS',
    func !== 'NEVER' && depth.enabled && depth.func !== 'ALWAYS',
    func !== 'NEVER',
  ];
  const [front, back] = [stencil.front, stencil.back].map((operations) =>
    operations.map((operation, i) => (canHappen[i] ? operation : 'KEEP')),
  );
  const all = [...front, ...back];
  if (!enabled || !mask || all.every((operation) => operation === 'KEEP')) return undefined;
  return { front, back, mask, ref: all.includes('REPLACE') ? stencil.ref : 0 };
}

function sideWords(operations: readonly StencilOp[], ref: number): string {
  const passFirst = operations.toReversed();
  const outcomes = [msg('pass'), msg('depth fail'), msg('fail')];
  const effects = [...new Set(passFirst)].filter((operation) => operation !== 'KEEP');
  const clause = (operation: StencilOp) => {
    const when = anyOf(outcomes.filter((_, i) => passFirst[i] === operation));
    return msg(str`on ${when}, ${operationWords(operation, ref)}`);
  };
  return effects.length ? clauses(...effects.map(clause)) : msg('no change');
}

export function stencilWriteWords({ front, back, mask, ref }: WriteFacts): string {
  const [ofFront, ofBack] = [sideWords(front, ref), sideWords(back, ref)];
  return clauses(
    `${front}` === `${back}` ? ofFront : msg(str`front faces: ${ofFront};\nback faces: ${ofBack}`),
    mask < 0xff && msg(str`only in bits ${hex(mask)}`),
  );
}
