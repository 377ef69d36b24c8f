import type { Bounds } from './region.js';

/** Row `r` holds the items `entries[starts[r]]` up to, but not including, `entries[starts[r + 1]]`. */
export interface RowIndex {
  readonly starts: Uint32Array;
  readonly entries: Uint32Array;
  /** The row with every item whose span holds the value. Beyond them all, it is an end row. */
  readonly rowOf: (value: number) => number;
}

/** Sorts items into rows by their spans: low, high, low, high… Memory stays linear in the items. */
export function rowIndex(spans: ArrayLike<number>): RowIndex {
  const count = spans.length / 2;
  let [min, max, total] = [Infinity, -Infinity, 0];
  for (let i = 0; i < spans.length; i += 2) {
    min = Math.min(min, spans[i]);
    max = Math.max(max, spans[i + 1]);
    total += spans[i + 1] - spans[i];
  }
  const rows = Math.ceil(Math.min(count, (4 * count * (max - min)) / total)) || 1;
  const rowsPerUnit = rows / (max - min);
  const rowOf = (value: number) => {
    const row = (value - min) * rowsPerUnit;
    return row >= rows ? rows - 1 : row > 0 ? row | 0 : 0;
  };
  const eachEntry = (visit: (row: number, item: number) => void) => {
    for (let item = 0; item < count; item++) {
      const last = rowOf(spans[2 * item + 1]);
      for (let row = rowOf(spans[2 * item]); row <= last; row++) visit(row, item);
    }
  };

  const starts = new Uint32Array(rows + 1);
  eachEntry((row) => starts[row]++);
  for (let row = 0; row < rows; row++) starts[row + 1] += starts[row];
  const entries = new Uint32Array(starts[rows]);
  eachEntry((row, item) => (entries[--starts[row]] = item));
  return { starts, entries, rowOf };
}

interface Bounded {
  readonly bounds: Bounds;
}

/** Finds what `prepare` makes of the items near a value on an axis, once for each row asked for. */
function rowsAlong<T extends Bounded, Row>(
  axis: number,
  items: readonly T[],
  prepare: (near: T[]) => Row,
): (value: number) => Row {
  const { starts, entries, rowOf } = rowIndex(
    items.flatMap(({ bounds }) => [bounds[axis], bounds[axis + 2]]),
  );
  const prepared = new Array<Row>(starts.length);
  const itemsIn = (row: number) =>
    Array.from(entries.subarray(starts[row], starts[row + 1]), (index) => items[index]);
  return (value) => {
    const row = rowOf(value);
    return (prepared[row] ??= prepare(itemsIn(row)));
  };
}

/** Returns what finds a few items, among them all those whose bounds hold a point. */
export function boundsIndex<T extends Bounded>(items: readonly T[]) {
  const rowAt = rowsAlong(1, items, (row) => rowsAlong(0, row, (cell) => cell));
  return (x: number, y: number): readonly T[] => rowAt(y)(x);
}
