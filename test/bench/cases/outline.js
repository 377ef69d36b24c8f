import { HEIGHT, orbit, ours, threeStage, WIDTH } from '../contestants.js';
import { bareSolid, facing } from '../floors.js';
import { geometryAt, shadedMaterial, torusInput } from '../three-solids.js';

const OUTLINE_WIDTH = 4;
const eyeFor = (i) => orbit(i, 1.6);

/** `renderWith(stage, solid)` sets up one way to outline, and returns what draws a frame. */
const threeOutline =
  (renderWith) =>
  async (options, { src }) => {
    const stage = await threeStage(options);
    const { THREE, scene } = stage;
    const solid = new THREE.Mesh(await geometryAt(src), shadedMaterial(THREE, [1, 0, 0]));
    scene.add(solid);
    const render = await renderWith(stage, solid, options);
    return {
      ...stage,
      frame(i) {
        stage.look(eyeFor(i));
        render();
      },
    };
  };

async function outlineEffect({ renderer, scene, camera }) {
  const { OutlineEffect } = await import('three/addons/effects/OutlineEffect.js');
  const effect = new OutlineEffect(renderer, {
    defaultThickness: (2 * OUTLINE_WIDTH) / Math.sqrt(WIDTH * HEIGHT),
    defaultColor: [0, 0, 1],
  });
  return () => effect.render(scene, camera);
}

async function outlinePass({ THREE, renderer, scene, camera }, solid, { antialias }) {
  const [{ EffectComposer }, { RenderPass }, { OutlinePass }] = await Promise.all(
    ['EffectComposer', 'RenderPass', 'OutlinePass'].map(
      (name) => import(`three/addons/postprocessing/${name}.js`),
    ),
  );
  const target = new THREE.WebGLRenderTarget(WIDTH, HEIGHT, { samples: antialias ? 4 : 0 });
  const composer = new EffectComposer(renderer, target);
  const pass = new OutlinePass(new THREE.Vector2(WIDTH, HEIGHT), scene, camera, [solid]);
  pass.visibleEdgeColor.set('blue');
  pass.edgeStrength = 10;
  // Its picture is opaque, and by default it adds light, which would not show on white.
  scene.background = new THREE.Color('white');
  pass.overlayMaterial.blending = THREE.NormalBlending;
  composer.addPass(new RenderPass(scene, camera));
  composer.addPass(pass);
  return () => composer.render();
}

const outline = (triangles, noise) => ({
  input: () => torusInput(triangles, noise),
  contestants: {
    ours: (options, { src }) =>
      ours(
        'stencil-outline',
        { src, outlineWidth: OUTLINE_WIDTH },
        options,
        (figure, i) => (figure.cameraPosition = eyeFor(i)),
      ),
    'three.js OutlineEffect': threeOutline(outlineEffect),
    'three.js OutlinePass': threeOutline(outlinePass),
    'bare, the front faces': (options, { mesh }) =>
      bareSolid(options, mesh, (i) => ({ eye: eyeFor(i), shows: facing(eyeFor(i)) })),
  },
});

export default {
  'Outline, 200,000 triangles': outline(200_000),
  'Outline, 3,000 triangles': outline(3000),
  'Outline, a scan of 300,000 triangles': outline(300_000, 0.0007),
  'Outline, a very rough scan of 300,000 triangles': outline(300_000, 0.003),
};
