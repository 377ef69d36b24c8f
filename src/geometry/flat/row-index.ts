/**
 * Sorts items into rows by their spans, given as pairs: low, high, low, high… Returns what finds
 * the indices of the items whose spans may hold a value. Memory stays linear in the items.
 */
export function rowIndex(spans: ArrayLike<number>): (value: number) => Uint32Array {
  const count = spans.length / 2;
  let [min, max, total] = [Infinity, -Infinity, 0];
  for (let i = 0; i < spans.length; i += 2) {
    min = Math.min(min, spans[i]);
    max = Math.max(max, spans[i + 1]);
    total += spans[i + 1] - spans[i];
  }
  const rows = Math.ceil(Math.min(count, (4 * count * (max - min)) / total)) || 1;
  const rowOf = (value: number) =>
    Math.min(Math.floor(((value - min) / (max - min)) * rows) || 0, rows - 1);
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

  return (value) => {
    if (!(value >= min && value <= max)) return entries.subarray(0, 0);
    const row = rowOf(value);
    return entries.subarray(starts[row], starts[row + 1]);
  };
}
