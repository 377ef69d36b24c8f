import type { MeshDraw } from '../frame/frame.js';
import { triangleCount } from '../geometry/mesh.js';
import { glsl, type Shaders } from './program.js';
import type { Renderer } from './renderer.js';

const SHADERS: Shaders = {
  vertex: glsl`
    layout(location = 0) in vec3 position;
    layout(location = 1) in vec3 normal;
    layout(location = 2) in vec4 vertexColor;
    uniform mat4 transform;
    uniform vec3 light;
    #ifdef PLACED
    out vec3 place;
    #endif
    #ifdef SMOOTH
    out float facing;
    #endif
    #ifdef TINTED
    out vec4 tint;
    #endif
    void main() {
      gl_Position = transform * vec4(position, 1.);
      #ifdef PLACED
      place = position;
      #endif
      #ifdef SMOOTH
      facing = dot(normal, light);
      #endif
      #ifdef TINTED
      tint = vertexColor;
      #endif
    }`,
  fragment: glsl`
    uniform vec4 color;
    uniform vec3 light, hatch;
    uniform sampler2D picture;
    #ifdef PLACED
    in vec3 place;
    #endif
    #ifdef SMOOTH
    in float facing;
    #endif
    #ifdef TINTED
    in vec4 tint;
    #endif
    out vec4 result;
    // The light wraps right round, so that no side is flat black. Insides are darker.
    float shade(float cosine) {
      float lit = clamp(cosine * .5 + .5, 0., 1.);
      return (.3 + .7 * lit * lit) * (gl_FrontFacing ? 1. : .7);
    }
    void main() {
      result = color;
      #ifdef TINTED
      result *= tint;
      #endif
      #ifdef PICTURE
      ivec2 size = textureSize(picture, 0);
      result *= texelFetch(picture, clamp(ivec2(place.xy * vec2(size)), ivec2(0), size - 1), 0);
      #endif
      #ifdef SMOOTH
      result.rgb *= shade(gl_FrontFacing ? facing : -facing);
      #endif
      #ifdef FLAT
      vec3 normal = cross(normalize(dFdx(place)), normalize(dFdy(place)));
      result.rgb *= shade(dot(normalize(normal), light));
      #endif
      #ifdef HATCH
      result.rgb *= .45 + .55 * clamp(abs(fract(dot(place, hatch)) - .5) * 10. - .4, 0., 1.);
      #endif
    }`,
};

export function drawMesh(renderer: Renderer, draw: MeshDraw): void {
  const { gl, uploads } = renderer;
  const { mesh, picture, light, hatch, ranges = [0, triangleCount(mesh)] } = draw;
  if (!ranges[1]) return;
  const { indices } = mesh;
  const normals = light && mesh.normals;
  const colors = renderer.writesColor ? mesh.colors : undefined;
  const flat = light && !normals;

  const uniform = renderer.use(SHADERS, {
    SMOOTH: normals,
    FLAT: flat,
    TINTED: colors,
    PICTURE: picture,
    HATCH: hatch,
    PLACED: flat || picture || hatch,
  });
  gl.uniformMatrix4fv(uniform('transform'), false, draw.transform);
  gl.uniform4fv(uniform('color'), draw.color ?? [1, 1, 1, 1]);
  if (light) gl.uniform3fv(uniform('light'), light);
  if (hatch) gl.uniform3fv(uniform('hatch'), hatch);
  if (picture) uploads.bindTexture(picture.pixels, () => picture);
  renderer.attribute(0, mesh.positions, mesh.dimensions);
  renderer.attribute(1, normals, 3);
  renderer.attribute(2, colors, 4);
  if (indices) uploads.bindBuffer(gl.ELEMENT_ARRAY_BUFFER, indices);

  for (let i = 0; i < ranges.length; i += 2) {
    if (indices) gl.drawElements(gl.TRIANGLES, ranges[i + 1] * 3, gl.UNSIGNED_INT, ranges[i] * 12);
    else gl.drawArrays(gl.TRIANGLES, ranges[i] * 3, ranges[i + 1] * 3);
  }
}
