import { expect } from '@open-wc/testing';
import fc from 'fast-check';
import '../../../src/figures/cutter/element.js';
import { DabSpacer } from '../../../src/figures/cutter/technique.js';
import { slowWork } from '../../../src/webgl/waiting.js';
import {
  click,
  devTools,
  drag,
  emulateScreen,
  hover,
  onPicture,
  tapButton,
  touch,
} from '../../support/browser.js';
import { change, contexts, control, expectRefusal, figure, frames } from '../../support/figures.js';
import { canvasOf, mount, recordEvents, until } from '../../support/figures.js';
import {
  compareWithOracle,
  expectColor,
  isNear,
  shareDifferent,
  shown,
} from '../../support/pixels.js';
import { choose, expectAccessible, press, recordKeys } from '../../support/controls.js';
import { pngOf } from '../../support/png.js';

const LAYER = [0, 0, 255, 255];
const HOLE = [0, 0, 0, 0];

/** A blue layer on black, 240 by 160 without controls, with a brush 20 across. */
const cutter = (attributes = '', options = {}) =>
  figure(
    `<blend-cutter ${attributes} destination="blue" background="black" brush-size="20"></blend-cutter>`,
    options,
  );

const pictureOf = (element) => element.shadowRoot.querySelector('[part~=picture]');
const colorAt = async (element, x, y) => (await element.probe(x, y)).color;

/** Moves the mouse off the picture, so that the brush is not drawn on it. */
async function leave(element) {
  await hover(element, [700, 500]);
  await element.renderComplete;
}

function distanceTo([x, y], [ax, ay], [bx, by]) {
  const [dx, dy] = [bx - ax, by - ay];
  const along = Math.min(
    1,
    Math.max(0, ((x - ax) * dx + (y - ay) * dy) / (dx * dx + dy * dy) || 0),
  );
  return Math.hypot(x - ax - along * dx, y - ay - along * dy);
}

const isWithin = (paths, radius, x, y) =>
  paths.some((path) =>
    path.some((point, i) => distanceTo([x, y], point, path[i + 1] ?? point) < radius),
  );

/** The canvas has holes within `radius` of these paths, and nowhere else. */
function expectHoles(element, paths, radius = 10) {
  const { compared, wrong } = compareWithOracle(
    shown(element),
    (x, y) => isWithin(paths, radius, x, y),
    (pixel, hole) => isNear(pixel, [0, 0, hole ? 0 : 255]),
    { margin: 1.5, stride: 2 },
  );
  expect(wrong.slice(0, 3)).to.eql([]);
  expect(compared.true > 10).to.equal(paths.length > 0);
}

const ZIGZAG = [
  [30, 40],
  [120, 120],
  [200, 30],
];

afterEach(() => scrollTo(0, 0));

