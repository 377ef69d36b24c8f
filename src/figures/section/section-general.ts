import { drawStep } from '../../frame/draws.js';
import type { Frame, Step } from '../../frame/frame.js';
import { DEFAULT_STATE, NO_COLOR, OVER, pipelineState } from '../../frame/state.js';
import type { Camera } from '../../geometry/camera.js';
import { flipPlane, type Plane } from '../../geometry/solid/cut.js';
import type { Cluster, Solid } from '../../geometry/solid/solid.js';
import { dot } from '../../geometry/vector.js';
import { cutSolid, type CutSolid } from '../../passes/cut-solid.js';
import { bodyOf, capOf, drawAndCount, paintCap, WINDING } from './technique.js';
import type { Counting, SectionMethod, SectionOptions } from './technique.js';

const COUNTING: Record<SectionMethod, Counting> = {
  winding: WINDING,
  parity: { stencil: { ops: ['KEEP', 'INVERT', 'INVERT'] }, rule: 'each face inverts the stencil' },
  'replace-invert': {
    stencil: { ref: 0x0f, ops: ['KEEP', 'REPLACE', 'INVERT'] },
    rule: 'a face in front inverts the stencil and a hidden one sets it to 0x0F',
  },
};

const BODY = pipelineState({ depth: {} });
const TEXTBOOK_CAP = pipelineState({ stencil: { func: 'EQUAL', ref: 0xff }, blend: OVER });
const CLEAR_COUNT: Step = {
  kind: 'clear',
  caption: 'Clear the stencil for the next count.',
  state: DEFAULT_STATE,
  stencil: 0,
};

/** What draws the faces on the side of a plane away from the eye. Each side is cut once. */
function facesBeyond(solid: Solid, plane: Plane, clusters: readonly Cluster[]) {
  const sides: CutSolid[] = [];
  return ({ eye, transform }: Camera) => {
    const side = Number(dot(plane, eye) > plane[3]);
    sides[side] ??= cutSolid(
      solid,
      { planes: [side ? plane : flipPlane(plane)], cutaway: false },
      clusters,
    );
    return sides[side]({ name: 'solid', transform });
  };
}

/** Cuts the solid, and returns what makes its Frame for any method, planes, parts and camera. */
export function sectionFrames(solid: Solid, options: SectionOptions): (camera: Camera) => Frame {
  const { planes, cutaway, method, capColors } = options;
  const counting = COUNTING[method];
  const countOnly = pipelineState({ stencil: counting.stencil, colorMask: NO_COLOR });
  const body = bodyOf(solid, options);

  // One count and one cap for each plane and each cap colour.
  const caps = planes.flatMap((plane, planeIndex) =>
    capColors.flatMap((color, colorIndex) => {
      const clusters = solid.clusters.filter(({ part }) => part % capColors.length === colorIndex);
      if (!color || !clusters.length) return [];
      return {
        draw: capOf(solid, options, plane, colorIndex),
        beyond: facesBeyond(solid, plane, clusters),
        label: planes[1] ? `plane ${planeIndex + 1}` : 'the plane',
      };
    }),
  );

  const stepsFor = (camera: Camera): Step[] => {
    if (method === 'replace-invert') {
      const caption = 'Paint the cap wherever the stencil is 0xFF, with the depth test off.';
      const draws = caps.map(({ draw }) => draw(camera));
      return [drawAndCount(counting, body(camera)), drawStep(caption, TEXTBOOK_CAP, draws)];
    }
    const isOutside =
      !solid.open &&
      capColors.every(Boolean) &&
      camera.eye.some(
        (value, axis) => Math.abs(value) > solid.halfSize[axis] + solid.radius * 0.01,
      );
    if (isOutside && caps.length === 1) {
      return [drawAndCount(counting, body(camera)), paintCap(caps[0].draw(camera))];
    }
    const steps: Step[] = [drawStep('Draw what the cut leaves.', BODY, body(camera))];
    caps.forEach(({ draw, beyond, label }, i) => {
      if (i) steps.push(CLEAR_COUNT);
      const caption = `With colour off, count the faces beyond ${label}: ${counting.rule}.`;
      steps.push(
        drawStep(caption, countOnly, beyond(camera)),
        paintCap(draw(camera), label, isOutside, cutaway),
      );
    });
    return steps;
  };
  return (camera) => ({ premultiplied: true, steps: stepsFor(camera) });
}
