/** Work that pauses, with a bare `yield`, at least every few milliseconds. */
export type Job<T> = Generator<void, T>;

/**
 * Loops run much faster in a plain function than in a generator, so this calls one in turns.
 * Those that every model passes through are top-level functions: a closure is compiled anew for
 * each model, which takes about as long as running it.
 */
export function* inBatches(
  count: number,
  work: (from: number, to: number) => void,
  size = 8192,
): Job<void> {
  for (let from = 0; from < count; from += size) {
    work(from, Math.min(from + size, count));
    yield;
  }
}

/** 0, 1, 2… */
export function* countUp(count: number): Job<Uint32Array<ArrayBuffer>> {
  const numbers = new Uint32Array(count);
  yield* inBatches(count, (from, to) => {
    for (let i = from; i < to; i++) numbers[i] = i;
  });
  return numbers;
}

/** The items, in order, that pass a test. Without `items`, they are the numbers below `count`. */
export function* select(
  count: number,
  passes: (item: number) => unknown,
  items?: Uint32Array,
): Job<Uint32Array> {
  const selected = new Uint32Array(count);
  let size = 0;
  yield* inBatches(count, (from, to) => {
    for (let i = from; i < to; i++) {
      const item = items ? items[i] : i;
      if (passes(item)) selected[size++] = item;
    }
  });
  return selected.subarray(0, size);
}

export interface Sorted {
  readonly items: Uint32Array;
  /** For each key, where its items end. */
  readonly ends: Uint32Array;
}

function countKeys(keys: Uint32Array, ends: Uint32Array, from: number, to: number): void {
  for (let i = from; i < to; i++) ends[keys[i] + 1]++;
}

function sumCounts(ends: Uint32Array, from: number, to: number): void {
  for (let key = from, sum = ends[from]; key < to; key++) ends[key + 1] = sum += ends[key + 1];
}

/** A stable counting sort. `keys[i]` belongs to `items[i]`, which is `i` by default. */
export function* sortByKey(keys: Uint32Array, keyCount: number, items?: Uint32Array): Job<Sorted> {
  const ends = new Uint32Array(keyCount + 1);
  const sorted = new Uint32Array(keys.length);
  yield* inBatches(keys.length, (from, to) => countKeys(keys, ends, from, to));
  yield* inBatches(keyCount, (from, to) => sumCounts(ends, from, to));
  yield* inBatches(keys.length, (from, to) => {
    for (let i = from; i < to; i++) sorted[ends[keys[i]]++] = items ? items[i] : i;
  });
  return { items: sorted, ends };
}

/** A stable sort by a function whose values are below `keyCount`. */
export function* sortBy(
  items: Uint32Array,
  keyOf: (item: number) => number,
  keyCount: number,
): Job<Sorted> {
  const keys = new Uint32Array(items.length);
  yield* inBatches(items.length, (from, to) => {
    for (let i = from; i < to; i++) keys[i] = keyOf(items[i]);
  });
  return yield* sortByKey(keys, keyCount, items);
}

type Numbers = Uint8Array | Int32Array | Uint32Array | Float32Array | Float64Array;

/** The array itself if it has room for `length` numbers, or else a longer copy. */
export function withRoom<T extends Numbers>(array: T, length: number): T {
  if (length <= array.length) return array;
  const longer = new (array.constructor as new (length: number) => T)(
    Math.max(length, array.length * 2),
  );
  longer.set(array);
  return longer;
}
