import { expect } from '@open-wc/testing';
import '../../src/index.js';
import { nextTask } from '../../src/util/time-slicing.js';
import { devTools, drag, hover, screenshot } from '../support/browser.js';
import { sendMouse } from '@web/test-runner-commands';
import {
  canvasOf,
  change,
  contexts,
  figure,
  frames,
  mount,
  pictureBox,
  TAGS,
  until,
} from '../support/figures.js';
import { expectColor, isNear, shown } from '../support/pixels.js';

const colorOf = (i) => [40 + ((i * 37) % 200), 40 + ((i * 91) % 200), 40 + ((i * 53) % 200)];
const square = (i) =>
  `<stencil-outline shape="square" color="rgb(${colorOf(i)})"></stencil-outline>`;
const gridOf = (columns, markup) =>
  mount(
    `<div style="display: grid; grid-template-columns: repeat(${columns}, 1fr)">${markup.join('')}</div>`,
    { width: 780 },
  ).firstElementChild;
const range = (length) => Array.from({ length }, (_, i) => i);
const liveContexts = () => [...contexts].filter((gl) => !gl.isContextLost());
const isLive = (element) => liveContexts().some((gl) => gl.canvas === canvasOf(element));
function isOnScreen(element) {
  const { top, bottom } = element.getBoundingClientRect();
  return bottom >= 0 && top <= innerHeight;
}
const loseAll = () =>
  liveContexts().forEach((gl) => gl.getExtension('WEBGL_lose_context').loseContext());

/** Waits, without asking any figure to draw, until each one on screen shows its own colour. */
async function expectAllSeen(figures, colorAt = colorOf) {
  let missing;
  for (let attempt = 0; attempt < 30 && missing?.length !== 0; attempt++) {
    const page = await screenshot();
    missing = figures.flatMap((element, i) => {
      const { x, y, width, height } = element.getBoundingClientRect();
      const isOnScreen = y + height / 2 > 0 && y + height / 2 < page.height;
      return isOnScreen && !isNear(page.at(x + width / 2, y + height / 2), colorAt(i)) ? [i] : [];
    });
  }
  expect(missing, 'figures without their colour').to.eql([]);
}

/** Replaces a method until the end of the test, calling `before` ahead of the real one. */
const undo = [];
function spy(target, name, before) {
  const real = target[name];
  target[name] = function (...args) {
    before.apply(this, args);
    return real.apply(this, args);
  };
  undo.push(() => (target[name] = real));
}

afterEach(() => {
  undo
    .splice(0)
    .reverse()
    .forEach((restore) => restore());
  scrollTo(0, 0);
});

describe('many figures', () => {
  it('have their boxes at once, and are built in turn over several tasks', async () => {
    const figures = [
      ...mount('<stencil-outline scale="big"></stencil-outline>'.repeat(500)).children,
    ];
    await nextTask();
    const last = figures.at(-1);
    expect([last.offsetWidth, last.offsetHeight, last.error]).to.eql([240, 160, null]);
    await last.updateComplete;
    expect(figures.filter(({ error }) => !error?.includes('scale="big"'))).to.eql([]);
  });

  it("shows 48 at once, all live, with 6 contexts, and the page's own 10 survive", async () => {
    const own = range(10).map(() => document.createElement('canvas').getContext('webgl2'));
    const figures = [...gridOf(8, range(48).map(square)).children];
    await expectAllSeen(figures);
    figures.forEach((element, i) => (element.color = `rgb(${colorOf(i + 100)})`));
    await expectAllSeen(figures, (i) => colorOf(i + 100));
    expect(own.some((gl) => gl.isContextLost())).to.equal(false);
    expect(liveContexts().length - own.length).to.be.at.most(6);
    own.forEach((gl) => gl.getExtension('WEBGL_lose_context').loseContext());
  });

  it('scrolls 200 down and back, with none blank and every live canvas on screen', async () => {
    const figures = [...gridOf(2, range(200).map(square)).children];
    await expectAllSeen(figures);
    expect(canvasOf(figures[150]), 'a canvas far off screen').to.equal(null);
    for (const top of [2600, 9100, 25480, 9100, 0]) {
      scrollTo(0, top);
      await expectAllSeen(figures);
      await until(() => figures.filter(isOnScreen).filter(isLive).length === 5);
    }
    expect(liveContexts().length).to.be.at.most(6);
  });

  it('gives a canvas to the figure being handled', async () => {
    const figures = [
      ...gridOf(
        4,
        range(12).map(() => '<section-cube controls style="height: 190px"></section-cube>'),
      ).children,
    ];
    await Promise.all(figures.map((element) => element.renderComplete));
    const copy = figures.find((element) => !isLive(element));
    await drag(copy, [40, 20], [90, 30]);
    await until(() => isLive(copy));
    expect(figures.every(canvasOf)).to.equal(true);
  });

  it('fetches nothing far off screen, until it comes near', async () => {
    const fetched = [];
    spy(window, 'fetch', (url) => fetched.push(`${url}`));
    const markup = ['section-model', 'stencil-outline', 'stencil-region', 'stencil-lab'].map(
      (tag) => `<${tag} src="/far-${tag}"></${tag}>`,
    );
    markup.push(
      '<blend-explorer source="url(/far-a)"></blend-explorer>',
      '<blend-cutter destination="url(/far-b)"></blend-cutter>',
    );
    mount(`<div style="height: 4000px"></div>${markup.join('')}`, { width: 90 });
    await new Promise((resolve) => setTimeout(resolve, 600));
    expect(fetched).to.eql([]);
    scrollTo(0, 4000);
    await until(() => fetched.length === 6);
  });

  it('runs no frame callback while idle, or for a turning figure off screen', async () => {
    const container = gridOf(
      4,
      TAGS.map((tag) => `<${tag}></${tag}>`),
    );
    const turning = mount(
      '<div style="height: 4000px"></div><alpha-cube-grid auto-rotate></alpha-cube-grid>',
    ).lastElementChild;
    await Promise.all([...container.children, turning].map((element) => element.renderComplete));
    await frames(10);
    let requests = 0;
    spy(window, 'requestAnimationFrame', () => requests++);
    await new Promise((resolve) => setTimeout(resolve, 300));
    expect(requests).to.equal(0);
    turning.scrollIntoView();
    await new Promise((resolve) => setTimeout(resolve, 1000));
    expect(requests).to.be.above(0);
  });

  it('keeps a broken figure to itself', async () => {
    const broken = [
      '<alpha-cube-grid count="9999"></alpha-cube-grid>',
      '<section-model src="/missing.stl"></section-model>',
      '<stencil-lab code="nonsense("></stencil-lab>',
    ];
    const [good, ...bad] = gridOf(4, [square(0), ...broken]).children;
    await Promise.all(bad.map((element) => element.renderComplete));
    expect(bad.every((element) => element.error)).to.equal(true);
    await expectAllSeen([good]);
  });

  it("carries no state from a lab's last masks to the next figure on its canvas", async () => {
    loseAll();
    const lab = await figure(
      '<stencil-lab code="cover(); colorMask(0, 0, 0, 0); depthMask(false); stencilMask(0); enable(CULL_FACE); cullFace(FRONT); cover()"></stencil-lab>',
    );
    const canvas = canvasOf(lab);
    lab.remove();
    const next = await figure('<section-cube></section-cube>');
    expect(canvasOf(next) === canvas).to.equal(true);
    expectColor(shown(next).at(120, 80), [255, 0, 0, 255]);
    expectColor(shown(next).at(2, 2), [0, 0, 0, 0]);
  });
});

