import type { ClearStep, Step } from '../../frame/frame.js';
import { hex, stencilText } from '../../frame/print-calls.js';
import { DEFAULT_STATE } from '../../frame/state.js';
import type {
  BlendEquation,
  BlendFactor,
  BlendState,
  CompareFunc,
  PipelineState,
  StencilOp,
  StencilOps,
} from '../../frame/state.js';
import { stencilRef } from '../../simulation/stages.js';
import { allOf } from '../../text/locale.js';
import { decimal } from './numbers.js';

/** One stage's state, in plain words. */
export interface StateLine {
  readonly stage: string;
  readonly words: string;
  /** Since the step before. */
  readonly changed: boolean;
}

/** With the stored value first, which turns GL's comparisons round. */
const STORED_IS: Partial<Record<CompareFunc, string>> = {
  LESS: 'is above',
  LEQUAL: 'is at least',
  GREATER: 'is below',
  GEQUAL: 'is at most',
  EQUAL: 'equals',
  NOTEQUAL: 'is not',
};

const DEPTH_PASSES: Record<CompareFunc, string> = {
  NEVER: 'never passes',
  LESS: 'passes where nearer',
  EQUAL: 'passes at the same depth',
  LEQUAL: 'passes where nearer or level',
  GREATER: 'passes where farther',
  NOTEQUAL: 'passes at any other depth',
  GEQUAL: 'passes where farther or level',
  ALWAYS: 'always passes',
};

/** What an operation does to the stored value. */
export function operationWords(operation: StencilOp, ref: number): string {
  return {
    KEEP: 'keeps the value',
    ZERO: 'writes 0',
    REPLACE: `writes ${stencilText(stencilRef(ref))}`,
    INCR: 'adds 1, up to 255',
    DECR: 'subtracts 1, down to 0',
    INVERT: 'inverts the bits',
    INCR_WRAP: 'adds 1',
    DECR_WRAP: 'subtracts 1',
  }[operation];
}

function stencilTestWords({ stencil: { enabled, func, ref, readMask } }: PipelineState) {
  if (!enabled) return undefined;
  if (!STORED_IS[func]) return `${func.toLowerCase()} passes`;
  const mask = readMask & 0xff;
  const value = stencilText(stencilRef(ref) & mask);
  return `draws where stencil & ${hex(mask)} ${STORED_IS[func]} ${value}`;
}

function stencilWriteWords({ stencil, depth }: PipelineState) {
  const { enabled, func, ref, front, back, writeMask } = stencil;
  const mask = writeMask & 0xff;
  if (!enabled || !mask) return undefined;
  // An outcome that cannot happen is not worth a word.
  const canHappen = [
    func !== 'ALWAYS',
    func !== 'NEVER' && depth.enabled && depth.func !== 'ALWAYS',
    func !== 'NEVER',
  ];
  const wordsFor = (operations: StencilOps) =>
    [...new Set([...operations].reverse())]
      .flatMap((operation) => {
        const outcomes = ['fail', 'depth fail', 'pass']
          .filter((_, i) => canHappen[i] && operations[i] === operation)
          .reverse();
        return operation === 'KEEP' || !outcomes.length
          ? []
          : `on ${outcomes.join(' or ')}, ${operationWords(operation, ref)}`;
      })
      .join('; ');
  const [ofFront, ofBack] = [wordsFor(front), wordsFor(back)];
  if (!ofFront && !ofBack) return undefined;
  const words =
    ofFront === ofBack
      ? ofFront
      : `front faces: ${ofFront || 'no change'};\nback faces: ${ofBack || 'no change'}`;
  return mask === 0xff ? words : `${words}; only in bits ${hex(mask)}`;
}

function factorWords(factor: BlendFactor): string {
  if (factor === 'SRC_ALPHA_SATURATE') return 'min(source alpha, 1 − stored alpha)';
  const operand = factor
    .replace(/ONE_MINUS_|_COLOR/g, '')
    .replace('SRC', 'source')
    .replace('DST', 'stored')
    .replace('_', ' ')
    .toLowerCase();
  const words = factor.startsWith('ONE_MINUS') ? `(1 − ${operand})` : operand;
  return words.replaceAll(' ', '\u00a0');
}

