import { expect } from '@open-wc/testing';
import fc from 'fast-check';
import { boundsIndex } from '../../../src/geometry/flat/row-index.js';

const holds = ({ bounds: [left, top, right, bottom] }, x, y) =>
  left <= x && x <= right && top <= y && y <= bottom;

describe('the index of bounds', () => {
  it('finds every box that holds a point, on its edge or with no width too', () => {
    const tenths = (min, max) => fc.integer({ min, max }).map((value) => value / 10);
    const box = fc
      .tuple(tenths(-10, 10), tenths(-10, 10), tenths(0, 12), tenths(0, 12))
      .map(([x, y, width, height]) => ({ bounds: [x, y, x + width, y + height] }));
    const property = fc.property(fc.array(box, { maxLength: 40, size: 'max' }), (boxes) => {
      const near = boundsIndex(boxes);
      const places = [-9, 9, ...boxes.slice(0, 6).flatMap(({ bounds }) => bounds)];
      return places.every((x) =>
        places.every((y) => boxes.every((each) => !holds(each, x, y) || near(x, y).includes(each))),
      );
    });
    fc.assert(property, { seed: 11, numRuns: 200 });
  });

  it('offers only the neighbours of a point, however large the map', () => {
    const tiles = Array.from({ length: 10_000 }, (_, k) => {
      const [x, y] = [k % 100, Math.floor(k / 100)];
      return { bounds: [x, y, x + 1, y + 1] };
    });
    expect(boundsIndex(tiles)(37.5, 61.5).length).to.be.within(1, 9);
  });
});
