import { expect } from '@open-wc/testing';
import { emulateScreen } from '../support/browser.js';
import { change, figure, pictureBox, TAGS } from '../support/figures.js';
import { expectColor, shown } from '../support/pixels.js';
import { hitBox, pinhole } from '../support/rays.js';
import { ALL_STENCIL_VALUES, expectUnbroken, lab, textOf } from './support.js';

const refusal = (promise) =>
  promise.then(
    () => 'resolved',
    (error) => error.message,
  );

const FIGURES = [
  ...TAGS.map((tag) => `<${tag}`),
  '<stencil-region op="xor"',
  '<stencil-outline shape="torus" outline-color="rgb(0 0 255 / 0.5)"',
  '<section-model shape="torus-knot" plane="x; y" cutaway hatch',
  '<section-cube method="replace-invert" camera-position="0.1 0.1 0.3"',
  '<alpha-cube-grid sorted count="12"',
  '<alpha-cube-grid sorted count="40"',
  '<alpha-cube-grid count="9" camera-position="-30 -20 -40"',
  '<section-model src="/demo/public/files/valve.glb" cap-color="red; blue"',
  '<section-model src="/demo/public/files/bracket.stl"',
  '<stencil-outline src="/demo/public/files/bracket.stl"',
  '<stencil-region src="/demo/public/files/logo.svg" op="xor"',
  '<stencil-outline src="/demo/public/files/logo.svg"',
  '<stencil-region src="/demo/public/files/parks.geojson"',
  '<alpha-cube-grid sorted sort-by="depth" camera-position="0.3 0.9 2.7"',
  '<blend-explorer src-factor="CONSTANT_COLOR" dst-factor="CONSTANT_ALPHA" constant="#4080c080"',
  '<blend-cutter brush="soft" brush-size="90" cuts="0.5 0.5, 0.4 0.4"',
  '<stencil-lab preset="draw-order"',
];

