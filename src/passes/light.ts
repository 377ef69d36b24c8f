import type { Shaded } from '../frame/candidate.js';
import { glsl } from '../frame/shaders.js';
import { scaled, type Shading, type ShadingCode } from '../frame/shading.js';
import type { Rgba } from '../frame/state.js';
import type { Mesh } from '../geometry/mesh.js';
import { addScaled, clamp, cross, dot, normalize, type Vec3 } from '../geometry/vector.js';

/** The light wraps right round, so that no side is flat black. Insides are darker. */
const BRIGHTEN = glsl`
  float lit = clamp(cosine * .5 + .5, 0., 1.);
  result.rgb *= (.3 + .7 * lit * lit) * (gl_FrontFacing ? 1. : .7);`;

function brighten(color: Rgba, cosine: number, frontFacing: boolean): Shaded {
  const lit = clamp(cosine * 0.5 + 0.5, 0, 1);
  const brightness = (0.3 + 0.7 * lit * lit) * (frontFacing ? 1 : 0.7);
  return scaled(color, [brightness, brightness, brightness]);
}

const SMOOTH: ShadingCode = {
  attributes: ['normals'],
  declarations: glsl`uniform vec3 light; varying float facing;`,
  vertex: glsl`facing = dot(normals, light);`,
  fragment: glsl`float cosine = gl_FrontFacing ? facing : -facing; ${BRIGHTEN}`,
};

const smoothLight = (light: Vec3): Shading => ({
  code: SMOOTH,
  uniforms: { light },
  shade: (color, { attribute, frontFacing }) =>
    brighten(color, dot(attribute('normals'), light) * (frontFacing ? 1 : -1), frontFacing),
});

const FLAT: ShadingCode = {
  declarations: glsl`uniform vec3 light; varying vec3 place;`,
  vertex: glsl`place = position.xyz;`,
  fragment: glsl`
    vec3 normal = cross(normalize(dFdx(place)), normalize(dFdy(place)));
    float cosine = dot(normalize(normal), light); ${BRIGHTEN}`,
};

const flatLight = (light: Vec3): Shading => ({
  code: FLAT,
  uniforms: { light },
  shade(color, { triangle: [a, b, c], counterClockwise, frontFacing }) {
    const normal = normalize(cross(addScaled(b, a, -1), addScaled(c, a, -1)));
    return brighten(color, dot(normal, light) * (counterClockwise ? 1 : -1), frontFacing);
  },
  // The GPU takes its normal from differences between pixels.
  slack: 3,
});

/** `light` points towards it, in the mesh's coordinates. A mesh without normals is shaded flat. */
export const lightOn = (mesh: Mesh, light: Vec3): Shading =>
  mesh.normals ? smoothLight(light) : flatLight(light);
