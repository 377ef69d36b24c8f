import type { Solid } from '../geometry/solid.js';
import { loadFile, type Interest, type Reader } from './load-file.js';
import type { Drawing } from './shapes/read-drawing.js';

export type GeometryFile =
  | { kind: 'model'; solid: Solid; notices: readonly string[] }
  | { kind: 'shapes'; drawing: Drawing };

const readGeometry: Reader<GeometryFile> = async (bytes, _url, signal) => {
  const { readDrawing } = await import('./shapes/read-drawing.js');
  const isJson = /^\s*[[{]/.test(new TextDecoder().decode(bytes.subarray(0, 4096)));
  return { kind: 'shapes', drawing: await readDrawing(bytes, isJson ? 'geojson' : 'svg', signal) };
};

/** A model or flat shapes, fetched and read once however many figures ask. */
export function loadGeometry(src: string, interest: Interest): Promise<GeometryFile> {
  return loadFile(src, readGeometry, interest);
}
