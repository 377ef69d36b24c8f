import { clamp } from '../vector.js';

/** Edges in a picture: x, y, x, y for each, in pixels from the top left. */
type Edges = Float32Array;

/** In pixels. A longer edge may border a slit that holds no pixel's centre. */
const LONG_EDGE = 4;

/** To a pixel's neighbours: right, down, left and up. */
const STEP_X = [1, 0, -1, 0];
const STEP_Y = [0, 1, 0, -1];

/** Calls back where edges cross the lines of pixel centres that run along an axis. */
function eachCrossing(
  edges: Edges,
  axis: 0 | 1,
  lines: number,
  visit: (line: number, along: number, sign: number) => void,
): void {
  for (let i = 0; i < edges.length; i += 4) {
    const from = edges[i + 1 - axis];
    const to = edges[i + 3 - axis];
    const end = Math.min(Math.round(Math.max(from, to)), lines);
    for (let line = Math.max(Math.round(Math.min(from, to)), 0); line < end; line++) {
      const share = (line + 0.5 - from) / (to - from);
      const start = edges[i + axis];
      visit(line, start + share * (edges[i + 2 + axis] - start), to > from ? 1 : -1);
    }
  }
}

/** The pixels whose centres lie under a solid's front faces, found from the edges round those. */
export class Coverage {
  /** False where the edges are not whole loops, as can happen where more than two faces meet. */
  readonly isSound: boolean;
  readonly #edges: Edges;
  readonly #width: number;
  readonly #height: number;
  /** Layers of faces at each pixel. A row has one more, for what lies to the right of the picture. */
  readonly #layers: Int16Array;

  constructor(edges: Edges, width: number, height: number) {
    const layers = new Int16Array((width + 1) * height);
    eachCrossing(edges, 0, height, (row, x, sign) => {
      layers[row * (width + 1) + clamp(Math.round(x), 0, width)] += sign;
    });
    let isSound = true;
    for (let row = 0, i = 0; row < height; row++) {
      let sum = 0;
      for (let column = 0; column <= width; column++, i++) layers[i] = sum += layers[i];
      if (sum) isSound = false;
    }
    this.isSound = isSound;
    this.#edges = edges;
    this.#width = width;
    this.#height = height;
    this.#layers = layers;
  }

  /** Whether `border` stands for an edge: it is short, in the picture and beside a covered pixel. */
  accountsFor(edge: number): boolean {
    const edges = this.#edges;
    const i = edge * 4;
    const left = Math.floor(Math.min(edges[i], edges[i + 2]) - 0.5);
    const right = Math.ceil(Math.max(edges[i], edges[i + 2]) - 0.5);
    const top = Math.floor(Math.min(edges[i + 1], edges[i + 3]) - 0.5);
    const bottom = Math.ceil(Math.max(edges[i + 1], edges[i + 3]) - 0.5);
    if (left < 0 || top < 0 || right >= this.#width || bottom >= this.#height) return false;
    if (Math.max(right - left, bottom - top) > LONG_EDGE) return false;
    return this.#isBeside(edges[i], edges[i + 1]) && this.#isBeside(edges[i + 2], edges[i + 3]);
  }

  /** Closed lines round the covered pixels (x, y, x, y…), with every point on an outermost edge. */
  border(): number[][] {
    const reaches = this.#reaches();
    const lines: number[][] = [];
    for (const start of reaches.keys()) {
      const line: number[] = [];
      let side = start & 3;
      let x = (start >> 2) % this.#width;
      let y = Math.floor((start >> 2) / this.#width);
      do {
        const key = this.#keyOf(x, y, side);
        const reach = reaches.get(key) ?? 0;
        reaches.delete(key);
        line.push(x + 0.5 + STEP_X[side] * reach, y + 0.5 + STEP_Y[side] * reach);
        // Walk on with the uncovered pixels to the left, turning at corners.
        const ahead = (side + 1) & 3;
        const nextX = x + STEP_X[ahead];
        const nextY = y + STEP_Y[ahead];
        if (this.#covers(nextX + STEP_X[side], nextY + STEP_Y[side])) {
          x = nextX + STEP_X[side];
          y = nextY + STEP_Y[side];
          side = (side + 3) & 3;
        } else if (this.#covers(nextX, nextY)) {
          x = nextX;
          y = nextY;
        } else side = ahead;
      } while (this.#keyOf(x, y, side) !== start);
      line.push(line[0], line[1]);
      lines.push(line);
    }
    return lines;
  }

  /** For each side of a covered pixel that has an uncovered one, how far the solid goes that way. */
  #reaches(): Map<number, number> {
    const reaches = new Map<number, number>();
    for (const axis of [0, 1] as const) {
      eachCrossing(this.#edges, axis, axis ? this.#width : this.#height, (line, along) => {
        const after = Math.round(along);
        const x = axis ? line : after;
        const y = axis ? after : line;
        const isBefore = this.#covers(x - STEP_X[axis], y - STEP_Y[axis]);
        if (isBefore === this.#covers(x, y)) return;
        const key = isBefore
          ? this.#keyOf(x - STEP_X[axis], y - STEP_Y[axis], axis)
          : this.#keyOf(x, y, axis + 2);
        const reach = 0.5 + (isBefore ? along - after : after - along);
        reaches.set(key, Math.max(reach, reaches.get(key) ?? 0));
      });
    }
    return reaches;
  }

  #keyOf(x: number, y: number, side: number): number {
    return (y * this.#width + x) * 4 + side;
  }

  #covers(x: number, y: number): boolean {
    const isInPicture = x >= 0 && y >= 0 && x < this.#width && y < this.#height;
    return isInPicture && this.#layers[y * (this.#width + 1) + x] > 0;
  }

  /** Whether any of the four pixel centres round a point is covered. */
  #isBeside(x: number, y: number): boolean {
    const right = Math.round(x);
    const below = Math.round(y);
    return (
      this.#covers(right, below) ||
      this.#covers(right - 1, below) ||
      this.#covers(right, below - 1) ||
      this.#covers(right - 1, below - 1)
    );
  }
}
