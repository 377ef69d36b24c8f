import { expect } from '@open-wc/testing';
import fc from 'fast-check';
import '../../../src/figures/outline/element.js';
import { Coverage } from '../../../src/geometry/solid/coverage.js';
import { figure } from '../../support/figures.js';
import { expectStroke } from '../../support/outlines.js';
import { shown } from '../../support/pixels.js';
import { binaryStl, glb, obj } from '../../support/models/files.mjs';
import { box, joined, reversed, roughened, torus, without } from '../../support/models/meshes.mjs';
import { serve } from '../../support/models/served.js';

const CUBE = box();

describe('the outline of a model', () => {
  const FILES = {
    'a smooth torus': glb(torus(3000)),
    'overlapping cubes': obj([CUBE, box([0.4, 0.3, 0.1])]),
    'a cube with reversed triangles': binaryStl(reversed(CUBE, (t) => t % 3 === 0)),
    'a sealed void': binaryStl(joined(CUBE, reversed(box([0, 0, 0], 0.25)))),
    'a box with no lid and no front': binaryStl(without(CUBE, (t) => [2, 4].includes(t >> 1))),
    'a lone triangle': binaryStl(without(CUBE, (t) => t !== 10)),
  };
  for (const [name, file] of Object.entries(FILES)) {
    it(`is unbroken and even round ${name}`, async () => {
      const { url } = await serve('model', file);
      const element = await figure(
        `<stencil-outline src="${url}" outline-width="6" antialias="off"></stencil-outline>`,
      );
      expect(element.error).to.equal(null);
      expectStroke(shown(element), 6);
    });
  }
});

describe('the outline of a scan', () => {
  const SCAN = roughened(torus(60_000), 0.006);
  const HALF = { ...SCAN, indices: SCAN.indices.subarray(0, 90_000) };
  const VIEWS = {
    whole: [SCAN, ''],
    'reaching out of the picture': [SCAN, 'fov="24" camera-position="0.3 0.5 1.6"'],
    'with open ends': [HALF, 'camera-position="0.4 -1.2 0.9"'],
  };
  for (const [name, [mesh, camera]] of Object.entries(VIEWS)) {
    it(`is unbroken and even, ${name}`, async () => {
      const { url } = await serve('model', glb(mesh));
      const element = await figure(
        `<stencil-outline src="${url}" ${camera} outline-width="6" antialias="off"></stencil-outline>`,
      );
      expect(element.error).to.equal(null);
      expectStroke(shown(element), 6);
      // Every contour edge stroked would put dozens of hidden fragments on a pixel of the body.
      const picture = shown(element);
      let deepest = 0;
      for (let x = 0; x < picture.width; x += 8) {
        const { history } = await element.probe(x, picture.height / 2);
        deepest = Math.max(deepest, history.filter(({ step }) => step === 2).length);
      }
      expect(deepest).to.be.within(1, 50);
    });
  }
});

describe('Coverage', () => {
  /** Short edges round a disc, counter-clockwise as a picture shows them. */
  const edgesRound = ([x, y, radius]) => {
    const at = (k) => [
      x + radius * Math.cos(((k % 400) * Math.PI) / 200),
      y - radius * Math.sin(((k % 400) * Math.PI) / 200),
    ];
    return Array.from({ length: 400 }, (_, k) => [...at(k), ...at(k + 1)]).flat();
  };

  it('traces the border of a union of discs', () => {
    const between = (min, max) => fc.double({ min, max, noNaN: true });
    const disc = fc.tuple(between(20, 60), between(20, 40), between(3, 15));
    const traces = (discs) => {
      const coverage = new Coverage(new Float32Array(discs.flatMap(edgesRound)), 80, 60);
      const outside = (x, y) =>
        Math.min(...discs.map(([u, v, radius]) => Math.hypot(x - u, y - v) - radius));
      const numbers = coverage.border().flat();
      const points = numbers.flatMap((x, i) => (i % 2 ? [] : [[x, numbers[i + 1]]]));
      expect(coverage.isSound).to.equal(true);
      expect(Math.max(...points.map(([x, y]) => Math.abs(outside(x, y))))).to.be.below(0.02);
      for (const [u, v, radius] of discs) {
        if (outside(u + radius + 2, v) < 1.99) continue;
        const gaps = points.map(([x, y]) => Math.hypot(x - u - radius, y - v));
        expect(Math.min(...gaps)).to.be.below(0.8);
      }
    };
    fc.assert(fc.property(fc.array(disc, { minLength: 1, maxLength: 5 }), traces), { seed: 7 });
  });

  it('knows when its edges are not whole loops', () => {
    const broken = new Float32Array(edgesRound([40, 30, 15]).slice(80));
    expect(new Coverage(broken, 80, 60).isSound).to.equal(false);
  });
});
