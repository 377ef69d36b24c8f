import { GRID_DRAWERS } from '../figures/grid/triangle-shaders.js';
import { stateCalls, stepCalls, type GlCall } from '../frame/calls.js';
import { START } from '../frame/draws.js';
import type { Background, Frame, View } from '../frame/frame.js';
import { DEFAULT_STATE, premultiply, type PipelineState } from '../frame/state.js';
import { drawMesh } from './draw-mesh.js';
import { glsl, linkProgram, type Program, type Shaders } from './program.js';
import { createTarget, type Target } from './target.js';
import { Uploads } from './uploads.js';

/** A Frame, and how to show it. */
export interface Shot {
  readonly frame: Frame;
  readonly view: View;
  readonly antialias: boolean;
  readonly background: Background;
}

export class NoWebGLError extends Error {
  override message = 'This figure needs WebGL2, which this browser does not offer.';
}

/** Shaders that run `fragment` once for every pixel. */
export const screenPass = (fragment: string): Shaders => ({
  vertex: glsl`
    void main() {
      gl_Position = vec4(gl_VertexID == 1 ? 3. : -1., gl_VertexID == 2 ? 3. : -1., 0., 1.);
    }`,
  fragment,
});

const PRESENT = screenPass(glsl`
  uniform sampler2D stored;
  uniform vec4 background;
  uniform float square;
  out vec4 result;
  void main() {
    vec4 color = texelFetch(stored, ivec2(gl_FragCoord), 0), behind = background;
    #ifdef CHECKER
    ivec2 cell = ivec2(gl_FragCoord.xy / square);
    behind = vec4(vec3(((cell.x ^ cell.y) & 1) == 0 ? 1. : .8), 1.);
    #endif
    result = min(color + behind * (1. - color.a), 1.);
    // A canvas cannot hold a colour above its alpha.
    result.a = max(max(result.r, result.g), max(result.b, result.a));
  }`);

/** GL's constants by name. Looking one up on a context is slow. */
const constants: Record<string, number> = {};

/** One canvas and its context, which runs any Frame. */
export class Renderer {
  readonly canvas = document.createElement('canvas');
  readonly gl: WebGL2RenderingContext;
  readonly uploads: Uploads;
  /** The size of the target that is being drawn into. */
  viewport = { width: 1, height: 1 };
  /** Whether shaders that can should antialias their own edges. */
  smoothing = false;
  readonly #programs = new Map<Shaders, Record<string, Program>>();
  readonly #attributes: (ArrayBufferView | undefined)[] = [];
  #program?: Program;
  #state = DEFAULT_STATE;
  #target?: Target;

  constructor() {
    const gl = this.canvas.getContext('webgl2', {
      antialias: false,
      depth: false,
      // Stills and printing read the canvas long after it was drawn.
      preserveDrawingBuffer: true,
    });
    if (!gl) throw new NoWebGLError();
    gl.disable(gl.DITHER);
    this.gl = gl;
    this.uploads = new Uploads(gl);
  }

  get writesColor(): boolean {
    return this.#state.colorMask.includes(true);
  }

  /** Draws a shot on the canvas. Its buffers stay uploaded in `owner`'s name. */
  show({ frame, view, antialias, background }: Shot, owner: object): void {
    const { gl, canvas } = this;
    const { width, height } = view;
    const multisample = antialias && !frame.smoothsItself;
    let target = this.#target;
    if (target?.width !== width || target.height !== height || target.antialias !== multisample) {
      target?.dispose();
      canvas.width = width;
      canvas.height = height;
      target = this.#target = createTarget(gl, width, height, multisample);
    }
    this.run(frame, target, owner, antialias);
    const isAsStored = !!frame.premultiplied && background !== 'checker' && !background[3];
    target.resolve(isAsStored);
    gl.bindFramebuffer(gl.FRAMEBUFFER, null);
    if (isAsStored) return;

    gl.bindTexture(gl.TEXTURE_2D, target.color);
    const uniform = this.use(PRESENT, { CHECKER: background === 'checker' });
    if (background === 'checker') gl.uniform1f(uniform('square'), Math.round(8 * view.pixelRatio));
    else gl.uniform4fv(uniform('background'), premultiply(background));
    this.drawScreen();
  }

  /** Runs a Frame into a target from GL's default state, and returns to that state. */
  run(frame: Frame, target: Target, owner: object, smoothing = false): void {
    const { gl } = this;
    this.viewport = target;
    this.smoothing = smoothing;
    gl.bindFramebuffer(gl.FRAMEBUFFER, target.framebuffer);
    gl.viewport(0, 0, target.width, target.height);
    this.uploads.during(owner, () => {
      for (const step of [START, ...frame.steps]) {
        this.#call(stepCalls(step, this.#state));
        this.#state = step.state;
        if (step.kind === 'clear') continue;
        for (const draw of step.draws) {
          if (draw.kind === 'grid') GRID_DRAWERS[draw.primitive](this, draw);
          else drawMesh(this, draw);
        }
      }
      this.noAttributes();
    });
    this.setState(DEFAULT_STATE);
  }

  setState(state: PipelineState): void {
    this.#call(stateCalls(state, this.#state));
    this.#state = state;
  }

  /** Uses the variant of `shaders` with the truthy options defined, and returns its uniforms. */
  use(shaders: Shaders, options: Record<string, unknown> = {}): Program['uniform'] {
    const defines = Object.keys(options).filter((name) => options[name]);
    if (!this.#programs.has(shaders)) this.#programs.set(shaders, {});
    const variants = this.#programs.get(shaders)!;
    const program = (variants[`${defines}`] ??= linkProgram(this.gl, shaders, defines));
    if (program !== this.#program) this.gl.useProgram(program.handle);
    this.#program = program;
    return program.uniform;
  }

  /** Feeds a vertex attribute from floats or from bytes that stand for 0 to 1, or turns it off. */
  attribute(location: number, data?: Float32Array | Uint8Array, size = 0): void {
    const { gl } = this;
    if (this.#attributes[location] === data) return;
    this.#attributes[location] = data;
    if (!data) return gl.disableVertexAttribArray(location);
    const isBytes = data instanceof Uint8Array;
    this.uploads.bindBuffer(gl.ARRAY_BUFFER, data);
    gl.enableVertexAttribArray(location);
    gl.vertexAttribPointer(location, size, isBytes ? gl.UNSIGNED_BYTE : gl.FLOAT, isBytes, 0, 0);
  }

  noAttributes(): void {
    this.#attributes.forEach((_, location) => this.attribute(location));
  }

  /** Draws the `screenPass` in use. */
  drawScreen(): void {
    this.gl.drawArrays(this.gl.TRIANGLES, 0, 3);
  }

  #call(calls: readonly GlCall[]): void {
    const gl = this.gl as unknown as Record<string, number & ((...args: unknown[]) => void)>;
    const constant = (names: string) =>
      (constants[names] ??= names.split(' | ').reduce((all, name) => all | gl[name], 0));
    for (const [name, ...args] of calls) {
      gl[name](...args.map((arg) => (typeof arg === 'string' ? constant(arg) : arg)));
    }
  }
}
