import { TOLERANCE } from './stroke.js';

/** Those points of a line (x, y, x, y… in pixels) that keep it within a stroke's tolerance. */
export function simplify(line: ArrayLike<number>): number[] {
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
      if (error > worst) {
        worst = error;
        split = i;
      }
    }
    // Splitting a long stretch in the middle bounds the work on spirals and zigzags.
    if (split) pending.push(to - from > 512 ? from + ((to - from) >> 2) * 2 : split);
    else kept.push(pending.pop()!);
  }
  return kept.flatMap((at) => [line[at], line[at + 1]]);
}
