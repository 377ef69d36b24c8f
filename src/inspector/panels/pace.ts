/** Milliseconds. Work that takes longer than `QUICK` waits for a drag to rest. */
const QUICK = 25;
const REST = 200;

/** Keeps work that follows the picture from slowing a drag. */
export class Pace {
  readonly #resume: () => void;
  #cost = 0;
  #lastChange = -Infinity;
  #timer?: ReturnType<typeof setTimeout>;

  constructor(resume: () => void) {
    this.#resume = resume;
  }

  get isWaiting(): boolean {
    return this.#timer !== undefined;
  }

  /** Call for each new picture. */
  changed(): void {
    this.stop();
    const now = performance.now();
    if (this.#cost > QUICK && now - this.#lastChange < REST) {
      this.#timer = setTimeout(() => (this.stop(), this.#resume()), REST);
    }
    this.#lastChange = now;
  }

  time<T>(work: () => T): T {
    const start = performance.now();
    const result = work();
    // The work itself is no rest, or slow work would never wait.
    this.#lastChange = performance.now();
    this.#cost = this.#lastChange - start;
    return result;
  }

  stop(): void {
    clearTimeout(this.#timer);
    this.#timer = undefined;
  }
}
