import { html, nothing } from 'lit';
import type { Step, View } from '../../frame/frame.js';
import type { Vec2 } from '../../geometry/vector.js';
import type { FigureSettings } from '../../host/figure-settings.js';
import type { Figure } from '../../host/figure.js';
import { adoptStyles } from '../../host/lazy-scene.js';
import { releaseUploads } from '../../webgl/pool.js';
import { readBuffers } from '../../webgl/read-buffers.js';
import type { Shot } from '../../webgl/renderer.js';
import type { Inspector } from '../panels/inspector.js';
import { counted } from '../words/numbers.js';
import { layOut, panelAt, type Layout } from './layout.js';
import { legend, LEGEND_STYLES, panelLabels } from './legend.js';
import { paintBuffers, type BufferName, type Key } from './paint-buffers.js';

/** A figure's own shot for one panel, up to the current step, and how it is being shown. */
export interface Shown extends Shot {
  readonly allSteps: readonly Step[];
  readonly layout: Layout;
  readonly buffers: readonly BufferName[];
  readonly key: Key;
}

const isPlain = (buffers: readonly BufferName[]) => `${buffers}` === 'color';

/** Carries out `step` and `view`, and brings in the inspector for `inspect`. */
export class Viewer {
  shown?: Shown;
  inspector?: Inspector;
  readonly #figure: Figure;
  #settings!: FigureSettings;
  /** The panel in which a drag began, so that crossing into another makes no jump. */
  #pressedPanel?: Vec2;
  #overlayKey = '';

  constructor(figure: Figure) {
    this.#figure = figure;
    adoptStyles(figure, LEGEND_STYLES);
    const { picture } = figure.painter;
    const press = ({ type, offsetX, offsetY }: PointerEvent) => {
      const layout = type === 'pointerdown' && this.shown?.layout;
      this.#pressedPanel = layout ? panelAt(layout, [offsetX, offsetY]) : undefined;
    };
    for (const type of ['pointerdown', 'pointerup', 'pointercancel'] as const) {
      picture.addEventListener(type, press, true);
    }
  }

  prepare(settings: FigureSettings): void {
    const figure = this.#figure;
    if (!settings.inspect) {
      this.inspector?.stop();
      this.inspector = undefined;
    } else if (!this.inspector) {
      const chunk = figure.resources.chunk(() => import('../panels/inspector.js'));
      this.inspector = new chunk.Inspector(figure);
    }
    this.#settings = settings;
  }

  shot(whole: View, shotFor: (view: View) => Shot): Shot {
    const { view: buffers, step } = this.#settings;
    const layout = layOut(whole, buffers.length);
    const own = shotFor(layout.panel);
    const allSteps = own.frame.steps;
    const steps = this.inspector?.playback.limit(allSteps, step) ?? allSteps.slice(0, step);
    const shot = { ...own, frame: { ...own.frame, steps } };

    let painted;
    if (isPlain(buffers)) releaseUploads(this);
    else {
      const stored = this.#figure.painter.surface.withRenderer((renderer) =>
        readBuffers(renderer, shot.frame, layout.panel, undefined, this),
      );
      painted = paintBuffers(stored, buffers, layout);
    }
    const key = painted?.key ?? {};
    this.shown = { ...shot, allSteps, layout, buffers, key };
    this.inspector?.follow(this.shown);

    const overlayKey = JSON.stringify([layout, buffers, key, allSteps.length]);
    if (overlayKey !== this.#overlayKey) this.#figure.requestUpdate();
    this.#overlayKey = overlayKey;
    return painted ? { ...shot, frame: painted.frame, view: whole, antialias: false } : shot;
  }

  toFramePoint(point: Vec2): Vec2 {
    if (!this.shown) return point;
    const [left, top] = this.#pressedPanel ?? panelAt(this.shown.layout, point);
    return [point[0] - left, point[1] - top];
  }

  renderOverlay(): unknown {
    if (!this.shown) return nothing;
    const { layout, buffers, key, allSteps } = this.shown;
    const { step = 0 } = this.#settings;
    return html`${isPlain(buffers) ? nothing : panelLabels(layout, buffers)}
    ${this.inspector?.renderCursor() ?? legend(key)}
    ${
      step > allSteps.length
        ? html`<p class="step-notice" role="status" part="notice">
            There is no step ${step}: this figure has ${counted(allSteps.length, 'step')}.
          </p>`
        : nothing
    }`;
  }

  stop(): void {
    this.inspector?.stop();
    this.shown = undefined;
    this.#overlayKey = '';
    releaseUploads(this);
  }
}
