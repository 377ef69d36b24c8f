/** Pixels that a stroke's edge may be off by. */
export const TOLERANCE = 0.1;

/**
 * Triangles (x, y, x, y…) that cover everything within `radius` of the lines, which are in
 * pixels. They overlap, and are real geometry so that their edges are multisampled.
 */
export function strokeLines(lines: Iterable<ArrayLike<number>>, radius: number): number[] {
  const triangles: number[] = [];
  const maxArc = 2 * Math.acos(Math.max(1 - TOLERANCE / radius, 0.7));

  for (const line of lines) {
    const headings = Array.from({ length: line.length / 2 - 1 }, (_, k) =>
      Math.atan2(line[k * 2 + 3] - line[k * 2 + 1], line[k * 2 + 2] - line[k * 2]),
    );
    let before: number[] | undefined;
    for (let k = 0; k <= headings.length; k++) {
      const [x, y] = [line[k * 2], line[k * 2 + 1]];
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
    }
  }
  return triangles;
}
