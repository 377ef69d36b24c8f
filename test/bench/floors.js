// Bare WebGL programs that do only a part of a row's work, and so show how fast it could ever be.
import { mat4, vec3 } from '/node_modules/gl-matrix/esm/index.js';
import { HEIGHT, WIDTH } from './contestants.js';
import { linked } from './linked.js';
import { finish } from './race.js';

const CORNER = 'vec2(gl_VertexID & 1, gl_VertexID >> 1)';
const PLAIN = 'void main() { color = vec4(.5, 0, 0, .5); }';

/** A canvas with one program. Its picture is not ours, so the race does not compare them. */
function bareStage(attributes, vertex, fragment = PLAIN) {
  const canvas = Object.assign(document.createElement('canvas'), { width: WIDTH, height: HEIGHT });
  document.body.append(canvas);
  const gl = canvas.getContext('webgl2', { depth: false, ...attributes });
  const program = linked(gl, vertex, fragment);
  if (!gl.getProgramParameter(program, gl.LINK_STATUS)) throw new Error('A floor did not link.');
  gl.useProgram(program);
  return { gl, program, unposed: true, canvas: () => canvas, dispose: () => canvas.remove() };
}

/** One quad that flips the stencil and one that covers it, without blending. */
export function bareQuads({ antialias }) {
  const stage = bareStage(
    { antialias, stencil: true },
    `void main() { gl_Position = vec4((${CORNER} * 2. - 1.) * vec2(.7, .8), 0, 1); }`,
  );
  const { gl } = stage;
  gl.enable(gl.STENCIL_TEST);
  const quad = (isSeen, test, op) => {
    gl.colorMask(isSeen, isSeen, isSeen, isSeen);
    gl.stencilFunc(test, 0, 0xff);
    gl.stencilOp(gl.KEEP, gl.KEEP, op);
    gl.drawArrays(gl.TRIANGLE_STRIP, 0, 4);
  };
  return {
    ...stage,
    frame() {
      gl.clear(gl.COLOR_BUFFER_BIT | gl.STENCIL_BUFFER_BIT);
      quad(false, gl.ALWAYS, gl.INVERT);
      quad(true, gl.NOTEQUAL, gl.KEEP);
    },
  };
}

/** `count` blended copies of an image, over a box of pixels, with no antialiasing and no clear. */
export function bareLayers(image, count, width = WIDTH, height = HEIGHT) {
  const stage = bareStage(
    { antialias: false, preserveDrawingBuffer: true },
    `out vec2 place; void main() { place = ${CORNER}; gl_Position = vec4(place * 2. - 1., 0, 1); }`,
    'uniform sampler2D image; in vec2 place; void main() { color = texture(image, place); }',
  );
  const { gl } = stage;
  gl.bindTexture(gl.TEXTURE_2D, gl.createTexture());
  gl.texImage2D(gl.TEXTURE_2D, 0, gl.RGBA, gl.RGBA, gl.UNSIGNED_BYTE, image);
  for (const filter of [gl.TEXTURE_MIN_FILTER, gl.TEXTURE_MAG_FILTER])
    gl.texParameteri(gl.TEXTURE_2D, filter, gl.NEAREST);
  gl.viewport(0, 0, width, height);
  gl.blendFunc(gl.SRC_ALPHA, gl.ONE_MINUS_SRC_ALPHA);
  return {
    ...stage,
    frame() {
      for (let layer = 0; layer < count; layer++) {
        gl[layer ? 'enable' : 'disable'](gl.BLEND);
        gl.drawArrays(gl.TRIANGLE_STRIP, 0, 4);
      }
    },
  };
}

/** The camera of `threeStage`. */
function transformFor(eye) {
  const lens = mat4.perspective([], (40 * Math.PI) / 180, WIDTH / HEIGHT, 0.1, 1000);
  return mat4.multiply([], lens, mat4.lookAt([], eye, [0, 0, 0], [0, 1, 0]));
}

