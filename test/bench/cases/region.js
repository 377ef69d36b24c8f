import { HEIGHT, ours, WIDTH } from '../contestants.js';
import { bareQuads } from '../floors.js';

/** A coastline: a ring in pixels with y up, with bays within bays down to the spacing of its vertices. */
function island(vertices, centreX, phase) {
  return Array.from({ length: vertices }, (_, k) => {
    const angle = (2 * Math.PI * k) / vertices;
    let radius = 140;
    for (let waves = 3; waves < vertices / 4; waves = waves * 2 + 1) {
      radius += (60 / waves) * Math.sin(waves * (angle + phase));
    }
    return [centreX + radius * Math.cos(angle), HEIGHT / 2 - radius * Math.sin(angle)];
  });
}

const offsetFor = (i) => [40 * Math.sin(i * 0.6), 15 * Math.sin(i * 0.9)];

function ourXor(options, rings) {
  const shapes = rings.map((ring) => ({ type: 'Polygon', coordinates: [ring] }));
  const settings = { op: 'xor', shapes, viewBox: [0, 0, WIDTH, HEIGHT] };
  return ours('stencil-region', settings, options, (figure, i) => {
    const [x, y] = offsetFor(i);
    figure.offsets = [undefined, [x, -y]];
  });
}

function canvasStage() {
  const canvas = Object.assign(document.createElement('canvas'), { width: WIDTH, height: HEIGHT });
  document.body.append(canvas);
  const context = canvas.getContext('2d', { willReadFrequently: true });
  return { context, canvas: () => canvas, dispose: () => canvas.remove() };
}

/** Each ring is a Path2D that is made once. Only the transform changes. */
function canvasXor(_, rings) {
  const stage = canvasStage();
  const { context } = stage;
  const [still, moving] = rings.map((ring) => {
    const path = new Path2D();
    for (const [x, y] of ring) path.lineTo(x, HEIGHT - y);
    return path;
  });
  stage.canvas().style.opacity = 0.5;
  context.fillStyle = 'red';
  context.globalCompositeOperation = 'xor';
  return {
    ...stage,
    frame(i) {
      context.resetTransform();
      context.clearRect(0, 0, WIDTH, HEIGHT);
      context.fill(still);
      context.translate(...offsetFor(i));
      context.fill(moving);
    },
  };
}

/** Only the boolean is timed. Its result is drawn once, to check the picture. */
async function clipperXor(_, rings) {
  const clipper = await (
    await import('/node_modules/clipper2-wasm/dist/es/clipper2z.js')
  ).default();
  const UNITS = 2 ** 16;
  const [still, moving] = rings.map((ring) => {
    const path = new clipper.Path64();
    path.assign(
      BigInt64Array.from(
        ring.flatMap(([x, y]) => [x, HEIGHT - y, 0]),
        (value) => BigInt(Math.round(value * UNITS)),
      ),
    );
    const paths = new clipper.Paths64();
    paths.push_back(path);
    return paths;
  });
  const stage = canvasStage();
  const draw = (paths) => {
    for (let p = 0; p < paths.size(); p++) {
      const points = paths.get(p).view();
      for (let k = 0; k < points.length; k += 3) {
        const point = [Number(points[k]) / UNITS, Number(points[k + 1]) / UNITS];
        stage.context[k ? 'lineTo' : 'moveTo'](...point);
      }
    }
    stage.context.fillStyle = 'red';
    stage.context.fill('evenodd');
  };
  return {
    ...stage,
    frame(i) {
      const offset = offsetFor(i).map((value) => BigInt(Math.round(value * UNITS)));
      const moved = clipper.TranslatePaths64(moving, ...offset);
      const result = clipper.Xor64(still, moved, clipper.FillRule.NonZero);
      if (i === 0) draw(result);
      moved.delete();
      result.delete();
    },
  };
}

const xor = (vertices, others) => ({
  input: () => [island(vertices, 250, 0.4), island(vertices, 350, 2.1)],
  contestants: { ours: ourXor, 'Canvas 2D': canvasXor, 'two bare quads': bareQuads, ...others },
  // The peers leave the translucency to CSS, which is not timed. So only coverage is compared.
  same: (a, b) => a[1] < 192 === b[1] < 128,
});

export default {
  'Xor, 1,000 vertices each': xor(1000),
  'Xor, 100,000 vertices each': xor(100_000, { 'clipper2-wasm': clipperXor }),
  'Xor, 1,000,000 vertices each': xor(1_000_000),
};
