import { drawStep } from '../../frame/draws.js';
import type { Frame, Step } from '../../frame/frame.js';
import { acceptedStep } from '../../frame/refused-blend.js';
import type { Picture } from '../../frame/shaders.js';
import { blendFunc, DEFAULT_STATE, pipelineState } from '../../frame/state.js';
import type { BlendFactor, BlendState } from '../../frame/state.js';
import type { Box, Size } from '../../geometry/vector.js';
import { layeredFrame, pictureDraw } from '../../passes/layers/layer.js';
import { msg, type Name } from '../../text/messages.js';

export interface Inputs {
  readonly source: Picture;
  readonly destination: Picture;
}

/** As desktop OpenGL would run them. */
export function wantedSteps(inputs: Inputs, blend: Partial<BlendState>, size: Size, box?: Box) {
  return [
    drawStep(
      msg('Store the destination, with blending off.'),
      DEFAULT_STATE,
      pictureDraw('destination' satisfies Name, inputs.destination, size, box && [box]),
    ),
    drawStep(
      msg('Blend the source into it.'),
      pipelineState({ blend }),
      pictureDraw('source' satisfies Name, inputs.source, size, box && [box]),
    ),
  ];
}

const blendSteps = (...all: Parameters<typeof wantedSteps>): Step[] =>
  wantedSteps(...all).map(acceptedStep);

export const blendFrame = (inputs: Inputs, blend: BlendState, size: Size): Frame =>
  layeredFrame(blendSteps(inputs, blend, size));

/**
 * Some pairs of factors, side by side in cells of one size. Alpha follows them, unless `blend` has
 * a factor for it.
 */
export function rowFrame(
  inputs: Inputs,
  blend: Partial<BlendState>,
  cell: Size,
  srcFactor: BlendFactor,
  dstFactors: readonly BlendFactor[],
): Frame {
  const size = { width: cell.width * dstFactors.length, height: cell.height };
  const steps = dstFactors.flatMap((dstFactor, column) => {
    const pair = { ...blendFunc(srcFactor, dstFactor), ...blend, srcFactor, dstFactor };
    return blendSteps(inputs, pair, size, { ...cell, x: column * cell.width, y: 0 });
  });
  return { steps };
}
