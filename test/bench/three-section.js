import { shadedMaterial } from './three-solids.js';

export const NORMAL = [0.8, 0.36, 0.48];
const STEEL = [0.66, 0.76, 0.9];

/**
 * three.js's stencil caps: count back faces, count front faces, draw the body, paint the cap.
 * `merged` goes beyond its own example, and counts the front faces while it draws them.
 * Returns what draws a geometry, cut by the plane at `offset` along `NORMAL`.
 */
export function stencilCaps(stage, merged) {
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
  const cap = new THREE.Mesh(
    new THREE.PlaneGeometry(1.05, 1.05),
    new THREE.MeshBasicMaterial({
      color: 'red',
      stencilWrite: true,
      stencilFunc: THREE.NotEqualStencilFunc,
    }),
  );
  const bodies = materials.map((material) => new THREE.Mesh(undefined, material));
  [...bodies, cap].forEach((each, i) => {
    each.renderOrder = i;
    scene.add(each);
  });
  cap.lookAt(...NORMAL);
  return (geometry, { eye, offset }) => {
    for (const body of bodies) body.geometry = geometry;
    plane.constant = offset;
    cap.position.set(...NORMAL).multiplyScalar(offset);
    stage.look(eye);
    renderer.render(scene, camera);
  };
}
