import { orbit, ours, threeStage } from '../contestants.js';
import { barePoints } from '../floors.js';

const SPACING = 1.8;
const eyeFor = (n, i) => orbit(i, (((n - 1) * SPACING + 1) / 2) * Math.sqrt(3) * 3.16);

/** One instanced mesh, put in order of distance by a counting sort in every frame. */
async function threeGrid(n, options) {
  const stage = await threeStage(options);
  const { THREE, renderer, scene, camera } = stage;
  const geometry = new THREE.BoxGeometry();
  geometry.clearGroups();
  const faces = [
    [0, 1, 0],
    [0, 1, 1],
    [1, 1, 0],
    [1, 0, 1],
    [1, 0, 0],
    [0, 0, 1],
  ];
  const colors = faces.flatMap((color) => [...color, ...color, ...color, ...color]);
  geometry.setAttribute('color', new THREE.Float32BufferAttribute(colors, 3));
  const material = new THREE.MeshBasicMaterial({
    vertexColors: true,
    transparent: true,
    opacity: 0.2,
  });
  const total = n ** 3;
  const mesh = new THREE.InstancedMesh(geometry, material, total);
  mesh.instanceMatrix.setUsage(THREE.DynamicDrawUsage);
  mesh.frustumCulled = false;
  scene.add(mesh);

  const centres = new Float32Array(total * 3).map((_, k) => {
    const cell = Math.floor(Math.floor(k / 3) / n ** (k % 3)) % n;
    return (cell - (n - 1) / 2) * SPACING;
  });
  const BUCKETS = 16384;
  const [keys, starts] = [new Uint16Array(total), new Uint32Array(BUCKETS + 1)];
  const radius = n * SPACING;
  return {
    ...stage,
    frame(i) {
      const eye = eyeFor(n, i);
      const [x, y, z] = eye;
      const farthest = Math.hypot(x, y, z) + radius;
      starts.fill(0);
      for (let k = 0; k < total; k++) {
        const dx = centres[k * 3] - x;
        const dy = centres[k * 3 + 1] - y;
        const dz = centres[k * 3 + 2] - z;
        keys[k] = ((farthest - Math.sqrt(dx * dx + dy * dy + dz * dz)) / (2 * radius)) * BUCKETS;
        starts[keys[k] + 1]++;
      }
      for (let bucket = 1; bucket <= BUCKETS; bucket++) starts[bucket] += starts[bucket - 1];
      const matrices = mesh.instanceMatrix.array;
      for (let k = 0; k < total; k++) {
        const at = starts[keys[k]]++ * 16 + 12;
        matrices[at] = centres[k * 3];
        matrices[at + 1] = centres[k * 3 + 1];
        matrices[at + 2] = centres[k * 3 + 2];
      }
      mesh.instanceMatrix.needsUpdate = true;
      stage.look(eye);
      renderer.render(scene, camera);
    },
  };
}

const ourGrid = (n) => (options) =>
  ours(
    'alpha-cube-grid',
    { sorted: true, count: n },
    options,
    (grid, i) => (grid.cameraPosition = eyeFor(n, i)),
  );

/** Turns by `auto-rotate`, with its frame callback held back so that the race can time it. */
const ourTurningGrid = (n) => async (options) => {
  const original = window.requestAnimationFrame;
  let callback;
  window.requestAnimationFrame = (held) => ((callback = held), -1);
  const entry = await ours(
    'alpha-cube-grid',
    { sorted: true, count: n, autoRotate: true },
    options,
  );
  return {
    ...entry,
    // Its pose follows the clock, so there is no picture to compare.
    unposed: true,
    frame: () => callback(),
    dispose() {
      entry.dispose();
      window.requestAnimationFrame = original;
    },
  };
};

/** A turning figure soon runs as optimised code. A small grid gets both sides there quickly. */
async function rehearse() {
  for (const create of [ourTurningGrid(8), (options) => threeGrid(2, options)]) {
    const entry = await create({ antialias: false });
    for (let i = 0; i < 600; i++) entry.frame(i);
    entry.canvas().toDataURL();
    entry.dispose();
  }
}

const grid = (n) => ({
  frames: n > 20 ? 9 : 15,
  contestants: {
    ours: ourGrid(n),
    'three.js': (options) => threeGrid(n, options),
    'bare points': () => barePoints(n, SPACING, (i) => eyeFor(n, i)),
  },
});

export default {
  'Sorted grid, 10³': grid(10),
  'Sorted grid, 20³': grid(20),
  'Sorted grid, 40³': grid(40),
  'Auto-rotating grid, 40³': {
    frames: 11,
    input: rehearse,
    contestants: { ours: ourTurningGrid(40), 'three.js': (options) => threeGrid(40, options) },
  },
  'Auto-rotating grid, 100³': {
    frames: 5,
    input: rehearse,
    contestants: { ours: ourTurningGrid(100) },
  },
};
