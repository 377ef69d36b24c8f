// Scrolling through an article of mixed figures with panels, beside the last release.
import { execSync } from 'node:child_process';
import { existsSync, mkdirSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { setTimeout } from 'node:timers/promises';
import { glb } from '../support/models/files.mjs';
import { torus } from '../support/models/meshes.mjs';
import { serve } from '../tools/serve.mjs';

const RELEASE = '0193842';
/** Milliseconds. The part of a task past this blocks the reader. */
const LONG_TASK = 50;

/** Only what the release understands too. */
const FIGURES = [
  '<stencil-region op="xor" controls inspect></stencil-region>',
  '<stencil-lab preset="outline" view="color stencil" controls></stencil-lab>',
  '<stencil-outline shape="torus" controls></stencil-outline>',
  '<section-cube view="color stencil" controls inspect></section-cube>',
  '<section-model src="torus.glb" hatch inspect></section-model>',
  '<blend-explorer preset="over" controls></blend-explorer>',
  '<blend-explorer preset="multiply"></blend-explorer>',
  '<blend-cutter cuts="0.3 0.4" controls></blend-cutter>',
  '<alpha-cube-grid sorted controls inspect></alpha-cube-grid>',
  '<section-model view="depth" controls></section-model>',
];

const ARTICLE = `<!doctype html>
<link rel="stylesheet" href="/figures/gl-figures.css" />
<script type="module" src="/figures/gl-figures.js"></script>
<style>body { max-width: 700px; margin: auto } p { height: 300px }</style>
${FIGURES.map((figure) => `<p>Some prose.</p>${figure}`).join('')}<p></p>`;

/** The release's script, which is built from the repository's history the first time. */
function releaseFolder() {
  const folder = join(tmpdir(), `gl-figures-${RELEASE}`);
  if (!existsSync(`${folder}/dist/cdn`)) {
    mkdirSync(folder, { recursive: true });
    execSync(`git archive ${RELEASE} | tar -x -C "${folder}"`);
    execSync('npm ci --ignore-scripts && npm run build', { cwd: folder });
  }
  return `${folder}/dist/cdn`;
}

/** Runs in the page, before its own scripts. */
function recordTasks() {
  window.tasks = [];
  window.contextTimes = [];
  new PerformanceObserver((list) => window.tasks.push(...list.getEntries())).observe({
    type: 'longtask',
  });
  const { getContext } = HTMLCanvasElement.prototype;
  HTMLCanvasElement.prototype.getContext = function (type, ...options) {
    const start = performance.now();
    const context = getContext.call(this, type, ...options);
    if (type === 'webgl2') window.contextTimes.push([start, performance.now()]);
    return context;
  };
}

/** Runs in the page. It stays with each figure until that has drawn itself, and half a second more. */
async function scrollThrough() {
  const pause = (milliseconds) =>
    new Promise((resolve) => window.setTimeout(resolve, milliseconds));
  for (const figure of document.querySelectorAll('body > :not(p, style)')) {
    while (
      figure.getBoundingClientRect().top > 60 &&
      scrollY + innerHeight < document.body.offsetHeight
    ) {
      scrollBy(0, 50);
      await pause(30);
    }
    while (!figure.shadowRoot?.querySelector('[part~=picture] canvas')) await pause(30);
    await pause(500);
    if (figure.error) throw new Error(figure.error);
  }
  await pause(1000);
  return window.tasks.map(({ startTime, duration }) => ({
    duration,
    onContexts: window.contextTimes
      .filter(([start]) => start >= startTime && start < startTime + duration)
      .reduce((sum, [start, end]) => sum + end - start, 0),
  }));
}

async function openArticle(browser, folder) {
  const files = { '/index.html': ARTICLE, '/torus.glb': glb(torus(3000)) };
  const server = await serve({ folders: { '/figures/': folder }, files });
  const page = await browser.newPage();
  await page.setViewport({ width: 900, height: 800, deviceScaleFactor: 2 });
  await page.evaluateOnNewDocument(recordTasks);
  // A browser that has just started is still busy with itself.
  await setTimeout(2000);
  return { page, server };
}

async function visit(launch, folder) {
  const browser = await launch();
  const { page, server } = await openArticle(browser, folder);
  try {
    await page.goto(server.origin);
    const tasks = await page.evaluate(scrollThrough);
    return {
      whole: tasks.reduce((sum, { duration }) => sum + duration - LONG_TASK, 0),
      main: Math.max(0, ...tasks.map(({ duration, onContexts }) => duration - onContexts)),
    };
  } finally {
    await browser.close();
    server.close();
  }
}

/** Medians of the blocking time, as `whole`, and of the longest task without its new contexts, as `main`. */
export async function raceScrolling(launch) {
  const entries = [
    { who: 'ours', folder: 'dist/cdn', visits: [] },
    { who: RELEASE, folder: releaseFolder(), visits: [] },
  ];
  for (let round = 0; round < 3; round++)
    for (const { folder, visits } of entries) visits.push(await visit(launch, folder));
  const median = (visits, key) => visits.map((each) => each[key]).sort((a, b) => a - b)[1];
  return entries.map(({ who, visits }) => ({
    who,
    whole: median(visits, 'whole'),
    main: median(visits, 'main'),
  }));
}