describe('probe()', () => {
  for (const opening of FIGURES) {
    it(`gives a history that ends at what ${opening}> shows`, async () => {
      const element = await figure(`${opening} antialias="off" background="black">`, {
        width: 150,
      });
      expect(element.error).to.equal(null);
      const picture = shown(element);
      let fragments = 0;
      for (let i = 0; i < 30; i++) {
        const [x, y] = [25 + ((i * 37) % 100), 12 + ((i * 23) % 76)];
        const probe = await element.probe(x, y);
        const where = `pixel ${x}, ${y}`;
        expectColor(picture.at(x, y), probe.color.slice(0, 3), 0, where);
        expect(probe.difference?.reason, where).not.to.equal('unexplained');
        expectUnbroken(probe, where);
        fragments += probe.history.length;
      }
      expect(fragments).above(4);
    });
  }

  it('tells why the cap is where it is', async () => {
    const element = await figure('<section-cube plane="z" camera-position="0.1 0.2 4">');
    const { history, skipped, color, stencil } = await element.probe(120, 80);
    expect(skipped).to.have.length(1);
    expect(skipped[0]).to.include({ step: 1, face: '+z face', reason: 'clipped', by: 'cut' });
    expect(history).to.have.length(2);
    expect(history[0]).to.include({ face: '-z face', frontFacing: false, stencilOp: 'INCR_WRAP' });
    expect(history[1]).to.include({ step: 2, name: 'cap', outcome: 'drawn', stencilBefore: 1 });
    expect([color, stencil]).to.deep.equal([[255, 0, 0, 255], 1]);

    await change(element, { plane: null, 'camera-position': null });
    const beside = await element.probe(79, 99);
    expect(beside.history.map(({ stencilAfter }) => stencilAfter).slice(1)).to.deep.equal([0, 0]);
    expect(beside.history[2]).to.include({ name: 'cap', outcome: 'stencil-failed' });

    await change(element, { plane: '-z', 'camera-position': '0.1 0.2 4' });
    const behind = await element.probe(120, 80);
    expect(behind.history.map(({ face }) => face)).to.include('+z face');
    expect(behind.skipped.filter(({ by }) => by).map(({ face }) => face)).to.eql(['-z face']);
  });

  for (const [n, eye, drawn] of [
    [4, [5, 4, 9], 'triangles'],
    [10, [25, 20, 45], 'points'],
  ])
    it(`lists the cubes that a ray meets, far to near, when they are ${drawn}`, async () => {
      const element = await figure(
        `<alpha-cube-grid inspect sorted count="${n}" camera-position="${eye}">`,
      );
      expect(textOf(element, 'code.current')).to.match(new RegExp(`draw.* ${drawn}$`));
      const rayAt = pinhole({ eye }, { width: 240, height: 160 });
      const cells = Array.from({ length: n ** 3 }, (_, i) =>
        [1, n, n * n].map((stride) => Math.floor(i / stride) % n),
      );
      let met = 0;
      for (const [x, y] of [
        [100, 60],
        [131, 77],
        [150, 101],
        [84, 93],
      ]) {
        const centre = (cell) => cell.map((slab) => (slab - (n - 1) / 2) * 1.8);
        const expected = cells
          .map((cell) => ({ cell, ...hitBox(eye, rayAt(x + 0.5, y + 0.5), centre(cell)) }))
          .filter(({ enter }) => enter)
          .sort((a, b) => b.enter - a.enter)
          .map(({ cell, axis }) => `${cell} +${'xyz'[axis]} face`);
        const { history } = await element.probe(x, y);
        expect(history.map(({ cell, face }) => `${cell} ${face}`)).to.deep.equal(expected);
        met += expected.length;
      }
      expect(met).above(4);
    });

  it('counts one fragment on a shared diagonal, as the GPU does', async () => {
    const code = 'enable(STENCIL_TEST); stencilOp(KEEP, KEEP, INCR); cover();';
    const element = await lab(code, '', { width: 16, height: 16 });
    for (let x = 0; x < 16; x++) {
      const { history, stencil, difference } = await element.probe(x, 15 - x);
      expect([history.length, stencil, difference]).to.deep.equal([1, 1, undefined]);
    }
  });

  it('reads back all 256 stencil values', async () => {
    const element = await lab(ALL_STENCIL_VALUES, '', { width: 32, height: 32 });
    for (let value = 0; value < 256; value++) {
      const { stencil, history } = await element.probe((value % 16) * 2, (value >> 4) * 2);
      expect([stencil, history[0].stencilAfter]).to.deep.equal([value, value]);
    }
  });

  it('stops at the current step', async () => {
    const element = await lab('color(1, 0, 0); cover(); color(0, 1, 0); cover();', 'step="1"');
    expect((await element.probe(5, 5)).color).to.deep.equal([255, 0, 0, 255]);
    await change(element, { step: null });
    expect((await element.probe(5, 5)).history).to.have.length(2);
  });

  it('takes CSS pixels at any pixel ratio', async () => {
    await emulateScreen({ pixelRatio: 2 });
    const element = await lab('rect(0, 0, 1, 1);', '', { width: 90 });
    const alphaAt = async (x, y) => (await element.probe(x, y)).color[3];
    expect([await alphaAt(45, 29.9), await alphaAt(44.9, 10), await alphaAt(60, 30)]).to.eql([
      255, 0, 0,
    ]);
  });

  it('works on a figure that is not on the page', async () => {
    const element = Object.assign(document.createElement('section-cube'), { view: 'stencil' });
    expect((await element.probe(300, 200)).stencil).to.equal(1);
  });

  it('rejects outside the picture, and while the figure has an error', async () => {
    const element = await figure('<section-cube>');
    const { width, height } = pictureBox(element);
    for (const point of [[-1, 0], [width, 0], [0, height], [NaN, 0], []]) {
      expect(await refusal(element.probe(...point))).to.include(
        'outside the picture, which is 240 by 160',
      );
    }
    await change(element, { view: 'normals' });
    expect(await refusal(element.probe(1, 1))).to.include('view="normals"');
  });
});
