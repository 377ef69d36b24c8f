import type { Job } from './batches.js';

export type { Job };

const SLICE_MS = 12;

/** Milliseconds that a job may take without a pause. Most need far less, and so show at once. */
const AT_ONCE_MS = 25;

/** Lets input and painting through. A timer would be clamped, and throttled in a hidden tab. */
export function nextTask(): Promise<unknown> {
  const { port1, port2 } = new MessageChannel();
  port2.postMessage(0);
  return new Promise((resolve) => (port1.onmessage = resolve)).finally(() => port1.close());
}

let sliceEnd = 0;

/**
 * Undefined, or a pause to await if the slice is used up. All work shares one clock, so that
 * short jobs in a row cannot add up to a long task.
 */
export function pauseIfDue(signal?: AbortSignal): Promise<void> | undefined {
  if (performance.now() < sliceEnd) return undefined;
  return nextTask().then(() => {
    signal?.throwIfAborted();
    sliceEnd = performance.now() + SLICE_MS;
  });
}

let lastTurn: Promise<unknown> | undefined;

/** Runs `work` after all that was given here before it, and in a new task if the slice is used up. */
export function inTurn(work: () => unknown): Promise<unknown> {
  const turn = Promise.allSettled([lastTurn]).then(() => pauseIfDue());
  return (lastTurn = turn.then(work));
}

/**
 * Runs a job in short slices. Unlike a worker, this starts at once and works under any content
 * security policy and from any origin.
 */
export async function runSliced<T>(job: Job<T>, signal?: AbortSignal): Promise<T> {
  for (;;) {
    const { done, value } = job.next();
    if (done) return value;
    const pause = pauseIfDue(signal);
    if (pause) await pause;
  }
}

/** A job's result, if it is quick. Otherwise it goes on in slices. */
export function runSoon<T>(job: Job<T>, signal?: AbortSignal): T | Promise<T> {
  for (const end = performance.now() + AT_ONCE_MS; performance.now() < end;) {
    const { done, value } = job.next();
    if (done) return value;
  }
  return nextTask().then(() => runSliced(job, signal));
}

/** Runs a job without its pauses. */
export function runAtOnce<T>(job: Job<T>): T {
  for (;;) {
    const { done, value } = job.next();
    if (done) return value;
  }
}
