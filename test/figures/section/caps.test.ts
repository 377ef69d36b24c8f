import { expect } from '@open-wc/testing';
import '../../../src/figures/section/model-element.js';
import { figure, messageOf } from '../../support/figures.js';
import { compareWithOracle, isNear, shown } from '../../support/pixels.js';
import { along, boxDistance, DISTANCES, dot, pinhole, unit } from '../../support/rays.js';
import { sectionOracle, sectionVerdict } from '../../support/rays.js';
import { binaryStl, glb, Gltf, obj, textStl } from '../../support/models/files.mjs';
import {
  box,
  joined,
  moved,
  reversed,
  torus,
  walls,
  without,
} from '../../support/models/meshes.mjs';
import { compressed, serve } from '../../support/models/served.js';

const CUBE = box();
const SMALL = box([0, 0, 0], 0.25);
const OFFSET = box([0.4, 0.3, 0.1]);
const NORMAL = [0.2, 0.3, 1];
const OPPOSITE_EYES = [
  [1.2, 1.4, 3],
  [-2.4, -2, 1.8],
];

async function cut(file, { eye, target = [0, 0, 0], d = 0.05, more = '' }) {
  const { url } = await serve('model', file);
  const element = await figure(
    `<section-model src="${url}" plane="${NORMAL} ${d}" camera-position="${eye}"
      camera-target="${target}" antialias="off" ${more}></section-model>`,
    { width: 150 },
  );
  expect(element.error).to.equal(null);
  return element;
}

function expectSection(element, distance, eye, matches = (seen, verdict) => seen === verdict) {
  const picture = shown(element);
  const oracle = sectionOracle(distance, [[...NORMAL, 0.05]], { eye }, picture);
  const judge = (pixel, verdict) => matches(sectionVerdict(pixel), verdict);
  const { compared, wrong } = compareWithOracle(picture, oracle, judge, { margin: 0.4 });
  expect(wrong.slice(0, 5)).to.deep.equal([]);
  expect(compared.cap).to.be.above(100);
}

