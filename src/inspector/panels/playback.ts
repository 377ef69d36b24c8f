import type { GridDraw, Step } from '../../frame/frame.js';
import { clamp } from '../../geometry/vector.js';
import type { Figure } from '../../host/figure.js';

/** Milliseconds for a step, unless the whole would then take longer than `LONGEST_PLAY`. */
const STEP_TIME = 1200;
const LONGEST_PLAY = 12_000;
const SHORTEST_TICK = 60;

const gridOf = (step?: Step) =>
  step?.kind === 'draw'
    ? step.draws.find((draw): draw is GridDraw => draw.kind === 'grid')
    : undefined;

/** Moves a figure through its steps and, within a grid's step, through the cubes. */
export class Playback {
  /** Of the picture shown. Steps count from 1. */
  step = 0;
  steps = 0;
  /** How many cubes the current step has, if it draws a grid. */
  cubes = 0;
  readonly #figure: Figure;
  #cubesShown = Infinity;
  #timer?: ReturnType<typeof setTimeout>;

  constructor(figure: Figure) {
    this.#figure = figure;
  }

  get playing(): boolean {
    return this.#timer !== undefined;
  }

  get cubesShown(): number {
    return Math.min(this.#cubesShown, this.cubes);
  }

  /** The steps to draw, given all of a figure's and the number of the last one wanted. */
  limit(all: readonly Step[], step = all.length): readonly Step[] {
    const steps = all.slice(0, step);
    const last = steps.at(-1);
    const grid = gridOf(last);
    if (grid?.cubes !== this.cubes) this.#cubesShown = Infinity;
    this.step = steps.length;
    this.steps = all.length;
    this.cubes = grid?.cubes ?? 0;
    if (last?.kind !== 'draw' || this.cubesShown === this.cubes) return steps;
    const draws = last.draws.map((draw) =>
      draw === grid ? { ...grid, cubes: this.cubesShown } : draw,
    );
    return [...steps.slice(0, -1), { ...last, draws }];
  }

  /** The last step is no setting at all, so that it stays the last if the figure gains steps. */
  goTo(step: number): void {
    this.step = clamp(step, 1, this.steps);
    this.#figure.step = this.step < this.steps ? this.step : undefined;
  }

  showCubes(count: number): void {
    this.#cubesShown = count;
    this.#figure.painter.invalidate();
    this.#figure.requestUpdate();
  }

  /** Plays from here to the end, or from the start if this is the end. */
  play(): void {
    const byCube = this.cubes > 0;
    const total = byCube ? this.cubes : this.steps;
    const time = clamp(LONGEST_PLAY / total, SHORTEST_TICK, STEP_TIME);
    const stride = Math.max(1, Math.round((total * time) / LONGEST_PLAY));
    const position = () => (byCube ? this.cubesShown : this.step);
    const moveTo = (next: number) => {
      if (byCube) this.showCubes(next);
      else {
        this.goTo(next);
        this.#figure.announce('input');
      }
      // A listener may have removed the figure, and the figure may have fewer steps by now.
      if (next >= Math.min(total, byCube ? this.cubes : this.steps)) this.pause();
      else if (this.playing) this.#timer = setTimeout(() => moveTo(position() + stride), time);
    };
    this.#timer = 0;
    moveTo(position() < total ? position() + stride : 1);
  }

  pause(): void {
    if (!this.playing) return;
    this.stop();
    this.#figure.requestUpdate();
    if (!this.cubes) this.#figure.announce('change');
  }

  stop(): void {
    clearTimeout(this.#timer);
    this.#timer = undefined;
  }
}
