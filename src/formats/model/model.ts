import { prepareSolid } from '../../geometry/repair/prepare-solid.js';
import type { RawModel } from '../../geometry/repair/surface.js';
import type { Solid } from '../../geometry/solid/solid.js';
import { formatCount } from '../../text/locale.js';
import type { Job } from '../../util/batches.js';
import { runSliced } from '../../util/time-slicing.js';

export const MAX_TRIANGLES = 10_000_000;
export const MAX_VERTICES = MAX_TRIANGLES * 3;

export interface Model {
  readonly solid: Solid;
  readonly notices: readonly string[];
}

export function checkLimit(count: number, limit: number, things: string): void {
  if (count > limit)
    throw new Error(`it has more than the limit of ${formatCount(limit)} ${things}.`);
}

export const SKIPPED_LINES = 'Lines and points in this model are not shown.';

/** Runs a parser, which may add notices, and makes a solid of its triangles. */
export async function modelFrom(
  parse: (notices: Set<string>) => Job<RawModel> | Promise<RawModel>,
  signal?: AbortSignal,
): Promise<Model> {
  const notices = new Set<string>();
  const parsing = parse(notices);
  const raw = await (parsing instanceof Promise ? parsing : runSliced(parsing, signal));
  if (!raw.indices.length && notices.has(SKIPPED_LINES))
    throw new Error('it holds only lines or points, and no triangles.');
  return { solid: await runSliced(prepareSolid(raw), signal), notices: [...notices] };
}
