// The default view of a cut model, which is fitted to what the author's cut leaves.
import type { View } from '../../frame/frame.js';
import { cameraFor, focalPixels, type Subject, type Viewpoint } from '../../geometry/camera.js';
import type { Cut } from '../../geometry/solid/cut.js';
import { extentOf, sphereRound, type Extent } from '../../geometry/solid/extent.js';
import type { Cluster, Solid } from '../../geometry/solid/solid.js';
import { addScaled, normalize, perAxis, transformPoint, type Vec3 } from '../../geometry/vector.js';
import { AT_REST, cameraScene } from '../../host/scene/camera.js';
import { memo } from '../../util/memo.js';
import { runAtOnce, runSoon } from '../../util/time-slicing.js';
import { obliquePlane, planeOn, roundedFor, type Slant } from './planes.js';
import type { Context, Specimen } from './scene.js';
import type { ModelSettings } from './settings.js';

/** Of the solid's radius. A sliver is not enlarged to fill the picture. */
const LEAST_RADIUS = 0.25;
/** Few shapes come near their sphere, so the view is fitted to this much of it if they still show whole. */
const SPHERE_SHARE = 0.88;
/** The most of the picture that the author's cut may fill, and the reader's before the camera draws back. */
const [AUTHORS_FILL, READERS_FILL] = [0.88, 0.98];

const keyOf = ({ planes, cutaway }: Cut) => `${[planes, cutaway]}`;

/** The subject, enlarged just enough for `extent` to take no more than `fill` of the default view. */
function holding(
  extent: Extent,
  fill: number,
  subject: Subject,
  viewpoint: Viewpoint,
  aspect: number,
): Subject {
  const camera = cameraFor(viewpoint, subject, aspect);
  // Drawing back adds to each point's w, and changes neither its x nor its y.
  const lack = (...point: Vec3) => {
    const [x, y, , w] = transformPoint(camera.transform, ...point);
    return Math.max(Math.abs(x), Math.abs(y)) / fill - w;
  };
  const steepness = focalPixels(camera, 2) / Math.min(aspect, 1) / fill + 1;
  const target = addScaled(viewpoint.target!, subject.centre, -1);
  const distance = Math.hypot(...addScaled(camera.eye, target, -1));
  return {
    ...subject,
    radius: subject.radius * (1 + Math.max(extent(lack, steepness), 0) / distance),
  };
}

/** Where the default view looks to have `extent` in its middle, and its subject for each shape of picture. */
function* fitTo(measure: () => Extent, solid: Solid, lens: Viewpoint) {
  const extent = measure();
  const { transform } = cameraFor(lens, solid, 1);
  const axes = [0, 1, 3].map((row) => normalize(perAxis((column) => transform[column * 4 + row])));
  const { centre, radius } = (yield* sphereRound(extent, axes)) ?? { ...solid, centre: [0, 0, 0] };
  const target = perAxis((axis) => roundedFor(solid, solid.centre[axis] + centre[axis]));
  const viewpoint = { ...lens, target };
  const subject = {
    centre: solid.centre,
    radius: Math.max(radius * SPHERE_SHARE, solid.radius * LEAST_RADIUS),
    reach: solid.radius,
  };
  const subjectAt = memo((aspect: number) =>
    holding(extent, AUTHORS_FILL, subject, viewpoint, aspect),
  );
  return { viewpoint, subject, subjectAt };
}

/**
 * Undefined where the camera is the author's, is shared, or has the whole solid turning before it.
 * `whole` are the clusters that the planes leave alone.
 */
export function fittedCamera(
  settings: ModelSettings,
  context: Context,
  solid: Solid,
  slant: Slant,
  whole: readonly Cluster[] = [],
): Specimen['camera'] {
  const { authored } = context;
  const { cameraPosition, cameraTarget, sync, autoRotate, fov, up } = settings;
  // A framework hands the reader's own position back, and the camera must go on looking where it did.
  const position = context.keep(
    'position',
    [solid],
    (): { offered?: string; taken?: string } => ({}),
  );
  const given = cameraPosition?.join(' ');
  if (given === position.offered) position.taken = given;
  if ((given && given !== position.taken) || cameraTarget || sync || autoRotate) return undefined;

  const extentAfter = (cut: Cut) => {
    const isWhole = new Set(whole);
    return extentOf(
      solid,
      cut,
      solid.clusters.filter((each) => !each.patch && !isWhole.has(each)),
      whole,
    );
  };
  const planes = (authored.plane ?? [obliquePlane(authored, solid, slant)]).map((plane) =>
    planeOn(solid, plane),
  );
  const authorsCut = { planes, cutaway: authored.cutaway };
  const inputs = [
    solid,
    up,
    fov,
    JSON.stringify([authored.plane, authored.cutaway, settings.uncut]),
  ];
  const fits = context.keep('fits', [solid], () => ({ count: 0 }));
  const { viewpoint, subject, subjectAt } = context.keep('fit', inputs, ({ signal }) => {
    const job = fitTo(() => extentAfter(authorsCut), solid, { fov, up, orbit: AT_REST });
    // Only the first may pause, or a plane that keeps moving would never be shown.
    return fits.count++ ? runAtOnce(job) : runSoon(job, signal);
  });
  const { target } = viewpoint;

  return (frames, cut) => {
    const isAuthors = keyOf(cut) === keyOf(authorsCut);
    const forReader = memo((aspect: number) =>
      holding(extentAfter(cut), READERS_FILL, subjectAt(aspect), viewpoint, aspect),
    );
    const inView = ({ width, height }: View) =>
      (isAuthors || given ? subjectAt : forReader)(width / height);
    const scene = cameraScene(
      { ...settings, cameraTarget: target },
      context,
      { ...subject, inView },
      frames,
    );
    const hasTurned = () => context.edited('orbit');
    return {
      ...scene,
      restated: {
        ...scene.restated,
        cameraPosition: () => hasTurned() && (position.offered = scene.eyeText()),
        cameraTarget: () => (hasTurned() || given ? target.join(' ') : undefined),
      },
      // The reader's cut, as an author's, would be fitted anew.
      copied: () =>
        isAuthors ? {} : { cameraPosition: scene.eyeText(), cameraTarget: target.join(' ') },
    };
  };
}
