export const MAX_FILE_BYTES = 2 ** 30;

/** One user's interest in a file. It lasts until `signal` aborts. */
export interface Interest {
  readonly signal: AbortSignal;
  /** `total` is 0 where the server does not say. */
  readonly onProgress?: (loaded: number, total: number) => void;
}

/** Turns a file's bytes into something. It throws an Error whose message names the cause. */
export type Reader<T> = (
  bytes: Uint8Array<ArrayBuffer>,
  url: string,
  signal: AbortSignal,
) => T | Promise<T>;

interface Load {
  readonly result: Promise<unknown>;
  readonly interests: Set<Interest>;
  readonly controller: AbortController;
}

const loads = new Map<Reader<unknown>, Map<string, Load>>();

/** A URL's bytes. It throws an Error whose message names the cause. */
export async function fetchBytes(url: string, { signal, onProgress }: Interest) {
  const response = await fetch(url, { signal }).catch(() => {
    throw new Error(
      'the request failed. The network may be down, the server may not allow this origin (CORS), ' +
        "or the page's content security policy may forbid it (connect-src).",
    );
  });
  if (!response.ok)
    throw new Error(`the server answered ${response.status} ${response.statusText}`.trim() + '.');

  const total = Number(response.headers.get('content-length'));
  const chunks: Uint8Array[] = [];
  let loaded = 0;
  for (const reader = response.body?.getReader(); reader;) {
    if (Math.max(total, loaded) > MAX_FILE_BYTES) {
      void reader.cancel();
      throw new Error('it is larger than the limit of 1 GB.');
    }
    const { value } = await reader.read().catch(() => {
      throw new Error(`the download broke off after ${loaded} bytes.`);
    });
    if (!value) break;
    chunks.push(value);
    loaded += value.length;
    onProgress?.(loaded, total);
  }
  const bytes = new Uint8Array(loaded);
  chunks.reduce((offset, chunk) => (bytes.set(chunk, offset), offset + chunk.length), 0);
  return bytes;
}

/**
 * Fetches and reads a file once, however many ask for it. The work is abandoned, or its result
 * forgotten, when the last of them loses interest. A failure names the URL and the cause.
 */
export function loadFile<T>(src: string, read: Reader<T>, interest: Interest): Promise<T> {
  interest.signal.throwIfAborted();
  const url = URL.parse(src, document.baseURI)?.href ?? src;
  if (!loads.has(read)) loads.set(read, new Map());
  const byUrl = loads.get(read)!;
  const forget = (load: Load) => byUrl.get(url) === load && byUrl.delete(url);

  const start = (): Load => {
    const controller = new AbortController();
    const { signal } = controller;
    const interests = new Set<Interest>();
    const onProgress = (loaded: number, total: number) =>
      interests.forEach((each) => each.onProgress?.(loaded, total));
    const result = fetchBytes(url, { signal, onProgress })
      .then((bytes) => read(bytes, url, signal))
      .catch((cause: Error) => {
        forget(load);
        const name = url.startsWith('data:') ? `${url.slice(0, 60)}…` : url;
        throw new Error(`Cannot load ${name}: ${cause.message}`, { cause });
      });
    return { result, interests, controller };
  };

  const load = byUrl.get(url) ?? start();
  byUrl.set(url, load);
  load.interests.add(interest);
  interest.signal.addEventListener('abort', () => {
    load.interests.delete(interest);
    if (load.interests.size) return;
    load.controller.abort();
    forget(load);
  });
  return load.result as Promise<T>;
}
