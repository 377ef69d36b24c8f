import { html } from 'lit';
import { cameraFor } from '../../geometry/camera.js';
import { flipPlane, type Plane } from '../../geometry/solid/cut.js';
import type { Solid } from '../../geometry/solid/solid.js';
import { dot, normalize, perAxis, type Vec3 } from '../../geometry/vector.js';
import { button, select, slider } from '../../host/controls.js';
import type { Figure3dSettings } from '../../host/figure-3d.js';
import { allValid, itemsIn, nameIn, numbersIn, wordsIn, type Setting } from '../../host/values.js';

/** A plane as the author gave it. Without an offset it passes through the model's centre. */
export interface GivenPlane {
  readonly normal: Vec3;
  readonly offset?: number;
}

const AXES = ['x', 'y', 'z'];
const axisVector = (axis: number, sign = 1) => perAxis((each) => (each === axis ? sign : 0));

function parsePlane(value: unknown): GivenPlane | undefined {
  // An axis stands for its three numbers.
  const text = nameIn(value).replace(/^([-+−–]?)([xyz])\b/, (_, sign: string, axis: string) =>
    AXES.map((each) => (each === axis ? `${sign}1` : 0)).join(' '),
  );
  const [x, y, z, offset] = numbersIn(text);
  return Math.hypot(x, y, z) && wordsIn(text).length < 5
    ? { normal: normalize([x, y, z]), offset }
    : undefined;
}

export const PLANES: Setting<GivenPlane[]> = {
  parse(value) {
    const items = Array.isArray(value) && typeof value[0] === 'number' ? [value] : itemsIn(value);
    return items.length > 3 ? undefined : allValid(items.map(parsePlane));
  },
  allowed: 'up to three planes separated by ";", each "nx ny nz [d]" or an axis such as x or -y',
};

/** A default cut: how far it turns from facing the author's camera, in radians, and its offset. */
export type Slant = readonly [yaw: number, pitch: number, offset?: number];

export function obliquePlane(
  settings: Figure3dSettings,
  solid: Solid,
  [yaw, pitch, offset]: Slant,
): GivenPlane {
  const { cameraPosition: position, fov, up } = settings;
  const viewpoint = { position, fov, up, orbit: { yaw, pitch, zoom: 1 } };
  return { normal: normalize(cameraFor(viewpoint, solid, 1).eye), offset };
}

/** In the mesh's coordinates, which are about the solid's centre. */
export function planeOn({ centre }: Solid, { normal, offset }: GivenPlane): Plane {
  return [...normal, offset === undefined ? 0 : offset - dot(normal, centre)];
}

/** As the `plane` attribute would give them. */
export function textOfPlanes({ centre, radius }: Solid, planes: readonly Plane[]): string {
  const digits = Math.max(0, 6 - Math.floor(Math.log10(radius)));
  const textOf = (plane: Plane) => {
    const normal = perAxis((axis) => Number(plane[axis].toFixed(4)));
    const offset = plane[3] + dot(normalize(normal), centre);
    return `${normal.join(' ')} ${Number(offset.toFixed(digits))}`;
  };
  return planes.map(textOf).join('; ');
}

/** A row of controls for each plane. `oblique` is the normal that "tilted" stands for. */
export function planeControls(
  solid: Solid,
  planes: readonly Plane[],
  oblique: (index: number) => Vec3,
  onChange: (text: string) => void,
) {
  const reachAlong = (normal: ArrayLike<number>) =>
    Math.min(
      solid.radius,
      dot(
        solid.halfSize,
        perAxis((axis) => Math.abs(normal[axis])),
      ),
    ) || solid.radius;

  return planes.map((plane, index) => {
    const set = (changed: Plane) => onChange(textOfPlanes(solid, planes.with(index, changed)));
    const percent = Math.round((plane[3] / reachAlong(plane)) * 100);
    const place = ([x, y, z]: Vec3 | Plane, at: number) =>
      set([x, y, z, (at / 100) * reachAlong([x, y, z])]);
    const axis = AXES.find((_, i) => Math.abs(plane[i]) === 1) ?? 'tilted';
    const name = planes[1] ? `Plane ${index + 1}` : 'Plane';
    return html`<div class="row" role="group" aria-label=${name}>
      ${slider(name, percent, [-100, 100, 1], (at) => place(plane, at), `${percent}%`)}
      ${select('Axis', axis, [...AXES, 'tilted'], (picked) =>
        place(
          picked === axis
            ? plane
            : picked === 'tilted'
              ? oblique(index)
              : axisVector(AXES.indexOf(picked)),
          percent,
        ),
      )}
      ${button('Flip', () => set(flipPlane(plane)))}
    </div>`;
  });
}
