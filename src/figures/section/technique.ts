import { drawStep } from '../../frame/draws.js';
import type { Frame, Step } from '../../frame/frame.js';
import { MESH, type MeshDraw } from '../../frame/mesh-draw.js';
import { OVER, pipelineState, premultiply } from '../../frame/state.js';
import type { Rgba, StateChanges } from '../../frame/state.js';
import type { Camera } from '../../geometry/camera.js';
import { capMesh, planeAxes } from '../../geometry/solid/cap.js';
import type { Cut, Plane } from '../../geometry/solid/cut.js';
import type { Solid } from '../../geometry/solid/solid.js';
import { perAxis } from '../../geometry/vector.js';
import { cutSolid } from '../../passes/cut-solid.js';
import { lightOn } from '../../passes/light.js';
import { hatchShading } from './hatch.js';

export const SECTION_METHODS = ['winding', 'parity', 'replace-invert'] as const;
export type SectionMethod = (typeof SECTION_METHODS)[number];

export interface SectionOptions extends Cut {
  readonly method: SectionMethod;
  readonly color: Rgba;
  /** For the parts in turn. A part with `null` is left open. */
  readonly capColors: readonly (Rgba | null)[];
  readonly hatch: boolean;
}

/** How faces change the stencil. Hidden ones count too, so the depth-fail op is never KEEP. */
export interface Counting {
  readonly stencil: StateChanges['stencil'];
  readonly rule: string;
}

export const WINDING: Counting = {
  stencil: { front: ['KEEP', 'DECR_WRAP', 'DECR_WRAP'], back: ['KEEP', 'INCR_WRAP', 'INCR_WRAP'] },
  rule: 'each back face adds 1 to the stencil and each front face takes 1 away',
};

/** Along each of the plane's axes, for each radius of the solid. */
const HATCH_LINES = 12;

/** Cuts the solid once, and returns what draws the remains from any camera. */
export function bodyOf(solid: Solid, options: SectionOptions): (camera: Camera) => MeshDraw[] {
  const draws = cutSolid(
    solid,
    options,
    solid.clusters.filter(({ patch }) => !patch),
  );
  return ({ transform, light }) =>
    draws({
      name: 'solid',
      transform,
      shading: [lightOn(solid.mesh, light)],
      color: premultiply(options.color),
    });
}

/** What draws one plane's cap, in one of the cap colours, from any camera. */
export function capOf(solid: Solid, options: SectionOptions, plane: Plane, colorIndex = 0) {
  const mesh = capMesh(solid, options, plane);
  const color = premultiply(options.capColors[colorIndex]!);
  const [across, upwards] = planeAxes(plane);
  // Neighbouring parts are hatched in opposite directions, as in a drawing.
  const slope = colorIndex % 2 ? 1 : -1;
  const hatch = options.hatch
    ? perAxis((axis) => ((across[axis] + upwards[axis] * slope) * HATCH_LINES) / solid.radius)
    : undefined;
  return ({ transform }: Camera): MeshDraw => ({
    kind: MESH,
    name: 'cap',
    mesh,
    transform,
    color,
    shading: hatch && [hatchShading(hatch)],
  });
}

export function drawAndCount({ stencil, rule }: Counting, body: MeshDraw[]): Step {
  const caption = `Draw what the cut leaves, and count every face, hidden or not: ${rule}.`;
  return drawStep(caption, pipelineState({ stencil, depth: {} }), body);
}

/**
 * From outside a closed solid only a cap's front can show, and only a cutaway can hide it. Saying
 * so, instead of leaving it to the depth test, keeps its rim free of depth ties.
 */
export function paintCap(
  cap: MeshDraw,
  label = 'the plane',
  isOutside = true,
  cutaway = false,
): Step {
  const state = pipelineState({
    stencil: { func: 'NOTEQUAL', ref: 0 },
    depth: { func: isOutside && !cutaway ? 'ALWAYS' : 'LEQUAL' },
    cull: { enabled: isOutside },
    blend: OVER,
  });
  const caption = `Paint ${label} wherever the count is not 0. There the faces did not cancel, so the plane is inside the solid.`;
  return drawStep(caption, state, cap);
}

/** Whether `plainSectionFrames` can draw it, from anywhere outside the cube. */
export function isPlainSection({ method, planes, capColors }: SectionOptions) {
  return method === 'winding' && !planes[1] && capColors.length < 2 && !!capColors[0];
}

/** The cube's usual section, in two steps. Every other is in `section-general.ts`. */
export function plainSectionFrames(
  solid: Solid,
  options: SectionOptions,
): (camera: Camera) => Frame {
  const body = bodyOf(solid, options);
  const cap = capOf(solid, options, options.planes[0]);
  return (camera) => ({
    premultiplied: true,
    steps: [drawAndCount(WINDING, body(camera)), paintCap(cap(camera))],
  });
}
