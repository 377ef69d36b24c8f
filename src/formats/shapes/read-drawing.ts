import type { Drawing } from '../../geometry/flat/shape.js';
import { nextTask, runSliced } from '../../util/time-slicing.js';

export type { Drawing };

/** Reads a file of flat shapes. It throws an Error whose message names the cause. */
export async function readDrawing(
  bytes: Uint8Array,
  format: 'svg' | 'geojson',
  signal?: AbortSignal,
): Promise<Drawing> {
  const text = new TextDecoder().decode(bytes);
  let drawing: Drawing;
  if (format === 'svg') {
    const { parseSvg, readSvg } = await import('./svg.js');
    drawing = await runSliced(readSvg(parseSvg(text)), signal);
  } else {
    const { geoJsonReader, parseJson } = await import('./geojson.js');
    const data = parseJson(text);
    await nextTask();
    signal?.throwIfAborted();
    drawing = geoJsonReader()(data);
  }
  if (drawing.operands.length) return drawing;
  throw new Error(['it has no filled shapes.', ...drawing.notices].join(' '));
}
