import type { SettingStore } from './store.js';

/** Puts what the reader does into the store, and tells the page if it has changed anything. */
export class ReaderEdits {
  readonly #store: SettingStore;
  readonly #target: EventTarget;
  /** Of what has been touched since the last announcement. */
  readonly #valuesBefore = new Map<string, unknown>();
  #owesChange = false;

  constructor(store: SettingStore, target: EventTarget) {
    this.#store = store;
    this.#target = target;
  }

  edit(changes: object): void {
    for (const [name, value] of Object.entries(changes)) {
      this.#touch(name);
      this.#store.edit(name, value);
    }
  }

  revert(names: readonly string[]): void {
    for (const name of names) {
      this.#touch(name);
      this.#store.revert(name);
    }
  }

  /** Fires `input` for any new edits. Once the reader `isDone`, one `change` follows them all. */
  announce(isDone: boolean): void {
    const isNew = [...this.#valuesBefore].some(([name, was]) => this.#store.given(name) !== was);
    const firesChange = isDone && (isNew || this.#owesChange);
    this.#valuesBefore.clear();
    this.#owesChange = !isDone && (isNew || this.#owesChange);
    if (isNew) this.#fire('input');
    if (firesChange) this.#fire('change');
  }

  #touch(name: string): void {
    if (!this.#valuesBefore.has(name)) this.#valuesBefore.set(name, this.#store.given(name));
  }

  #fire(type: string): void {
    this.#target.dispatchEvent(new Event(type, { bubbles: true, composed: true }));
  }
}
