/**
 * Which of some lists of edge numbers have an edge that comes again, in the same list or another.
 * The lists in `others` count as places to come again, but are not compared with each other.
 */
export function haveSharedEdges(
  lists: readonly (readonly number[])[],
  others: readonly (readonly number[])[],
): boolean[] {
  const isShared = lists.map(() => false);
  // Open addressing, since a Map of a million doubles takes a second. Owners count from 1.
  const shift = Math.clz32(lists.reduce((sum, { length }) => sum + length * 2, 1));
  const owners = new Uint32Array(2 ** (32 - shift));
  const edges = new Float64Array(owners.length);
  [...lists, ...others].forEach((list, index) => {
    for (const edge of list) {
      const hash = Math.imul(edge / 2 ** 27, 0x85ebca6b) ^ edge;
      let slot = Math.imul(hash ^ (hash >>> 15), 0x9e3779b1) >>> shift;
      while (owners[slot] && edges[slot] !== edge) slot = (slot + 1) & (owners.length - 1);
      if (owners[slot]) isShared[owners[slot] - 1] = isShared[index] = true;
      else if (index < lists.length) {
        owners[slot] = index + 1;
        edges[slot] = edge;
      }
    }
  });
  return isShared.slice(0, lists.length);
}
