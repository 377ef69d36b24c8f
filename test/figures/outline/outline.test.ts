import { expect } from '@open-wc/testing';
import fc from 'fast-check';
import '../../../src/figures/outline/element.js';
import { strokeLines } from '../../../src/geometry/flat/stroke.js';
import { change, expectRefusal, figure } from '../../support/figures.js';
import { expectStroke, silhouetteOf } from '../../support/outlines.js';
import { compareWithOracle, expectColor, isNear, shown } from '../../support/pixels.js';
import { DISTANCES, sectionOracle } from '../../support/rays.js';

describe('<stencil-outline>', () => {
  for (const shape of ['cube', 'sphere', 'cylinder', 'tube', 'torus']) {
    it(`draws the ${shape} where rays hit it, and strokes it`, async () => {
      const eye = [1.5, 1.9, 2.1];
      const element = await figure(
        `<stencil-outline shape="${shape}" camera-position="${eye}" outline-width="6" antialias="off"></stencil-outline>`,
      );
      const picture = shown(element);
      const oracle = sectionOracle(DISTANCES[shape], [], { eye }, picture);
      const isObject = ([red]) => red > 0;
      const { compared, wrong } = compareWithOracle(
        picture,
        oracle,
        (pixel, verdict) => isObject(pixel) === (verdict === 'body'),
        { stride: 2, margin: 0.5 },
      );
      expect(wrong).to.eql([]);
      expect(compared.body).to.be.above(300);
      expectStroke(picture, 6);
    });
  }

  it('strokes the torus knot and the flat shapes', async () => {
    const element = await figure(
      '<stencil-outline outline-width="6" antialias="off"></stencil-outline>',
    );
    for (const shape of ['torus-knot', 'square', 'triangle']) {
      await change(element, { shape });
      expectStroke(shown(element), 6);
    }
  });

  it('is unbroken from random places, near and far, also with the object cut by the picture', async () => {
    const element = await figure(
      '<stencil-outline outline-width="6" antialias="off"></stencil-outline>',
    );
    const angle = fc.double({ min: -3, max: 3, noNaN: true });
    await fc.assert(
      fc.asyncProperty(
        fc.constantFrom('cube', 'torus', 'tube', 'torus-knot'),
        angle,
        angle,
        fc.constantFrom(1.6, 3, 12),
        async (shape, a, b, distance) => {
          const eye = [Math.cos(a) * Math.cos(b), Math.sin(b), Math.sin(a) * Math.cos(b)];
          await change(element, {
            shape,
            'camera-position': eye.map((v) => v * distance).join(' '),
          });
          expectStroke(shown(element), 6);
        },
      ),
      { seed: 3, numRuns: 24, endOnFailure: true },
    );
  });

  it('strokes an edge that runs past the camera', async () => {
    const element = await figure(
      '<stencil-outline camera-position="0.3 0.62 0.2" camera-target="0 0.5 -1" fov="90" outline-width="6" antialias="off"></stencil-outline>',
    );
    expectStroke(shown(element), 6);
  });

  it('puts the flat shapes where -1..1 spans the shorter side', async () => {
    const element = await figure(
      '<stencil-outline shape="triangle" antialias="off"></stencil-outline>',
      { width: 300 },
    );
    const inside = silhouetteOf(shown(element));
    const oracle = (x, y) => {
      const [u, v] = [(x - 150) / 100, (100 - y) / 100];
      return u > -0.5 && v > -0.5 && u + v < 0;
    };
    const picture = { width: 300, height: 200, at: inside };
    expect(compareWithOracle(picture, oracle, (a, b) => a === b).wrong).to.eql([]);
    expectColor(shown(element).at(120, 130), [255, 0, 0, 255]);
  });

  it('scales a square into a border, and leaves the hypotenuse bare', async () => {
    const element = await figure(
      '<stencil-outline shape="square" method="scale" scale="1.2" antialias="off"></stencil-outline>',
      { width: 300 },
    );
    const oracle = (x, y) => {
      const reach = Math.max(Math.abs(x - 150), Math.abs(y - 100));
      return reach < 50 ? [255, 0, 0, 255] : reach < 60 ? [0, 0, 255, 255] : [0, 0, 0, 0];
    };
    expect(compareWithOracle(shown(element), oracle, isNear).wrong).to.eql([]);
    await change(element, { shape: 'triangle' });
    expectColor(shown(element).at(95, 120), [0, 0, 255, 255]);
    expectColor(shown(element).at(152, 99), [0, 0, 0, 0]);
  });

  for (const method of ['stroke', 'scale']) {
    it(`blends a translucent ${method} exactly once`, async () => {
      const element = await figure(
        `<stencil-outline shape="torus-knot" method="${method}" scale="1.1" outline-width="9" outline-color="rgb(0 0 255 / 0.5)" background="black" antialias="off"></stencil-outline>`,
      );
      const blues = new Set(shown(element).data.filter((_, i) => i % 4 === 2));
      expect(blues.size).to.equal(2);
      expect(Math.max(...blues)).to.be.within(127, 128);
    });
  }

  it('shades a solid so that its faces differ', async () => {
    const picture = shown(await figure('<stencil-outline></stencil-outline>'));
    const reds = [picture.at(120, 40), picture.at(95, 85), picture.at(150, 85)].map(([red]) => red);
    expect(reds[0] - reds[1]).to.be.above(20);
    expect(reds[1] - reds[2]).to.be.above(20);
  });

  it('refuses invalid values, and recovers', async () => {
    const element = await figure('<stencil-outline></stencil-outline>');
    await expectRefusal(element, 'shape', 'teapot', 'torus-knot');
    await expectRefusal(element, 'color', 'reddish', 'CSS colour');
    await expectRefusal(element, 'outline-color', '#12', 'CSS colour');
    await expectRefusal(element, 'method', 'normals', 'stroke, scale');
    await expectRefusal(element, 'outline-width', '-1', 'from 0 to');
    await expectRefusal(element, 'scale', 'big', 'from 1 to');
  });
});

describe('strokeLines', () => {
  it('covers exactly what lies within the radius of a line', () => {
    const coordinate = fc.integer({ min: 0, max: 40 });
    const point = fc.tuple(coordinate, coordinate);
    const side = (t, a, b, [x, y]) =>
      (t[b] - t[a]) * (y - t[a + 1]) - (t[b + 1] - t[a + 1]) * (x - t[a]);
    fc.assert(
      fc.property(fc.array(point, { minLength: 2, maxLength: 6 }), point, (line, [px, py]) => {
        const p = [px + 0.137, py + 0.291];
        const distance = Math.min(
          ...line.slice(1).map(([x1, y1], i) => {
            const [x0, y0] = line[i];
            const t =
              ((p[0] - x0) * (x1 - x0) + (p[1] - y0) * (y1 - y0)) /
              ((x1 - x0) ** 2 + (y1 - y0) ** 2 || 1);
            const along = Math.min(Math.max(t, 0), 1);
            return Math.hypot(x0 + (x1 - x0) * along - p[0], y0 + (y1 - y0) * along - p[1]);
          }),
        );
        fc.pre(Math.abs(distance - 8) > 0.25);
        const t = strokeLines([line.flat()], 8);
        let covered = false;
        for (let i = 0; i < t.length; i += 6) {
          const sides = [side(t, i, i + 2, p), side(t, i + 2, i + 4, p), side(t, i + 4, i, p)];
          covered ||= sides.every((s) => s > 0) || sides.every((s) => s < 0);
        }
        return covered === distance < 8;
      }),
      { seed: 5, numRuns: 3000 },
    );
  });
});
