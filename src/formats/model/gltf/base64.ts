import { inBatches, type Job } from '../../../util/batches.js';

const BASE64_PER_BATCH = 2 ** 18;

/** Not by `fetch`, which a content security policy would refuse. */
export function* decodeBase64(text: string | Uint8Array): Job<Uint8Array<ArrayBuffer>> {
  const bytes = new Uint8Array(Math.ceil(text.length * 0.75));
  let size = 0;
  const decodeBatch = (from: number, to: number) => {
    const piece = text.slice(from, to);
    const binary = atob(typeof piece === 'string' ? piece : new TextDecoder().decode(piece));
    for (let i = 0, at = size; i < binary.length; i++) bytes[at + i] = binary.charCodeAt(i);
    size += binary.length;
  };
  yield* inBatches(text.length, decodeBatch, BASE64_PER_BATCH);
  return bytes.subarray(0, size);
}

const [QUOTE, BACKSLASH] = [34, 92];
const DATA_URI = /^"data:[^",]*;base64,/;

/**
 * Takes long base64 strings out of JSON text, since parsing tens of megabytes cannot pause.
 * Each is replaced by the key that it is returned under.
 */
export function* liftDataUris(bytes: Uint8Array): Job<[json: string, Map<string, Uint8Array>]> {
  const lifted = new Map<string, Uint8Array>();
  const decoder = new TextDecoder();
  let [json, copied] = ['', 0];
  for (let open = bytes.indexOf(QUOTE), n = 1; open >= 0; n++) {
    const close = bytes.indexOf(QUOTE, open + 1);
    const isLong = close - open > BASE64_PER_BATCH;
    const prefix = isLong && DATA_URI.exec(decoder.decode(bytes.subarray(open, open + 128)))?.[0];
    if (prefix && !bytes.subarray(open, close).includes(BACKSLASH)) {
      const key = `data:${lifted.size}`;
      lifted.set(key, bytes.subarray(open + prefix.length, close));
      json += `${decoder.decode(bytes.subarray(copied, open))}"${key}`;
      copied = close;
    }
    open = close;
    if (isLong || n % 4096 === 0) yield;
  }
  return [json + decoder.decode(bytes.subarray(copied)), lifted];
}