/** Draws vertices at location 0 in one colour, through a camera. */
function bareScene(attributes, statements = '') {
  const stage = bareStage(
    attributes,
    `layout(location = 0) in vec4 position; uniform mat4 transform;
    void main() { gl_Position = transform * position; ${statements} }`,
  );
  const { gl, program } = stage;
  const transform = gl.getUniformLocation(program, 'transform');
  gl.bindBuffer(gl.ELEMENT_ARRAY_BUFFER, gl.createBuffer());
  gl.bindBuffer(gl.ARRAY_BUFFER, gl.createBuffer());
  gl.enableVertexAttribArray(0);
  gl.vertexAttribPointer(0, 3, gl.FLOAT, false, 0, 0);
  return {
    ...stage,
    start(eye) {
      gl.clear(gl.COLOR_BUFFER_BIT | gl.DEPTH_BUFFER_BIT);
      gl.uniformMatrix4fv(transform, false, transformFor(eye));
    },
  };
}

/** A sorted grid's cubes as blended squares of one colour, in any order. */
export function barePoints(n, spacing, eyeAt) {
  // A cube covers one and a half of its faces, on average.
  const side = (Math.sqrt(1.5) * HEIGHT) / 2 / Math.tan((20 * Math.PI) / 180);
  const stage = bareScene({ antialias: false }, `gl_PointSize = ${side} / gl_Position.w;`);
  const { gl } = stage;
  const centres = new Float32Array(n ** 3 * 3).map(
    (_, k) => ((Math.floor(Math.floor(k / 3) / n ** (k % 3)) % n) - (n - 1) / 2) * spacing,
  );
  gl.bufferData(gl.ARRAY_BUFFER, centres, gl.STATIC_DRAW);
  gl.enable(gl.BLEND);
  gl.blendFunc(gl.ONE, gl.ONE_MINUS_SRC_ALPHA);
  return {
    ...stage,
    frame(i) {
      stage.start(eyeAt(i));
      gl.drawArrays(gl.POINTS, 0, n ** 3);
    },
  };
}

/** Of a mesh's triangles, those whose corners pass a test. */
function trianglesOf({ positions, indices }, passes) {
  const kept = [];
  const cornerAt = (at) => positions.subarray(indices[at] * 3, indices[at] * 3 + 3);
  for (let at = 0; at < indices.length; at += 3) {
    if (passes(cornerAt(at), cornerAt(at + 1), cornerAt(at + 2)))
      kept.push(indices[at], indices[at + 1], indices[at + 2]);
  }
  return Uint32Array.from(kept);
}

/**
 * One unlit draw of the triangles that `pose(i).shows`, which are picked outside the timing. With a
 * `file`, a frame also fetches that, without reading it, and uploads the mesh.
 */
export function bareSolid({ antialias }, mesh, pose, file) {
  const stage = bareScene({ antialias, depth: true });
  const { gl } = stage;
  gl.enable(gl.DEPTH_TEST);
  let indices;
  const upload = () => {
    gl.bufferData(gl.ARRAY_BUFFER, mesh.positions, gl.STATIC_DRAW);
    gl.bufferData(gl.ELEMENT_ARRAY_BUFFER, indices, gl.STATIC_DRAW);
  };
  const draw = (i) => {
    stage.start(pose(i).eye);
    gl.drawElements(gl.TRIANGLES, indices.length, gl.UNSIGNED_INT, 0);
  };
  return {
    ...stage,
    prepare(i) {
      indices = trianglesOf(mesh, pose(i).shows);
      if (file) return;
      // A first draw also checks the indices.
      upload();
      draw(i);
      finish(stage.canvas());
    },
    async frame(i) {
      if (file) {
        await (await fetch(URL.createObjectURL(file))).arrayBuffer();
        upload();
      }
      draw(i);
    },
  };
}

/** What a plane leaves. */
export const behind = (normal, offset) => (corner) => vec3.dot(corner, normal) < offset;

export const facing = (eye) => (a, b, c) =>
  vec3.dot(vec3.cross([], vec3.sub([], b, a), vec3.sub([], c, a)), vec3.sub([], eye, a)) > 0;
