/** Pixels that a stroke's edge may be off by. */
const TOLERANCE = 0.1;

/** The indices of the points of a line (x, y, x, y…) that keep it within the tolerance. */
function simplify(line: ArrayLike<number>): number[] {
  const kept = [0];
  const pending = [line.length - 2];
  while (pending.length) {
    const from = kept[kept.length - 1];
    const to = pending[pending.length - 1];
    const dx = line[to] - line[from];
    const dy = line[to + 1] - line[from + 1];
    const lengthSquared = dx * dx + dy * dy || 1;
    let worst = TOLERANCE ** 2;
    let split = 0;
    for (let i = from + 2; i < to; i += 2) {
      const x = line[i] - line[from];
      const y = line[i + 1] - line[from + 1];
      const along = Math.min(Math.max((x * dx + y * dy) / lengthSquared, 0), 1);
      const error = (x - along * dx) ** 2 + (y - along * dy) ** 2;
      if (error > worst) [worst, split] = [error, i];
    }
    // Splitting a long stretch in the middle bounds the work on spirals and zigzags.
    if (split) pending.push(to - from > 512 ? from + ((to - from) >> 2) * 2 : split);
    else kept.push(pending.pop()!);
  }
  return kept;
}

/**
 * Triangles (x, y, x, y…) that cover everything within `radius` of the lines, which are in
 * pixels. They overlap, and are real geometry so that their edges are multisampled.
 */
export function strokeLines(lines: Iterable<ArrayLike<number>>, radius: number): number[] {
  const triangles: number[] = [];
  const maxArc = 2 * Math.acos(Math.max(1 - TOLERANCE / radius, 0.7));

  for (const line of lines) {
    const points = simplify(line);
    const headings = points.slice(1).map((to, k) => {
      return Math.atan2(line[to + 1] - line[points[k] + 1], line[to] - line[points[k]]);
    });
    let before: number[] | undefined;
    points.forEach((at, k) => {
      const [x, y] = [line[at], line[at + 1]];
      const offset = (heading: number, side: number) => [
        x - side * radius * Math.sin(heading),
        y + side * radius * Math.cos(heading),
      ];
      // The ends turn right round, which gives them their round caps.
      const arriving = headings[k - 1] ?? headings[0] + Math.PI;
      const leaving = headings[k] ?? arriving + Math.PI;
      const isEnd = k === 0 || k === headings.length;
      const turn = isEnd
        ? Math.PI
        : Math.atan2(Math.sin(leaving - arriving), Math.cos(leaving - arriving));

      // Two quads that meet on the line, so that the joins share their vertices: no cracks.
      if (before) {
        for (const side of [1, -1]) {
          const [start, end] = [before.slice(side + 3, side + 5), offset(arriving, side)];
          const origin = before.slice(0, 2);
          triangles.push(...origin, x, y, ...end, ...origin, ...end, ...start);
        }
      }
      const outside = turn > 0 ? -1 : 1;
      const slices = Math.ceil(Math.abs(turn) / maxArc);
      const rim = (slice: number) =>
        offset(slice < slices ? arriving + (turn * slice) / slices : leaving, outside);
      for (let slice = 0; slice < slices; slice++) {
        triangles.push(x, y, ...rim(slice), ...rim(slice + 1));
      }
      before = [x, y, ...offset(leaving, -1), ...offset(leaving, 1)];
    });
  }
  return triangles;
}
