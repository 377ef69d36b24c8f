import { HEIGHT, ours, threeStage, WIDTH } from '../contestants.js';
import { bareLayers } from '../floors.js';

function gradient(...colors) {
  const canvas = Object.assign(document.createElement('canvas'), { width: WIDTH, height: HEIGHT });
  const context = canvas.getContext('2d');
  context.fillStyle = context.createLinearGradient(0, 0, WIDTH, HEIGHT);
  colors.forEach((color, i) => context.fillStyle.addColorStop(i / (colors.length - 1), color));
  context.fillRect(0, 0, WIDTH, HEIGHT);
  return canvas;
}

const input = () => ({
  source: gradient('#f802', '#f04', '#80f6'),
  destination: gradient('navy', 'teal', 'gold'),
});

const urlOf = (canvas) => `url(${canvas.toDataURL()})`;

/** A three.js stage on which `quad` makes rectangles that are measured in pixels. */
async function flatStage(options) {
  const stage = await threeStage(options);
  const { THREE } = stage;
  const quad = (map, width, height, blend) => {
    const blending = blend ? THREE.CustomBlending : THREE.NoBlending;
    const look = { map, blending, ...blend, transparent: true, depthTest: false };
    return new THREE.Mesh(
      new THREE.PlaneGeometry(width, height),
      new THREE.MeshBasicMaterial(look),
    );
  };
  const camera = new THREE.OrthographicCamera(
    -WIDTH / 2,
    WIDTH / 2,
    HEIGHT / 2,
    -HEIGHT / 2,
    -1,
    1,
  );
  const textureOf = (canvas) =>
    Object.assign(new THREE.CanvasTexture(canvas), {
      generateMipmaps: false,
      minFilter: THREE.NearestFilter,
      magFilter: THREE.NearestFilter,
    });
  return { ...stage, camera, quad, textureOf };
}

/** GL's name and three.js's. */
const FACTORS = [
  ['SRC_ALPHA', 'SrcAlphaFactor'],
  ['DST_COLOR', 'DstColorFactor'],
  ['ONE_MINUS_DST_COLOR', 'OneMinusDstColorFactor'],
];
const factorFor = (i) => FACTORS[i % FACTORS.length];

const ourExplorer = (options, { source, destination }) =>
  ours(
    'blend-explorer',
    {
      source: urlOf(source),
      destination: urlOf(destination),
      // A three.js canvas has nothing behind it, so both keep the picture opaque.
      srcAlphaFactor: 'ZERO',
      dstAlphaFactor: 'ONE',
      background: 'transparent',
    },
    options,
    (explorer, i) => (explorer.srcFactor = factorFor(i)[0]),
  );

async function threeExplorer(options, { source, destination }) {
  const stage = await flatStage(options);
  const { THREE, renderer, scene, camera, quad, textureOf } = stage;
  const opaque = { blendSrcAlpha: THREE.ZeroFactor, blendDstAlpha: THREE.OneFactor };
  const top = quad(textureOf(source), WIDTH, HEIGHT, opaque);
  top.renderOrder = 1;
  scene.add(quad(textureOf(destination), WIDTH, HEIGHT), top);
  return {
    ...stage,
    frame(i) {
      top.material.blendSrc = THREE[factorFor(i)[1]];
      renderer.render(scene, camera);
    },
  };
}

const withControls = (change) => ({
  contestants: {
    async ours(options) {
      const entry = await ours('blend-explorer', { controls: true }, options, change);
      Object.assign(entry.element.style, { height: '', bottom: 'auto' });
      return entry;
    },
  },
});

const BRUSH = 48;
const DAB_SPACING = BRUSH / 8;
const STROKE_START = [100, 300];

/** In pixels, within the top half of the picture. */
const oldDabs = (count) =>
  Array.from({ length: count }, (_, i) => [(i * 37) % WIDTH, (i * 11) % (HEIGHT / 2)]);

