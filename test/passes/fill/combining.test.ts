import { expect } from '@open-wc/testing';
import { change } from '../../support/figures.js';
import { expectColor, shown } from '../../support/pixels.js';
import {
  box,
  expectCoats,
  expectShapes,
  loop,
  OPS,
  polygon,
  region,
  seeded,
  spyOnGl,
} from '../../support/flat-oracle.js';

async function show(element, properties) {
  Object.assign(element, properties);
  await element.renderComplete;
}

function randomShapes(random) {
  const pick = (items) => items[Math.floor(random() * items.length)];
  const some = (most, make) => Array.from({ length: 1 + Math.floor(random() * most) }, make);
  const ring = (reach) => {
    const [x, y] = [random() * (64 - reach), random() * (64 - reach)];
    return Array.from({ length: pick([3, 4, 7]) }, () => [
      x + random() * reach,
      y + random() * reach,
    ]);
  };
  const leaf = (reach) =>
    random() < 0.7
      ? polygon(...some(2, () => ring(reach)))
      : { type: 'MultiPolygon', coordinates: some(6, () => some(2, () => ring(reach / 2))) };
  const tree = (depth) =>
    depth && random() < 0.75
      ? {
          op: pick(OPS),
          shapes: some(3, () => tree(depth - 1)),
          translate: pick([undefined, [3.3, -2.1]]),
        }
      : leaf(60);
  return { pick, leaf, tree, some };
}

describe('combining shapes', () => {
  it('matches a winding-number oracle on random nested trees', async () => {
    const element = await region([], { size: 64 });
    const { pick, tree, some } = randomShapes(seeded(1));
    let filled = 0;
    for (let round = 0; round < 100; round++) {
      await show(element, { op: pick([...OPS, 'source']), shapes: some(3, () => tree(4)) });
      filled += expectShapes(element)[1] ?? 0;
    }
    expect(filled).to.be.above(5000);
  });

  it('matches it on 300 operands', async () => {
    const { leaf } = randomShapes(seeded(2));
    const shapes = Array.from({ length: 300 }, () => leaf(12));
    const element = await region([], { size: 64 });
    for (const op of ['union', 'xor', 'difference', 'reverse-difference', 'source']) {
      const all = polygon(box(2, 2, 60));
      await show(element, {
        op,
        shapes: op.includes('difference')
          ? op[0] === 'd'
            ? [all, ...shapes]
            : [...shapes, all]
          : shapes,
      });
      expect(expectShapes(element)[1]).to.be.above(100);
    }
    const turned = (i) =>
      loop(0, 0, 40, 4).map(([x, y]) => [
        32 + x * Math.cos(i) - y * Math.sin(i),
        32 + x * Math.sin(i) + y * Math.cos(i),
      ]);
    await show(element, { op: 'intersect', shapes: shapes.map((_, i) => polygon(turned(i))) });
    expect(expectShapes(element)[1]).to.be.above(500);
  });

  it('nests a chain 100 deep, on either side of a difference', async () => {
    const nest = (depth) =>
      depth
        ? {
            op: 'difference',
            shapes: [polygon(box(100 - depth, 100 - depth, depth * 2)), nest(depth - 1)],
          }
        : polygon();
    const element = await region([nest(99)], { size: 200 });
    expect(expectShapes(element, undefined, { stride: 7 })[1]).to.be.above(300);
  });

  it('takes seven levels of branching, with stars at the tips, and refuses an eighth', async () => {
    const random = seeded(3);
    const star = () => polygon(loop(15 + random() * 34, 15 + random() * 34, 15, 5, 2));
    const tree = (depth) =>
      depth
        ? {
            op: depth % 2 ? 'xor' : 'difference',
            shapes: [
              ...(depth % 2 ? [] : [polygon(box(0, 0, 64))]),
              tree(depth - 1),
              tree(depth - 1),
            ],
          }
        : star();
    const alternate = (depth) =>
      depth
        ? { op: depth % 2 ? 'union' : 'xor', shapes: [alternate(depth - 1), alternate(depth - 1)] }
        : star();
    const element = await region([alternate(7)], { size: 64 });
    expect(expectShapes(element)[1]).to.be.above(100);
    await show(element, { shapes: [tree(8)] });
    expect(element.error).to.include('more than 7 levels');
    await show(element, { shapes: [tree(5)] });
    expectShapes(element);
  });

  it('fills a ring that winds 256 times, and a spiral that winds 300', async () => {
    const stacked = polygon(Array.from({ length: 256 }, () => box(10, 10, 80)).flat());
    const element = await region([stacked]);
    expectCoats(element, (x, y) => +(x > 10 && x < 90 && y > 10 && y < 90));
    await show(element, { shapes: [polygon(loop(50, 50, (angle) => 48 - angle / 45, 3600, 300))] });
    expect(expectShapes(element)[1]).to.be.above(1500);
  });

  it('draws 10,000 operands, or 5,000 islands with lakes, in a few calls', async () => {
    const cells = Array.from({ length: 10_000 }, (_, i) => [
      (i % 100) * 4,
      Math.floor(i / 100) * 4,
    ]);
    const element = await region([], { size: 400 });
    let { calls } = await spyOnGl('drawElements', () =>
      show(element, { op: 'xor', shapes: cells.map(([x, y]) => polygon(box(x, y + 1, 3))) }),
    );
    expectCoats(element, (x, y) => +(x % 4 < 3 && y % 4 < 3));
    expect(calls).to.be.within(1, 20);

    const coordinates = cells
      .slice(0, 5000)
      .map(([x, y]) => [box(x, y + 1, 3), box(x + 1, y + 2, 1)]);
    ({ calls } = await spyOnGl('drawElements', () =>
      show(element, { shapes: { type: 'MultiPolygon', coordinates } }),
    ));
    expectCoats(
      element,
      (x, y) =>
        +(
          y > 200 &&
          x % 4 < 3 &&
          y % 4 < 3 &&
          !(Math.floor(x % 4) === 1 && Math.floor(y % 4) === 1)
        ),
    );
    expect(calls).to.be.within(2, 40);
  });
});

