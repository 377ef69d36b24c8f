import { expect } from '@open-wc/testing';
import '../../../src/figures/outline/element.js';
import { figure } from '../../support/figures.js';
import { expectStroke } from '../../support/outlines.js';
import { compareWithOracle, isNear, shown } from '../../support/pixels.js';

const COLORS = { fill: [255, 0, 0], outline: [0, 0, 255], none: [0, 0, 0] };

/** How far a point is outside a rectangle. */
const outside = (x, y, [left, top, right, bottom]) =>
  Math.hypot(Math.max(left - x, 0, x - right), Math.max(top - y, 0, y - bottom));

async function expectPicture(content, attributes, oracle) {
  const element = await figure(
    `<stencil-outline style="width: 100%" background="black" antialias="off" ${attributes}><svg viewBox="0 0 100 100">${content}</svg></stencil-outline>`,
    { width: 100, height: 100 },
  );
  expect(element.error).to.equal(null);
  const { compared, wrong } = compareWithOracle(shown(element), oracle, (pixel, verdict) =>
    isNear(pixel, COLORS[verdict]),
  );
  expect(wrong.slice(0, 5)).to.deep.equal([]);
  expect(compared.outline).to.be.above(300);
  return element;
}

/** The result is the union of these rectangles, with an outline 6 wide. */
const expectOutline = (content, ...rectangles) =>
  expectPicture(content, 'outline-width="6"', (x, y) => {
    const distance = Math.min(...rectangles.map((each) => outside(x, y, each)));
    return distance === 0 ? 'fill' : distance < 6 ? 'outline' : 'none';
  });

describe('<stencil-outline> of flat shapes', () => {
  const L = [
    [20, 20, 40, 80],
    [20, 60, 80, 80],
  ];
  const rect = (x, y, size) => `<rect x="${x}" y="${y}" width="${size}" height="${size}"/>`;

  it('goes round an L', () => expectOutline('<path d="M20 20H40V60H80V80H20z"/>', ...L));

  it('leaves out contours that are not the boundary of the result', async () => {
    await expectOutline(`<g data-op="difference">${rect(20, 20, 60)}${rect(40, 10, 50)}</g>`, ...L);
    await expectOutline(`<g data-op="difference">${rect(20, 20, 60)}${rect(40, 20, 40)}</g>`, ...L);
    await expectOutline(
      `<g data-op="intersect">${rect(10, 10, 50)}${rect(35, 35, 50)}</g>`,
      [35, 35, 60, 60],
    );
    await expectOutline('<path d="M20 20H50H90H50V50H20z"/>', [20, 20, 50, 50]);
  });

  it('goes round a map, and strokes none of its inner borders', async () => {
    const tiles = Array.from({ length: 36 }, (_, k) =>
      rect(20 + (k % 6) * 10, 20 + Math.floor(k / 6) * 10, 10),
    );
    const element = await expectOutline(tiles.join(''), [20, 20, 80, 80]);
    const strokesAt = async (x, y) => {
      const { history } = await element.probe(x, y);
      const lastStep = (await element.probe(x, 17)).history.at(-1).step;
      return history.filter(({ step }) => step === lastStep).length;
    };
    expect(await strokesAt(50, 50)).to.equal(0);
    expect(await strokesAt(50, 22)).to.be.above(0);
  });

  it('follows a change of size', async () => {
    const element = await expectOutline(rect(20, 20, 60), [20, 20, 80, 80]);
    element.style.cssText = 'width: 200px; height: 200px';
    await element.renderComplete;
    expectStroke(shown(element), 6);
  });

  it('enlarges a copy about the centre of the shapes', () =>
    expectPicture(rect(20, 30, 40), 'method="scale" scale="1.5"', (x, y) => {
      if (!outside(x, y, [20, 30, 60, 70])) return 'fill';
      return outside(x, y, [10, 20, 70, 80]) ? 'none' : 'outline';
    }));
});
