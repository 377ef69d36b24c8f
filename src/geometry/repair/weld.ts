import { inBatches, type Job } from '../../util/batches.js';
import { hashPoint } from './point-set.js';

/**
 * For each vertex, the first at the very same position, or undefined if no two share one.
 * `among` limits the search to the vertices for which it is not 0.
 */
export function* weld(
  positions: Float32Array,
  among?: Uint8Array | Int32Array,
): Job<Uint32Array | undefined> {
  const bits = new Int32Array(positions.buffer, positions.byteOffset, positions.length);
  const total = positions.length / 3;
  let count = among ? 0 : total;
  yield* inBatches(among ? total : 0, (from, to) => {
    for (let v = from; v < to; v++) if (among![v]) count++;
  });
  if (!count) return undefined;

  // Open addressing. A slot holds a vertex + 1, so that 0 is free.
  const shift = Math.clz32(count * 2);
  const slots = new Uint32Array(2 ** (32 - shift));
  const firsts = new Uint32Array(total);
  let anyTwins = false;
  const firstAt = (vertex: number) => {
    const x = bits[vertex * 3];
    const y = bits[vertex * 3 + 1];
    const z = bits[vertex * 3 + 2];
    for (let slot = hashPoint(x, y, z) >>> shift; ; slot = (slot + 1) & (slots.length - 1)) {
      const other = (slots[slot] ||= vertex + 1) - 1;
      if (bits[other * 3] === x && bits[other * 3 + 1] === y && bits[other * 3 + 2] === z)
        return other;
    }
  };
  yield* inBatches(total, (from, to) => {
    for (let v = from; v < to; v++) {
      firsts[v] = among && !among[v] ? v : firstAt(v);
      if (firsts[v] !== v) anyTwins = true;
    }
  });
  return anyTwins ? firsts : undefined;
}
