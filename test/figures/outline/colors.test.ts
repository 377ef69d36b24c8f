import { expect } from '@open-wc/testing';
import fc from 'fast-check';
import '../../../src/figures/outline/element.js';
import { change, figure, messageOf } from '../../support/figures.js';
import { loop } from '../../support/flat-oracle.js';
import { expectStroke } from '../../support/outlines.js';
import { expectColor, isNear, shown } from '../../support/pixels.js';
import { randomSvg } from '../../support/random-svg.js';
import { browserPicture, svg, urlOf } from '../../support/svg.js';

const outlineOf = (text, attributes = 'outline-width="0"') =>
  figure(
    `<stencil-outline src="${urlOf(text)}" style="width: 100%" background="gray" antialias="off" ${attributes}>`,
    { width: 100, height: 100 },
  );

/** Off the edges, each pixel has the colour that the browser paints within half a pixel of it. */
async function expectColorsOf(element, text) {
  expect(element.error).to.equal(null);
  const [browser, ours] = [await browserPicture(text, { behind: 'gray' }), shown(element)];
  const nearby = [[0, 0], ...loop(0, 0, 0.25, 8), ...loop(0, 0, 0.5, 8)];
  const wrong = [];
  let compared = 0;
  for (let y = 0.5; y < 100; y++) {
    for (let x = 0.5; x < 100; x++) {
      const colors = nearby.map(([dx, dy]) => browser(x + dx, y + dy));
      if (!colors.every((color) => isNear(color, colors[0], 20))) continue;
      compared++;
      if (!colors.some((color) => isNear(ours.at(x, y), color, 5)))
        wrong.push(`(${x}, ${y}) is [${ours.at(x, y)}], not [${colors[0]}]`);
    }
  }
  // A pixel's centre may lie in a sliver that the browser shows only faintly.
  expect(wrong.slice(2, 6)).to.eql([]);
  expect(compared).to.be.above(5000);
}

const STOPS =
  '<stop stop-color="red"/><stop offset="60%" stop-color="gold" stop-opacity=".5"/><stop offset="1" style="stop-color:navy"/>';
const BADGE =
  '<circle cx="50" cy="50" r="30" fill="#a00"/><path d="M40 10h20v50H40z" fill="#fff"/>';

