import { glsl } from '../../frame/shaders.js';
import { scaled, type Shading, type ShadingCode } from '../../frame/shading.js';
import { clamp, dot, type Vec3 } from '../../geometry/vector.js';

const CODE: ShadingCode = {
  declarations: glsl`uniform vec3 across; varying float lines;`,
  vertex: glsl`lines = dot(position.xyz, across);`,
  fragment: glsl`result.rgb *= .45 + .55 * clamp(abs(fract(lines) - .5) * 10. - .4, 0., 1.);`,
};

/** Section lines: one for each unit of the position's dot product with `across`. */
export const hatchShading = (across: Vec3): Shading => ({
  code: CODE,
  uniforms: { across },
  shade(color, { position }) {
    const lines = dot(position, across);
    const ink = 0.45 + 0.55 * clamp(Math.abs(lines - Math.floor(lines) - 0.5) * 10 - 0.4, 0, 1);
    return scaled(color, [ink, ink, ink]);
  },
  // The lines are steep.
  slack: 12,
});
