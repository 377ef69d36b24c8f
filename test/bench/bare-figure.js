// The floor under a first screen: each figure on it draws two triangles, with a section's two pipelines.
import { linked } from './linked.js';

const SHADERS = [
  [
    'out float lit; void main() { lit = position.x; gl_Position = position; }',
    'in float lit; void main() { color = vec4(vec3(gl_FrontFacing ? lit : -lit), 1); }',
  ],
  ['void main() { gl_Position = position; }', 'void main() { color = vec4(1, 0, 0, 1); }'],
];

function start(figure) {
  const canvas = Object.assign(document.createElement('canvas'), { width: 600, height: 400 });
  figure.attachShadow({ mode: 'open' }).append(canvas);
  const gl = canvas.getContext('webgl2', { stencil: true, preserveDrawingBuffer: true });
  const [body, cap] = SHADERS.map(([vertex, fragment]) =>
    linked(gl, `layout(location = 0) in vec4 position; ${vertex}`, fragment),
  );
  gl.bindBuffer(gl.ARRAY_BUFFER, gl.createBuffer());
  gl.bufferData(gl.ARRAY_BUFFER, Float32Array.of(0, 0, 0.5, 0, 0, 0.5), gl.STATIC_DRAW);
  gl.enableVertexAttribArray(0);
  gl.vertexAttribPointer(0, 2, gl.FLOAT, false, 0, 0);
  return () => {
    gl.enable(gl.DEPTH_TEST);
    gl.enable(gl.STENCIL_TEST);
    gl.stencilOpSeparate(gl.FRONT, gl.KEEP, gl.DECR_WRAP, gl.DECR_WRAP);
    gl.stencilOpSeparate(gl.BACK, gl.KEEP, gl.INCR_WRAP, gl.INCR_WRAP);
    gl.useProgram(body);
    gl.drawArrays(gl.TRIANGLES, 0, 3);
    gl.depthFunc(gl.ALWAYS);
    gl.stencilFunc(gl.NOTEQUAL, 0, 0xff);
    gl.stencilOp(gl.KEEP, gl.KEEP, gl.KEEP);
    gl.enable(gl.BLEND);
    gl.blendFunc(gl.ONE, gl.ONE_MINUS_SRC_ALPHA);
    gl.useProgram(cap);
    gl.drawArrays(gl.TRIANGLES, 0, 3);
    gl.flush();
  };
}

// Creating a context waits for all that has been drawn, so the drawing comes last.
const onScreen = [...document.body.children].filter((each) => each.offsetTop < innerHeight);
for (const draw of onScreen.map(start)) draw();
customElements.define('bare-figure', class extends HTMLElement {});
