import { html } from 'lit';
import { flipPlane, type Plane } from '../../geometry/solid/cut.js';
import type { Solid } from '../../geometry/solid/solid.js';
import { dot, perAxis, type Vec3 } from '../../geometry/vector.js';
import { button, select, slider } from '../../host/controls.js';
import { msg, str } from '../../text/messages.js';
import { textOfPlanes } from './planes.js';
import { AXES } from './settings.js';

const axisVector = (axis: number) => perAxis((each) => Number(each === axis));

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
    const name = planes[1] ? msg(str`Plane ${index + 1}`) : msg('Plane');
    const pickAxis = (picked: string) =>
      place(picked === 'tilted' ? oblique(index) : axisVector(AXES.indexOf(picked)), percent);
    return html`<div class="row" role="group" aria-label=${name}>
      ${slider(name, percent, [-100, 100, 1], (at) => place(plane, at), `${percent}%`)}
      ${select(msg('Axis'), axis, [...AXES, 'tilted'], pickAxis, { tilted: msg('tilted') })}
      ${button(msg('Flip'), () => set(flipPlane(plane)))}
    </div>`;
  });
}
