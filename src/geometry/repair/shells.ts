import { inBatches, type Job } from './batches.js';
import type { Surface } from './surface.js';
import { findRoot, unite } from './union-find.js';

/** The connected pieces of a surface, numbered in file order. */
export interface Shells {
  /** For each triangle. */
  readonly shellOf: Uint32Array;
  /** For each shell: 0 if it is closed and consistently wound. */
  readonly flaws: Int32Array;
  /** For each shell: negative if it faces inwards, 0 if it is flat. Meaningless with flaws. */
  readonly volumes: Float64Array;
}

export function scramble(value: number): number {
  value = Math.imul(value ^ (value >>> 16), 0x85ebca6b);
  value = Math.imul(value ^ (value >>> 13), 0xc2b2ae35);
  return value ^ (value >>> 16);
}

/**
 * A hash of a triangle's edges in which an edge cancels its reverse. It sums to 0 over a closed,
 * consistently wound surface, and otherwise almost never, so no edge has to be looked up.
 */
function edgeHash(a: number, b: number, c: number, seed: number): number {
  // The signed area, modulo 2³², of the triangle with its points thrown at random on a plane.
  const xa = scramble(a + seed);
  const xb = scramble(b + seed);
  const xc = scramble(c + seed);
  const ya = (xa << 16) | (xa >>> 16);
  const yb = (xb << 16) | (xb >>> 16);
  const yc = (xc << 16) | (xc >>> 16);
  return (Math.imul(xb - xa, yc - ya) - Math.imul(xc - xa, yb - ya)) | 0;
}

/**
 * Marks where each run of triangles starts. A run ends as soon as it is closed, which tells apart
 * bodies that touch. What never closes is split where the file's parts change.
 */
function* findRuns({ corners, parts }: Surface): Job<Uint8Array> {
  const starts = new Uint8Array(parts.length + 1);
  const partStarts: number[] = [];
  const splitAtParts = () => partStarts.forEach((t) => (starts[t] = 1));
  const sums = new Int32Array(2);
  yield* inBatches(parts.length, (from, to) => {
    let ofRun = sums[0];
    let ofPart = sums[1];
    for (let t = from; t < to; t++) {
      if (t > 0 && parts[t] !== parts[t - 1]) {
        partStarts.push(t);
        ofPart = 0;
      }
      const hash = edgeHash(corners[t * 3], corners[t * 3 + 1], corners[t * 3 + 2], 1);
      ofRun = (ofRun + hash) | 0;
      ofPart = (ofPart + hash) | 0;
      if (ofRun !== 0 && ofPart !== 0) continue;
      if (ofRun !== 0) splitAtParts();
      starts[t + 1] = 1;
      partStarts.length = ofRun = ofPart = 0;
    }
    sums[0] = ofRun;
    sums[1] = ofPart;
  });
  splitAtParts();
  return starts;
}

/** Joins the triangles of a run that share a point. Returns each one's shell, and their number. */
function* connect(surface: Surface, starts: Uint8Array): Job<[Uint32Array, number]> {
  const { positions, corners, parts } = surface;
  // A triangle passes a label on to its points, and labels that meet are united. They count from 1.
  const shellOf = new Uint32Array(parts.length);
  const labels = new Uint32Array(positions.length / 3);
  const parents = new Uint32Array(parts.length + 1);
  let [lastLabel, firstOfRun] = [0, 1];
  const labelFor = (t: number) => {
    let label = 0;
    for (let corner = t * 3; corner < t * 3 + 3; corner++) {
      const other = labels[corners[corner]];
      if (other < firstOfRun) continue;
      if (label) unite(parents, label, other);
      else label = other;
    }
    return label ? findRoot(parents, label) : (parents[++lastLabel] = lastLabel);
  };
  yield* inBatches(parts.length, (from, to) => {
    for (let t = from, label = 0; t < to; t++) {
      if (starts[t]) [label, firstOfRun] = [0, lastLabel + 1];
      const a = corners[t * 3];
      const b = corners[t * 3 + 1];
      const c = corners[t * 3 + 2];
      // Usually the points have no label but that of the triangle before.
      const isSame =
        (labels[a] | labels[b] | labels[c]) === label &&
        (labels[a] || label) + (labels[b] || label) + (labels[c] || label) === label * 3;
      if (!label || !isSame) label = labelFor(t);
      shellOf[t] = labels[a] = labels[b] = labels[c] = label;
    }
  });
  // A parent comes before its children, so it already holds its shell's number.
  let count = 0;
  yield* inBatches(lastLabel, (from, to) => {
    for (let i = from + 1; i <= to; i++)
      parents[i] = parents[i] === i ? count++ : parents[parents[i]];
  });
  yield* inBatches(parts.length, (from, to) => {
    for (let t = from; t < to; t++) shellOf[t] = parents[shellOf[t]];
  });
  return [shellOf, count];
}

export function* measureShells(surface: Surface, shellOf: Uint32Array, count: number): Job<Shells> {
  const { positions: p, corners } = surface;
  const flaws = new Int32Array(count);
  const volumes = new Float64Array(count);
  const magnitudes = new Float64Array(count);
  yield* inBatches(shellOf.length, (from, to) => {
    for (let t = from; t < to;) {
      const shell = shellOf[t];
      let [volume, magnitude, flaw] = [0, 0, 0];
      for (; t < to && shellOf[t] === shell; t++) {
        const a = corners[t * 3] * 3;
        const b = corners[t * 3 + 1] * 3;
        const c = corners[t * 3 + 2] * 3;
        const shadow =
          (p[b] - p[a]) * (p[c + 1] - p[a + 1]) - (p[c] - p[a]) * (p[b + 1] - p[a + 1]);
        const prism = shadow * (p[a + 2] + p[b + 2] + p[c + 2]);
        volume += prism;
        magnitude += Math.abs(prism);
        // Another seed than the runs', so that one that closed by chance is caught here.
        flaw = (flaw + edgeHash(a, b, c, 0x2545f491)) | 0;
      }
      volumes[shell] += volume;
      magnitudes[shell] += magnitude;
      flaws[shell] += flaw;
    }
  });
  yield* inBatches(count, (from, to) => {
    for (let shell = from; shell < to; shell++) {
      volumes[shell] = Math.abs(volumes[shell]) > magnitudes[shell] * 1e-9 ? volumes[shell] / 6 : 0;
    }
  });
  return { shellOf, flaws, volumes };
}

export function* findShells(surface: Surface): Job<Shells> {
  const [shellOf, count] = yield* connect(surface, yield* findRuns(surface));
  return yield* measureShells(surface, shellOf, count);
}
