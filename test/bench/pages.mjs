// The rows that need whole pages: the download, and the first screen of a long article.
import { readFileSync } from 'node:fs';
import { setTimeout } from 'node:timers/promises';
import { gzipSync } from 'node:zlib';
import { glb } from '../support/models/files.mjs';
import { torus } from '../support/models/meshes.mjs';
import { DEFAULT_PAGES } from '../support/default-pages.js';
import { TAGS } from '../support/tags.js';
import { serve } from '../tools/serve.mjs';
import { agreement, sameCoverage } from './agreement.js';

const OUR_SCRIPT = '/dist/cdn/gl-figures.js';
const BARE = '/test/bench/bare-figure.js';
const MODEL_VIEWER = '/node_modules/@google/model-viewer/dist/model-viewer.min.js';

const pageOf = (script, markup) => `<!doctype html>
<style>body { margin: 0; display: grid; grid-template-columns: 600px 600px; gap: 20px }
body > * { width: 600px; height: 400px }</style>
<script type="module" src="${script}"></script>${markup}`;

/** Runs in the page. Resolves to the milliseconds until every figure on screen is drawn. */
async function firstScreen() {
  const { finish } = await import('/test/bench/race.js');
  const figures = [...document.body.children].filter((each) => each.offsetTop < innerHeight);
  await Promise.all(
    figures.map(async (figure) => {
      await customElements.whenDefined(figure.localName);
      if (figure.localName !== 'model-viewer') return figure.renderComplete;
      if (!figure.loaded) await new Promise((loaded) => figure.addEventListener('load', loaded));
    }),
  );
  await new Promise(requestAnimationFrame);
  figures.forEach((figure) => figure.shadowRoot.querySelectorAll('canvas').forEach(finish));
  const time = performance.now();
  for (const figure of figures) {
    const context = new OffscreenCanvas(30, 20).getContext('2d', { willReadFrequently: true });
    for (const canvas of figure.shadowRoot.querySelectorAll('canvas'))
      context.drawImage(canvas, 0, 0, 30, 20);
    if (!context.getImageData(0, 0, 30, 20).data.some(Boolean)) throw new Error('A blank figure.');
  }
  return time;
}

/** Runs in the page. A PNG's pixels, at a quarter of its width and height. */
async function pixelsOf(base64) {
  const image = await createImageBitmap(new Blob([Uint8Array.fromBase64(base64)]));
  const [width, height] = [image.width / 4, image.height / 4];
  const context = new OffscreenCanvas(width, height).getContext('2d');
  context.drawImage(image, 0, 0, width, height);
  return [...context.getImageData(0, 0, width, height).data];
}

/** Opens a page in a fresh browser. Gives its time, its picture and its scripts' gzipped bytes. */
async function visit(launch, html) {
  const files = { '/index.html': html, '/torus.glb': glb(torus(3000)) };
  const server = await serve({ folders: { '/': '.' }, files });
  const browser = await launch();
  try {
    const page = await browser.newPage();
    await page.setViewport({ width: 1280, height: 800 });
    // A browser that has just started is still busy with itself.
    await setTimeout(2000);
    await page.goto(server.origin, { waitUntil: 'domcontentloaded' });
    const time = await page.evaluate(firstScreen);
    const scripts = server.requests.filter((path) => /^\/(dist|node_modules)\//.test(path));
    const bytes = scripts.reduce((sum, path) => sum + gzipSync(readFileSync(`.${path}`)).length, 0);
    const pixels = await page.evaluate(pixelsOf, await page.screenshot({ encoding: 'base64' }));
    return { time, picture: Uint8Array.from(pixels), bytes };
  } finally {
    await browser.close();
    server.close();
  }
}

/** Gzipped bytes of script for each figure alone, the four default ones, and one model-viewer. */
export async function* downloads(launch) {
  const alone = Object.fromEntries(TAGS.map((tag) => [tag, `<${tag}></${tag}>`]));
  for (const [who, markup] of Object.entries({ ...alone, ...DEFAULT_PAGES }))
    yield [who, (await visit(launch, pageOf(OUR_SCRIPT, markup))).bytes];
  const theirs = pageOf(MODEL_VIEWER, '<model-viewer src="torus.glb"></model-viewer>');
  yield ['model-viewer', (await visit(launch, theirs)).bytes];
}

// The torus is seen along its axis, where the cut leaves its silhouette as it was.
const OUR_FIGURE = `<section-model src="torus.glb" camera-position="0 0 1.6" plane="z 0.06"></section-model>`;
const THEIR_FIGURE = `<model-viewer src="torus.glb" camera-orbit="0deg 90deg 1.6m" field-of-view="40deg"
  max-camera-orbit="auto auto 2m" max-field-of-view="40deg"></model-viewer>`;

/** Median times to the first screen of 50 figures of one model, as `race` gives its results. */
export async function raceFirstScreen(launch) {
  const entries = [
    { who: 'ours', html: pageOf(OUR_SCRIPT, OUR_FIGURE.repeat(50)), visits: [] },
    { who: 'model-viewer', html: pageOf(MODEL_VIEWER, THEIR_FIGURE.repeat(50)), visits: [] },
    { who: 'bare', html: pageOf(BARE, '<bare-figure></bare-figure>'.repeat(50)), visits: [] },
  ];
  for (let round = 0; round < 5; round++) {
    for (const { html, visits } of entries) visits.push(await visit(launch, html));
  }
  const medians = entries.map(({ visits }) => visits.sort((a, b) => a.time - b.time)[2]);
  return medians.map(({ time, picture }, i) => ({
    who: entries[i].who,
    whole: time,
    agreement:
      entries[i].who === 'bare' ? undefined : agreement(medians[0].picture, picture, sameCoverage),
  }));
}
