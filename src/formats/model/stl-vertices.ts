import { hashPoint } from '../../geometry/repair/point-set.js';
import { withRoom } from '../../util/batches.js';

const RECENT_BITS = 15;

/**
 * An STL repeats each vertex about six times, mostly soon after the first. Remembering only recent
 * ones removes most repeats within the processor's cache, and welding finds the others.
 */
export class StlVertices {
  private bits: Int32Array;
  private count = 0;
  /** For each slot: x, y, z and the vertex's number, counted from 1. */
  private readonly recent = new Int32Array(4 << RECENT_BITS);

  constructor(triangles: number) {
    this.bits = new Int32Array(triangles * 2);
  }

  get positions(): Float32Array {
    return new Float32Array(this.bits.buffer, 0, this.count * 3);
  }

  /** Takes the bits of three floats. */
  add(x: number, y: number, z: number): number {
    const { recent } = this;
    const slot = (hashPoint(x, y, z) >>> (32 - RECENT_BITS)) * 4;
    if (recent[slot] === x && recent[slot + 1] === y && recent[slot + 2] === z && recent[slot + 3])
      return recent[slot + 3] - 1;
    const at = this.count * 3;
    if (at + 3 > this.bits.length) this.bits = withRoom(this.bits, at + 3);
    this.bits[at] = recent[slot] = x;
    this.bits[at + 1] = recent[slot + 1] = y;
    this.bits[at + 2] = recent[slot + 2] = z;
    recent[slot + 3] = ++this.count;
    return this.count - 1;
  }
}
