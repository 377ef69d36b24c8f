import { presentation, type Background } from '../frame/background.js';
import { stateCalls, stepCalls, type GlCall } from '../frame/calls.js';
import type { Conditions, Draw } from '../frame/draw.js';
import { START } from '../frame/draws.js';
import type { ClearStep, Frame, Step, View } from '../frame/frame.js';
import type { Attribute, ShaderInputs, Shaders } from '../frame/shaders.js';
import { DEFAULT_STATE, type PipelineState } from '../frame/state.js';
import { msg } from '../text/messages.js';
import { finishLinking, linkInParallel, linkProgram, setUniforms } from './program.js';
import { whenLinked, type Program } from './program.js';
import { createTarget, type Target } from './target.js';
import { Uploads } from './uploads.js';
import { noteSlowWork } from './waiting.js';

/** A Frame, and how to show it. */
export interface Shot {
  readonly frame: Frame;
  readonly view: View;
  readonly antialias: boolean;
  readonly background: Background;
  /** Draws on the canvas in place of the usual pass, once the Frame is in `picture`. */
  readonly present?: (renderer: Renderer, picture: Target) => void;
}

export class NoWebGLError extends Error {
  constructor(message = msg('This figure needs WebGL2, which this browser does not offer now.')) {
    super(message);
  }
}

/** Every WebGL2 device can draw a picture with sides of this many pixels. */
export const LEAST_SIDE_LIMIT = 2048;

/** GL's constants by name. Looking one up on a context is slow. */
const constants: Record<string, number> = {};

/** The only part of the canvas that need be drawn again, if that is known. */
function changedBox(before: Shot | undefined, shot: Shot) {
  const { change } = shot.frame;
  if (!change || change.from !== before?.frame.steps) return undefined;
  const backdropOf = ({ background, view }: Shot) => `${[background, view.pixelRatio]}`;
  return backdropOf(before) === backdropOf(shot) ? change.box : undefined;
}

/** One canvas and its context, which runs any Frame. */
export class Renderer {
  readonly canvas = document.createElement('canvas');
  readonly gl: WebGL2RenderingContext;
  readonly uploads: Uploads;
  readonly #programs = new Map<Shaders, Record<string, Program>>();
  readonly #attributes: (Attribute['values'] | undefined)[] = [];
  #program?: Program;
  #state = DEFAULT_STATE;
  #target?: Target;
  /** What the canvas holds, if the next shot may build on it. */
  #shown?: Shot;
  #largestSide?: number;
  /** During `patiently`, the programs that it has to wait for. */
  #awaited?: Program[];
  #isSending = false;
  #hasUsedNew = false;

  constructor() {
    const gl = this.canvas.getContext('webgl2', {
      antialias: false,
      depth: false,
      // Stills and printing read the canvas long after it was drawn.
      preserveDrawingBuffer: true,
    });
    if (!gl) throw new NoWebGLError();
    gl.disable(gl.DITHER);
    linkInParallel(gl);
    this.gl = gl;
    this.uploads = new Uploads(gl);
  }