describe("<blend-cutter>'s brushes", () => {
  it('hard: cuts discs at `cuts`, y down', async () => {
    const element = await cutter('cuts="0.25 0.25, 0.75 0.5"');
    expectHoles(element, [[[60, 40]], [[180, 80]]]);
    element.cuts = [[0.5, 0.75]];
    await element.renderComplete;
    expectHoles(element, [[[120, 120]]]);
  });

  it('soft: erases less and less towards its rim', async () => {
    const element = await cutter('cuts="0.5 0.5" brush="soft" brush-size="80"');
    const picture = shown(element);
    const blues = [0, 10, 20, 30, 41].map((x) => picture.at(120 + x, 80)[2]);
    expect([blues[0], blues[4]]).to.eql([0, 255]);
    blues.slice(1).forEach((blue, i) => expect(blue).to.be.above(blues[i] + 20));
  });

  it("image: erases by its alpha alone, with desktop OpenGL's results", async () => {
    const brush = await pngOf(Array(3).fill([0, 128, 255].map((alpha) => [255, 0, 0, alpha])));
    const element = await cutter(
      `cuts="0.5 0.5" brush="${brush}" brush-size="60" destination="rgb(51 153 102 / 0.8)"`,
    );
    expectColor(await colorAt(element, 100, 80), [51, 153, 102, 204], 0);
    expectColor(await colorAt(element, 120, 80), [25, 76, 51, 102]);
    expectColor(await colorAt(element, 140, 80), HOLE, 0);
  });

  it('are measured in CSS pixels', async () => {
    await emulateScreen({ pixelRatio: 2 });
    expectHoles(await cutter('cuts="0.5 0.5"'), [[[240, 160]]], 20);
  });

  it('are blended over the layer as the cursor, which leaves no mark', async () => {
    const element = await cutter();
    const events = recordEvents(element);
    await hover(element, [60, 60]);
    expectColor(await colorAt(element, 60, 60), [115, 115, 255, 255]);
    expect(await colorAt(element, 72, 60)).to.eql(LAYER);
    await leave(element);
    expectHoles(element, []);
    expect(events).to.eql([]);
  });

  it('are refused when invalid, as the other settings are, and the holes stay', async () => {
    const element = await cutter();
    await drag(element, [60, 60]);
    await expectRefusal(element, 'brush', 'fluffy', 'hard, soft');
    await expectRefusal(element, 'brush-size', '0', '1 to 1000');
    await expectRefusal(element, 'destination', 'photo.png', 'url(...)');
    for (const cuts of ['0.5', '120 80', 'a b'])
      await expectRefusal(element, 'cuts', cuts, 'pairs');
    await change(element, { brush: 'url(/test/missing.png)' });
    expect(element.error).to.include('missing.png').and.to.include('404');
    await change(element, { brush: null });
    await leave(element);
    expectHoles(element, [[[60, 60]]]);
  });
});

describe('<blend-cutter> erases', () => {
  it('along a drag of the mouse', async () => {
    const element = await cutter();
    const events = recordEvents(element);
    await drag(element, ...ZIGZAG);
    await leave(element);
    expectHoles(element, [ZIGZAG]);
    expect(await colorAt(element, 120, 120)).to.eql(HOLE);
    expect(events.join()).to.match(/^(input,)+change$/);
  });

  it('along a stroke of a pen', async () => {
    const element = await cutter();
    const pen = (type, point, buttons) => {
      const [x, y] = onPicture(element, point);
      const state = { pointerType: 'pen', button: 'left', clickCount: 1, force: buttons / 2 };
      return devTools('Input.dispatchMouseEvent', { type, x, y, buttons, ...state });
    };
    await pen('mousePressed', ZIGZAG[0], 1);
    await pen('mouseMoved', ZIGZAG[1], 1);
    await pen('mouseReleased', ZIGZAG[1], 0);
    await pen('mouseMoved', [700, 500], 0);
    await leave(element);
    expectHoles(element, [ZIGZAG.slice(0, 2)]);
  });

  it('along a sideways touch, and a vertical one only when asked to', async () => {
    await emulateScreen({ touch: true });
    const element = await cutter();
    mount('<div style="height: 2000px"></div>');
    const [across, upward] = [
      [
        [30, 30],
        [150, 40],
      ],
      [
        [200, 150],
        [200, 50],
      ],
    ];
    await touch(element, ...across);
    await touch(element, ...upward);
    await until(() => scrollY > 0);
    scrollTo(0, 0);
    await element.renderComplete;
    expectHoles(element, [across]);

    await touch(element, [60, 120]);
    await tapButton(element, 'Drag freely');
    await touch(element, ...upward);
    await element.renderComplete;
    expect(scrollY).to.equal(0);
    expectHoles(element, [across, [[60, 120]], upward]);
  });

  it('by keys, which the page does not get', async () => {
    const element = await cutter();
    const keys = recordKeys(element);
    pictureOf(element).focus();
    await press(
      ' ',
      ...Array(4).fill('ArrowUp'),
      ...Array(3).fill('Shift+ArrowRight'),
      ...Array(3).fill('ArrowRight'),
      'Enter',
      'Control+z',
      'Escape',
    );
    await element.renderComplete;
    const line = [
      [120, 40],
      [150, 40],
    ];
    expectHoles(element, [[[120, 80]], line]);
    expect(keys).to.eql([]);
  });
});

