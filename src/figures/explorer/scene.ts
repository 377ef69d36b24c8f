import { emulationNotice, ignoresFactors, isEmulated } from '../../frame/refused-blend.js';
import type { BlendState } from '../../frame/state.js';
import { implySettings } from '../../host/lazy-scene.js';
import { paintFor, type Paint } from '../../host/paint.js';
import type { Scene } from '../../host/scene.js';
import { premultiplied } from '../../passes/layers/layer.js';
import { LANDSCAPE_CARD, SUN } from '../../passes/layers/scenery.js';
import { memo } from '../../util/memo.js';
import type { BlendExplorer } from './element.js';
import { resolve, type ExplorerSettings } from './settings.js';
import { blendFrame, type Inputs } from './technique.js';

export { SETTINGS } from './settings.js';

export function describe(settings: ExplorerSettings): string {
  const { blend, premultiply } = resolve(settings);
  const { srcFactor, dstFactor, equation } = blend;
  const source = settings.source ? 'A source' : 'A sun with translucent haloes';
  const destination = settings.destination ? 'a destination' : 'a landscape';
  const how = ignoresFactors(equation) ? equation : `${srcFactor}, ${dstFactor} and ${equation}`;
  return `${source} blended into ${destination} with ${how}${premultiply ? ', both premultiplied' : ''}.`;
}

function noticesFor(blend: BlendState): string[] {
  const { equation, alphaEquation } = blend;
  const ignoring =
    equation === alphaEquation
      ? [[equation, 'the factors'] as const]
      : [[equation, 'the colour factors'] as const, [alphaEquation, 'the alpha factors'] as const];
  return [
    ...(isEmulated(blend) ? [emulationNotice(blend)] : []),
    ...ignoring.flatMap(([name, what]) => (ignoresFactors(name) ? `${name} ignores ${what}.` : [])),
  ];
}

const layerMaker = () =>
  memo((paint: Paint, premultiply: boolean, width: number, height: number) => {
    const picture = paint({ width, height });
    return premultiply ? premultiplied(picture) : picture;
  });

export function scene(explorer: BlendExplorer, settings: ExplorerSettings): Scene {
  const { resources } = explorer;
  const { blend, premultiply } = resolve(settings);
  const { srcFactor, dstFactor, srcAlphaFactor, dstAlphaFactor, alphaEquation } = blend;
  const factors = { srcFactor, dstFactor, srcAlphaFactor, dstAlphaFactor };
  implySettings(explorer, { ...factors, alphaEquation, premultiply });

  const source = settings.source ? paintFor(resources, 'source', settings.source) : SUN;
  const destination = settings.destination
    ? paintFor(resources, 'destination', settings.destination)
    : LANDSCAPE_CARD;
  // The default landscape is premultiplied already, and twice would darken its soft edge.
  const premultiplyDestination = premultiply && !!settings.destination;
  const layers = resources.keep('layers', [], () => [layerMaker(), layerMaker()]);
  const panel = settings.controls
    ? resources.keep('panel', [], async () => {
        const { ExplorerPanel } = await import('./panel.js');
        return new ExplorerPanel(explorer);
      })
    : undefined;

  return {
    frame(view) {
      const inputs: Inputs = {
        source: layers[0](source, premultiply, view.width, view.height),
        destination: layers[1](destination, premultiplyDestination, view.width, view.height),
      };
      panel?.drawn(inputs, premultiply, view);
      return blendFrame(inputs, blend, view);
    },
    notices: noticesFor(blend),
    controls: () => panel?.render(settings),
    overlay: () => (settings.view.length === 1 && panel?.renderCursor()) || undefined,
    gestures: panel?.gestures,
    tall: true,
  };
}
