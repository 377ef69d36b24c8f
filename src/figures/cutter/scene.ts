import type { Vec2 } from '../../geometry/vector.js';
import { button, select, slider } from '../../host/controls.js';
import { FIGURE_SETTINGS } from '../../host/figure-settings.js';
import { CHECKERED } from '../../host/lazy-settings.js';
import { FILL, paintFor, urlIn, type Fill, type Paint } from '../../host/paint.js';
import type { Resources } from '../../host/resources.js';
import type { Scene } from '../../host/scene.js';
import { nameIn, numberFrom, numbersIn, oneOf, withDefault } from '../../host/values.js';
import type { Setting, Settings } from '../../host/values.js';
import { premultiplied } from '../../passes/layers/layer.js';
import { SUNRISE } from '../../passes/layers/scenery.js';
import type { BlendCutter } from './element.js';
import { CutterSession } from './eraser.js';
import { cutterGestures } from './gestures.js';
import { ROUND_BRUSHES, type Brush } from './technique.js';

const MAX_CUTS = 100_000;
const ROUND = ['hard', 'soft'] as const;

const BRUSH: Setting<(typeof ROUND)[number] | { readonly url: string }> = {
  parse: (value, resolveColor) => urlIn(value) ?? oneOf(ROUND).parse(value, resolveColor),
  allowed: 'hard, soft, or url(...) with the address of an image',
};

const CUTS: Setting<Vec2[]> = {
  parse(value) {
    const text = nameIn(value).replaceAll(';', ' ');
    const numbers = numbersIn(text);
    const inRange = numbers.every((number) => number >= 0 && number <= 1);
    const count = numbers.length / 2;
    if (!inRange || count % 1 || count > MAX_CUTS || (text && !count)) return undefined;
    return Array.from({ length: count }, (_, i) => [numbers[2 * i], numbers[2 * i + 1]]);
  },
  allowed: 'x y pairs of numbers from 0 to 1, and at most 100,000 of them',
};

export const SETTINGS = {
  ...FIGURE_SETTINGS,
  ...CHECKERED,
  destination: FILL,
  brush: withDefault(BRUSH, 'hard'),
  brushSize: withDefault(numberFrom(1, 1000), 48),
  cuts: CUTS,
};

export type CutterSettings = Settings<typeof SETTINGS>;

export function describe(
  { destination, brush, brushSize, cuts }: CutterSettings,
  strokes = 0,
): string {
  const count = (cuts?.length ?? 0) + strokes;
  const tool = typeof brush === 'string' ? `a ${brush} brush` : 'an image brush';
  return (
    `A ${destination ? 'layer' : 'landscape'} with ${count || 'no'} cut${count === 1 ? '' : 's'}, ` +
    `in which ${tool} ${brushSize} pixels wide erases holes.`
  );
}

function layerPaint(resources: Resources, fill?: Fill): Paint {
  if (!fill) return SUNRISE;
  const paint = paintFor(resources, 'destination', fill);
  // The buffer is shown as premultiplied, so only then does an image look as it does in a page.
  return 'url' in fill
    ? resources.keep('layer', [paint], (): Paint => (size) => premultiplied(paint(size)))
    : paint;
}

function brushFor(resources: Resources, brush: CutterSettings['brush']): Brush {
  if (typeof brush === 'string') return ROUND_BRUSHES[brush];
  const paint = paintFor(resources, 'brush', brush);
  return resources.keep(
    'stamp',
    [paint],
    (): Brush => (side) => paint({ width: side, height: side }),
  );
}

function controls(
  cutter: BlendCutter,
  session: CutterSession,
  { brush, brushSize }: CutterSettings,
) {
  const { image, picked, strokeCount } = session;
  return [
    select(
      'Brush',
      typeof brush === 'string' ? brush : 'image',
      image ? [...ROUND, 'image'] : ROUND,
      (name) => (cutter.brush = picked.brush = name === 'image' ? image! : name),
    ),
    slider(
      'Size',
      brushSize,
      [Math.min(4, brushSize), Math.max(160, brushSize), 1],
      (size) => (cutter.brushSize = picked.brushSize = size),
    ),
    button('Undo', () => session.undo(), !strokeCount),
    button('Reset', () => session.reset(), !strokeCount),
  ];
}

export function scene(cutter: BlendCutter, settings: CutterSettings): Scene {
  const { resources, painter } = cutter;
  const session = (cutter.session ??= new CutterSession(cutter));
  const gestures = resources.keep('gestures', [], () => cutterGestures(session, painter.picture));
  const destination = layerPaint(resources, settings.destination);
  const brush = brushFor(resources, settings.brush);
  session.follow(settings.cuts ?? [], { brush, size: settings.brushSize });
  if (!session.picked.brush) session.image = urlIn(cutter.brush) && cutter.brush;
  return {
    frame: (view) => session.frame(destination, view),
    gestures,
    controls: () => controls(cutter, session, settings),
    get alt() {
      return describe(settings, session.strokeCount);
    },
  };
}
