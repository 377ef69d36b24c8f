// What a solid's outline needs for materials, `ghost`, `edges` and `outline-parts`.
import type { Model } from '../../formats/model/model.js';
import { drawStep } from '../../frame/draws.js';
import type { Step, View } from '../../frame/frame.js';
import { MESH, type MeshDraw } from '../../frame/mesh-draw.js';
import { NO_COLOR, pipelineState, type Rgba } from '../../frame/state.js';
import type { Camera } from '../../geometry/camera.js';
import { rangesOf } from '../../geometry/mesh.js';
import { NO_CUT } from '../../geometry/solid/cut.js';
import { extentOf, sphereRound } from '../../geometry/solid/extent.js';
import type { Solid } from '../../geometry/solid/solid.js';
import { perAxis, transformPoint, type Mat4, type Vec3 } from '../../geometry/vector.js';
import { hasGlass } from '../../host/scene/geometry-input.js';
import { splitByNames } from '../../host/scene/named-parts.js';
import { cutSolid } from '../../passes/cut-solid.js';
import { lightOn } from '../../passes/light.js';
import { msg, type Name } from '../../text/messages.js';
import { runAtOnce } from '../../util/time-slicing.js';
import { memo } from '../../util/memo.js';
import type { Context } from './methods.js';
import type { OutlineSettings } from './settings.js';
import { MARK, type Silhouette } from './technique.js';

const loadAppearance = async () => (await import('../../host/scene/appearance.js')).appearanceOf;
const loadGlass = async () => (await import('../../host/scene/glass-parts.js')).glassParts;
const loadCreases = () => import('../../host/scene/crease-lines.js');

const UNMARKED = pipelineState({ depth: {} });
const MARK_ONLY = pipelineState({ stencil: MARK, colorMask: NO_COLOR });

const shownOf = ({ clusters }: Solid) => clusters.filter(({ patch }) => !patch);

/** The solid with only the named parts, and their middle. */
function partsOf(solid: Solid, names: readonly string[]) {
  const outlined = names.length
    ? { ...solid, clusters: splitByNames(solid, 'outlineParts', names)[0] }
    : solid;
  const clusters = shownOf(outlined);
  const sphere = names.length
    ? runAtOnce(sphereRound(extentOf(solid, NO_CUT, clusters)))
    : undefined;
  return { outlined, ranges: rangesOf(clusters), middle: sphere?.centre ?? perAxis(() => 0) };
}

/** A transform which, once enlarged about its origin, leaves `middle` where it was. */
function keepingInPlace(transform: Mat4, middle: Vec3, scale: number): Mat4 {
  const origin = transformPoint(transform, ...perAxis((axis) => middle[axis] * (1 - scale)));
  return [...transform.slice(0, 12), ...origin];
}

function creasesOn(context: Context, solid: Solid) {
  const { creasesFor, creaseSteps } = context.chunk(loadCreases);
  return context.keep('creases', [solid], async () => {
    const { within, notices } = await creasesFor(solid);
    return { steps: creaseSteps(within(solid.clusters)), notices };
  });
}

/** `shown` is the model's solid, without its colours where the figure has one of its own. */
export function detailsOf(settings: OutlineSettings, context: Context, model: Model, shown: Solid) {
  const { solid, materials } = model;
  const { outlineParts: names = [], ghost = [], edges, scale } = settings;
  const { outlined, ranges, middle } = context.keep('parts', [solid, JSON.stringify(names)], () =>
    partsOf(solid, names),
  );
  const isAlphaOnly = shown !== solid;
  const appearance =
    materials && context.chunk(loadAppearance)(context, materials, { isAlphaOnly });
  const creases = edges ? creasesOn(context, solid) : undefined;
  const glassParts = ghost.length || hasGlass(model) ? context.chunk(loadGlass) : undefined;
  const { whole, glassIn } = context.keep(
    'whole',
    [solid, isAlphaOnly, appearance, JSON.stringify(ghost)],
    () => {
      const [glass, cutter] = [glassParts?.(model, ghost), appearance?.cutter ?? cutSolid];
      const glassIn = memo((...color: Rgba) => glass?.stepsOf({ solid: shown, cutter, color }));
      return { whole: cutter(shown, NO_CUT, shownOf(glass?.opaque ?? solid)), glassIn };
    },
  );

  function silhouette(plain: Silhouette, camera: Camera, view: View): Silhouette {
    const { transform, light } = camera;
    const name = names.length ? ('outlined part' satisfies Name) : ('object' satisfies Name);
    const marked: MeshDraw = { kind: MESH, name, mesh: solid.mesh, ranges, transform };
    const draw = (color: Rgba): Step[] => {
      const draws = whole({
        name: 'object' satisfies Name,
        transform,
        color,
        shading: [lightOn(solid.mesh, light)],
      });
      const glass = glassIn(...color)?.(camera, view);
      if (!names.length && !appearance?.hasCutOuts && !glass)
        return plain.fill(color).map((step) => ({ ...step, draws }));
      const caption = names.length
        ? msg('With colour off, mark the outlined parts with 1 in the stencil, hidden or not.')
        : msg('With colour off, mark the object with 1 in the stencil, holes and all.');
      return [
        drawStep(msg('Draw the object.'), UNMARKED, draws),
        ...(glass ?? []),
        drawStep(caption, MARK_ONLY, marked),
      ];
    };
    return {
      ...plain,
      fill: (color) => [...draw(color), ...(creases?.steps(camera, view) ?? [])],
      copy: { ...marked, transform: keepingInPlace(transform, middle, scale) },
    };
  }
  const notices = [appearance, creases].flatMap((each) => each?.notices ?? []);
  return { outlined, silhouette, notices, isDraft: appearance?.isDraft };
}
