import { expect } from '@open-wc/testing';
import fc from 'fast-check';
import '../../../src/figures/grid/element.js';
import { change, expectRefusal, figure, messageOf } from '../../support/figures.js';
import { compareWithOracle, expectColor, isNear, shown } from '../../support/pixels.js';
import { hitBox, pinhole } from '../../support/rays.js';

const FACES = [
  [
    [0, 255, 0],
    [0, 255, 255],
  ],
  [
    [255, 255, 0],
    [255, 0, 255],
  ],
  [
    [255, 0, 0],
    [0, 0, 255],
  ],
];
const BACKGROUND = [153, 153, 102];

/** The colour at a point: every cube that its ray enters, composited far to near. */
function gridOracle(
  { count, spacing = 1.8, alpha = 0.2, cells, eye, target, fov, sorted = true },
  size,
) {
  const rayAt = pinhole({ eye, target, fov }, size);
  const centres = Array.from({ length: count[0] * count[1] * count[2] }, (_, index) =>
    [
      index % count[0],
      Math.floor(index / count[0]) % count[1],
      Math.floor(index / count[0] / count[1]),
    ].map((cell, axis) => (cell - (count[axis] - 1) / 2) * spacing),
  );
  return (x, y) => {
    const ray = rayAt(x, y);
    let hits = [];
    centres.forEach((centre, index) => {
      const hit = hitBox(eye, ray, centre);
      if (hit?.enter > 0 && cells?.[index * 4 + 3] !== 0) hits.push({ ...hit, index });
    });
    if (sorted) hits.sort((a, b) => b.enter - a.enter);
    else
      hits = hits.filter((hit, i) =>
        hits.slice(0, i).every((earlier) => hit.enter < earlier.enter),
      );
    const composite = hits.reduce((behind, { index, axis }) => {
      const color = cells
        ? cells.slice(index * 4, index * 4 + 3)
        : FACES[axis][Number(ray[axis] > 0)];
      const opacity = cells ? cells[index * 4 + 3] / 255 : alpha;
      return behind.map((value, channel) => color[channel] * opacity + value * (1 - opacity));
    }, BACKGROUND);
    return composite.map(Math.round);
  };
}

const grid = (attributes = 'sorted') =>
  figure(
    `<alpha-cube-grid antialias="off" background="rgb(${BACKGROUND})" ${attributes}></alpha-cube-grid>`,
  );

async function compare(element, scene, { stride = 4, margin = 0.15, tolerance = 3 } = {}) {
  const { count, spacing, alpha, cells, eye, target, fov } = scene;
  Object.assign(element, {
    count,
    spacing,
    alpha,
    cells,
    fov,
    cameraPosition: eye,
    cameraTarget: target,
  });
  await element.renderComplete;
  const picture = shown(element);
  const { compared, wrong } = compareWithOracle(
    picture,
    gridOracle(scene, picture),
    (pixel, color) => isNear(pixel, color, tolerance),
    { stride, margin },
  );
  const onCubes = Object.entries(compared).reduce(
    (sum, [key, n]) => sum + (key === `${BACKGROUND}` ? 0 : n),
    0,
  );
  return { wrong, onCubes };
}

async function expectExact(element, scene, options?) {
  const { wrong, onCubes } = await compare(element, scene, options);
  expect(wrong.slice(0, 3), JSON.stringify({ ...scene, cells: undefined })).to.eql([]);
  expect(onCubes).to.be.above(30);
}

/** The GL primitives that are drawn while `action` runs. */
async function primitivesIn(action) {
  const { prototype } = WebGL2RenderingContext;
  const { drawArrays } = prototype;
  const modes = new Set();
  prototype.drawArrays = function (mode, ...rest) {
    modes.add(mode === this.POINTS ? 'points' : 'triangles');
    drawArrays.call(this, mode, ...rest);
  };
  await action().finally(() => (prototype.drawArrays = drawArrays));
  return modes;
}

const FIVE = [5, 5, 5];

