import { hex, stencilText } from '../../frame/print-calls.js';
import type { CompareFunc, PipelineState, StencilOp } from '../../frame/state.js';
import type { FragmentEntry, SkippedFace } from '../../simulation/history.js';

/** Of the stored value, which turns GL's comparisons round. */
const WANTS: Partial<Record<CompareFunc, string>> = {
  LESS: 'more than ',
  LEQUAL: 'at least ',
  GREATER: 'less than ',
  GEQUAL: 'at most ',
  EQUAL: '',
  NOTEQUAL: 'anything but ',
};

const DOES: Record<Exclude<StencilOp, 'KEEP'>, string> = {
  ZERO: 'Zeroes',
  REPLACE: 'Sets',
  INCR: 'Adds 1 to',
  INCR_WRAP: 'Adds 1 to',
  DECR: 'Takes 1 from',
  DECR_WRAP: 'Takes 1 from',
  INVERT: 'Inverts',
};

/** Which face it is, after the draw's name. Its side is given only where that can matter. */
export function faceWords(event: FragmentEntry | SkippedFace, state: PipelineState): string {
  const { stencil, depth, cull } = state;
  const sideMatters =
    'reason' in event ||
    (stencil.enabled && `${stencil.front}` !== `${stencil.back}`) ||
    (depth.enabled && !cull.enabled);
  const face = event.face?.replace('-', '−');
  const side = `${event.frontFacing ? 'front' : 'back'} face`;
  const words = sideMatters ? `${side}${face ? ` (${face})` : ''}` : face && `${face} face`;
  return [event.cell && `(${event.cell.join(', ')})`, words].filter(Boolean).join(' ');
}

export function skippedWords({ by }: SkippedFace): string {
  return `${by ? `Clipped away by the ${by}` : 'Culled'}: no effect here.`;
}

function testWords({ stencilTest, stencilBefore }: FragmentEntry): string | undefined {
  if (!stencilTest) return undefined;
  const { func, ref, mask } = stencilTest;
  if (func === 'ALWAYS') return undefined;
  if (func === 'NEVER') return 'the stencil test never passes';
  const where = mask < 0xff ? ` in bits ${hex(mask)}` : '';
  const [wanted, found] = [ref, stencilBefore].map((value) => stencilText(value & mask));
  return `the stencil test wants ${WANTS[func]}${wanted}${where} and finds ${found}`;
}

function outcomeWords({ outcome, depthTest, blend }: FragmentEntry, state: PipelineState) {
  if (outcome === 'stencil-failed') return 'Stopped';
  if (outcome === 'depth-failed') {
    const isHidden = depthTest!.func === 'LESS' || depthTest!.func === 'LEQUAL';
    return `${isHidden ? 'Hidden' : 'Stopped'} by the depth test`;
  }
  if (!state.colorMask.includes(true)) return 'Passes';
  const replaces = (blend ?? []).every(
    ({ equation, srcFactor, dstFactor }) =>
      equation === 'FUNC_ADD' && srcFactor === 1 && !dstFactor,
  );
  return replaces ? 'Drawn' : 'Blended';
}

/** What became of a fragment and why, in a sentence or two. */
export function fateWords(entry: FragmentEntry, state: PipelineState): string {
  const { outcome, stencilOp = 'KEEP', stencilBefore, stencilAfter } = entry;
  if (entry.discarded) return entry.discarded;
  const why = outcome === 'depth-failed' ? undefined : testWords(entry);
  const fate = `${outcomeWords(entry, state)}${why ? `: ${why}` : ''}.`;
  if (stencilOp === 'KEEP' || stencilBefore === stencilAfter) return fate;
  const mask = state.stencil.writeMask & 0xff;
  const what = mask < 0xff ? `stencil bits ${hex(mask)}` : 'the stencil';
  const change = [stencilBefore, stencilAfter].map(stencilText).join('\u00a0→\u00a0');
  const wraps = stencilOp === (stencilAfter < stencilBefore ? 'INCR_WRAP' : 'DECR_WRAP');
  const effect = `${DOES[stencilOp]} ${what}${wraps ? ', which wraps round' : ''}: ${change}.`;
  return fate === 'Passes.' ? effect : `${fate} ${effect}`;
}
