/** The smallest member of an item's set, where each item starts as its own parent. */
export function findRoot(parents: Uint32Array, item: number): number {
  while (parents[item] !== item) item = parents[item] = parents[parents[item]];
  return item;
}

export function unite(parents: Uint32Array, a: number, b: number): void {
  const rootA = findRoot(parents, a);
  const rootB = findRoot(parents, b);
  if (rootA < rootB) parents[rootB] = rootA;
  else parents[rootA] = rootB;
}