function formula(equation: BlendEquation, srcFactor: BlendFactor, dstFactor: BlendFactor): string {
  if (equation === 'MIN' || equation === 'MAX') return `${equation.toLowerCase()}(source, stored)`;
  const term = (name: string, factor: BlendFactor) =>
    factor === 'ZERO' ? '0' : factor === 'ONE' ? name : `${name} × ${factorWords(factor)}`;
  const terms = [term('source', srcFactor), term('stored', dstFactor)];
  if (equation === 'FUNC_REVERSE_SUBTRACT') terms.reverse();
  return terms.join(equation === 'FUNC_ADD' ? ' + ' : ' − ');
}

function blendWords(blend: BlendState): string {
  const color = formula(blend.equation, blend.srcFactor, blend.dstFactor);
  const alpha = formula(
    blend.alphaEquation,
    // For alpha that factor is 1.
    blend.srcAlphaFactor === 'SRC_ALPHA_SATURATE' ? 'ONE' : blend.srcAlphaFactor,
    blend.dstAlphaFactor === 'SRC_ALPHA_SATURATE' ? 'ONE' : blend.dstAlphaFactor,
  );
  const words = color === alpha ? color : `${color}; for alpha, ${alpha}`;
  return words.includes('constant') ? `${words}; the constant is ${tuple(blend.constant)}` : words;
}

const tuple = (values: readonly number[]) => `(${values.map((v) => decimal(v)).join(', ')})`;

function channelWords({ colorMask }: PipelineState) {
  const channels = ['red', 'green', 'blue', 'alpha'].filter((_, i) => colorMask[i]);
  if (channels.length === 4) return undefined;
  return channels.length ? `only ${allOf(channels)} written` : 'not written';
}

/** Each stage's words, or undefined while it does nothing, and what to say when it stops. */
const STAGES: [stage: string, (state: PipelineState) => string | undefined, idle: string][] = [
  [
    'Culling',
    ({ cull: { enabled, face, frontFace } }) => {
      const faces = face === 'FRONT_AND_BACK' ? 'all' : face.toLowerCase();
      const words = [enabled && `drops ${faces} faces`, frontFace === 'CW' && 'clockwise is front'];
      return words.filter(Boolean).join('; ') || undefined;
    },
    'off',
  ],
  ['Stencil test', stencilTestWords, 'off'],
  [
    'Depth test',
    ({ depth: { enabled, func, write } }) =>
      enabled ? `${DEPTH_PASSES[func]}${write ? '' : '; depth is not written'}` : undefined,
    'off',
  ],
  ['Stencil write', stencilWriteWords, 'none'],
  ['Blend', ({ blend }) => (blend.enabled ? blendWords(blend) : undefined), 'off'],
  ['Colour', channelWords, 'written'],
];

/** What a clear sets, through the write masks. */
export function clearWords({ state, color, depth, stencil }: ClearStep): string {
  const mask = state.stencil.writeMask & 0xff;
  const unless = (remark: string | false | undefined) => (remark ? ` (${remark})` : '');
  const parts = [
    color && `colour to ${tuple(color)}${unless(channelWords(state))}`,
    depth !== undefined &&
      `depth to ${decimal(depth)}${unless(!state.depth.write && 'not written')}`,
    stencil !== undefined &&
      `stencil to ${stencilText(stencil & 0xff)}${unless(mask < 0xff && (mask ? `only in bits ${hex(mask)}` : 'not written'))}`,
  ];
  return allOf(parts.filter((part) => typeof part === 'string')) || 'nothing';
}

/** The stages that matter to a step: those at work, and those that have just stopped. */
export function stateLines(steps: readonly Step[], index: number): StateLine[] {
  const step = steps[index];
  if (step.kind === 'clear') return [{ stage: 'Clears', words: clearWords(step), changed: false }];
  // A clear shows no stages, so the reader compares with the last draw.
  let previous = index - 1;
  while (steps[previous]?.kind === 'clear') previous--;
  const before = steps[previous]?.state ?? DEFAULT_STATE;
  const stages = STAGES.flatMap(([stage, wordsOf, idle]) => {
    const words = wordsOf(step.state);
    const changed = previous >= 0 && words !== wordsOf(before);
    return words || changed ? { stage, words: words ?? idle, changed } : [];
  });
  const remarks = step.draws.flatMap((draw) => draw.kind.remark?.(draw) ?? []);
  return [...remarks.map((words) => ({ stage: 'Draws', words, changed: false })), ...stages];
}
