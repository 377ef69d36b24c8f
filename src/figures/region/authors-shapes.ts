// A region's shapes, where the author brings them. It is a chunk.
import type { Paintable, Painting } from '../../geometry/flat/painting.js';
import type { Drawing } from '../../geometry/flat/shape.js';
import { paintingOf, projected } from '../../host/scene/drawing-input.js';
import { childDrawing, geometryAt } from '../../host/scene/geometry-input.js';
import { cropped, inkOf } from '../../passes/fill/paint-order.js';
import type { Planner } from '../../passes/fill/plan.js';
import { sentences } from '../../text/locale.js';
import { msg, str } from '../../text/messages.js';
import { runAtOnce } from '../../util/time-slicing.js';
import { latestJob } from '../../util/latest-job.js';
import { loadGeoJson, type RegionSettings } from './settings.js';
import type { RegionContext } from './shape-mover.js';
import type { Subject } from './technique.js';

function givenDrawing(shapes: object, context: RegionContext): Drawing {
  const read = context.keep('reader', [], context.chunk(loadGeoJson));
  return context.keep('shapes', [context.revision('shapes')], () => {
    try {
      return read(shapes);
    } catch (cause) {
      const { message } = cause as Error;
      throw new Error(sentences(msg('Cannot draw the shapes property.'), message), { cause });
    }
  });
}

/** From the first of `shapes`, `src` and a child `<svg>`. */
function fillsOf({ shapes, src, op }: RegionSettings, context: RegionContext): Paintable {
  if (shapes) return givenDrawing(shapes, context);
  if (!src) return childDrawing(context);
  const file = geometryAt(context, src);
  if (file.kind === 'model') throw new Error(msg(str`${src} is a 3D model, not SVG or GeoJSON.`));
  if (file.drawing.operands.length || op === 'as-drawn') return file.drawing;
  throw new Error(
    sentences(
      msg(str`${src} has no filled shapes, and op="${op}" combines only those.`),
      msg('Leave op out to draw its strokes.'),
    ),
  );
}

/** Traces in slices, once for each size of cell. A frame with moved shapes need never wait. */
function tracerOf(drawing: Drawing | Painting): Subject['trace'] {
  const parts =
    'coats' in drawing
      ? drawing.coats
      : drawing.operands.map((shape, operand) => ({ shape, operand }));
  let latest: Planner;
  const traced = latestJob<[cell: number], void>(function* () {
    const planner = latest;
    for (const { shape, operand } of parts)
      yield* planner.trace({ ...planner.operand(drawing, operand), shape });
  });
  return (planner, cell) => ((latest = planner), traced(cell));
}

export function authorsShapes(settings: RegionSettings, context: RegionContext) {
  const fills = fillsOf(settings, context);
  const painting = settings.op === 'as-drawn' && paintingOf(context, fills);
  const subject: Subject = painting
    ? {
        drawing: painting,
        ink(planner, name, { offsets, viewBox }) {
          const ink = runAtOnce(inkOf(planner, painting, name, offsets));
          return cropped(ink, planner, painting, viewBox ? undefined : painting.crop);
        },
      }
    : { drawing: projected(context, fills, settings) };
  const trace = context.keep('tracer', [subject.drawing], () => tracerOf(subject.drawing));
  return { fills, trace, ...subject };
}
