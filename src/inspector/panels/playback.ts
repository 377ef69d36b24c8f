import type { Sequence } from '../../frame/draw.js';
import { drawStep } from '../../frame/draws.js';
import type { Step } from '../../frame/frame.js';
import { clamp } from '../../geometry/vector.js';
import type { Inspected } from '../../host/inspection.js';

/** Milliseconds for a step, unless the whole would then take longer than `LONGEST_PLAY`. */
const STEP_TIME = 1200;
const LONGEST_PLAY = 12_000;
const SHORTEST_TICK = 60;

/** Moves a figure through its steps or, where the current one draws a sequence, through that. */
export class Playback {
  /** Of the picture shown. Steps count from 1. */
  step = 0;
  steps = 0;
  sequence?: Sequence;
  readonly #figure: Inspected;
  #itemsShown = Infinity;
  #timer?: number;

  constructor(figure: Inspected) {
    this.#figure = figure;
  }

  get playing(): boolean {
    return this.#timer !== undefined;
  }

  /** How far the sequence or else the steps have come, out of `last`. */
  get position(): number {
    return this.sequence ? Math.min(this.#itemsShown, this.last) : this.step;
  }

  get last(): number {
    return this.sequence?.length ?? this.steps;
  }

  /** The steps to draw, given all of a figure's and the number of the last one wanted. */
  limit(all: readonly Step[], step = all.length): readonly Step[] {
    const steps = all.slice(0, step);
    const last = steps.at(-1);
    const draws = last?.kind === 'draw' ? last.draws : [];
    const whole = draws.find(({ kind }) => kind.sequence);
    const sequence = whole?.kind.sequence!(whole);
    if (sequence?.length !== this.sequence?.length) this.#itemsShown = Infinity;
    this.step = steps.length;
    this.steps = all.length;
    this.sequence = sequence;
    if (!sequence || this.position === this.last) return steps;
    const begun = draws.with(draws.indexOf(whole!), sequence.upTo(this.position));
    return steps.with(-1, drawStep(last!.caption, last!.state, begun));
  }

  /** The last step is no setting at all, so that it stays the last if the figure gains steps. */
  goTo(step: number): void {
    this.step = clamp(step, 1, this.steps);
    this.#figure.edit({ step: this.step < this.steps ? this.step : undefined });
  }

  /** The reader has picked a step with a button. */
  pick(step: number): void {
    this.pause();
    if (step !== this.step) this.goTo(step);
    this.#figure.announce(true);
  }

  showItems(count: number): void {
    this.#itemsShown = count;
    this.#figure.redraw();
    this.#figure.rerender();
  }

  /** Plays from here to the end, or from the start if this is the end. */
  play(): void {
    const byItem = !!this.sequence;
    const total = this.last;
    const time = clamp(LONGEST_PLAY / total, SHORTEST_TICK, STEP_TIME);
    const stride = Math.max(1, Math.round((total * time) / LONGEST_PLAY));
    const position = () => (byItem ? this.position : this.step);
    const moveTo = (next: number) => {
      if (byItem) this.showItems(next);
      else {
        this.goTo(next);
        this.#figure.announce(false);
      }
      // A listener may have removed the figure, and the figure may have fewer steps by now.
      if (next >= Math.min(total, byItem ? this.last : this.steps)) this.pause();
      else if (this.playing)
        this.#timer = window.setTimeout(() => moveTo(position() + stride), time);
    };
    this.#timer = 0;
    moveTo(position() < total ? position() + stride : 1);
  }

  pause(): void {
    if (!this.playing) return;
    this.stop();
    this.#figure.rerender();
    this.#figure.announce(true);
  }

  stop(): void {
    clearTimeout(this.#timer);
    this.#timer = undefined;
  }
}
