import type { Job } from './batches.js';
import { areSame } from './memo.js';
import { runAtOnce, runSoon } from './time-slicing.js';

/** A page is printed as soon as its figures have been told, so their Frames cannot come later. */
let isPrinting = false;
addEventListener(
  'beforeprint',
  () => {
    isPrinting = true;
    setTimeout(() => (isPrinting = false));
  },
  { capture: true },
);

/**
 * Like `memo`, for a job. While that runs it gives a promise, which resolves when it is worth
 * asking again. New arguments abandon the job for the last ones.
 */
export function latestJob<Args extends unknown[], T>(make: (...args: Args) => Job<T>) {
  let last:
    { args: Args; controller: AbortController; read: () => T | Promise<unknown> } | undefined;
  return (...args: Args): T | Promise<unknown> => {
    if (last && areSame(args, last.args)) {
      const known = last.read();
      if (!isPrinting || !(known instanceof Promise)) return known;
    }
    last?.controller.abort();
    last = undefined;
    const controller = new AbortController();
    const job = make(...args);
    const result = isPrinting ? runAtOnce(job) : runSoon(job, controller.signal);
    const run = { args, controller, read: (): T | Promise<unknown> => result };
    if (result instanceof Promise) {
      const settled = result.then(
        (value) => (run.read = () => value),
        (error) =>
          (run.read = () => {
            throw error;
          }),
      );
      run.read = () => settled;
    }
    return (last = run).read();
  };
}
