import { builtInSolid } from '../../geometry/built-in-solids.js';
import type { Solid } from '../../geometry/solid.js';
import type { Rgba } from '../../pipeline/state.js';
import { sectionFrames } from '../../techniques/section-general.js';
import { geometryAt } from '../core/geometry-src.js';
import type { Resources } from '../core/resources.js';
import { invalidValue } from '../core/values.js';
import type { ModelSettings } from '../section-model.js';

const STEEL: Rgba = [0.66, 0.76, 0.9, 1];
const OPEN_NOTICE = 'This model is open: it has holes, so the cap is drawn as if they were closed.';

/** The solid that a `<section-model>` names, its colour, any remarks, and what cuts it. */
export function modelToCut(
  resources: Resources,
  { src, shape, color }: ModelSettings,
): [Solid, Rgba, string[], typeof sectionFrames] {
  if (!src) return [builtInSolid(shape), color ?? STEEL, [], sectionFrames];
  const file = geometryAt(resources, src);
  if (file.kind !== 'model') {
    throw invalidValue('src', src, 'an STL, OBJ, glTF or GLB model, not flat shapes');
  }
  const { solid, notices } = file;
  const own: Rgba = solid.mesh.colors ? [1, 1, 1, 1] : STEEL;
  return [solid, color ?? own, [...(solid.open ? [OPEN_NOTICE] : []), ...notices], sectionFrames];
}
