import { withRoom } from '../../util/batches.js';

/** Its high bits are the well-mixed ones. */
export function hashPoint(x: number, y: number, z: number): number {
  let hash = Math.imul(x ^ (x >>> 15), 0x85ebca6b) ^ y;
  hash = Math.imul(hash ^ (hash >>> 15), 0xc2b2ae35) ^ z;
  return Math.imul(hash ^ (hash >>> 15), 0x9e3779b1);
}

/** Numbers distinct triples of 32-bit integers, such as the bits of positions, from 0. */
export class PointSet {
  size = 0;
  /** Three numbers for each point. */
  points: Int32Array;
  /** Hash chains. Links count from 1, so that fresh memory means "none". */
  private readonly heads: Int32Array;
  private links: Int32Array;
  private readonly shift: number;

  constructor(expectedSize: number) {
    this.shift = Math.clz32(Math.max(expectedSize, 256));
    this.heads = new Int32Array(2 ** (32 - this.shift));
    this.points = new Int32Array(expectedSize * 3);
    this.links = new Int32Array(expectedSize);
  }

  /** The point's number, which is new if the point is. */
  add(x: number, y: number, z: number): number {
    const slot = hashPoint(x, y, z) >>> this.shift;
    const found = this.search(slot, x, y, z);
    if (found >= 0) return found;
    const point = this.size++;
    if (point === this.links.length) {
      this.links = withRoom(this.links, this.size);
      this.points = withRoom(this.points, this.links.length * 3);
    }
    this.points[point * 3] = x;
    this.points[point * 3 + 1] = y;
    this.points[point * 3 + 2] = z;
    this.links[point] = this.heads[slot];
    this.heads[slot] = point + 1;
    return point;
  }

  /** The point's number, or -1. */
  find(x: number, y: number, z: number): number {
    return this.search(hashPoint(x, y, z) >>> this.shift, x, y, z);
  }

  private search(slot: number, x: number, y: number, z: number): number {
    const { points, links } = this;
    let point = this.heads[slot] - 1;
    while (point >= 0) {
      if (points[point * 3] === x && points[point * 3 + 1] === y && points[point * 3 + 2] === z)
        break;
      point = links[point] - 1;
    }
    return point;
  }
}
