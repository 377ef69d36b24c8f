const BATCH = 1 << 14;

/** For each vertex, the first vertex at the very same position. Yields often. */
export function* weld(positions: Float32Array): Generator<void, Uint32Array> {
  const bits = new Int32Array(positions.buffer, positions.byteOffset, positions.length);
  const welded = new Uint32Array(positions.length / 3);
  const shift = Math.clz32(welded.length * 2);
  // Open addressing. A slot holds a vertex + 1, so that 0 is free.
  const slots = new Uint32Array(2 ** (32 - shift));
  const mix = (hash: number, value: number) => Math.imul(hash ^ (hash >>> 15) ^ value, 0x9e3779b1);

  const weldBatch = (first: number) => {
    for (let vertex = first; vertex < Math.min(first + BATCH, welded.length); vertex++) {
      const x = bits[vertex * 3];
      const y = bits[vertex * 3 + 1];
      const z = bits[vertex * 3 + 2];
      for (
        let slot = mix(mix(mix(mix(0, x), y), z), 0) >>> shift;
        ;
        slot = (slot + 1) % slots.length
      ) {
        const other = (slots[slot] ||= vertex + 1) - 1;
        if (bits[other * 3] !== x || bits[other * 3 + 1] !== y || bits[other * 3 + 2] !== z)
          continue;
        welded[vertex] = other;
        break;
      }
    }
  };
  for (let first = 0; first < welded.length; first += BATCH) yield weldBatch(first);
  return welded;
}
