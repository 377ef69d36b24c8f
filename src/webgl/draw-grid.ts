import type { GridDraw, Picture } from '../pipeline/frame.js';
import { eyeCell, GRID_FACE_COLORS } from '../pipeline/grid.js';
import { glsl, type Shaders } from './program.js';
import type { Renderer } from './renderer.js';

const SHADERS: Shaders = {
  vertex: glsl`
    uniform mat4 transform;
    uniform ivec3 counts, eyeCell;
    uniform vec3 eye, faceColors[6];
    uniform float spacing, alpha;
    uniform sampler2D order, cells;
    out vec4 color;
    vec4 entry(sampler2D table, int index) {
      return texelFetch(table, ivec2(index & 1023, index >> 10), 0);
    }
    void main() {
      int index = gl_VertexID / 18, vertex = gl_VertexID % 18, axis = vertex / 6;
      #ifdef LISTED
      index = int(dot(round(entry(order, index).rgb * 255.), vec3(1., 256., 65536.)));
      #endif
      ivec3 cell = ivec3(index % counts.x, index / counts.x % counts.y, index / counts.x / counts.y);
      #ifdef SORTED
      cell += ivec3(greaterThanEqual(cell, eyeCell)) * (counts - 1 + eyeCell - 2 * cell);
      #endif
      vec3 centre = (vec3(cell) - vec3(counts - 1) * .5) * spacing;
      float side = eye[axis] < centre[axis] ? -1. : 1.;
      vec3 corner = vec3(side, side * float((22 >> vertex % 6 & 1) * 2 - 1), float((52 >> vertex % 6 & 1) * 2 - 1)) * .5;
      corner = axis == 0 ? corner : axis == 1 ? corner.zxy : corner.yzx;
      #ifdef CELLS
      color = entry(cells, cell.x + counts.x * (cell.y + counts.y * cell.z));
      #else
      color = vec4(faceColors[axis * 2 + int(side < 0.)], alpha);
      #endif
      color.rgb *= color.a;
      gl_Position = color.a > 0. ? transform * vec4(centre + corner, 1.) : vec4(2., 2., 2., 1.);
    }`,
  fragment: glsl`
    in vec4 color;
    out vec4 result;
    void main() {
      result = color;
    }`,
};

/** Four bytes for each cube, in rows of 1,024. */
function table({ buffer, byteOffset, byteLength }: ArrayBufferView): Picture {
  const height = Math.ceil(byteLength / 4096);
  const pixels = new Uint8Array(height * 4096);
  pixels.set(new Uint8Array(buffer, byteOffset, byteLength));
  return { width: 1024, height, pixels };
}

export function drawGrid(renderer: Renderer, draw: GridDraw): void {
  const { gl, uploads } = renderer;
  const { order, cells } = draw;
  const listed = typeof order !== 'string' && order;
  const uniform = renderer.use(SHADERS, {
    LISTED: listed,
    SORTED: order === 'far-to-near',
    CELLS: cells,
  });
  gl.uniformMatrix4fv(uniform('transform'), false, draw.transform);
  gl.uniform3iv(uniform('counts'), draw.counts);
  gl.uniform3iv(uniform('eyeCell'), eyeCell(draw));
  gl.uniform3fv(uniform('eye'), draw.eye);
  gl.uniform3fv(uniform('faceColors'), GRID_FACE_COLORS.flat());
  gl.uniform1f(uniform('spacing'), draw.spacing);
  gl.uniform1f(uniform('alpha'), draw.alpha);
  if (listed) {
    gl.uniform1i(uniform('order'), 1);
    gl.activeTexture(gl.TEXTURE1);
    uploads.bindTexture(listed, () => table(listed));
    gl.activeTexture(gl.TEXTURE0);
  }
  if (cells) uploads.bindTexture(cells, () => table(cells));
  renderer.noAttributes();
  gl.drawArrays(gl.TRIANGLES, 0, draw.cubes * 18);
}
