// Constant within a frame, so that synced figures show the very same moment.
import { html, type TemplateResult } from 'lit';
import { msg } from '../text/messages.js';
import { icon, PAUSE_ICON, PLAY_ICON } from './controls.js';
import { reducedMotion } from './page/page-watch.js';
import type { SettingStore } from './settings/store.js';

const now = () => Number(document.timeline.currentTime) / 1000;

interface Clock {
  /** Seconds before it last started. */
  readonly elapsed: number;
  /** When it started, in seconds. Undefined while it is stopped. */
  readonly since?: number;
}

/** The time of an animated figure. Its clock lies in the reader's layer, where `sync` shares it. */
export class Animator {
  readonly #store: SettingStore;
  #wasMotionReduced?: boolean;

  constructor(store: SettingStore) {
    this.#store = store;
  }

  get isRunning(): boolean {
    return this.#clock?.since !== undefined;
  }

  get seconds(): number {
    const { elapsed = 0, since } = this.#clock ?? {};
    return elapsed + (since === undefined ? 0 : now() - since);
  }

  /** Undefined until the first animated scene. */
  get #clock(): Clock | undefined {
    return this.#store.edited('clock') as Clock | undefined;
  }

  run(runs: boolean): void {
    const clock: Clock = { elapsed: this.seconds, since: runs ? now() : undefined };
    this.#store.edit('clock', clock);
  }

  /** Starts the clock for the first time, and stops it when the reader asks for reduced motion. */
  followPreference(): void {
    const { matches } = reducedMotion();
    if (!this.#clock || (matches && this.#wasMotionReduced === false)) this.run(!matches);
    this.#wasMotionReduced = matches;
  }

  renderButton(): TemplateResult {
    const { isRunning } = this;
    return html`<button
      class="corner"
      part="button pause"
      aria-label=${isRunning ? msg('Pause') : msg('Play')}
      @click=${() => this.run(!isRunning)}
    >
      ${icon(isRunning ? PAUSE_ICON : PLAY_ICON)}
    </button>`;
  }
}
