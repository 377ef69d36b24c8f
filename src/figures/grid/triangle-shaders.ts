import type { GridDraw, Picture } from '../../frame/frame.js';
import { glsl, type Shaders } from '../../webgl/program.js';
import type { Renderer } from '../../webgl/renderer.js';
import { eyeCell, GRID_FACE_COLORS } from './lattice.js';

/** As constants, most of the arithmetic on them folds away. */
export const FACE_COLORS = `const vec3 faceColors[6] = vec3[](${GRID_FACE_COLORS.map((color) => `vec3(${color})`)});`;

/** Finds the cube that comes at a place in the draw order. The vertex shaders begin with it. */
export const FIND_CUBE =
  FACE_COLORS +
  glsl`
  uniform mat4 transform;
  uniform ivec3 counts, eyeCell;
  uniform vec3 eye;
  uniform float spacing, alpha;
  uniform sampler2D order, cells;
  vec3 centre, sides;
  ivec3 cell;
  vec4 entry(sampler2D table, int index) {
    return texelFetch(table, ivec2(index & 1023, index >> 10), 0);
  }
  void findCube(int index) {
    #ifdef LISTED
    index = int(dot(round(entry(order, index).rgb * 255.), vec3(1., 256., 65536.)));
    #endif
    int row = index / counts.x, slab = row / counts.y;
    cell = ivec3(index - row * counts.x, row - slab * counts.y, slab);
    #ifdef SORTED
    cell += ivec3(greaterThanEqual(cell, eyeCell)) * (counts - 1 + eyeCell - 2 * cell);
    #endif
    centre = (vec3(cell) - vec3(counts - 1) * .5) * spacing;
    sides = step(centre, eye) * 2. - 1.;
  }
  // Premultiplied, for the face across an axis that is towards the eye.
  vec4 faceColor(int axis) {
    #ifdef CELLS
    vec4 color = entry(cells, cell.x + counts.x * (cell.y + counts.y * cell.z));
    #else
    vec4 color = vec4(faceColors[axis * 2 + int(sides[axis] < 0.)], alpha);
    #endif
    return vec4(color.rgb * color.a, color.a);
  }`;

const SHADERS: Shaders = {
  vertex:
    FIND_CUBE +
    glsl`
    out vec4 color;
    void main() {
      int face = gl_VertexID / 6, cube = face / 3, axis = face - cube * 3, vertex = gl_VertexID - face * 6;
      findCube(cube);
      color = faceColor(axis);
      // The bits of 22 and 52 list a square's two triangles.
      vec3 corner = vec3(1, 22 >> vertex & 1, 52 >> vertex & 1) - .5;
      corner.xy *= sides[axis];
      corner = axis == 0 ? corner : axis == 1 ? corner.zxy : corner.yzx;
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

/** Uses shaders that begin with `FIND_CUBE`, and gives them the lattice. */
export function useGrid(renderer: Renderer, shaders: Shaders, draw: GridDraw, options?: object) {
  const { gl, uploads } = renderer;
  const { order, cells } = draw;
  const listed = typeof order !== 'string' && order;
  const uniform = renderer.use(shaders, {
    LISTED: listed,
    SORTED: order === 'far-to-near',
    CELLS: cells,
    ...options,
  });
  gl.uniformMatrix4fv(uniform('transform'), false, draw.transform);
  gl.uniform3iv(uniform('counts'), draw.counts);
  gl.uniform3iv(uniform('eyeCell'), eyeCell(draw));
  gl.uniform3fv(uniform('eye'), draw.eye);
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
  return uniform;
}

/** How each kind of `GridDraw.primitive` is drawn. The chunk that makes sprites adds its own. */
export const GRID_DRAWERS: Record<string, (renderer: Renderer, draw: GridDraw) => void> = {
  triangles(renderer, draw) {
    useGrid(renderer, SHADERS, draw);
    renderer.gl.drawArrays(renderer.gl.TRIANGLES, 0, draw.cubes * 18);
  },
};