describe('<blend-cutter controls>', () => {
  it('undoes a stroke at a time, and resets to `cuts`', async () => {
    const element = await cutter('controls cuts="0 0"');
    const corner = [[0, 0]];
    const second = ZIGZAG.map(([x, y]) => [x, y + 50]);
    expect(control(element, 'Undo').ariaDisabled).to.equal('true');
    await drag(element, ...ZIGZAG);
    await drag(element, ...second);
    const events = recordEvents(element);
    await click(control(element, 'Undo'));
    await element.renderComplete;
    expectHoles(element, [corner, ZIGZAG]);
    await click(control(element, 'Reset'));
    await element.renderComplete;
    expectHoles(element, [corner]);

    expect(events).to.eql(['input', 'change', 'input', 'change']);
    await drag(element, ...second);
    events.length = 0;
    element.reset();
    await leave(element);
    expectHoles(element, [corner]);
    expect(events).to.eql([]);
  });

  it('changes the brush for later strokes only', async () => {
    const element = await cutter('controls cuts="0 0"');
    await drag(element, [60, 60]);
    await choose(element, control(element, 'Brush'), 'soft');
    await choose(element, control(element, 'Size'), 60);
    await leave(element);
    expect(element).to.include({ brush: 'soft', brushSize: 60 });
    expectHoles(element, [[[0, 0]], [[60, 60]]]);
    await drag(element, [160, 100]);
    await leave(element);
    expect((await colorAt(element, 178, 100))[3]).to.be.within(60, 200);
  });

  it('fits 320 pixels and passes axe, in light and dark', () =>
    expectAccessible('<blend-cutter controls></blend-cutter>'));
});

