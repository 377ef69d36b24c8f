import type { Vec2 } from '../../geometry/vector.js';
import type { View } from '../../pipeline/frame.js';
import type { Shot } from '../../webgl/renderer.js';
import type { FigureSettings } from './figure-settings.js';
import type { Figure } from './figure.js';

export interface Probe {
  readonly color: readonly number[];
  readonly stencil: number;
  readonly depth: number;
}

/** Stands between a figure's Frame and its picture, for `step`, `view`, `inspect` and `probe()`. */
export class Inspection {
  readonly #figure: Figure;
  #settings!: FigureSettings;
  #shot?: Shot;

  constructor(figure: Figure) {
    this.#figure = figure;
  }

  /** Called as the scene is built, so it may ask the figure's resources for a chunk. */
  prepare(settings: FigureSettings): void {
    this.#settings = settings;
  }

  /** What to show in `view`, given what makes the figure's own shot for a picture of any size. */
  shot(view: View, shotFor: (view: View) => Shot): Shot {
    const shot = shotFor(view);
    const { step } = this.#settings;
    return (this.#shot = step
      ? { ...shot, frame: { steps: shot.frame.steps.slice(0, step) } }
      : shot);
  }

  /** From CSS pixels in the whole picture to those in the Frame's own. */
  toFramePoint(point: Vec2): Vec2 {
    return point;
  }

  tapped(point: Vec2): void {
    void point;
  }

  renderOverlay(): unknown {
    return undefined;
  }

  renderPanel(): unknown {
    return undefined;
  }

  async probe(x: number, y: number): Promise<Probe> {
    const { readBuffers } = await import('../../webgl/read-buffers.js');
    const { frame, view } = this.#shot!;
    const rect = {
      x: Math.floor(x * view.pixelRatio),
      y: Math.floor(y * view.pixelRatio),
      width: 1,
      height: 1,
    };
    const { color, stencil, depth } = this.#figure.painter.surface.withRenderer((renderer) =>
      readBuffers(renderer, frame, view, rect),
    );
    return { color: [...color], stencil: stencil[0], depth: depth[0] };
  }

  /** The figure has left the page. */
  stop(): void {}
}
