import type { Drawing } from '../../geometry/flat/shape.js';
import { geometryAt } from '../../host/geometry-src.js';
import { drawingOperands } from '../../passes/fill/drawing.js';
import type { Operands } from '../../passes/fill/fit.js';
import type { RegionSettings, StencilRegion } from './element.js';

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
  file: () => (drawing: object) => drawing as Drawing,
  geojson: async () =>
    naming(
      'the shapes property',
      (await import('../../formats/shapes/geojson.js')).geoJsonReader(),
    ),
  svg: async () =>
    naming('the child <svg>', (await import('../../formats/shapes/svg.js')).svgDrawing as Read),
};

/** The operands of a figure's `shapes` property, its `src` or its child `<svg>`, for a scene. */
export function operandsOf(figure: StencilRegion, { shapes, src }: RegionSettings): Operands {
  const { resources } = figure;
  const file = !shapes && src ? geometryAt(resources, src) : undefined;
  if (file?.kind === 'model') throw new Error(`${src} is a 3D model, not SVG or GeoJSON.`);
  const kind = shapes ? 'geojson' : file ? 'file' : 'svg';
  const read = resources.keep<Read>('reader', [kind], READERS[kind]);
  const toOperands = resources.keep('planner', [kind], drawingOperands);
  const version = shapes ? figure.store.writes.shapes : (file ?? figure.childVersion);
  return resources.keep('operands', [read, version], () =>
    toOperands(read(shapes ?? file?.drawing ?? figure.childSvg!)),
  );
}
