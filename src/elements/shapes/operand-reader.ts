import type { Drawing } from '../../geometry/flat/shape.js';
import { drawingOperands } from '../../techniques/region-drawing.js';
import type { Operands } from '../../techniques/region-operands.js';

type Read = (source: object) => Drawing;

/** Names the source in what a reader throws. */
export function naming<Source>(subject: string, read: (source: Source) => Drawing) {
  return (source: Source): Drawing => {
    try {
      return read(source);
    } catch (cause) {
      throw new Error(`Cannot draw ${subject}: ${(cause as Error).message}`, { cause });
    }
  };
}

const READERS = {
  file: async () => (drawing: object) => drawing as Drawing,
  geojson: async () =>
    naming(
      'the shapes property',
      (await import('../../formats/shapes/geojson.js')).geoJsonReader(),
    ),
  svg: async () =>
    naming('the child <svg>', (await import('../../formats/shapes/svg.js')).svgDrawing as Read),
};

/** What turns a loaded drawing, the `shapes` property or a child `<svg>` into operands. */
export async function operandReader(
  kind: keyof typeof READERS,
): Promise<(source: object) => Operands> {
  const read: Read = await READERS[kind]();
  const operandsOf = drawingOperands();
  return (source) => operandsOf(read(source));
}