describe('a lost context', () => {
  for (const tag of TAGS) {
    it(`is replaced under <${tag}>, which also survives a move`, async () => {
      const element = await figure(`<${tag}></${tag}>`);
      const before = shown(element).data.join();
      loseAll();
      await until(() => isLive(element));
      expect(shown(element).data.join() === before).to.equal(true);
      mount('').append(element);
      await element.renderComplete;
      expect(shown(element).data.join() === before).to.equal(true);
    });
  }

  it('during start-up still gives the picture', async () => {
    loseAll();
    let lost = false;
    spy(WebGL2RenderingContext.prototype, 'linkProgram', () => lost || ((lost = true), loseAll()));
    const element = await figure(square(1));
    expect([lost, element.error]).to.eql([true, null]);
    expectColor(shown(element).at(120, 80), colorOf(1));
  });

  it('during a drag loses nothing that the reader set', async () => {
    const element = await figure(
      '<alpha-cube-grid controls count="1" alpha="1" camera-position="0 0 4"></alpha-cube-grid>',
      { width: 400 },
    );
    await hover(element, [100, 100]);
    await sendMouse({ type: 'down' });
    await hover(element, [200, 100]);
    loseAll();
    await frames();
    await hover(element, [296, 100]);
    await sendMouse({ type: 'up' });
    element.remove();
    await frames();
    mount('', { width: 400 }).append(element);
    await change(element, { alpha: '1.0' });
    expectColor(shown(element).at(200, pictureBox(element).height / 2), [0, 255, 255]);
  });
});

describe('adding and removing', () => {
  it('500 times leaves GL objects, listeners and the heap flat', async function () {
    this.timeout(400_000);
    let glObjects = 0;
    for (const kind of ['Buffer', 'Texture', 'Framebuffer', 'Renderbuffer', 'Program']) {
      spy(WebGL2RenderingContext.prototype, `create${kind}`, () => glObjects++);
      spy(WebGL2RenderingContext.prototype, `delete${kind}`, () => glObjects--);
    }
    const container = mount(square(0), { width: 60 });
    const cycles = async (count) => {
      for (let i = 0; i < count; i++) {
        const element = document.createElement(TAGS[i % 8]);
        element.style.height = '400px';
        if (i % 40 >= 32) Object.assign(element, { controls: true, inspect: true, sync: 'shared' });
        container.append(element);
        await element.renderComplete;
        element.remove();
      }
      await frames(5);
      for (let i = 0; i < 3; i++) await devTools('HeapProfiler.collectGarbage');
      const { nodes, jsEventListeners } = await devTools('Memory.getDOMCounters');
      const { usedSize } = await devTools('Runtime.getHeapUsage');
      return { glObjects, nodes, jsEventListeners, usedSize };
    };
    const before = await cycles(80);
    const after = await cycles(520);
    expect(after.glObjects - before.glObjects, 'GL objects').to.be.below(10);
    expect(after.jsEventListeners - before.jsEventListeners, 'listeners').to.be.below(40);
    expect(after.nodes - before.nodes, 'nodes').to.be.below(500);
    expect(after.usedSize - before.usedSize, 'heap').to.be.below(2e6);
  });
});
