// The rows that need whole pages: the download, and the first screen of a long article.
import { readFileSync } from 'node:fs';
import { setTimeout } from 'node:timers/promises';
import { gzipSync } from 'node:zlib';
import { glb } from '../models/files.mjs';
import { torus } from '../models/meshes.mjs';
import { serve } from '../tools/serve.mjs';

const OUR_SCRIPT = '/dist/cdn/gl-figures.js';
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

/** Opens a page in a fresh browser. Gives its time and the gzipped bytes of its scripts. */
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
    return { time, bytes };
  } finally {
    await browser.close();
    server.close();
  }
}

/** Gzipped bytes of script for the four default figures, and for one model-viewer. */
export async function downloads(launch) {
  const four = `<stencil-region op="xor"></stencil-region><stencil-outline></stencil-outline>
<section-cube controls></section-cube><alpha-cube-grid sorted auto-rotate></alpha-cube-grid>`;
  const one = '<model-viewer src="torus.glb"></model-viewer>';
  return {
    ours: (await visit(launch, pageOf(OUR_SCRIPT, four))).bytes,
    modelViewer: (await visit(launch, pageOf(MODEL_VIEWER, one))).bytes,
  };
}

/** Median times to the first screen of 50 figures of one model, as `race` gives its results. */
export async function raceFirstScreen(launch) {
  const fifty = (script, tag) => pageOf(script, `<${tag} src="torus.glb"></${tag}>`.repeat(50));
  const entries = [
    { who: 'ours', html: fifty(OUR_SCRIPT, 'section-model'), times: [] },
    { who: 'model-viewer', html: fifty(MODEL_VIEWER, 'model-viewer'), times: [] },
  ];
  for (let round = 0; round < 3; round++) {
    for (const { html, times } of entries) times.push((await visit(launch, html)).time);
  }
  return entries.map(({ who, times }) => ({ who, whole: times.sort((a, b) => a - b)[1] }));
}
