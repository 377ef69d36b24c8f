import { expect } from '@open-wc/testing';
import { drawStep } from '../../src/frame/draws.js';
import { MESH } from '../../src/frame/mesh-draw.js';
import { DEFAULT_STATE } from '../../src/frame/state.js';
import { IDENTITY } from '../../src/geometry/vector.js';
import { Renderer } from '../../src/webgl/renderer.js';
import '../support/figures.js';

const COLUMNS = 8;
const [RED, GREEN] = [
  [255, 0, 0, 255],
  [0, 255, 0, 255],
];

/** A triangle over each column's middle, spread from the start of an array to its very end. */
function shotOf(triangles, color) {
  // It starts within its buffer, as a file's arrays do.
  const positions = new Float32Array(triangles * 6 + 5).subarray(5);
  const ranges = [];
  for (let column = 0; column < COLUMNS; column++) {
    const triangle = Math.round((column * (triangles - 1)) / (COLUMNS - 1));
    const [left, right] = [column, column + 1].map((x) => (x / COLUMNS) * 2 - 1);
    positions.set([left, -1, right, -1, (left + right) / 2, 3], triangle * 6);
    ranges.push(triangle, 1);
  }
  const mesh = { dimensions: 2, positions };
  const draw = { kind: MESH, mesh, ranges, transform: IDENTITY, color: color.map((c) => c / 255) };
  return {
    frame: { steps: [drawStep('', DEFAULT_STATE, draw)], premultiplied: true },
    view: { width: COLUMNS, height: 1, pixelRatio: 1 },
    antialias: false,
    background: [0, 0, 0, 0],
  };
}

describe('a large buffer', () => {
  const renderer = new Renderer();
  const owner = {};
  function expectAll(color) {
    const { gl } = renderer;
    const pixels = new Uint8Array(COLUMNS * 4);
    gl.readPixels(0, 0, COLUMNS, 1, gl.RGBA, gl.UNSIGNED_BYTE, pixels);
    expect([...pixels]).to.eql(Array(COLUMNS).fill(color).flat());
  }
  /** With so little time, each attempt sends one piece at most. */
  const attempt = (shot) => renderer.patiently(() => renderer.show(shot, owner), 1e-9);

  beforeEach(() => renderer.show(shotOf(COLUMNS, RED), owner));

  it('is sent in pieces, while the last picture stays', async () => {
    const shot = shotOf(1_000_000, GREEN);
    let attempts = 1;
    for (let later; (later = attempt(shot)); attempts++) {
      expectAll(RED);
      await later;
    }
    expectAll(GREEN);
    expect(attempts).to.be.within(3, 7);
  });

  it('is finished at once for a drawing that cannot wait', async () => {
    const shot = shotOf(1_000_000, GREEN);
    await attempt(shot);
    await attempt(shot);
    renderer.show(shot, owner);
    expectAll(GREEN);
  });
});
