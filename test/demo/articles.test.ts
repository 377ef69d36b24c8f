// What the articles say, against what their figures hold.
import { expect } from '@open-wc/testing';
import { pictureBox } from '../support/figures.js';
import { expectColor } from '../support/pixels.js';
import { figuresIn, openSitePage, pictureOf, shareDifferent } from './site.js';

/** Returns what finds the figure whose label holds some words. */
async function openArticle(file) {
  const { document } = await openSitePage(file);
  return (words) =>
    figuresIn(document).find((figure) =>
      figure.previousElementSibling.textContent.replace(/\s+/g, ' ').includes(words),
    );
}

/** `x` and `y` are shares of the picture, from its top left. */
async function probe(figure, x, y) {
  await figure.renderComplete;
  const { width, height } = pictureBox(figure);
  return figure.probe(x * width, y * height);
}

/** How far a wrong figure is from the right one, from a camera that they share. */
async function faultFrom(cameraPosition, wrong, right) {
  await Promise.all([wrong.renderComplete, right.renderComplete]);
  wrong.cameraPosition = cameraPosition;
  return shareDifferent(await pictureOf(wrong), await pictureOf(right));
}

describe('the articles', () => {
  it('are right about regions', async () => {
    const figure = await openArticle('regions.html');
    const coverage = async (words) => {
      const alphas = [];
      // In one circle, in two and in three.
      for (const [x, y] of [
        [0.5, 0.15],
        [0.4, 0.44],
        [0.5, 0.55],
      ])
        alphas.push((await probe(figure(words), x, y)).color[3]);
      return alphas;
    };
    expectColor(await coverage('Each shape blended'), [255 / 2, (255 * 3) / 4, (255 * 7) / 8]);
    expectColor(await coverage('The union'), [128, 128, 128]);

    // In the upright bar alone, in the level bar alone, and in both.
    const inBars = async (words, read) => {
      const values = [];
      for (const [x, y] of [
        [0.375, 0.8],
        [0.8, 0.375],
        [0.375, 0.375],
      ])
        values.push(read(await probe(figure(words), x, y)));
      return values;
    };
    for (const [words, reds] of Object.entries({
      '1. The first bar': [128, 0, 128],
      'fills in the rest': [128, 128, 128],
      'on zeros': [128, 0, 0],
      'on odd counts': [128, 0, 0],
      likewise: [128, 128, 0],
      'where the count is 2': [0, 0, 128],
    }))
      expectColor(await inBars(words, ({ color }) => color[0]), reds, 2, words);
    for (const [words, counts] of Object.entries({
      'holds 1': [1, 0, 1],
      'with 1s': [0, 1, 1],
      'Count both': [1, 1, 2],
      'Count the first': [1, 0, 1],
      'Count the second': [1, 1, 2],
    }))
      expect(await inBars(words, ({ stencil }) => stencil), words).to.eql(counts);

    expect((await probe(figure('notch is filled'), 0.3, 0.5)).color[3]).to.equal(255);
    expect((await probe(figure('notch cancels'), 0.3, 0.5)).color[3]).to.equal(0);
  });

  it('are right about the stencil', async () => {
    const figure = await openArticle('stencil.html');
    const lab = figure('Edit the program');
    lab.view = 'color';
    const holeAndCard = async () => [
      (await probe(lab, 0.57, 0.45)).color[3],
      (await probe(lab, 0.2, 0.7)).color[3],
    ];
    expect(await holeAndCard()).to.eql([0, 255]);
    lab.code = lab.textContent.replace('NOTEQUAL', 'EQUAL');
    expect(await holeAndCard()).to.eql([255, 0]);

    const ring = [figure('Replace and invert'), figure('Add and subtract')];
    expect(await faultFrom('1.05 0.42 -0.3', ...ring), 'opposite end').to.be.below(0.001);
    expect(await faultFrom('-0.5 -1.2 0.6', ...ring), 'below').to.be.above(0.01);
  });

  it('are right about blending', async () => {
    const figure = await openArticle('blending.html');
    const flat = (words, source, destination) =>
      probe(Object.assign(figure(words), { source, destination }), 0.5, 0.5);
    const half = 'rgb(200 0 0 / 0.5)';
    expectColor((await flat('One pair', half, 'black')).color, [100, 0, 0, 0.75 * 255]);
    expectColor((await flat('multiplied by one', half, 'black')).color, [100, 0, 0, 255]);
    for (const [words, red] of Object.entries({
      Never: 200,
      'Multiplied once': 100,
      'Multiplied twice': 50,
    }))
      expectColor((await flat(words, half, 'black')).color, [red, 0, 0, 255], 2, words);
    for (const alpha of [0.2, 0.55, 0.9])
      expectColor((await flat(`alpha ${alpha}`, 'red', 'black')).color, [255 * alpha, 0, 0, 255]);
  });

  it('are right about order', async () => {
    const figure = await openArticle('transparency.html');
    const middle = async (words) => {
      const { at, width, height } = await pictureOf(figure(words));
      return at(width / 2, height / 2);
    };
    expectColor(await middle('Red, then blue'), [128, 64, 191, 255]);
    expectColor(await middle('Blue, then red'), [191, 64, 128, 255]);

    const cubes = [figure('Near cube first'), figure('Far cube first')];
    expect(await faultFrom('1.4 1.1 3.3', ...cubes), 'other end').to.equal(0);

    const row = [figure('By depth'), figure('By distance')];
    for (const each of row) each.spacing = 1.8;
    expect(await faultFrom('-0.5 3 30', ...row), 'far off').to.equal(0);
  });
});
