// A shading that the source knows nothing of, and corners at infinity, on the GPU and in the model.
import { expect } from '@open-wc/testing';
import { drawStep } from '../../src/frame/draws.js';
import { MESH } from '../../src/frame/mesh-draw.js';
import { pipelineState } from '../../src/frame/state.js';
import { IDENTITY } from '../../src/geometry/vector.js';
import { readPixelLater } from '../../src/inspector/probe.js';
import { pictureDraw } from '../../src/passes/layers/layer.js';
import { Renderer } from '../../src/webgl/renderer.js';
import '../support/figures.js';

const view = { width: 8, height: 8, pixelRatio: 1 };
const MARK = pipelineState({ stencil: { ref: 1, ops: ['KEEP', 'KEEP', 'REPLACE'] } });

const alphaAbove = (least) => ({
  code: {
    declarations: 'uniform float least;',
    fragment: 'if (result.a <= least) discard;',
  },
  uniforms: { least },
  shade: (color) => (color[3] > least ? { color } : { color, discarded: 'Too faint.' }),
});

describe('a draw', () => {
  const renderer = new Renderer();
  const probe = async (draw, pixel) => {
    const shot = { frame: { steps: [drawStep('', MARK, draw)] }, view };
    return (await readPixelLater((work) => work(renderer), shot, pixel, 0)).probe;
  };

  it('applies its shadings in turn, and one that discards leaves the stencil alone', async () => {
    const pixels = Uint8Array.of(255, 0, 0, 20, 0, 255, 0, 200);
    const picture = pictureDraw('', { width: 2, height: 1, pixels }, view);
    const draw = { ...picture, shading: [...picture.shading, alphaAbove(0.5)] };
    const [left, right] = [await probe(draw, [1, 2]), await probe(draw, [6, 4])];
    expect(left).to.deep.include({ color: [0, 0, 0, 0], stencil: 0 });
    expect(left.history).to.have.length(1);
    expect(left.history[0]).to.include({ outcome: 'discarded', discarded: 'Too faint.' });
    expect(right).to.deep.include({ color: [0, 255, 0, 200], stencil: 1 });
    expect([left.difference, right.difference]).to.eql([undefined, undefined]);
  });

  it('reaches to infinity through corners whose w is 0', async () => {
    // From the middle, without end to the right and upwards: one quadrant.
    const positions = Float32Array.of(0, 0, 0, 1, 1, 0, 0, 0, 0, 1, 0, 0);
    const draw = { kind: MESH, name: '', mesh: { dimensions: 4, positions }, transform: IDENTITY };
    for (let i = 0; i < 64; i++) {
      const [x, y] = [i % 8, i >> 3];
      const { stencil, history, difference } = await probe(draw, [x, y]);
      const covered = Number(x >= 4 && y < 4);
      expect([stencil, history.length, difference], `${x}, ${y}`).to.eql([
        covered,
        covered,
        undefined,
      ]);
    }
  });
});
