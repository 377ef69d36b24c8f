import { WHITE } from '../../frame/mesh-draw.js';
import type { Rgba } from '../../frame/state.js';
import { builtInSolid } from '../../geometry/solid/built-in-solids.js';
import { cubeMesh, cubeSolid } from '../../geometry/solid/cube.js';
import type { Solid } from '../../geometry/solid/solid.js';
import type { Vec3 } from '../../geometry/vector.js';
import { checkbox, select } from '../../host/controls.js';
import { cameraScene, type CameraWork } from '../../host/scene/camera.js';
import type { SceneContext } from '../../host/scene/context.js';
import { geometryAt } from '../../host/scene/geometry-input.js';
import type { Scene, SceneMaker } from '../../host/scene/scene.js';
import { invalidValue } from '../../host/settings/values.js';
import { msg, str } from '../../text/messages.js';
import { planeControls } from './plane-controls.js';
import { obliquePlane, planeOn, textOfPlanes, type Slant } from './planes.js';
import { SECTION_METHODS, type ModelSettings, type SectionSettings } from './settings.js';
import { sectionFrames } from './technique.js';

type Context = SceneContext<SectionSettings, CameraWork>;

interface Specimen {
  readonly solid: Solid;
  readonly color: Rgba;
  readonly slant: Slant;
  readonly notices?: readonly string[];
}

function sectionScene(settings: SectionSettings, context: Context, specimen: Specimen): Scene {
  const { cutaway, hatch, method, capColor: capColors } = settings;
  const { solid, color, slant, notices } = specimen;
  const { authored, edit } = context;
  const oblique = obliquePlane(authored, solid, slant);
  const given = settings.plane ?? [oblique];
  // Each plane's last direction that was not an axis, for the reader to go back to.
  const tilted = context.keep('tilted', [], (): Vec3[] => []);
  given.forEach(({ normal }, i) => normal.some((n) => Math.abs(n) === 1) || (tilted[i] = normal));

  const planes = given.map((plane) => planeOn(solid, plane));
  const distinct = [...new Map(planes.map((plane) => [`${plane}`, plane])).values()];
  const options = { planes: distinct, cutaway, hatch, method, color, capColors };
  const frames = context.keep('cut', [solid, JSON.stringify(options)], () =>
    sectionFrames(solid, options),
  );
  const scene = cameraScene(settings, context, solid, frames);
  const hasCameraMoved = () =>
    context.edited('orbit') || `${settings.cameraPosition}` !== `${authored.cameraPosition}`;
  return {
    ...scene,
    notices,
    restated: {
      ...scene.restated,
      // The default cut faces the author's camera, so another camera needs it spelt out.
      plane: () => (!settings.plane && hasCameraMoved() ? textOfPlanes(solid, planes) : undefined),
    },
    controls: () => [
      planeControls(
        solid,
        planes,
        (i) => tilted[i] ?? oblique.normal,
        (plane) => edit({ plane }),
      ),
      select(msg('Method'), method, SECTION_METHODS, (method) => edit({ method })),
      checkbox(msg('Hatch'), hatch, (hatch) => edit({ hatch })),
      planes[1] && checkbox(msg('Cutaway'), cutaway, (cutaway) => edit({ cutaway })),
    ],
  };
}

function describe(subject: string, { plane, capColor, method }: SectionSettings): string {
  const count = plane?.length ?? 1;
  if (!capColor.some(Boolean)) {
    return count === 1
      ? msg(str`A ${subject} cut by a plane, with the cut left open.`)
      : msg(str`A ${subject} cut by ${count} planes, with the cut left open.`);
  }
  return count === 1
    ? msg(str`A ${subject} cut by a plane, with the cut capped by the ${method} method.`)
    : msg(str`A ${subject} cut by ${count} planes, with the cut capped by the ${method} method.`);
}

/** None is red, so that the cap stands apart from all six. */
const FACE_COLORS: readonly Vec3[] = [
  [70, 205, 140],
  [70, 205, 225],
  [255, 210, 80],
  [200, 205, 215],
  [85, 150, 255],
  [175, 130, 255],
];

const COLORED_CUBE: Specimen = {
  solid: cubeSolid(cubeMesh(FACE_COLORS)),
  color: WHITE,
  // Takes off the nearest corner, so that three faces still say that this was a cube.
  slant: [0.08, 0.1, 0.26],
};

export const CUBE: SceneMaker<SectionSettings, CameraWork> = {
  build: (settings, context) => sectionScene(settings, context, COLORED_CUBE),
  describe: (settings) => describe(msg('cube'), settings),
};

const STEEL: Rgba = [0.66, 0.76, 0.9, 1];

/** Well to one side, so that the cut reads as a cut. */
const SIDEWAYS: Slant = [-0.75, 0.3];

function modelOf({ src, shape, color }: ModelSettings, context: Context): Specimen {
  if (!src) return { solid: builtInSolid(shape), color: color ?? STEEL, slant: SIDEWAYS };
  const file = geometryAt(context, src);
  if (file.kind !== 'model')
    throw invalidValue(
      'src',
      src,
      msg('It must be an STL, OBJ, glTF or GLB model, not flat shapes.'),
    );
  const { solid, notices } = file;
  const open = msg('This model is open: it has holes, so the cap is drawn as if they were closed.');
  return {
    solid,
    color: color ?? (solid.mesh.colors ? WHITE : STEEL),
    slant: SIDEWAYS,
    notices: solid.open ? [open, ...notices] : notices,
  };
}

export const MODEL: SceneMaker<ModelSettings, CameraWork> = {
  build: (settings, context) => sectionScene(settings, context, modelOf(settings, context)),
  describe: (settings) => describe(settings.src ? msg('model') : settings.shape, settings),
};
