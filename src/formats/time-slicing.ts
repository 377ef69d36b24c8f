/** Work that pauses, with a bare `yield`, at least every few milliseconds. */
export type Job<T> = Generator<void, T>;

const SLICE_MS = 16;

/** Lets input and painting through. A timer would be clamped, and throttled in a hidden tab. */
export function nextTask(): Promise<unknown> {
  const { port1, port2 } = new MessageChannel();
  port2.postMessage(0);
  return new Promise((resolve) => (port1.onmessage = resolve)).finally(() => port1.close());
}

/**
 * Runs a job in short slices. Unlike a worker, this starts at once and works under any content
 * security policy and from any origin.
 */
export async function runSliced<T>(job: Job<T>, signal?: AbortSignal): Promise<T> {
  let deadline = performance.now() + SLICE_MS;
  for (;;) {
    const { done, value } = job.next();
    if (done) return value;
    if (performance.now() < deadline) continue;
    await nextTask();
    signal?.throwIfAborted();
    deadline = performance.now() + SLICE_MS;
  }
}
