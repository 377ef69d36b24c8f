// What a flat figure makes of an author's drawing before it draws it.
import type { Paintable, Painting } from '../../geometry/flat/painting.js';
import type { Bounds } from '../../geometry/flat/region.js';
import type { Drawing } from '../../geometry/flat/shape.js';
import { runSoon } from '../../util/time-slicing.js';
import type { Context } from './geometry-input.js';

const loadStroker = async () => (await import('../../geometry/flat/pen.js')).strokeContours;
const loadMap = async () => (await import('../../geometry/flat/geographic.js')).mapOf;

/** An SVG as a browser paints it. Other drawings have only their fills. */
export function paintingOf(context: Context, { painter }: Paintable): Painting | undefined {
  if (!painter) return undefined;
  const stroker = painter.hasStrokes ? context.chunk(loadStroker) : undefined;
  return context.keep('painting', [painter], () => runSoon(painter.paint(stroker)));
}

interface MapSettings {
  readonly coordinates?: 'planar' | 'geographic';
  readonly viewBox?: Bounds;
}

/** GeoJSON as a map, where it is longitudes and latitudes. */
export function projected(
  context: Context,
  drawing: Drawing,
  { coordinates, viewBox }: MapSettings,
) {
  const isGeographic = coordinates ? coordinates === 'geographic' : drawing.fitsGlobe && !viewBox;
  if (!isGeographic || !drawing.yUp) return drawing;
  const mapOf = context.chunk(loadMap);
  return context.keep('map', [drawing, `${viewBox}`], () => mapOf(drawing, viewBox));
}
