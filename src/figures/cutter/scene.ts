import type { Vec2 } from '../../geometry/vector.js';
import { button, select, slider } from '../../host/controls.js';
import { paintFor } from '../../host/scene/paint-input.js';
import type { SceneMaker } from '../../host/scene/scene.js';
import type { ColorOrImage } from '../../host/settings/values.js';
import { premultiplied } from '../../passes/layers/layer.js';
import type { Paint } from '../../passes/layers/paint.js';
import { SUNRISE } from '../../passes/layers/scenery.js';
import { sentences } from '../../text/locale.js';
import { msg, str } from '../../text/messages.js';
import { memo } from '../../util/memo.js';
import { CutLayer } from './cut-layer.js';
import { Eraser, type CutterContext, type CutterWork } from './eraser.js';
import { cutterGestures } from './gestures.js';
import { ROUND, type CutterSettings } from './settings.js';
import { ROUND_BRUSHES, type Brush } from './technique.js';

function describe({ destination, brush, brushSize, cuts }: CutterSettings, strokes = 0): string {
  const count = (cuts?.length ?? 0) + strokes;
  const [none, one, many] = destination
    ? [
        msg('A layer with no cuts.'),
        msg('A layer with 1 cut.'),
        msg(str`A layer with ${count} cuts.`),
      ]
    : [
        msg('A landscape with no cuts.'),
        msg('A landscape with 1 cut.'),
        msg(str`A landscape with ${count} cuts.`),
      ];
  const tools = {
    hard: msg(str`A hard brush ${brushSize} pixels wide erases holes in it.`),
    soft: msg(str`A soft brush ${brushSize} pixels wide erases holes in it.`),
    image: msg(str`An image brush ${brushSize} pixels wide erases holes in it.`),
  };
  return sentences([none, one][count] ?? many, tools[nameOf(brush)]);
}

const nameOf = (brush: CutterSettings['brush']) => (typeof brush === 'string' ? brush : 'image');

function layerPaint(context: CutterContext, fill?: ColorOrImage): Paint {
  if (!fill) return SUNRISE;
  const paint = paintFor(context, 'destination', fill);
  // The buffer is shown as premultiplied, so only then does an image look as it does in a page.
  return 'url' in fill
    ? context.keep('layer', [paint], (): Paint => (size) => premultiplied(paint(size)))
    : paint;
}

function brushFor(context: CutterContext, brush: CutterSettings['brush']): Brush {
  if (typeof brush === 'string') return ROUND_BRUSHES[brush];
  const paint = paintFor(context, 'brush', brush);
  return context.keep(
    'stamp',
    [paint],
    (): Brush => (side) => paint({ width: side, height: side }),
  );
}

/** Gives the same layer until the picture's size or one of the author's settings changes. */
function layerMaker() {
  const pictureOf = memo((paint: Paint, width: number, height: number) => paint({ width, height }));
  return memo(
    (
      paint: Paint,
      width: number,
      height: number,
      cuts: readonly Vec2[],
      brush: Brush,
      diameter: number,
    ) =>
      new CutLayer(
        pictureOf(paint, width, height),
        { width, height },
        cuts.map((centre) => ({ centre, diameter, brush })),
      ),
  );
}

/** As the `cuts` attribute would give them. */
const textOfCuts = (centres: readonly Vec2[]): string =>
  centres
    .filter((centre) => centre.every((value) => value >= 0 && value <= 1))
    .map((centre) => centre.map((value) => Number(value.toFixed(4))).join(' '))
    .join(', ');

function controls({ brush, brushSize }: CutterSettings, context: CutterContext, eraser: Eraser) {
  const isUncut = !eraser.strokes.length;
  return [
    select(
      msg('Brush'),
      nameOf(brush),
      [...new Set([...ROUND, nameOf(context.authored.brush)] as const)],
      (name) => (name === 'image' ? context.revert('brush') : context.edit({ brush: name })),
      { image: msg('image') },
    ),
    slider(
      msg('Size'),
      brushSize,
      [Math.min(4, brushSize), Math.max(160, brushSize), 1],
      (brushSize) => context.edit({ brushSize }),
    ),
    button(msg('Undo'), () => eraser.undo(), isUncut),
    button(msg('Reset'), () => eraser.reset(), isUncut),
  ];
}

export const CUTTER: SceneMaker<CutterSettings, CutterWork> = {
  build(settings, context) {
    const { authored } = context;
    const eraser = context.keep('eraser', [], () => new Eraser(context));
    const gestures = context.keep('gestures', [], () => cutterGestures(eraser));
    const layerOf = context.keep('layers', [], layerMaker);
    // By their text, since a framework sets the same cuts again whenever it renders.
    const subject = context.keep(
      'cuts as text',
      [context.revision('cuts')],
      () => `${settings.cuts ?? []}`,
    );
    const cuts = context.keep('cuts', [subject], () => settings.cuts ?? []);
    const destination = layerPaint(context, settings.destination);
    // The author's cuts keep the author's brush, whichever the reader picks.
    const authorsBrush = brushFor(context, authored.brush);
    const brush = typeof settings.brush === 'string' ? ROUND_BRUSHES[settings.brush] : authorsBrush;
    eraser.tool = { brush, size: settings.brushSize };
    return {
      frame({ width, height, pixelRatio }) {
        eraser.size = [width / pixelRatio, height / pixelRatio];
        const diameter = authored.brushSize / eraser.size[0];
        const layer = layerOf(destination, width, height, cuts, authorsBrush, diameter);
        const { strokes, cursor } = eraser;
        return layer.frame(strokes, cursor && eraser.dabAt(cursor));
      },
      gestures,
      controls: () => controls(settings, context, eraser),
      get alt() {
        return describe(settings, eraser.strokes.length);
      },
      restated: {
        cuts: () =>
          context.edited('strokes') &&
          textOfCuts(cuts.concat(eraser.strokes.flat().map(({ centre }) => centre))),
      },
      edits: { names: ['strokes'], subject },
    };
  },

  describe: (settings) => describe(settings),
};
