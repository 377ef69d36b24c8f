import type { BlendEquation, BlendFactor, CompareFunc, StencilOp } from './state.js';

export const COMPARE_FUNCS: readonly CompareFunc[] = [
  'NEVER',
  'LESS',
  'EQUAL',
  'LEQUAL',
  'GREATER',
  'NOTEQUAL',
  'GEQUAL',
  'ALWAYS',
];

export const STENCIL_OPS: readonly StencilOp[] = [
  'KEEP',
  'ZERO',
  'REPLACE',
  'INCR',
  'DECR',
  'INVERT',
  'INCR_WRAP',
  'DECR_WRAP',
];

export const BLEND_FACTORS: readonly BlendFactor[] = [
  'ZERO',
  'ONE',
  'SRC_COLOR',
  'ONE_MINUS_SRC_COLOR',
  'DST_COLOR',
  'ONE_MINUS_DST_COLOR',
  'SRC_ALPHA',
  'ONE_MINUS_SRC_ALPHA',
  'DST_ALPHA',
  'ONE_MINUS_DST_ALPHA',
  'CONSTANT_COLOR',
  'ONE_MINUS_CONSTANT_COLOR',
  'CONSTANT_ALPHA',
  'ONE_MINUS_CONSTANT_ALPHA',
  'SRC_ALPHA_SATURATE',
];

export const BLEND_EQUATIONS: readonly BlendEquation[] = [
  'FUNC_ADD',
  'FUNC_SUBTRACT',
  'FUNC_REVERSE_SUBTRACT',
  'MIN',
  'MAX',
];