describe('the cap of a closed model', () => {
  const overlapping = (p) => Math.min(boxDistance(p), boxDistance(p, [0.4, 0.3, 0.1]));
  const hollow = (p) => Math.max(boxDistance(p), -boxDistance(p, [0, 0, 0], 0.25));
  const CASES = {
    'two overlapping cubes': [joined(CUBE, OFFSET), overlapping],
    'an inside-out cube overlapping a right one': [joined(CUBE, reversed(OFFSET)), overlapping],
    'a cube in a cube': [joined(CUBE, SMALL), boxDistance],
    'a sealed void': [joined(CUBE, reversed(SMALL)), hollow],
    'a sealed void, all inside out': [joined(reversed(CUBE), SMALL), hollow],
    'a cube with one triangle reversed': [reversed(CUBE, (t) => t === 10), boxDistance],
    'a cube that is inside out': [reversed(CUBE), boxDistance],
  };
  for (const [name, [mesh, distance]] of Object.entries(CASES)) {
    it(`is right for ${name}`, async () => {
      for (const eye of OPPOSITE_EYES) {
        const element = await cut(binaryStl(mesh), { eye });
        expectSection(element, distance, eye);
        expect(messageOf(element, 'status')).to.equal(null);
      }
    });
  }

  const draco = (mesh) => compressed(glb(mesh), 'draco');
  for (const [name, write] of Object.entries({ binaryStl, textStl, obj, glb, draco })) {
    it(`is right for a torus of many clusters in ${name}`, async () => {
      const eye = [0.6, 0.7, 1.6];
      expectSection(await cut(await write(torus(12_000)), { eye }), DISTANCES.torus, eye);
    });
  }

  for (const [scale, centre] of [
    [0.001, [0, 0, 0]],
    [1, [100_000, -100_000, 100_000]],
  ]) {
    const place = (p) => along(centre, p, scale);
    const file = obj(moved(joined(CUBE, reversed(SMALL)), place), String);

    it(`is sharp for a model ${scale} across at ${centre}`, async () => {
      const [eye] = OPPOSITE_EYES;
      const d = 0.05 * scale + dot(unit(NORMAL), centre);
      expectSection(await cut(file, { eye: place(eye), target: centre, d }), hollow, eye);
    });

    it(`fits a model ${scale} across at ${centre} as it does the usual one`, async () => {
      const pictures = [];
      for (const each of [file, obj(joined(CUBE, reversed(SMALL)))]) {
        const { url } = await serve('model.obj', each);
        pictures.push(shown(await figure(`<section-model src="${url}"></section-model>`)).data);
      }
      const [odd, usual] = pictures;
      expect(odd.filter((value, i) => Math.abs(value - usual[i]) > 2).length).to.be.below(20);
      expect(odd.filter((value, i) => i % 4 === 3 && value).length).to.be.above(odd.length / 40);
    });
  }

  it('is that of the model turned upright with up="z"', async () => {
    const pictureOf = async (mesh, more) => {
      const { url } = await serve('model.stl', binaryStl(mesh));
      return shown(await figure(`<section-model src="${url}" ${more}></section-model>`)).data;
    };
    const upright = joined(CUBE, box([0.2, 0.7, 0.1], 0.25));
    const lying = moved(upright, ([x, y, z]) => [x, -z, y]);
    const expected = await pictureOf(upright, 'plane="x"');
    const differences = (data) => data.filter((value, i) => Math.abs(value - expected[i]) > 2);
    expect(differences(await pictureOf(lying, 'plane="x" up="z"')).length).to.be.below(20);
    expect(differences(await pictureOf(lying, 'plane="x"')).length).to.be.above(1000);
  });

  it("lies in a body of the file's own colour", async () => {
    const file = new Gltf();
    file.json.materials = [{ pbrMetallicRoughness: { baseColorFactor: [0, 1, 0, 1] } }];
    file.add(file.primitive(CUBE, { material: 0 }));
    const [eye] = OPPOSITE_EYES;
    const picture = shown(await cut(file.binary(), { eye }));
    const oracle = sectionOracle(boxDistance, [[...NORMAL, 0.05]], { eye }, picture);
    const judge = ([r, g, b], verdict) => (verdict === 'body') === (g > 50 && r + b === 0);
    const { compared, wrong } = compareWithOracle(picture, oracle, judge, { margin: 0.4 });
    expect(wrong.slice(0, 5)).to.deep.equal([]);
    expect(compared.body).to.be.above(100);
  });

  it("takes each part's colour", async () => {
    const [eye] = OPPOSITE_EYES;
    const halves = [box([0.25, 0, 0], [0.25, 0.5, 0.5]), box([-0.25, 0, 0], [0.25, 0.5, 0.5])];
    const picture = shown(await cut(obj(halves), { eye, more: 'cap-color="lime; blue"' }));
    const rayAt = pinhole({ eye }, picture);
    const oracle = (x, y) => {
      const n = unit(NORMAL);
      const p = along(eye, rayAt(x, y), (0.05 - dot(n, eye)) / dot(n, rayAt(x, y)));
      return boxDistance(p) > 0 ? 'other' : p[0] > 0 ? 'lime' : 'blue';
    };
    const colorOf = (pixel) =>
      isNear(pixel, [0, 255, 0]) ? 'lime' : isNear(pixel, [0, 0, 255]) ? 'blue' : 'other';
    const { compared, wrong } = compareWithOracle(
      picture,
      oracle,
      (pixel, is) => colorOf(pixel) === is,
    );
    expect(wrong.slice(0, 5)).to.deep.equal([]);
    expect(Math.min(compared.lime, compared.blue)).to.be.above(100);
  });
});

describe('the cap of an open model', () => {
  const ELL = [
    [-0.5, -0.5],
    [0.5, -0.5],
    [0.5, -0.1],
    [0, -0.1],
    [0, 0.5],
    [-0.5, 0.5],
  ];
  const CASES = {
    'a cube with one triangle missing': [without(CUBE, (t) => t === 10), boxDistance],
    'a cube with an open base': [without(CUBE, (t) => t >> 1 === 3), boxDistance],
    'a scan with a ragged open base': [
      without(
        moved(torus(12_000), (p) => p.map((value) => value * 2)),
        (t, [[, y]]) => y < -0.88 + 0.04 * (t % 2),
      ),
      (p) => DISTANCES.torus(p.map((value) => value / 2)) * 2,
    ],
    'concave walls with no ends': [
      walls(ELL),
      (p) => Math.max(boxDistance(p), Math.min(p[0], p[2] + 0.1)),
    ],
  };
  for (const [name, [mesh, distance]] of Object.entries(CASES)) {
    it(`stays inside ${name}, which is said to be open`, async () => {
      for (const eye of OPPOSITE_EYES) {
        const element = await cut(binaryStl(mesh), { eye });
        // Through a hole one sees the inside, or the back of the cap, where the oracle has a wall.
        expectSection(
          element,
          distance,
          eye,
          (seen, verdict) => verdict === 'body' || seen === verdict,
        );
        expect(messageOf(element, 'status')).to.include('open');
      }
    });
  }
});
