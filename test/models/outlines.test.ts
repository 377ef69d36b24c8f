import { expect } from '@open-wc/testing';
import '../../src/elements/stencil-outline.js';
import { figure } from '../support/figures.js';
import { expectStroke } from '../support/outlines.js';
import { shown } from '../support/pixels.js';
import { binaryStl, glb, obj } from './files.mjs';
import { box, joined, reversed, torus, without } from './meshes.mjs';
import { serve } from './served.js';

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