describe("<blend-cutter>'s holes", () => {
  it('survive resizing, a lost context, scrolling away and a move', async () => {
    const element = await cutter();
    await drag(element, ...ZIGZAG);
    await leave(element);
    const expectDoubled = () => expectHoles(element, [ZIGZAG.map(([x, y]) => [2 * x, 2 * y])], 20);
    const canvas = () => element.shadowRoot.querySelector('canvas');

    element.parentElement.style.width = '480px';
    await until(() => canvas().width === 480);
    expectDoubled();

    const lost = canvas();
    for (const gl of contexts) gl.getExtension('WEBGL_lose_context')?.loseContext();
    await until(() => canvas() !== lost);
    expectDoubled();

    mount('<div style="height: 9000px"></div>');
    scrollTo(0, 8000);
    await frames(4);
    scrollTo(0, 0);
    await frames(4);
    expectDoubled();

    const parent = element.parentElement;
    element.remove();
    await frames();
    parent.append(element);
    await element.renderComplete;
    expectDoubled();
  });

  it('can be read from `cuts` and given to another cutter', async () => {
    const element = await cutter();
    await drag(element, ...ZIGZAG);
    await leave(element);
    expectHoles(await cutter(`cuts="${element.cuts}"`), [ZIGZAG]);
  });

  it('are the same for one quick move as for many slow ones', async () => {
    const element = await cutter('brush="soft"');
    await drag(element, [20, 80], [220, 80]);
    await leave(element);
    const quick = shown(element);
    expect(quick.at(120, 87)[2]).to.be.within(20, 235);

    element.reset();
    const stops = [21, 22, 29, 60, 61, 133, 140, 199, 220];
    await drag(element, [20, 80], ...stops.map((x) => [x, 80]));
    await leave(element);
    expect(shown(element).data.every((value, i) => value === quick.data[i])).to.equal(true);
  });

  it('leave the rest of a picture as it was, even when the stroke runs off it', async () => {
    const element = await figure(
      '<blend-cutter brush-size="20" background="black"></blend-cutter>',
    );
    const before = shown(element);
    const path = [
      [100, 60],
      [100, 400],
      [200, 400],
      [200, 100],
    ];
    await drag(element, ...path);
    await leave(element);
    const after = shown(element);
    const { compared, wrong } = compareWithOracle(
      { ...after, at: (x, y) => [...after.at(x, y), ...before.at(x, y)] },
      (x, y) => isWithin([path], 10, x, y),
      (both, hole) => isNear(both, hole ? [0, 0, 0] : both.slice(4), 0),
      { margin: 1.5 },
    );
    expect(wrong.slice(0, 3)).to.eql([]);
    expect(compared.true).to.be.above(2000);
  });

  it('are evenly spaced wherever a line is split', () => {
    fc.assert(
      fc.property(fc.array(fc.integer({ min: 0, max: 1000 })), (stops) => {
        const spacer = new DabSpacer([0, 0], 25);
        const places = [...stops.sort((a, b) => a - b), 1000].flatMap((t) =>
          spacer.lineTo([0.6 * t, 0.8 * t]),
        );
        expect(places).to.have.length(40);
        places.forEach(([x, y], i) => expectColor([x, y], [15 * (i + 1), 20 * (i + 1)], 1e-6));
      }),
      { seed: 3 },
    );
  });

  it('are drawn again only where they change, through bakes, undos and a new background', async () => {
    const place = fc.tuple(fc.integer({ min: 0, max: 239 }), fc.integer({ min: 0, max: 159 }));
    const action = fc.oneof(
      { arbitrary: fc.array(place, { minLength: 2, maxLength: 4 }), weight: 3 },
      fc.constantFrom('Undo', 'background'),
    );
    const { prototype } = WebGL2RenderingContext;
    const { scissor } = prototype;
    const areas = [];
    prototype.scissor = function (x, y, width, height) {
      areas.push(width * height);
      scissor.call(this, x, y, width, height);
    };
    const undone = [ZIGZAG, 'background', ZIGZAG.map(([x, y]) => [x, y + 10]), 'Undo', 'Undo'];
    const check = async (actions) => {
      const element = await cutter();
      const paths = [];
      for (const each of actions) {
        if (each === 'Undo') {
          await press('Control+z');
          paths.pop();
        } else if (each === 'background') {
          await change(element, { background: 'red' });
          await change(element, { background: 'black' });
        } else await drag(element, ...paths[paths.push(each) - 1]);
        await leave(element);
        // Where random strokes nearly meet, the slivers are too fine for the arithmetic.
        if (actions === undone) expectHoles(element, paths);
        const whole = await figure(await element.toMarkup());
        expect(shareDifferent(shown(element), shown(whole))).to.equal(0);
        whole.parentElement.remove();
      }
      element.remove();
    };
    try {
      const actions = fc.array(action, { minLength: 5, maxLength: 6 });
      await fc.assert(fc.asyncProperty(actions, check), {
        examples: [[undone]],
        seed: 7,
        numRuns: 3,
        endOnFailure: true,
        includeErrorInReport: true,
      });
    } finally {
      prototype.scissor = scissor;
    }
    expect(areas).to.include(20 * 20);
  });

  it('cost a frame few quads, after 10,000 dabs as after 10', async () => {
    const { prototype } = WebGL2RenderingContext;
    const { drawArrays } = prototype;
    const quads = new Map();

    /** The most quads that any frame of a stroke of 80 dabs takes. */
    async function worstFrame(count) {
      const cuts = Array.from({ length: count }, (_, i) => [(i % 97) / 97, 0]);
      const element = await cutter('antialias="off"', { properties: { cuts } });
      pictureOf(element).focus();
      let worst = 0;
      for (let i = 0; i < 20; i++) {
        quads.clear();
        await press(i < 10 ? 'Shift+ArrowRight' : 'Shift+ArrowLeft');
        await element.renderComplete;
        worst = Math.max(worst, quads.get(canvasOf(element)));
        // While a bake is under way, the rest of the stroke would gather.
        await frames(3);
        while (slowWork) await slowWork;
      }
      expect(await colorAt(element, 200, 80)).to.eql(HOLE);
      expect(await colorAt(element, 10, 2)).to.eql(HOLE);
      element.remove();
      return worst;
    }

    prototype.drawArrays = function (...args) {
      quads.set(this.canvas, (quads.get(this.canvas) ?? 0) + args[2] / 6);
      drawArrays.apply(this, args);
    };
    try {
      const [few, many] = [await worstFrame(10), await worstFrame(10_000)];
      expect(few).to.be.within(4, 60);
      expect(many).to.be.closeTo(few, 20);
    } finally {
      prototype.drawArrays = drawArrays;
    }
  });
});
