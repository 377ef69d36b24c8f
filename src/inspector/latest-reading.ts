import { areSame } from '../util/memo.js';
import { ignoreLoss } from '../webgl/read-later.js';

/** Something that is read back from the GPU or worked out in slices, one reading at a time. */
export class LatestReading<T> {
  readonly #rerenderAfter: (reading: Promise<unknown>) => void;
  #last?: { readonly inputs: readonly unknown[]; readonly value?: T };
  #isReading = false;

  constructor(rerenderAfter: (reading: Promise<unknown>) => void) {
    this.#rerenderAfter = rerenderAfter;
  }

  /** What the last reading gave, whatever it was of. */
  get last(): T | undefined {
    return this.#last?.value;
  }

  /** Undefined until `read` has given it for these very inputs. Ask again on the next render. */
  get(inputs: readonly unknown[], read: () => Promise<T>): T | undefined {
    if (this.#last && areSame(this.#last.inputs, inputs)) return this.#last.value;
    if (this.#isReading) return undefined;
    this.#isReading = true;
    const keep = (value?: T) => {
      this.#last = { inputs, value };
      this.#isReading = false;
    };
    this.#rerenderAfter(read().catch(ignoreLoss).then(keep));
  }

  forget(): void {
    this.#last = undefined;
  }
}
