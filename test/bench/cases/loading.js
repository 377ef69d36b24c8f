import { binaryStl, glb, obj } from '../../support/models/files.mjs';
import { torus } from '../../support/models/meshes.mjs';
import { orbit, ours, threeStage } from '../contestants.js';
import { bareSolid, behind } from '../floors.js';
import { NORMAL, stencilCaps } from '../three-section.js';

const TRIANGLES = 1_000_000;
const POSE = { eye: orbit(0, 1.6), offset: 0 };

/** Each format's writer, its loader in three.js, and where that leaves the geometry. */
const FORMATS = {
  STL: [binaryStl, 'STLLoader', (geometry) => geometry],
  OBJ: [obj, 'OBJLoader', (group) => group.children[0].geometry],
  GLB: [glb, 'GLTFLoader', ({ scene }) => scene.children[0].geometry],
};

// Every frame has a new address for the same bytes, so that nobody can keep an earlier result.

async function ourLoad(options, file) {
  const settings = { cameraPosition: POSE.eye, plane: [...NORMAL, POSE.offset] };
  const entry = await ours('section-model', settings, options, (figure) => {
    figure.src = URL.createObjectURL(file);
  });
  return {
    ...entry,
    prepare() {
      entry.element.src = undefined;
      return entry.element.renderComplete;
    },
  };
}

async function threeLoad(options, file, format, merged) {
  const [, name, geometryIn] = FORMATS[format];
  const loader = new (await import(`three/addons/loaders/${name}.js`))[name]();
  const stage = await threeStage(options, { stencil: true });
  const draw = stencilCaps(stage, merged);
  let geometry;
  return {
    ...stage,
    prepare() {
      geometry?.dispose();
      draw((geometry = new stage.THREE.BufferGeometry()), POSE);
    },
    async frame() {
      geometry = geometryIn(await loader.loadAsync(URL.createObjectURL(file)));
      draw(geometry, POSE);
    },
  };
}

const loading = (format) => ({
  warmUp: 1,
  frames: 5,
  input: () => new Blob([FORMATS[format][0](torus(TRIANGLES))]),
  contestants: {
    ours: ourLoad,
    'three.js': (options, file) => threeLoad(options, file, format, false),
    'three.js, passes merged': (options, file) => threeLoad(options, file, format, true),
    'bare, fetched but not read': (options, file) =>
      bareSolid(
        options,
        torus(TRIANGLES),
        () => ({ ...POSE, shows: behind(NORMAL, POSE.offset) }),
        file,
      ),
  },
});

export default Object.fromEntries(
  Object.keys(FORMATS).map((format) => [`Loading, 1,000,000-triangle ${format}`, loading(format)]),
);