describe('<stencil-outline> of an SVG with colours', () => {
  const DRAWINGS = {
    'white and translucent parts': `${BADGE}<rect x="10" y="40" width="80" height="15" fill="hsl(120 90% 40% / .5)" stroke="blue" stroke-opacity=".4" stroke-width="6"/>
      <g opacity=".5" color="oklch(70% .1 200)"><circle cx="20" cy="80" r="9" fill="currentColor"/><circle cx="80" cy="80" r="9"/></g>`,
    'linear gradients': `<linearGradient id="a" x2="1" y2="1">${STOPS}</linearGradient>
      <linearGradient id="b" href="#a" gradientUnits="userSpaceOnUse" x1="10" x2="30" y2="0" spreadMethod="reflect" gradientTransform="rotate(20)"/>
      <rect x="10" y="10" width="80" height="25" fill="url(#a)"/><path d="M15 55H85" stroke="url(#b)" stroke-width="16" transform="skewY(5)"/>
      <rect x="10" y="78" width="30" height="12" fill="url(#missing) teal"/>`,
    'radial gradients': `<radialGradient id="a" fx=".3" fy=".4" fr="10%">${STOPS}</radialGradient>
      <radialGradient id="b" xlink:href="#a" r=".4" fx=".5" fy=".5" spreadMethod="repeat"/>
      <ellipse cx="50" cy="28" rx="40" ry="18" fill="url(#a)"/><rect x="10" y="50" width="80" height="40" fill="url(#b)"/>`,
    'many overlapping colours': Array.from(
      { length: 100 },
      (_, i) =>
        `<circle cx="${18 + ((i * 37) % 64)}" cy="${18 + ((i * 53) % 63)}" r="7" fill="${['red', 'gold', 'teal'][i % 3]}" fill-opacity=".8" stroke="#fff"/>`,
    ).join(''),
  };
  for (const [name, content] of Object.entries(DRAWINGS)) {
    it(`paints ${name} as the browser does, and explains them`, async () => {
      const element = await outlineOf(svg(content));
      await expectColorsOf(element, svg(content));
      expect(messageOf(element, 'status')).to.equal(null);
      for (const [x, y] of [
        [50, 22],
        [33, 57],
        [71, 31],
        [61, 62],
      ]) {
        expect((await element.probe(x, y)).difference?.reason).not.to.equal('unexplained');
      }
    });
  }

  it('paints hundreds of colours in a few steps', async () => {
    const tiles = Array.from({ length: 196 }, (_, i) => {
      const [x, y] = [i % 14, Math.floor(i / 14)].map((at) => 8 + at * 6);
      return `<rect x="${x}" y="${y}" width="7" height="7" fill="hsl(${i * 7} 80% 50% / ${i % 5 ? 1 : 0.6})"/>`;
    });
    const text = svg(tiles.join(''));
    const element = await outlineOf(text);
    await expectColorsOf(element, text);
    const { history, difference } = await element.probe(89, 89);
    expect(difference).to.equal(undefined);
    expect(history.at(-1).step).to.be.below(100);
  });

  it('paints random drawings as the browser does', async () => {
    const element = await outlineOf(svg(BADGE));
    const property = fc.asyncProperty(
      randomSvg(['navy', 'white', 'rgb(255 200 0 / .6)']),
      async (drawing) => {
        // Room all round keeps the figure's fit the same as the browser's.
        const text = drawing.replace('0 0 100 100', '-20 -20 140 140');
        await change(element, { src: urlOf(text) });
        if (!element.error?.includes('no filled shapes')) await expectColorsOf(element, text);
      },
    );
    await fc.assert(property, {
      seed: 15,
      numRuns: 40,
      endOnFailure: true,
      includeErrorInReport: true,
    });
  });

  it('goes round its white parts, but not round a white backdrop', async () => {
    const element = await outlineOf(
      svg(`<rect width="100%" height="100%" fill="#fff"/>${BADGE}`),
      'outline-width="4"',
    );
    await change(element, { background: 'black' });
    expectColor(shown(element).at(50, 15), [255, 255, 255]);
    expectColor(shown(element).at(3, 3), [0, 0, 0]);
    expectStroke(shown(element), 4);

    await change(element, { color: 'red' });
    expectColor(shown(element).at(50, 15), [0, 0, 0]);
    expectColor(shown(element).at(50, 58), [0, 0, 255]);
    expectColor(shown(element).at(50, 70), [255, 0, 0]);
    expectStroke(shown(element), 4);
  });

  it('goes round what the view box leaves, by either method', async () => {
    const text = svg(
      '<rect x="-50" y="30" width="110" height="40" fill="#c00"/><circle cx="30" cy="0" r="15" fill="#800"/>',
    );
    const element = await outlineOf(text, 'outline-width="3"');
    element.parentElement.style.width = '200px';
    element.style.height = '140px';
    await change(element, { background: 'black' });
    expectColor(shown(element).at(20, 70), [0, 0, 0]);
    expectStroke(shown(element), 3);
    await change(element, { method: 'scale', scale: '1.2' });
    const row = Array.from({ length: 200 }, (_, x) => shown(element).at(x, 75));
    const count = (channel) => row.filter((pixel) => pixel[channel]).length;
    expect(count(2) / count(0)).to.be.closeTo(0.2, 0.03);
  });

  it('names the effects that only its own colours miss', async () => {
    const element = await outlineOf(
      svg(
        `<mask id="m"><circle r="80" fill="#888"/></mask><g opacity=".5" mask="url(#m)" style="mix-blend-mode:multiply">${BADGE}</g>`,
      ),
    );
    for (const word of ['translucent mask', 'group opacity', 'mix-blend-mode'])
      expect(messageOf(element, 'status')).to.include(word);
    await change(element, { color: 'red' });
    expect(messageOf(element, 'status')).to.equal(null);
  });
});
