import { orbit, ours, threeStage } from '../contestants.js';
import { bareSolid, behind } from '../floors.js';
import { NORMAL, stencilCaps } from '../three-section.js';
import { geometryAt, torusInput } from '../three-solids.js';

async function threeSection(options, { src }, pose, merged) {
  const stage = await threeStage(options, { stencil: true });
  const draw = stencilCaps(stage, merged);
  const geometry = await geometryAt(src);
  return { ...stage, frame: (i) => draw(geometry, pose(i)) };
}

const section = (triangles, pose) => ({
  input: () => torusInput(triangles),
  contestants: {
    ours: (options, { src }) =>
      ours('section-model', { src }, options, (figure, i) => {
        const { eye, offset } = pose(i);
        Object.assign(figure, { cameraPosition: eye, plane: [...NORMAL, offset] });
      }),
    'three.js': (options, input) => threeSection(options, input, pose, false),
    'three.js, passes merged': (options, input) => threeSection(options, input, pose, true),
    'bare, what the cut leaves': (options, { mesh }) =>
      bareSolid(options, mesh, (i) => ({ ...pose(i), shows: behind(NORMAL, pose(i).offset) })),
  },
});

const cameraMoving = (i) => ({ eye: orbit(i, 1.6), offset: 0 });
const planeMoving = (i) => ({ eye: orbit(0, 1.6), offset: 0.3 * Math.sin(i * 0.7) });

export default {
  'Section, 200,000 triangles, camera moving': section(200_000, cameraMoving),
  'Section, 200,000 triangles, plane moving': section(200_000, planeMoving),
  'Section, 3,000 triangles, plane moving': section(3000, planeMoving),
  'Section, 1,500,000 triangles, plane moving': { ...section(1_500_000, planeMoving), frames: 5 },
};
