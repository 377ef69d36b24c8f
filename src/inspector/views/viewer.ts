import { html, nothing, type CSSResult } from 'lit';
import type { Frame, Step } from '../../frame/frame.js';
import type { Vec2 } from '../../geometry/vector.js';
import type { Inspected, Inspection } from '../../host/inspection.js';
import { BUFFER_NAMES, type BufferName, type FigureSettings } from '../../host/settings/common.js';
import { formatCount } from '../../text/locale.js';
import { msg, str } from '../../text/messages.js';
import { drawPanels, type Panel } from '../../webgl/panels.js';
import { releaseUploads } from '../../webgl/pool.js';
import { whyNoReadBack } from '../../webgl/read-back.js';
import type { Shot } from '../../webgl/renderer.js';
import { KeyKeeper } from './key-keeper.js';
import { inPicture, layOut, type Layout } from './layout.js';
import { legend, LEGEND_STYLES, panelLabels, placeIn } from './legend.js';
import { PALETTE, type Key } from './paint-buffers.js';
import { stepsUpTo } from './steps-up-to.js';

/** A figure's own shot, up to the current step, and how it is being shown. */
export interface Shown extends Shot {
  /** Counted from 1. */
  readonly step: number;
  readonly allSteps: readonly Step[];
  readonly layout: Layout;
  readonly buffers: readonly BufferName[];
  /** Why the buffers that were asked for are not shown. */
  readonly problem?: string;
}

const COLOR_ALONE: readonly BufferName[] = ['color'];
const isPlain = (buffers: readonly BufferName[]) => `${buffers}` === 'color';

const isOffered = (name: BufferName, { buffers }: Frame) =>
  BUFFER_NAMES.some((each) => each === name) || !!buffers?.[name];

function contentOf(name: BufferName, { steps, buffers }: Frame): Panel['shows'] {
  if (name === 'color') return 'picture';
  return name === 'stencil' || name === 'depth' || name === 'alpha'
    ? name
    : [...steps, buffers![name]];
}

/** Carries out `step` and `view`. */
export class Viewer implements Inspection {
  readonly styles: readonly CSSResult[] = [LEGEND_STYLES];
  shown?: Shown;
  protected settings!: FigureSettings;
  protected readonly figure: Inspected;
  readonly #keys: KeyKeeper;
  #overlayKey = '';

  constructor(figure: Inspected) {
    this.figure = figure;
    this.#keys = new KeyKeeper(figure);
  }

  get key(): Key {
    return this.#keys.key;
  }

  /** A reader who has led to fewer steps simply gets the last. */
  get notices(): string[] {
    const { shown, settings } = this;
    if (!shown || this.figure.hasEdits()) return [];
    const lacking = settings.view.find((name) => !isOffered(name, shown.frame));
    if (lacking) return [msg(str`This method has no ${lacking} buffer.`)];
    const [{ step = 0 }, count] = [settings, shown.allSteps.length];
    if (step <= count) return [];
    return count === 1
      ? [msg(str`There is no step ${step}: this figure has 1 step.`)]
      : [msg(str`There is no step ${step}: this figure has ${formatCount(count)} steps.`)];
  }

  get firstPanel(): string | undefined {
    const layout = this.shown?.layout;
    if (!layout?.corners[1]) return undefined;
    return placeIn(layout, ...layout.corners[0], layout.panel.width, layout.panel.height);
  }

  follow(settings: FigureSettings): void {
    this.settings = settings;
    this.#keys.follow(settings);
  }

  shot(own: Shot): Shot {
    const { figure, settings } = this;
    const allSteps = own.frame.steps;
    // It is drawn whole, as its printed code says.
    const frame = { ...own.frame, steps: stepsUpTo(allSteps, settings.step), change: undefined };
    const step = Math.min(settings.step ?? Infinity, allSteps.length);
    const offered = settings.view.filter((name) => isOffered(name, frame));
    // Asked before the GPU is given the picture, since it would wait for that.
    const refusal = (settings.inspect || !isPlain(offered)) && whyNoReadBack(figure.withRenderer);
    const problem = (!isPlain(offered) && refusal) || undefined;
    const buffers = problem || !offered.length ? COLOR_ALONE : offered;
    const layout = layOut(own.view, buffers.length);
    this.shown = { ...own, frame, step, allSteps, layout, buffers, problem };
    this.#keys.expect(buffers, own.view.width);

    const overlayKey = JSON.stringify([layout, buffers, allSteps.length, problem, settings.view]);
    if (overlayKey !== this.#overlayKey) figure.rerender();
    this.#overlayKey = overlayKey;
    if (isPlain(buffers)) return (releaseUploads(this), { ...own, frame });

    const panels = buffers.map((name, i): Panel => {
      const [x, y] = layout.corners[i];
      return { x, y, ...layout.panel, shows: contentOf(name, frame) };
    });
    const { view, background } = own;
    const sheet = {
      frame,
      panels,
      depthSize: view,
      palette: PALETTE,
      background,
      pixelRatio: view.pixelRatio,
    };
    const present: Shot['present'] = (renderer, picture) => {
      const read = drawPanels(renderer, sheet, picture, this);
      if (!renderer.hasGivenUp) this.#keys.drawn(buffers, read);
    };
    return buffers.includes('color')
      ? { ...own, frame, present }
      : { ...own, frame: { steps: [] }, antialias: false, present };
  }

  inPicture(point: Vec2, start: Vec2): Vec2 {
    return this.shown ? inPicture(this.shown.layout, point, start) : point;
  }

  overlay(): unknown {
    if (!this.shown) return nothing;
    const { layout, buffers, problem } = this.shown;
    return html`${isPlain(buffers) ? nothing : panelLabels(layout, buffers)}
    ${this.marks(this.shown)}
    ${problem && html`<div class="messages"><p role="alert">${problem}</p></div>`}`;
  }

  stop(): void {
    this.shown = undefined;
    this.#overlayKey = '';
    this.#keys.stop();
    releaseUploads(this);
  }

  /** What lies over the picture, besides the buffers' names. */
  protected marks({ buffers }: Shown): unknown {
    return legend(this.key, buffers.length);
  }
}
