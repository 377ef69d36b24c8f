import { stateCalls } from '../../frame/calls.js';
import { drawStep } from '../../frame/draws.js';
import type { MeshDraw } from '../../frame/mesh-draw.js';
import { printCall, type Dialect } from '../../frame/print-calls.js';
import { acceptedStep, isEmulated, isRefused } from '../../frame/refused-blend.js';
import { DEFAULT_STATE, pipelineState, type BlendState, type Rgba } from '../../frame/state.js';
import type { BlendedPixel } from '../../inspector/blend-table.js';
import { colorPicture } from '../../passes/layers/layer.js';
import { blendChannels, toByte } from '../../simulation/blend.js';
import { msg, str } from '../../text/messages.js';
import { renderPicture } from '../../webgl/read-buffers.js';
import { blendFrame } from './technique.js';

const ONE_PIXEL = { width: 1, height: 1 };

export function blendPixel(blend: BlendState, source: Rgba, destination: Rgba): BlendedPixel {
  const inputs = { source: colorPicture(source), destination: colorPicture(destination) };
  const { pixels } = renderPicture(blendFrame(inputs, blend, ONE_PIXEL), ONE_PIXEL);
  return { channels: blendChannels(blend, source, destination), stored: [...pixels] };
}

/** For a screen reader. */
export function pixelText({ channels, stored }: BlendedPixel, x: number, y: number): string {
  const [source, destination] = (['source', 'destination'] as const).map((input) =>
    channels.map((channel) => toByte(channel[input])).join(', '),
  );
  return msg(
    str`At ${x}, ${y}. Source ${source}. Destination ${destination}. Result ${stored.join(', ')}.`,
  );
}

/** The calls that set `blend` in a new context. WebGL's are the ones that ran. */
export function blendCalls(blend: BlendState, dialect: Dialect): string {
  const wanted = drawStep<MeshDraw>('', pipelineState({ blend }), []);
  const { state } = dialect === 'webgl' ? acceptedStep(wanted) : wanted;
  const { srcFactor, dstFactor, srcAlphaFactor, dstAlphaFactor } = state.blend;
  const readsConstant = `${[srcFactor, dstFactor, srcAlphaFactor, dstAlphaFactor]}`.includes(
    'CONSTANT',
  );
  const lines = stateCalls(state, DEFAULT_STATE)
    .filter(([name]) => readsConstant || name !== 'blendColor')
    .map((call) => printCall(call, dialect));
  if (dialect === 'webgl' && isRefused(blend)) {
    lines.push(`// ${msg(str`WebGL refuses ${blend.srcFactor} with ${dstFactor}.`)}`);
    if (isEmulated(blend))
      lines.push(`// ${msg(str`Multiply the shader's RGB by ${blend.srcFactor} instead.`)}`);
  }
  return lines.join('\n');
}
