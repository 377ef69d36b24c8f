import type { Interest } from '../../formats/load-file.js';
import { areSame } from '../../util/memo.js';

/** Thrown through a scene that needs something that has not arrived. */
export const PENDING = Symbol();

type Load<T> = () => Promise<T>;

/** What each chunk gave. Once one figure has it, no other need wait. */
const chunks = new WeakMap<Load<unknown>, unknown>();

export async function loadChunk<T>(load: Load<T>): Promise<T> {
  if (!chunks.has(load)) chunks.set(load, await load());
  return chunks.get(load) as T;
}

/** Asks for a chunk ahead of its use. If that fails, so will the request that counts. */
export function preload(load: Load<unknown>): void {
  loadChunk(load).catch(() => {});
}

type Make<T> = (interest: Interest) => T | Promise<T>;

type Name = string | Load<unknown>;

interface Slot {
  readonly inputs: readonly unknown[];
  readonly controller: AbortController;
  outcome?: () => unknown;
}

/**
 * What a scene keeps from one change to the next. Asking for something that is still loading
 * throws `PENDING`; the scene is built again when it arrives, so scenes read as straight code.
 */
export class Resources {
  /** Files wait until the figure is near the screen, or somebody needs its picture. */
  filesWanted = false;
  /** Whether the last pass stopped for something that is on its way. */
  loading = false;
  /** From 0 to 1, where a download's size is known. */
  progress?: number;
  readonly #slots = new Map<Name, Slot>();
  readonly #asked = new Set<Name>();
  readonly #onSettled: () => void;
  readonly #onProgress: () => void;

  constructor(onSettled: () => void, onProgress: () => void) {
    this.#onSettled = onSettled;
    this.#onProgress = onProgress;
  }

  /** Runs `build`. If it gets to its end, whatever it did not ask for is dropped. */
  pass<T>(build: () => T): T {
    this.loading = false;
    this.#asked.clear();
    const result = build();
    for (const name of this.#slots.keys()) if (!this.#asked.has(name)) this.#drop(name);
    return result;
  }

  /** What `make` gave, made again only when an input changes; that aborts the earlier work. */
  keep<T>(name: Name, inputs: readonly unknown[], make: Make<T>): T {
    this.#asked.add(name);
    const slot = this.#current(name, inputs) ?? this.#start(name, inputs, make);
    if (slot.outcome) return slot.outcome() as T;
    this.loading = true;
    throw PENDING;
  }

  /** What `load` imports. */
  chunk<T>(load: Load<T>): T {
    return (chunks.get(load) as T | undefined) ?? this.keep(load, [], () => loadChunk(load));
  }

  /** `keep`, for what fetches an author's file. */
  file<T>(name: Name, inputs: readonly unknown[], make: Make<T>): T {
    if (this.filesWanted || this.#current(name, inputs)) return this.keep(name, inputs, make);
    this.#drop(name);
    throw PENDING;
  }

  /** Abandons what is loading and lets go of shared files. What has arrived is kept. */
  suspend(): void {
    this.filesWanted = this.loading = false;
    for (const [name, slot] of this.#slots) {
      slot.controller.abort();
      if (!slot.outcome) this.#slots.delete(name);
    }
  }

  #current(name: Name, inputs: readonly unknown[]): Slot | undefined {
    const slot = this.#slots.get(name);
    return slot && areSame(slot.inputs, inputs) ? slot : undefined;
  }

  #drop(name: Name): void {
    this.#slots.get(name)?.controller.abort();
    this.#slots.delete(name);
  }

  #start(name: Name, inputs: readonly unknown[], make: Make<unknown>): Slot {
    this.#drop(name);
    const slot: Slot = { inputs, controller: new AbortController() };
    const { signal } = slot.controller;
    const onProgress = (loaded: number, total: number) => {
      this.progress = loaded < total ? loaded / total : undefined;
      this.#onProgress();
    };
    const settle = (outcome: () => unknown) => {
      if (signal.aborted) return;
      slot.outcome = outcome;
      this.progress = undefined;
      this.#onSettled();
    };
    const made = make({ signal, onProgress });
    if (made instanceof Promise) {
      made.then(
        (value) => settle(() => value),
        (error) =>
          settle(() => {
            throw error;
          }),
      );
    } else slot.outcome = () => made;
    this.#slots.set(name, slot);
    return slot;
  }
}
