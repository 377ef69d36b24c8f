import type { Rgba } from '../../frame/state.js';
import { builtInSolid } from '../../geometry/solid/built-in-solids.js';
import type { Solid } from '../../geometry/solid/solid.js';
import { geometryAt } from '../../host/geometry-src.js';
import type { Resources } from '../../host/resources.js';
import { invalidValue } from '../../host/values.js';
import type { ModelSettings } from './model-element.js';
import { sectionFrames } from './section-general.js';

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
