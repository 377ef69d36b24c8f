export interface Shaders {
  readonly vertex: string;
  readonly fragment: string;
}

export interface Program {
  readonly handle: WebGLProgram;
  readonly uniform: (name: string) => WebGLUniformLocation | null;
}

/** Tags GLSL, which the build then minifies. */
export const glsl = String.raw;

/** Links shaders with each name in `defines` defined. */
export function linkProgram(
  gl: WebGL2RenderingContext,
  shaders: Shaders,
  defines: readonly string[],
): Program {
  const handle = gl.createProgram();
  const header = `#version 300 es\n${defines.map((name) => `#define ${name}\n`).join('')}precision highp float;precision highp int;precision highp sampler2D;\n`;
  [shaders.vertex, shaders.fragment].forEach((source, i) => {
    const shader = gl.createShader(i ? gl.FRAGMENT_SHADER : gl.VERTEX_SHADER)!;
    gl.shaderSource(shader, header + source);
    gl.compileShader(shader);
    gl.attachShader(handle, shader);
    gl.deleteShader(shader);
  });
  gl.linkProgram(handle);
  if (!gl.getProgramParameter(handle, gl.LINK_STATUS)) {
    throw new Error(`A shader failed. ${gl.getProgramInfoLog(handle)}`);
  }
  // Null, for a uniform that the compiler has dropped, is kept too.
  const locations: Record<string, WebGLUniformLocation | null> = {};
  return {
    handle,
    uniform: (name) =>
      name in locations ? locations[name] : (locations[name] = gl.getUniformLocation(handle, name)),
  };
}