/** The pointer goes back and forth, `dabs` at a time. */
const strokeX = (i, dabs) => STROKE_START[0] + (i % 2 ? 0 : dabs * DAB_SPACING);

const ourCutter =
  (count, dabs) =>
  async (options, { destination }) => {
    const cuts = oldDabs(count).map(([x, y]) => [x / WIDTH, y / HEIGHT]);
    const point = (cutter, type, clientX) =>
      cutter.shadowRoot
        .querySelector('[part~=picture]')
        .dispatchEvent(new PointerEvent(type, { clientX, clientY: STROKE_START[1] }));
    const entry = await ours(
      'blend-cutter',
      { destination: urlOf(destination), cuts, background: 'transparent' },
      options,
      (cutter, i) => point(cutter, 'pointermove', strokeX(i, dabs)),
    );
    point(entry.element, 'pointerdown', STROKE_START[0]);
    return entry;
  };

/** Erases from a render target, which is quick but loses the holes with the context. */
const threeCutter =
  (count, dabs) =>
  async (options, { destination }) => {
    const stage = await flatStage(options);
    const { THREE, renderer, scene, camera, quad, textureOf } = stage;
    const disc = Object.assign(document.createElement('canvas'), { width: BRUSH, height: BRUSH });
    const context = Object.assign(disc.getContext('2d'), { fillStyle: 'white' });
    context.arc(BRUSH / 2, BRUSH / 2, BRUSH / 2, 0, 2 * Math.PI);
    context.fill();
    const brush = textureOf(disc);
    const dab = quad(brush, BRUSH, BRUSH, { blendSrc: THREE.ZeroFactor });
    const cursor = quad(brush, BRUSH, BRUSH, { opacity: 0.45, blendSrcAlpha: THREE.OneFactor });
    const place = (mesh, x, y) => mesh.position.set(x - WIDTH / 2, HEIGHT / 2 - y, 0);
    const erase = (x, y) => {
      place(dab, x, y);
      renderer.render(dab, camera);
    };
    const layer = new THREE.WebGLRenderTarget(WIDTH, HEIGHT, { depthBuffer: false });
    renderer.autoClear = false;
    renderer.setRenderTarget(layer);
    renderer.render(quad(textureOf(destination), WIDTH, HEIGHT), camera);
    for (const [x, y] of [...oldDabs(count), STROKE_START]) erase(x, y);
    cursor.renderOrder = 1;
    scene.add(quad(layer.texture, WIDTH, HEIGHT), cursor);
    return {
      ...stage,
      frame(i) {
        const [from, to] = [strokeX(i + 1, dabs), strokeX(i, dabs)];
        renderer.setRenderTarget(layer);
        for (let k = 1; k <= dabs; k++) erase(from + ((to - from) * k) / dabs, STROKE_START[1]);
        renderer.setRenderTarget(null);
        place(cursor, to, STROKE_START[1]);
        renderer.render(scene, camera);
      },
    };
  };

const cutter = (count, dabs) => ({
  input,
  frames: 21,
  contestants: {
    ours: ourCutter(count, dabs),
    'three.js': threeCutter(count, dabs),
    'bare dabs': (_, { source }) => bareLayers(source, dabs + 1, BRUSH, BRUSH),
  },
});

export default {
  'Blend, new factor': {
    input,
    contestants: {
      ours: ourExplorer,
      'three.js': threeExplorer,
      'two bare layers': (_, { source }) => bareLayers(source, 2),
    },
  },
  'Blend with controls, new factor': withControls(
    (explorer, i) => (explorer.srcFactor = factorFor(i)[0]),
  ),
  'Cutter after 10 dabs': cutter(10, 4),
  'Cutter after 10,000 dabs': cutter(10_000, 4),
  // So many dabs that every frame folds them into the layer.
  'Cutter after 10,000 dabs, fast stroke': cutter(10_000, 40),
};
