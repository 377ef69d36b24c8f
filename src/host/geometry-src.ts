import type { GeometryFile } from '../formats/geometry-file.js';
import type { Resources } from './resources.js';

/** The model or shapes in the file at `src`, for a scene. */
export function geometryAt(resources: Resources, src: string): GeometryFile {
  return resources.file('src', [src], async (interest) => {
    const { loadGeometry } = await import('../formats/geometry-file.js');
    return loadGeometry(src, interest);
  });
}
