import { html, type TemplateResult } from 'lit';
import { stateCalls } from '../../frame/calls.js';
import { drawStep } from '../../frame/draws.js';
import type { MeshDraw } from '../../frame/mesh-draw.js';
import { printCall, type Dialect } from '../../frame/print-calls.js';
import { acceptedStep, ignoresFactors, isEmulated, isRefused } from '../../frame/refused-blend.js';
import { DEFAULT_STATE, pipelineState, type BlendState, type Rgba } from '../../frame/state.js';
import { colorPicture } from '../../passes/layers/layer.js';
import { blendChannels, toByte, type ChannelBlend } from '../../simulation/blend.js';
import { renderPicture } from '../../webgl/read-buffers.js';
import { blendFrame } from './technique.js';

const CHANNELS = ['Red', 'Green', 'Blue', 'Alpha'];
const ONE_PIXEL = { width: 1, height: 1 };

export interface BlendedPixel {
  readonly channels: readonly ChannelBlend[];
  /** The bytes that the GPU stores. */
  readonly stored: readonly number[];
}

export function blendPixel(blend: BlendState, source: Rgba, destination: Rgba): BlendedPixel {
  const inputs = { source: colorPicture(source), destination: colorPicture(destination) };
  const { pixels } = renderPicture(blendFrame(inputs, blend, ONE_PIXEL), ONE_PIXEL);
  return { channels: blendChannels(blend, source, destination), stored: [...pixels] };
}

export const pixelText = ({ channels, stored }: BlendedPixel): string =>
  `Source ${channels.map(({ source }) => toByte(source)).join(', ')}. ` +
  `Destination ${channels.map(({ destination }) => toByte(destination)).join(', ')}. ` +
  `Result ${stored.join(', ')}.`;

/** Three decimals keep the sum as written within a third of a step of the exact one. */
const term = (value: number, factor: number) =>
  html`${toByte(value)} <span class="factor">× ${factor.toFixed(3)}</span>`;

function row(channel: ChannelBlend, name: string, stored: number): TemplateResult {
  const { equation, source, destination, srcFactor, dstFactor, unclamped } = channel;
  const exact = Math.round(unclamped * 255);
  const clamped = exact < 0 || exact > 255;
  // The source keeps its column, so a reversed subtraction is written −source + destination.
  const [before, between] =
    equation === 'FUNC_REVERSE_SUBTRACT' ? ['−', '+'] : ['', equation === 'FUNC_ADD' ? '+' : '−'];
  const terms = ignoresFactors(equation)
    ? [`${equation.toLowerCase()}(${toByte(source)}`, ',', `${toByte(destination)})`]
    : [[before, term(source, srcFactor)], between, term(destination, dstFactor)];
  return html`<tr>
    <th scope="row" class=${name.toLowerCase()} aria-label=${name}>${name[0]}</th>
    ${terms.map((cell) => html`<td>${cell}</td>`)}
    <td>${clamped ? `= ${`${exact}`.replace('-', '−')} →` : '='}</td>
    <td class="stored">${stored}</td>
  </tr>`;
}

/** Each channel's arithmetic, in bytes. */
export const formula = ({ channels, stored }: BlendedPixel, caption: string): TemplateResult =>
  html`<table part="formula">
    <caption>
      ${caption}
    </caption>
    <tr>
      <td></td>
      <th scope="col">source</th>
      <td></td>
      <th scope="col">destination</th>
      <th scope="col" colspan="2">stored</th>
    </tr>
    ${channels.map((channel, i) => row(channel, CHANNELS[i], stored[i]))}
  </table>`;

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
    lines.push(`// WebGL refuses ${blend.srcFactor} with ${dstFactor}.`);
    if (isEmulated(blend))
      lines.push(`// Multiply the shader's RGB by ${blend.srcFactor} instead.`);
  }
  return lines.join('\n');
}
