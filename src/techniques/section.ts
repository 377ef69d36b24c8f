import type { Camera } from '../geometry/camera.js';
import { capMesh, planeAxes } from '../geometry/cap.js';
import { flipPlane, type Cut, type Plane } from '../geometry/cut.js';
import type { Solid } from '../geometry/solid.js';
import { dot, perAxis } from '../geometry/vector.js';
import { cutDraws, drawStep } from '../pipeline/draws.js';
import type { Frame, MeshDraw, Step } from '../pipeline/frame.js';
import { DEFAULT_STATE, NO_COLOR, OVER, pipelineState, premultiply } from '../pipeline/state.js';
import type { Rgba } from '../pipeline/state.js';

export const SECTION_METHODS = ['winding', 'parity', 'replace-invert'] as const;
export type SectionMethod = (typeof SECTION_METHODS)[number];

export interface SectionOptions extends Cut {
  readonly method: SectionMethod;
  readonly color: Rgba;
  /** For the parts in turn. A part with `null` is left open. */
  readonly capColors: readonly (Rgba | null)[];
  readonly hatch: boolean;
}

/** Each counts hidden faces too, which is why the depth-fail operation is never KEEP. */
const COUNTING = {
  winding: {
    stencil: {
      front: ['KEEP', 'DECR_WRAP', 'DECR_WRAP'],
      back: ['KEEP', 'INCR_WRAP', 'INCR_WRAP'],
    },
    rule: 'each back face adds 1 to the stencil and each front face takes 1 away',
  },
  parity: {
    stencil: { ops: ['KEEP', 'INVERT', 'INVERT'] },
    rule: 'each face inverts the stencil',
  },
  'replace-invert': {
    stencil: { ref: 0x0f, ops: ['KEEP', 'REPLACE', 'INVERT'] },
    rule: 'a face in front inverts the stencil and a hidden one sets it to 0x0F',
  },
} as const;

const BODY = pipelineState({ depth: {} });
const TEXTBOOK_CAP = pipelineState({ stencil: { func: 'EQUAL', ref: 0xff }, blend: OVER });
const CLEAR_COUNT: Step = {
  kind: 'clear',
  caption: 'Clear the stencil for the next count.',
  state: DEFAULT_STATE,
  stencil: 0,
};

const HATCH_LINES_PER_RADIUS = 17;

/** Cuts the solid, and returns what makes its Frame from any camera. */
export function sectionFrames(solid: Solid, options: SectionOptions): (camera: Camera) => Frame {
  const { planes, cutaway, method, capColors } = options;
  const { stencil, rule } = COUNTING[method];
  const cut = { planes, cutaway };
  const body = cutDraws(
    solid,
    cut,
    solid.clusters.filter(({ patch }) => !patch),
  );

  // One count and one cap for each plane and each cap colour.
  const caps = planes.flatMap((plane, planeIndex) =>
    capColors.flatMap((color, colorIndex) => {
      const clusters = solid.clusters.filter(({ part }) => part % capColors.length === colorIndex);
      if (!color || !clusters.length) return [];
      const [across, upwards] = planeAxes(plane);
      // Neighbouring parts are hatched in opposite directions, as in a drawing.
      const slope = colorIndex % 2 ? 1 : -1;
      const density = (HATCH_LINES_PER_RADIUS * Math.SQRT1_2) / solid.radius;
      const draw = {
        kind: 'mesh',
        name: 'cap',
        mesh: capMesh(solid, cut, plane),
        color: premultiply(color),
        hatch: options.hatch
          ? perAxis((axis) => (across[axis] + upwards[axis] * slope) * density)
          : undefined,
      } as const;
      const sideOf = (only: Plane) => cutDraws(solid, { planes: [only], cutaway: false }, clusters);
      let kept: typeof body | undefined;
      let removed: typeof body | undefined;
      const beyond = (eye: Camera['eye']) =>
        dot(plane, eye) > plane[3]
          ? (kept ??= sideOf(plane))
          : (removed ??= sideOf(flipPlane(plane)));
      const label = planes[1] ? `plane ${planeIndex + 1}` : 'the plane';
      return [{ draw, beyond, label, isWhole: clusters.length === solid.clusters.length }];
    }),
  );

  const stepsFor = ({ transform, light, eye }: Camera): Step[] => {
    const bodyDraws = body({ name: 'solid', transform, light, color: premultiply(options.color) });
    const capDraw = (cap: (typeof caps)[number]): MeshDraw => ({ ...cap.draw, transform });
    const bodyAndCount = () =>
      drawStep(
        `Draw what the cut leaves, and count every face, hidden or not: ${rule}.`,
        pipelineState({ stencil, depth: {} }),
        ...bodyDraws,
      );
    if (method === 'replace-invert') {
      const caption = 'Paint the cap wherever the stencil is 0xFF, with the depth test off.';
      return [bodyAndCount(), drawStep(caption, TEXTBOOK_CAP, ...caps.map(capDraw))];
    }

    // From outside a closed solid only a cap's front can show, and only a cutaway can hide it.
    // Saying so, instead of leaving it to the depth test, keeps its rim free of depth ties.
    const isOutside =
      !solid.open &&
      capColors.every(Boolean) &&
      eye.some((value, axis) => Math.abs(value) > solid.halfSize[axis] + solid.radius * 0.01);
    const capState = pipelineState({
      stencil: { func: 'NOTEQUAL', ref: 0 },
      depth: { func: isOutside && !cutaway ? 'ALWAYS' : 'LEQUAL' },
      cull: { enabled: isOutside },
      blend: OVER,
    });
    const capStep = (cap: (typeof caps)[number]) =>
      drawStep(
        `Paint ${cap.label} wherever the count is not 0. There the faces did not cancel, so the plane is inside the solid.`,
        capState,
        capDraw(cap),
      );
    if (isOutside && caps.length === 1 && caps[0].isWhole) {
      return [bodyAndCount(), capStep(caps[0])];
    }

    const countState = pipelineState({ stencil, colorMask: NO_COLOR });
    const steps: Step[] = [drawStep('Draw what the cut leaves.', BODY, ...bodyDraws)];
    caps.forEach((cap, i) => {
      if (i) steps.push(CLEAR_COUNT);
      const caption = `With colour off, count the faces beyond ${cap.label}: ${rule}.`;
      steps.push(
        drawStep(caption, countState, ...cap.beyond(eye)({ name: 'solid', transform })),
        capStep(cap),
      );
    });
    return steps;
  };
  return (camera) => ({ premultiplied: true, steps: stepsFor(camera) });
}
