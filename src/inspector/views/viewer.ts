import { html, nothing, type CSSResult } from 'lit';
import type { Step, View } from '../../frame/frame.js';
import type { Vec2 } from '../../geometry/vector.js';
import type { Inspected, Inspection } from '../../host/inspection.js';
import type { BufferName, FigureSettings } from '../../host/settings/common.js';
import { formatCount } from '../../text/locale.js';
import { msg, str } from '../../text/messages.js';
import { releaseUploads } from '../../webgl/pool.js';
import { readBuffers } from '../../webgl/read-buffers.js';
import type { Shot } from '../../webgl/renderer.js';
import { layOut, panelAt, type Layout } from './layout.js';
import { legend, LEGEND_STYLES, panelLabels } from './legend.js';
import { paintBuffers, type Key } from './paint-buffers.js';

/** A figure's own shot for one panel, up to the current step, and how it is being shown. */
export interface Shown extends Shot {
  readonly allSteps: readonly Step[];
  readonly layout: Layout;
  readonly buffers: readonly BufferName[];
  readonly key: Key;
}

const isPlain = (buffers: readonly BufferName[]) => `${buffers}` === 'color';

function stepNotice(step: number, count: number) {
  const text =
    count === 1
      ? msg(str`There is no step ${step}: this figure has 1 step.`)
      : msg(str`There is no step ${step}: this figure has ${formatCount(count)} steps.`);
  return html`<p class="step-notice" role="status" part="notice">${text}</p>`;
}

/** Carries out `step` and `view`. */
export class Viewer implements Inspection {
  readonly styles: readonly CSSResult[] = [LEGEND_STYLES];
  shown?: Shown;
  protected settings!: FigureSettings;
  protected readonly figure: Inspected;
  #overlayKey = '';

  constructor(figure: Inspected) {
    this.figure = figure;
  }

  follow(settings: FigureSettings): void {
    this.settings = settings;
  }

  shot(whole: View, shotFor: (view: View) => Shot): Shot {
    const buffers = this.settings.view;
    const layout = layOut(whole, buffers.length);
    const own = shotFor(layout.panel);
    const allSteps = own.frame.steps;
    const shot = { ...own, frame: { ...own.frame, steps: this.stepsToShow(allSteps) } };

    let painted;
    if (isPlain(buffers)) releaseUploads(this);
    else {
      const stored = this.figure.withRenderer((renderer) =>
        readBuffers(renderer, shot.frame, layout.panel, undefined, this),
      );
      painted = paintBuffers(stored, buffers, layout);
    }
    const key = painted?.key ?? {};
    this.shown = { ...shot, allSteps, layout, buffers, key };

    const overlayKey = JSON.stringify([layout, buffers, key, allSteps.length]);
    if (overlayKey !== this.#overlayKey) this.figure.rerender();
    this.#overlayKey = overlayKey;
    return painted ? { ...shot, frame: painted.frame, view: whole, antialias: false } : shot;
  }

  panelAt(point: Vec2): Vec2 {
    return this.shown ? panelAt(this.shown.layout, point) : [0, 0];
  }

  overlay(): unknown {
    if (!this.shown) return nothing;
    const { layout, buffers, allSteps } = this.shown;
    const { step = 0 } = this.settings;
    return html`${isPlain(buffers) ? nothing : panelLabels(layout, buffers)}
    ${this.marks(this.shown)}
    ${step > allSteps.length ? stepNotice(step, allSteps.length) : nothing}`;
  }

  stop(): void {
    this.shown = undefined;
    this.#overlayKey = '';
    releaseUploads(this);
  }

  protected stepsToShow(all: readonly Step[]): readonly Step[] {
    return all.slice(0, this.settings.step);
  }

  /** What lies over the picture, besides the buffers' names. */
  protected marks({ key }: Shown): unknown {
    return legend(key);
  }
}