describe('seams', () => {
  async function expectEven(element) {
    for (const antialias of ['on', 'off']) {
      for (const op of ['union', 'xor', 'source']) {
        await change(element, { antialias, op });
        const { data } = shown(element);
        const uneven = data.filter((value, i) => i % 4 === 0 && Math.abs(value - 128) > 2);
        expect(uneven.length, `${op}, antialias ${antialias}`).to.equal(0);
      }
    }
  }

  it('shows none along a shared diagonal', async () => {
    const [a, b, c, d] = [
      [-3.1, -7.7],
      [120, -9],
      [104.3, 109.9],
      [-8, 130],
    ];
    await expectEven(await region([polygon([a, b, c]), polygon([a, d, c])]));
  });

  it('shows none where dense borders meet, at any zoom', async () => {
    const random = seeded(4);
    const border = (heading) => {
      let [x, y, drift] = [50, 50, 0];
      return Array.from({ length: 8000 }, (_, i) => {
        drift = 0.98 * drift + (random() - 0.5) * 0.1;
        const step = i && (i % 500 ? 0.01 : 3);
        return [(x += step * Math.cos(heading + drift)), (y += step * Math.sin(heading + drift))];
      });
    };
    const headings = [0.3, 1.9, 3.3, 4.9];
    const borders = headings.map(border);
    const far = (heading) => [
      50 + 300 * Math.cos(heading + 0.8),
      50 + 300 * Math.sin(heading + 0.8),
    ];
    const areas = borders.map((line, i) =>
      polygon([...line, far(headings[i]), ...borders[(i + 1) % 4].toReversed()]),
    );
    const element = await region(areas);
    for (const size of [100, 7, 0.001]) {
      element.viewBox = [50 - size / 3, 50 - size / 2, size, size];
      await expectEven(element);
    }
  });

  it('shows none along a curve or an arc that two paths run in opposite directions', async () => {
    const inside = `<svg viewBox="0 0 100 100">
      <path d="M-9-9H40C90 10 0 40 50 50A33 20 20 0 1 45 109H-9z"/>
      <path d="M109 109H45A33 20 20 0 0 50 50C0 40 90 10 40-9H109z"/></svg>`;
    await expectEven(await region(undefined, { inside, size: 173 }));
  });
});

describe('dense shapes', () => {
  it('stay within a fifth of a pixel, with few triangles drawn', async () => {
    const radius = (angle) => 35 + 8 * Math.sin(7 * angle);
    const element = await region([]);
    const { bytes } = await spyOnGl('bufferData', () =>
      show(element, { shapes: polygon(loop(50, 50, radius, 200_000)) }),
    );
    expect(bytes).to.be.within(1000, 100_000);
    expectCoats(
      element,
      (x, y) => +(Math.hypot(x - 50, y - 50) < radius(Math.atan2(50 - y, x - 50))),
      { margin: 0.2 },
    );
  });

  it('match the oracle under every operation, whether they wind once or twice', async () => {
    const random = seeded(6);
    const flower = (turns) => {
      const radius = (angle) => 22 + 7 * Math.sin((7 * angle) / turns);
      return polygon(loop(30 + random() * 40, 30 + random() * 40, radius, 400, turns));
    };
    const element = await region([]);
    for (const op of [...OPS, 'source']) {
      const inner = { op: 'xor', shapes: [flower(1), flower(2), flower(1)] };
      await show(element, { op, shapes: [flower(1), inner, flower(2)] });
      expectShapes(element, element.shapes, { stride: 2, margin: 0.2 });
    }
    await show(element, { op: 'xor', shapes: [flower(1), flower(1)] });
    const { history } = await element.probe(50, 50);
    expect(Math.max(...history.map(({ step }) => step)), 'two flips and a cover').to.equal(3);
  });

  it('upload only what changed, however it was changed', async () => {
    const [still, moving] = [polygon(loop(40, 50, 30, 5000)), polygon(box(50, 30, 40))];
    const element = await region([still, moving], { attributes: 'op="xor"' });
    const uploaded = async (shapes) => {
      const { bytes } = await spyOnGl('bufferData', () => show(element, { shapes }));
      expectShapes(element, shapes, { stride: 5 });
      return bytes;
    };
    expect(await uploaded([still, { shapes: [moving], translate: [5, 9] }])).to.equal(0);
    expect(await uploaded(structuredClone([still, polygon(box(20, 20, 40))]))).to.be.within(1, 100);
    const { shapes } = element;
    shapes[1].coordinates[0][2][0] = 95;
    expect(await uploaded(shapes)).to.be.within(1, 100);
    expectColor(shown(element).at(85, 42), [128, 0, 0]);
  });
});
