import type { GLTF } from '@gltf-transform/core';
import { formatCount } from '../../../text/locale.js';
import { runSliced } from '../../../util/time-slicing.js';
import { fetchBytes } from '../../load-file.js';
import { decodeBase64, liftDataUris } from './base64.js';
import { vendored } from '../vendor/gltf-transform.js';

/** A glTF file. Its buffers are fetched or decoded when first asked for, and its images never. */
export interface Asset {
  readonly json: GLTF.IGLTF;
  readonly buffer: (index: number) => Promise<Uint8Array<ArrayBuffer>>;
  readonly signal: AbortSignal;
}

/** An entry of one of the file's lists. */
export function entry<T>(
  list: readonly T[] | undefined,
  index: number | undefined,
  kind: string,
): T {
  const found = Number.isInteger(index) ? list?.[index!] : undefined;
  if (found && typeof found === 'object') return found;
  throw new Error(`it refers to ${kind} ${index}, which it does not have.`);
}

export function once<K, V>(make: (key: K) => V): (key: K) => V {
  const made = new Map<K, V>();
  return (key) => (made.has(key) ? made : made.set(key, make(key))).get(key)!;
}

export function checkHeld(what: string, promised: number, held: number): void {
  if (promised <= held) return;
  throw new Error(
    `it is cut short or damaged: ${what} should have ${formatCount(promised)} bytes, ` +
      `but has ${formatCount(held)}.`,
  );
}

/** Splits a GLB into its JSON and its buffer, and fetches nothing. */
class GlbReader extends vendored.WebIO {
  constructor(private readonly bytes: Uint8Array<ArrayBuffer>) {
    super();
  }

  protected override readURI(uri: string, type: 'view'): Promise<Uint8Array<ArrayBuffer>>;
  protected override readURI(uri: string, type: 'text'): Promise<string>;
  protected override async readURI(uri: string): Promise<Uint8Array | string> {
    return uri ? new Uint8Array() : this.bytes;
  }
}

const GLB_HEADER_BYTES = 20;
const OLD_VERSION = 'it is glTF version 1. Convert it to version 2.';

async function readGlb(bytes: Uint8Array<ArrayBuffer>) {
  checkHeld('the GLB header', GLB_HEADER_BYTES, bytes.length);
  const header = new DataView(bytes.buffer, bytes.byteOffset);
  if (header.getUint32(4, true) === 1) throw new Error(OLD_VERSION);
  checkHeld('the GLB', header.getUint32(8, true), bytes.length);
  checkHeld('its JSON', header.getUint32(12, true), bytes.length - GLB_HEADER_BYTES);
  const { json, resources } = await new GlbReader(bytes).readAsJSON('');
  return { json, resources: new Map(Object.entries(resources)) };
}

/** The name under which the library returns a GLB's own buffer. */
const GLB_BUFFER = '@glb.bin';

export async function openAsset(
  bytes: Uint8Array<ArrayBuffer>,
  url: string,
  signal: AbortSignal,
): Promise<Asset> {
  const isGlb = new TextDecoder().decode(bytes.subarray(0, 4)) === 'glTF';
  const [text, lifted] = isGlb ? [] : await runSliced(liftDataUris(bytes), signal);
  const glb = isGlb ? await readGlb(bytes) : undefined;
  const json: GLTF.IGLTF = glb?.json ?? JSON.parse(text!);
  if (!json?.asset) throw new Error('it is JSON, but not glTF: it has no "asset".');
  if (parseInt(json.asset.version) === 1) throw new Error(OLD_VERSION);

  const load = async (uri = GLB_BUFFER) => {
    const inGlb = glb?.resources.get(uri);
    if (inGlb?.length || uri === GLB_BUFFER) return inGlb ?? new Uint8Array();
    if (uri.startsWith('data:'))
      return runSliced(decodeBase64(lifted?.get(uri) ?? uri.slice(uri.indexOf(',') + 1)), signal);
    const address = URL.parse(uri, url)?.href;
    if (!address) throw new Error(`it needs the separate file ${uri}. Save it as one GLB file.`);
    return fetchBytes(address, { signal }).catch((cause: Error) => {
      throw new Error(`it needs ${address}, but ${cause.message}`, { cause });
    });
  };
  const buffer = once(async (index: number) => {
    const { uri, byteLength } = entry(json.buffers, index, 'buffer');
    const data = await load(uri);
    checkHeld(uri && !uri.startsWith('data:') ? uri : `buffer ${index}`, byteLength, data.length);
    return data;
  });
  return { json, buffer, signal };
}