describe('<alpha-cube-grid>', () => {
  it('equals far-to-near compositing from opposite sides, along each axis and from inside', async () => {
    const element = await grid();
    for (const eye of [
      [12, 9, 14],
      [-12, -9, -14],
      [0, 0, 20],
      [-20, 0, 0],
      [0, 20, 0],
    ]) {
      await expectExact(element, { count: FIVE, eye, fov: 43.6 });
    }
    await expectExact(element, { count: FIVE, eye: [0.9, 0.8, 1], target: [-3, 1, -2], fov: 80 });
    await expectExact(element, { count: FIVE, eye: [0.1, 0.2, 0.1], target: [3, 1, -2], fov: 80 });
  });

  it('is exact for random lattices and eyes', async () => {
    const element = await grid();
    const cubes = fc.integer({ min: 1, max: 5 });
    const place = fc.integer({ min: -90, max: 90 }).map((value) => value / 10 + 0.037);
    await fc.assert(
      fc.asyncProperty(
        fc.tuple(cubes, cubes, cubes),
        fc.constantFrom(1, 1.1, 1.8),
        fc.tuple(place, place, place),
        async (count, spacing, eye) => {
          expect(
            (await compare(element, { count, spacing, eye, alpha: 0.4, fov: 60 }, { stride: 6 }))
              .wrong,
          ).to.eql([]);
        },
      ),
      { seed: 7, numRuns: 25, endOnFailure: true },
    );
  });

  it('is exact in a tight, close view where sort-by="depth" is not', async () => {
    const element = await grid();
    const tight = { count: FIVE, spacing: 1, eye: [1.7, 1.2, 7.7], fov: 60 };
    await expectExact(element, tight);
    element.sortBy = 'depth';
    const { wrong, onCubes } = await compare(element, tight);
    expect(wrong.length / onCubes).to.be.above(0.01);
    await expectExact(element, { count: FIVE, eye: [12, 8, 13.9], fov: 43.6 });
  });

  it('without sorted, lets early near cubes hide later far ones, and says so', async () => {
    const element = await grid('sorted="false"');
    const scene = { count: FIVE, eye: [-12, 9, -14] };
    await expectExact(element, { ...scene, sorted: false });
    expect((await compare(element, scene)).wrong.length).to.be.above(100);
    expect(element.shadowRoot.querySelector('[role=img]').ariaLabel).to.include('unsorted');
  });

  it('shows that fault from its default camera', async () => {
    const [right, wrong] = [shown(await grid()).data, shown(await grid('')).data];
    expect(right.filter((value, i) => Math.abs(value - wrong[i]) > 15)).to.have.length.above(3000);
  });

  it('colours cubes from cells, hides those with alpha 0, and follows a refilled array', async () => {
    const cells = new Uint8Array(fc.sample(fc.nat(255), { seed: 1, numRuns: 24 * 4 }));
    cells.forEach((_, i) => i % 12 === 3 && (cells[i] = 0));
    const scene = { count: [4, 3, 2], cells, eye: [-6, 4, -8] };
    const element = await grid();
    await expectExact(element, scene);
    cells.reverse();
    await expectExact(element, scene);
    element.sorted = false;
    await expectExact(element, { ...scene, cells: [...cells], sorted: false });
  });

  describe('with many small cubes', () => {
    const count = [9, 8, 8];
    const cells = new Uint8Array(fc.sample(fc.nat(255), { seed: 2, numRuns: 576 * 4 }));

    it('draws points that equal the compositing, also at the edges of the picture', async () => {
      const element = await grid();
      const modes = await primitivesIn(async () => {
        await expectExact(element, { count, eye: [21, 15, 26] }, { stride: 5, margin: 0.02 });
        await expectExact(
          element,
          { count, cells, eye: [-20, -9, 14], target: [3, 6, 5] },
          { stride: 5, margin: 0.02 },
        );
        await expectExact(
          element,
          { count, spacing: 1, eye: [0, 0, -22] },
          { stride: 5, margin: 0.02 },
        );
        element.sorted = false;
        await expectExact(
          element,
          { count, eye: [-21, 15, -26], sorted: false },
          { stride: 5, margin: 0.02 },
        );
      });
      expect(modes).to.include('points');
    });

    it('stores the depth of the nearest face', async () => {
      const element = await grid('sorted count="9" camera-position="0 0 40"');
      const radius = 7.7 * Math.sqrt(3) * 1.1;
      const [near, far, face] = [40 - radius, 40 + radius, 40 - 7.7];
      expect((await element.probe(120, 80)).depth).to.be.closeTo(
        (far * (face - near)) / (face * (far - near)),
        1e-5,
      );
    });

    it('antialiases to within a few levels of sixteen rays a pixel', async () => {
      const scene = { count, eye: [21, 15, 26] };
      const element = await grid(`sorted count="${count}" camera-position="${scene.eye}"`);
      const oracle = gridOracle(scene, shown(element));
      const meanError = () => {
        const picture = shown(element);
        const errors = Array.from({ length: 150 }, (_, i) => {
          const [x, y] = [85 + ((i * 37) % 70), 45 + ((i * 53) % 71)];
          const greens = Array.from(
            { length: 16 },
            (_, k) => oracle(x + ((k % 4) + 0.5) / 4, y + ((k >> 2) + 0.5) / 4)[1],
          );
          return Math.abs(picture.at(x, y)[1] - greens.reduce((a, b) => a + b) / 16);
        });
        return errors.reduce((a, b) => a + b) / errors.length;
      };
      expect(meanError(), 'without antialiasing').to.be.above(5);
      await change(element, { antialias: 'on' });
      expect(meanError()).to.be.below(2.5);
    });

    it('antialiases cubes smaller than a pixel, still as points', async () => {
      const scene = { count, eye: [147, 105, 182] };
      const element = await grid(`sorted count="${count}" camera-position="${scene.eye}"`);
      const oracle = gridOracle(scene, shown(element));
      const exact = Array.from({ length: 100 }, (_, i) => {
        const [x, y] = [115 + (i % 10), 75 + Math.floor(i / 10)];
        const greens = Array.from(
          { length: 25 },
          (_, k) => oracle(x + ((k % 5) + 0.5) / 5, y + (Math.floor(k / 5) + 0.5) / 5)[1],
        );
        return [x, y, greens.reduce((a, b) => a + b) / 25];
      });
      const meanError = () => {
        const picture = shown(element);
        return (
          exact.reduce((sum, [x, y, green]) => sum + Math.abs(picture.at(x, y)[1] - green), 0) / 100
        );
      };
      const aliased = meanError();
      expect(await primitivesIn(() => change(element, { antialias: 'on' }))).to.include('points');
      expect(meanError()).to.be.below(aliased / 2);
    });
  });

  it('draws one cube and a million, and refuses more', async () => {
    const element = await grid('sorted count="1" camera-position="0 0 4"');
    expectColor(shown(element).at(120, 80), [173, 122, 82]);
    await change(element, { count: '100', spacing: '1', alpha: '1', 'camera-position': '0 0 260' });
    expectColor(shown(element).at(121, 81), [255, 0, 0]);
    await change(element, { count: '1' });
    await expectRefusal(element, 'count', '101', '1,000,000');
  });

  it('refuses invalid values, and recovers', async () => {
    const element = await grid();
    for (const count of ['0', '2.5', '2 3', '1 2 3 4', 'many'])
      await expectRefusal(element, 'count', count, 'whole number');
    await expectRefusal(element, 'spacing', '0.9', 'from 1');
    await expectRefusal(element, 'alpha', '2', 'from 0 to 1');
    await expectRefusal(element, 'sort-by', 'z', 'distance, depth');
    await expectRefusal(element, 'sorted', 'perhaps', '"false"');
    for (const [cells, cause] of [
      [[1, 2, 3], '500 bytes'],
      ['red', 'four bytes'],
      [new Array(500).fill(300), '0 to 255'],
    ]) {
      element.cells = cells;
      await element.renderComplete;
      expect(messageOf(element)).to.include('cells').and.to.include(cause);
    }
  });
});
