import type { Vec2 } from '../../geometry/vector.js';
import type { View } from '../../pipeline/frame.js';
import type { Probe } from '../../pipeline/model/explain.js';
import type { Shot } from '../../webgl/renderer.js';
import type { Viewer } from '../inspection/viewer.js';
import type { FigureSettings } from './figure-settings.js';
import type { Figure } from './figure.js';

export type { Probe };

/**
 * Stands between a figure's Frame and its picture, for `step`, `view`, `inspect` and `probe()`.
 * It is in the main script, so it only hands over to chunks.
 */
export class Inspection {
  readonly #figure: Figure;
  #viewer?: Viewer;
  #shot?: Shot;

  constructor(figure: Figure) {
    this.#figure = figure;
  }

  /** Called as the scene is built, so it may ask the figure's resources for a chunk. */
  prepare(settings: FigureSettings): void {
    if (settings.inspect || settings.step || `${settings.view}` !== 'color') {
      const load = () => import('../inspection/viewer.js');
      this.#viewer ??= new (this.#figure.resources.chunk(load).Viewer)(this.#figure);
    }
    this.#viewer?.prepare(settings);
  }

  /** What to show in `view`, given what makes the figure's own shot for a picture of any size. */
  shot(view: View, shotFor: (view: View) => Shot): Shot {
    return (this.#shot = this.#viewer?.shot(view, shotFor) ?? shotFor(view));
  }

  /** From CSS pixels in the whole picture to those in the Frame's own. */
  toFramePoint(point: Vec2): Vec2 {
    return this.#viewer?.toFramePoint(point) ?? point;
  }

  tapped(point: Vec2): void {
    this.#viewer?.inspector?.tapped(point);
  }

  renderOverlay(): unknown {
    return this.#viewer?.renderOverlay();
  }

  renderPanel(): unknown {
    return this.#viewer?.inspector?.render();
  }

  async probe(x: number, y: number): Promise<Probe> {
    const shot = this.#viewer?.shown ?? this.#shot;
    return (await import('../inspection/probe.js')).probe(this.#figure, x, y, shot);
  }

  /** The figure has left the page. */
  stop(): void {
    this.#viewer?.stop();
  }
}
