import { perAxis } from '../geometry/vector.js';
import { msg, str } from '../text/messages.js';
import type { Step } from './frame.js';
import { WHITE, type MeshDraw } from './mesh-draw.js';
import type { BlendEquation, BlendState, PipelineState } from './state.js';

/** Whether WebGL refuses the factors: a constant colour with a constant alpha, either way round. */
export function isRefused({ srcFactor, dstFactor }: BlendState): boolean {
  const pair = `${srcFactor} ${dstFactor}`;
  return pair.includes('CONSTANT_COLOR') && pair.includes('CONSTANT_ALPHA');
}

export const ignoresFactors = (equation: BlendEquation): boolean =>
  equation === 'MIN' || equation === 'MAX';

/** Whether `acceptedStep` has to change the fragments' colour. */
export const isEmulated = (blend: BlendState): boolean =>
  blend.enabled && isRefused(blend) && !ignoresFactors(blend.equation);

export const emulationNotice = ({ srcFactor, dstFactor }: BlendState): string =>
  msg(str`WebGL refuses ${srcFactor} with ${dstFactor}, so this is emulated.`);

/**
 * A step that WebGL accepts and that gives desktop OpenGL's result. A refused source factor is a
 * constant, so it can move into the draws' colour. Alpha's factors are never refused.
 */
export function acceptedStep(step: Step<MeshDraw>): Step<MeshDraw> {
  const { blend } = step.state;
  if (!isRefused(blend)) return step;
  const state: PipelineState = { ...step.state, blend: { ...blend, srcFactor: 'ONE' } };
  if (step.kind === 'clear' || !isEmulated(blend)) return { ...step, state };

  const { srcFactor, constant } = blend;
  const weigh = (draw: MeshDraw): MeshDraw => {
    const { color = WHITE } = draw;
    const rgb = perAxis((channel) => {
      const weight = constant[srcFactor.endsWith('ALPHA') ? 3 : channel];
      return color[channel] * (srcFactor.startsWith('ONE_MINUS') ? 1 - weight : weight);
    });
    return { ...draw, color: [...rgb, color[3]] };
  };
  return { ...step, state, draws: step.draws.map(weigh) };
}
