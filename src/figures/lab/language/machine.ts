import type { ClearStep, Step } from '../../../frame/frame.js';
import type { MeshDraw } from '../../../frame/mesh-draw.js';
import { acceptedStep, emulationNotice, isEmulated } from '../../../frame/refused-blend.js';
import { DEFAULT_STATE, type PipelineState, type Rgba } from '../../../frame/state.js';
import type { CubeFace } from '../../../geometry/solid/cube.js';
import type { Plane } from '../../../geometry/solid/cut.js';
import { IDENTITY } from '../../../geometry/vector.js';
import type { CutSolid } from '../../../passes/cut-solid.js';
import type { Call } from './call.js';
import { atLine } from './program-error.js';

/** A function of the language. */
export interface Command {
  /** For messages, such as `x, y, r[, z]`. */
  readonly parameters: string;
  /** How many arguments it may take. Default: as many as `parameters` lists. */
  readonly counts?: readonly number[] | 'any';
  run(machine: Machine, call: Call): void;
}

export interface ProgramStep {
  readonly step: Step<MeshDraw>;
  /** Its transforms lead to the world, and still need the camera's. */
  readonly solid: boolean;
}

/** A `clipPlane` call's offset, and the part of the text that would set another. */
export interface PlaneOffset {
  readonly value: number;
  readonly line: number;
  readonly start: number;
  /** Equal to `start` where the offset was left out. */
  readonly end: number;
}

/** Clipped solids, by solid and plane. An edit reuses those that it leaves alone. */
type Cuts = Map<string, CutSolid>;

type Stage = Exclude<keyof PipelineState, 'colorMask'>;

/** What a program has set and drawn so far. */
export class Machine {
  state = DEFAULT_STATE;
  clearValues = { color: [0, 0, 0, 0] as Rgba, depth: 1, stencil: 0 };
  color: Rgba = [1, 1, 1, 1];
  /** The alpha of the cube's six colours, while it has them. */
  faceAlpha?: number;
  faceOrder: readonly CubeFace[] = [];
  matrix = IDENTITY;
  plane?: Plane;
  /** For the next step. */
  caption?: string;

  readonly steps: ProgramStep[] = [];
  readonly planeOffsets: PlaneOffset[] = [];
  readonly cuts: Cuts = new Map();
  readonly earlierCuts?: Cuts;
  notice?: string;
  triangles = 0;
  /** Of a sphere about the origin that holds every solid. */
  reach = 0;

  constructor(earlierCuts?: Cuts) {
    this.earlierCuts = earlierCuts;
  }

  set<S extends Stage>(stage: S, changes: Partial<PipelineState[S]>): void {
    this.state = { ...this.state, [stage]: { ...this.state[stage], ...changes } };
  }

  /** `plain` is the caption if the program has no comment for the step. */
  clear(call: Call, plain: string, values: Pick<ClearStep, 'color' | 'depth' | 'stencil'>): void {
    const caption = this.#takeCaption(call, plain);
    this.#add({ kind: 'clear', caption, state: this.state, ...values }, false);
  }

  draw(call: Call, plain: string, draws: readonly MeshDraw[], solid = false): void {
    const { state } = this;
    if (isEmulated(state.blend))
      this.notice ??= atLine(call.statement.line, emulationNotice(state.blend));
    const caption = this.#takeCaption(call, plain);
    this.#add({ kind: 'draw', caption, state, draws }, solid);
  }

  #add(step: Step<MeshDraw>, solid: boolean): void {
    this.steps.push({ step: acceptedStep(step), solid });
  }

  #takeCaption(call: Call, plain: string): string {
    const caption = this.caption ?? call.statement.beside ?? plain;
    this.caption = undefined;
    return caption;
  }
}
