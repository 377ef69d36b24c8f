import type { View } from '../../frame/frame.js';
import { simplify } from '../../geometry/flat/simplify.js';
import { builtInSolid } from '../../geometry/solid/built-in-solids.js';
import { contourFinder, type ContourFinder } from '../../geometry/solid/contours.js';
import type { Solid } from '../../geometry/solid/solid.js';
import { geometryAt } from '../../host/geometry-src.js';
import type { Scene } from '../../host/scene.js';
import { runSliced } from '../../util/time-slicing.js';
import { convexSilhouette, FLAT_SHAPES } from './convex-silhouette.js';
import type { OutlineSettings, StencilOutline } from './element.js';
import { scaleFrame } from './enlarged-copy.js';
import { strokeFrame, type OutlineMethod, type Silhouette } from './technique.js';

const METHODS: Record<OutlineSettings['method'], OutlineMethod> = {
  stroke: (silhouette, options, view) => strokeFrame(silhouette, options, view, simplify),
  scale: scaleFrame,
};

/** Shared by every figure that outlines the same solid. */
const finders = new WeakMap<Solid, Promise<ContourFinder>>();

function solidScene(outline: StencilOutline, settings: OutlineSettings, solid: Solid): Scene {
  if (!finders.has(solid)) finders.set(solid, runSliced(contourFinder(solid)));
  const findContours = outline.resources.keep('contours', [solid], () => finders.get(solid)!);
  const keepsColors = solid.mesh.colors && outline.store.given.color == null;
  return outline.solidScene(
    keepsColors ? { ...settings, color: [1, 1, 1, 1] } : settings,
    keepsColors ? solid : { ...solid, mesh: { ...solid.mesh, colors: undefined } },
    findContours,
    METHODS[settings.method],
    solid.radius * (settings.method === 'scale' ? settings.scale : 1),
  );
}

/** The scene for whatever an outline's `src`, child `<svg>` or `shape` names. */
export function subjectScene(outline: StencilOutline, settings: OutlineSettings): Scene {
  const { resources, childSvg, childVersion } = outline;
  const { src, shape } = settings;
  const flatScene = (silhouette: (view: View) => Silhouette, notices?: readonly string[]) => ({
    frame: (view: View) => METHODS[settings.method](silhouette(view), settings, view),
    notices,
  });

  const file = src ? geometryAt(resources, src) : undefined;
  if (file?.kind === 'model')
    return { ...solidScene(outline, settings, file.solid), notices: file.notices };
  if (file || childSvg) {
    const { silhouetteOf, svgDrawing } = resources.chunk(() => import('./outline-shapes.js'));
    const { silhouette, notices } = resources.keep('drawing', [file ?? childVersion], () =>
      silhouetteOf(file?.drawing ?? svgDrawing(childSvg!)),
    );
    return flatScene(silhouette, notices);
  }
  return shape === 'square' || shape === 'triangle'
    ? flatScene((view) => convexSilhouette(FLAT_SHAPES[shape], view))
    : solidScene(outline, settings, builtInSolid(shape));
}
