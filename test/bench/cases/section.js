import { orbit, ours, threeStage } from '../contestants.js';
import { geometryOf, shadedMaterial, torusInput } from '../three-solids.js';

const NORMAL = [0.8, 0.36, 0.48];
const STEEL = [0.66, 0.76, 0.9];

/**
 * three.js's stencil caps: count back faces, count front faces, draw the body, paint the cap.
 * `merged` goes beyond its own example, and counts the front faces while it draws them.
 */
async function threeSection(options, { mesh }, pose, merged) {
  const stage = await threeStage(options, { stencil: true });
  const { THREE, renderer, scene, camera } = stage;
  renderer.localClippingEnabled = true;
  const plane = new THREE.Plane(new THREE.Vector3(...NORMAL).negate());
  const clipped = { clippingPlanes: [plane] };
  const counting = (op) => ({ stencilWrite: true, stencilZFail: op, stencilZPass: op });
  const counter = (side, op) =>
    new THREE.MeshBasicMaterial({
      side,
      colorWrite: false,
      depthTest: false,
      depthWrite: false,
      ...clipped,
      ...counting(op),
    });
  const materials = [
    counter(THREE.BackSide, THREE.IncrementWrapStencilOp),
    ...(merged ? [] : [counter(THREE.FrontSide, THREE.DecrementWrapStencilOp)]),
    shadedMaterial(THREE, STEEL, {
      ...clipped,
      ...(merged && counting(THREE.DecrementWrapStencilOp)),
    }),
  ];
  const geometry = geometryOf(THREE, mesh);
  const cap = new THREE.Mesh(
    new THREE.PlaneGeometry(1.05, 1.05),
    new THREE.MeshBasicMaterial({
      color: 'red',
      stencilWrite: true,
      stencilFunc: THREE.NotEqualStencilFunc,
    }),
  );
  [...materials.map((material) => new THREE.Mesh(geometry, material)), cap].forEach((each, i) => {
    each.renderOrder = i;
    scene.add(each);
  });
  cap.lookAt(...NORMAL);
  return {
    ...stage,
    frame(i) {
      const { eye, offset } = pose(i);
      plane.constant = offset;
      cap.position.set(...NORMAL).multiplyScalar(offset);
      stage.look(eye);
      renderer.render(scene, camera);
    },
  };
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
