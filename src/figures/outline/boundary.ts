import type { View } from '../../frame/frame.js';
import { clamp } from '../../geometry/vector.js';
import type { Placed } from '../../passes/fill/pieces.js';
import { PlannedFill, type Plan } from '../../passes/fill/plan.js';
import { pointTest, type PointTest } from '../../passes/fill/point-test.js';

/** Pixels to each side of a contour at which the result is looked for. */
const BESIDE = 0.03;
/** A lone contour with more edges than this is taken to be all boundary. */
const MOST_EDGES_TESTED = 100_000;

function itemsOf(plan: Plan): readonly Placed[] {
  return plan instanceof PlannedFill ? plan.items : plan.parts.flatMap(([, part]) => itemsOf(part));
}

/** The stretches of a line that have the result on one side and not on the other. */
function boundaryIn(line: readonly number[], holds: PointTest): number[][] {
  const stretches: number[][] = [];
  let open: number[] | undefined;
  for (let i = 2; i < line.length; i += 2) {
    const [x, y] = [line[i - 2], line[i - 1]];
    const [dx, dy] = [line[i] - x, line[i + 1] - y];
    const length = Math.hypot(dx, dy);
    const [acrossX, acrossY] = [(-dy / length) * BESIDE, (dx / length) * BESIDE];
    const divides = (t: number) =>
      holds(x + t * dx + acrossX, y + t * dy + acrossY) !==
      holds(x + t * dx - acrossX, y + t * dy - acrossY);

    const samples = Math.ceil(length);
    for (let k = 0; k < samples; k++) {
      let [before, after] = [Math.max(k - 0.5, 0) / samples, (k + 0.5) / samples];
      if (divides(after) === !!open) continue;
      for (let halving = 0; halving < 4; halving++) {
        const middle = (before + after) / 2;
        if (divides(middle) === !!open) before = middle;
        else after = middle;
      }
      const point = [x + before * dx, y + before * dy];
      if (open) open.push(...point);
      else stretches.push(point);
      open = open ? undefined : point;
    }
    open?.push(line[i], line[i + 1]);
  }
  return stretches;
}

/** The boundary of a plan: lines of x, y, x, y… in device pixels from the top left. */
export function boundaryOf(plan: Plan, { width, height }: View): number[][] {
  const lines = itemsOf(plan).flatMap(({ piece, transform: m }) =>
    piece.loops.map((loop) => {
      const line: number[] = [];
      for (let i = 0; i <= loop.length; i += 2) {
        const at = i % loop.length;
        line.push(
          ((1 + loop[at] * m[0] + m[12]) * width) / 2,
          ((1 - loop[at + 1] * m[5] - m[13]) * height) / 2,
        );
      }
      return line;
    }),
  );
  const isPlain = ({ piece }: Placed) => piece.isConvex || piece.triangles > MOST_EDGES_TESTED;
  if (plan instanceof PlannedFill && plan.items.every(isPlain)) return lines;
  const holds = pointTest(plan);
  // Beyond the picture there is nothing to find, and its frame must not pass for a boundary.
  const inPicture = (value: number) => clamp(value, -1, 1);
  const holdsPixel = (x: number, y: number) =>
    holds(inPicture((2 * x) / width - 1), inPicture(1 - (2 * y) / height));
  return lines.flatMap((line) => boundaryIn(line, holdsPixel));
}
