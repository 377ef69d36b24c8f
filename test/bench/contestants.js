// A contestant is { frame(i), canvas(), dispose() }. `frame` issues the work, and may be async.

export const WIDTH = 600;
export const HEIGHT = 400;

/** One of our public elements, driven as a page's script would drive it. */
export async function ours(tag, properties, { antialias }, change) {
  await import('gl-figures');
  const element = Object.assign(document.createElement(tag), { antialias }, properties);
  element.style.cssText = `position: fixed; inset: 0; width: ${WIDTH}px; height: ${HEIGHT}px`;
  document.body.append(element);
  await element.renderComplete;
  return {
    element,
    async frame(i) {
      await change(element, i);
      await element.renderComplete;
      if (element.error) throw new Error(element.error);
    },
    canvas: () => element.shadowRoot.querySelector('[part~=picture] canvas'),
    dispose: () => element.remove(),
  };
}

/** A three.js renderer, scene and camera that match our defaults. */
export async function threeStage({ antialias }, { stencil = false } = {}) {
  const THREE = await import('three');
  const renderer = new THREE.WebGLRenderer({ antialias, stencil, alpha: true });
  renderer.setSize(WIDTH, HEIGHT);
  renderer.outputColorSpace = THREE.LinearSRGBColorSpace;
  document.body.append(renderer.domElement);
  const camera = new THREE.PerspectiveCamera(40, WIDTH / HEIGHT, 0.1, 1000);
  return {
    THREE,
    renderer,
    camera,
    scene: new THREE.Scene(),
    look(eye) {
      camera.position.set(...eye);
      camera.lookAt(0, 0, 0);
    },
    canvas: () => renderer.domElement,
    dispose() {
      renderer.dispose();
      renderer.forceContextLoss();
      renderer.domElement.remove();
    },
  };
}

/** Where the eye is in frame `i` of a turn that passes every side. */
export function orbit(i, distance) {
  const [yaw, pitch] = [0.6 + i * 0.53, 0.45 * Math.cos(i * 0.37)];
  const level = distance * Math.cos(pitch);
  return [level * Math.sin(yaw), distance * Math.sin(pitch), level * Math.cos(yaw)];
}