  /** Of a texture or a target, in pixels. */
  get largestSide(): number {
    const { gl } = this;
    this.#largestSide ||= Math.min(
      gl.getParameter(gl.MAX_TEXTURE_SIZE),
      gl.getParameter(gl.MAX_RENDERBUFFER_SIZE),
      ...(gl.getParameter(gl.MAX_VIEWPORT_DIMS) ?? []),
    );
    // A lost context gives no limits.
    return this.#largestSide || LEAST_SIDE_LIMIT;
  }

  /** Whether drawing has stopped, for a program that is being linked or a buffer that is being sent. */
  get hasGivenUp(): boolean {
    return !!this.#awaited?.length || this.#isSending;
  }

  /**
   * Runs `work` with no wait for a link, and with `allowance` milliseconds for large buffers. If it
   * gave up, it has left the canvas alone, and the promise says when to run it again.
   */
  patiently(work: () => void, allowance = Infinity): Promise<void> | undefined {
    const awaited: Program[] = (this.#awaited = []);
    this.uploads.allowance = allowance;
    try {
      work();
      if (this.#hasUsedNew) void noteSlowWork(this.gl);
      return this.hasGivenUp ? whenLinked(this.gl, awaited) : undefined;
    } finally {
      this.#awaited = undefined;
      this.#hasUsedNew = this.#isSending = false;
      this.uploads.allowance = Infinity;
    }
  }

  /** Draws a shot on the canvas. Its buffers stay uploaded in `owner`'s name. */
  show(shot: Shot, owner: object): void {
    const { gl } = this;
    const { frame, view, antialias, background, present } = shot;
    const target = this.#targetFor(view, antialias && !frame.smoothsItself);
    const box = changedBox(this.#shown, shot);
    this.#shown = undefined;
    if (box) gl.enable(gl.SCISSOR_TEST);
    if (box) gl.scissor(...box);
    try {
      this.run(frame, target, owner, antialias);
      const isAsStored =
        !present && !!frame.premultiplied && background !== 'checker' && !background[3];
      if (!this.hasGivenUp) target.resolve(isAsStored);
      gl.bindFramebuffer(gl.FRAMEBUFFER, null);
      gl.bindTexture(gl.TEXTURE_2D, target.color);
      if (present) present(this, target);
      else if (!isAsStored) this.drawScreen(presentation(background, view.pixelRatio));
    } finally {
      if (box) gl.disable(gl.SCISSOR_TEST);
    }
    // Others would only be kept from being freed.
    if (frame.change && !this.hasGivenUp) this.#shown = shot;
  }

  hasSize({ width, height }: View): boolean {
    return this.#target?.width === width && this.#target.height === height;
  }

  #targetFor(view: View, multisample: boolean): Target {
    const { width, height } = view;
    const target = this.#target;
    if (this.hasSize(view) && target?.antialias === multisample) return target;
    target?.dispose();
    this.#shown = undefined;
    Object.assign(this.canvas, { width, height });
    return (this.#target = createTarget(this.gl, width, height, multisample));
  }

  /** Runs a Frame into a target from GL's default state, and returns to that state. */
  run(frame: Frame, target: Target, owner: object, smoothing = false): void {
    const { gl } = this;
    const toPicture = () => gl.bindFramebuffer(gl.FRAMEBUFFER, target.framebuffer);
    let further: Step['target'];
    toPicture();
    gl.viewport(0, 0, target.width, target.height);
    this.uploads.during(owner, () => {
      for (const step of [START, ...frame.steps]) {
        if (step.target) step.target.bind(gl, target, (step as ClearStep).copiesDepth);
        else if (further) toPicture();
        further = step.target;
        this.#call(stepCalls(step, this.#state));
        this.#state = step.state;
        if (step.kind === 'clear') continue;
        const writesColor = step.state.colorMask.includes(true);
        const conditions = { viewport: target, smoothing, writesColor };
        for (const draw of step.draws) this.#draw(draw, conditions);
      }
      this.#feed([]);
      return this.hasGivenUp;
    });
    if (further) toPicture();
    this.setState(DEFAULT_STATE);
  }

  setState(state: PipelineState): void {
    this.#call(stateCalls(state, this.#state));
    this.#state = state;
  }

  /** Draws a `screenPass`. */
  drawScreen(inputs: ShaderInputs): void {
    if (this.#use(inputs)) this.gl.drawArrays(this.gl.TRIANGLES, 0, 3);
  }

  #draw(draw: Draw, conditions: Conditions): void {
    const { gl } = this;
    const { primitive, ranges } = draw.kind.extent(draw);
    if (!ranges[1]) return;
    const inputs = draw.kind.inputs(draw, conditions);
    const { attributes = [], indices } = inputs;
    // First, so that they are sent while a new program links.
    this.#feed(attributes);
    if (indices) this.#bind(gl.ELEMENT_ARRAY_BUFFER, indices);
    if (!this.#use(inputs)) return;
    const [mode, corners] = primitive === 'points' ? [gl.POINTS, 1] : [gl.TRIANGLES, 3];
    for (let i = 0; i < ranges.length; i += 2) {
      const [first, count] = [ranges[i] * corners, ranges[i + 1] * corners];
      if (indices) gl.drawElements(mode, count, gl.UNSIGNED_INT, first * 4);
      else gl.drawArrays(mode, first, count);
    }
  }

  /** The program for these shaders, which starts to link if it is new. */
  programFor({ shaders, defines }: ShaderInputs): Program {
    const defined = defines ? Object.keys(defines).filter((name) => defines[name]) : [];
    if (!this.#programs.has(shaders)) this.#programs.set(shaders, {});
    const variants = this.#programs.get(shaders)!;
    const program = (variants[`${defined}`] ??= linkProgram(this.gl, shaders, defined));
    if (!program.stage) this.#awaited?.push(program);
    return program;
  }

  /** Returns whether it may draw. */
  #use(inputs: ShaderInputs): boolean {
    const program = this.programFor(inputs);
    if (this.hasGivenUp) return false;
    if (program.stage !== 'used') {
      finishLinking(this.gl, program);
      this.#hasUsedNew = true;
    }
    if (program !== this.#program) this.gl.useProgram(program.handle);
    this.#program = program;
    setUniforms(this.gl, this.uploads, program, inputs.uniforms ?? {});
    return true;
  }

  #bind(target: GLenum, data: ArrayBufferView): void {
    if (!this.uploads.bindBuffer(target, data)) this.#isSending = true;
  }

  /** Turns on these vertex attributes, and turns off all others. */
  #feed(attributes: NonNullable<ShaderInputs['attributes']>): void {
    const { gl } = this;
    const fed = this.#attributes;
    for (let location = 0; location < Math.max(attributes.length, fed.length); location++) {
      const attribute = attributes[location];
      if (fed[location] === attribute?.values) continue;
      fed[location] = attribute?.values;
      if (!attribute) {
        gl.disableVertexAttribArray(location);
        continue;
      }
      const { values, size } = attribute;
      const isBytes = values instanceof Uint8Array;
      this.#bind(gl.ARRAY_BUFFER, values);
      gl.enableVertexAttribArray(location);
      gl.vertexAttribPointer(location, size, isBytes ? gl.UNSIGNED_BYTE : gl.FLOAT, isBytes, 0, 0);
    }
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
