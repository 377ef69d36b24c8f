import { expect } from '@open-wc/testing';
import {
  control,
  contexts,
  change,
  expectRefusal,
  figure,
  frames,
  messageOf,
  mount,
  recordEvents,
} from '../../support/figures.js';
import { click, drag, hover, seen, sendKeys, touch, emulateScreen } from '../../support/browser.js';
import { expectColor, shown } from '../../support/pixels.js';
import {
  box,
  coats,
  expectCoats,
  expectShapes,
  polygon,
  region,
} from '../../support/flat-oracle.js';

/** At 128 pixels square: the first bar only, the second only, both, neither. */
const PLACES = [
  [48, 100],
  [100, 48],
  [48, 48],
  [100, 100],
];

const bars =
  (op, [dx, dy] = [0, 0], [ex, ey] = [0, 0]) =>
  (x, y) =>
    coats(op, [
      x - dx > 32 && x - dx < 64 && y - dy > 0 && y - dy < 128,
      x - ex > 0 && x - ex < 128 && y - ey > 32 && y - ey < 64,
    ]);

describe('<stencil-region>', () => {
  const REDS = {
    source: [128, 128, 191, 0],
    union: [128, 128, 128, 0],
    difference: [128, 0, 0, 0],
    'reverse-difference': [0, 128, 0, 0],
    xor: [128, 128, 0, 0],
    intersect: [0, 0, 128, 0],
    replace: [0, 128, 128, 0],
  };
  for (const [op, reds] of Object.entries(REDS)) {
    it(`gives the measured colours for ${op}`, async () => {
      const element = await region(undefined, { size: 128, attributes: `op="${op}"` });
      for (const [i, place] of PLACES.entries()) {
        expectColor(shown(element).at(...place), [reds[i], 0, 0], 2, `${place}`);
        const { stencil } = await element.probe(...place);
        expect(stencil).to.equal(op !== 'source' && reds[i] ? 0x80 : 0);
      }
      expectCoats(element, bars(op));
    });
  }

  it('looks the same on black whatever the page, and lets a page through otherwise', async () => {
    const look = async (attributes, page) => {
      const element = await figure(
        `<stencil-region style="width: 100%" ${attributes}></stencil-region>`,
        { width: 128, height: 128, page },
      );
      return seen(element);
    };
    for (const page of ['white', 'black'])
      expectColor((await look('background="black"', page)).at(48, 48), [128, 0, 0]);
    expectColor((await look('', 'white')).at(48, 48), [255, 128, 128]);
    expectColor((await look('op="source"', 'white')).at(48, 48), [255, 64, 64]);
  });

  it('fits and centres the view box', async () => {
    const element = await figure(
      '<stencil-region style="width: 100%" background="black" view-box="32, 32, 128, 128"></stencil-region>',
      { width: 200, height: 64 },
    );
    expectCoats(element, (x, y) => bars('union')(x - 68 + 16, y + 16));
  });

  it('moves operands by their offsets', async () => {
    const element = await region(undefined, { size: 128, attributes: 'op="xor"' });
    element.offsets = [null, [0, 60]];
    await element.renderComplete;
    expectCoats(element, bars('xor', [0, 0], [0, 30]));
    element.offsets = [[1, 'far']];
    await element.renderComplete;
    expect(messageOf(element)).to.include('offsets="1,far"').and.to.include('[x, y]');
  });

  it('refuses invalid values, and recovers', async () => {
    const element = await region();
    await expectRefusal(element, 'op', 'subtract', 'reverse-difference');
    await expectRefusal(element, 'color', 'reddish', 'CSS colour');
    for (const value of ['0 0 10', '0 0 0 10', '0 0 10 -1', 'a b c d', '0 0 1 1 1']) {
      await expectRefusal(element, 'view-box', value, 'minX minY width height');
    }
    element.shapes = 'circle';
    await element.renderComplete;
    expect(messageOf(element)).to.include('shapes="circle"').and.to.include('GeoJSON');
    element.shapes = null;
    await change(element, { src: '/no-such-shapes.svg' });
    expect(messageOf(element)).to.include('/no-such-shapes.svg').and.to.include('404');
    await change(element, { src: null });
    expect(element.error).to.equal(null);
    expectColor(shown(element).at(37, 37), [128, 0, 0]);
  });
});

describe('<stencil-region controls>', () => {
  /** The picture is 128 pixels square. */
  async function withControls(shapes?, attributes = '') {
    const element = await region(shapes, {
      size: 128,
      attributes: `controls op="xor" ${attributes}`,
    });
    element.style.height = `${256 - element.shadowRoot.querySelector('[part~=picture]').clientHeight + 400}px`;
    await element.renderComplete;
    const picture = element.shadowRoot.querySelector('[part~=picture]');
    element.style.height = `${element.clientHeight - picture.clientHeight + 128}px`;
    await element.renderComplete;
    return { element, picture, events: recordEvents(element) };
  }
  const textOf = (element) => element.shadowRoot.querySelector('output').textContent;

  it('lets the reader pick the operation', async () => {
    const { element, events } = await withControls();
    control(element, 'Operation').focus();
    await sendKeys({ press: 'i' });
    await element.renderComplete;
    expect(element.op).to.equal('intersect');
    expect(events).to.deep.equal(['input', 'change']);
    expectCoats(element, bars('intersect'));
    expect(element.shadowRoot.querySelector('[role=img]').ariaLabel).to.include('what all cover');
    await expect(element).to.be.accessible();
  });

  it('drags the shape under the pointer, and nothing from empty space', async () => {
    const { element, events } = await withControls();
    await drag(element, [100, 100], [110, 110]);
    expect(events).to.deep.equal([]);
    await drag(element, [48, 100], [58, 100], [68, 105]);
    await element.renderComplete;
    expectCoats(element, bars('xor', [20, 5]));
    expect(events).to.deep.equal(['input', 'input', 'change']);
    expect(textOf(element)).to.equal('Shape 1 of 2, moved 40, 10');
    expect(element.offsets).to.deep.equal([[40, 10]]);

    await click(control(element, 'Reset'));
    await element.renderComplete;
    expectCoats(element, bars('xor'));
  });

  it('picks through holes, and frames what it will move', async () => {
    const shapes = [polygon(box(40, 40, 30)), polygon(box(10, 10, 100), box(30, 30, 60))];
    const { element, picture } = await withControls(shapes);
    await hover(element, [50, 70]);
    const frame = element.shadowRoot.querySelector('[part=selection]').getBoundingClientRect();
    expect(
      [frame.x, frame.y - picture.getBoundingClientRect().y, frame.width].map(Math.round),
    ).to.deep.equal([40, 58, 30]);
    await drag(element, [50, 70], [80, 60]);
    await element.renderComplete;
    expectShapes(element, [polygon(box(70, 50, 30)), shapes[1]]);
  });

  it('picks and moves by keyboard, keeping its keys from the page', async () => {
    const { element, picture, events } = await withControls();
    const escaped = [];
    element.parentElement.addEventListener('keydown', ({ key }) => escaped.push(key));
    picture.focus();
    for (const press of ['ArrowRight', 'Enter', 'ArrowDown', 'ArrowDown'])
      await sendKeys({ press });
    await element.renderComplete;
    expectCoats(element, bars('xor', [4, 0], [0, 8]));
    expect(textOf(element)).to.equal('Shape 2 of 2, moved 0, 16');
    expect(events).to.have.length(6);
    await sendKeys({ press: 'Home' });
    await element.renderComplete;
    expectCoats(element, bars('xor'));
    expect(escaped).to.deep.equal([]);
  });

  it('drags by a sideways touch, and leaves a vertical one to the page', async () => {
    await emulateScreen({ touch: true });
    const { element } = await withControls();
    await touch(element, [48, 120], [48, 20]);
    expect(element.offsets).to.equal(undefined);
    await touch(element, [48, 100], [96, 100]);
    await element.renderComplete;
    expectCoats(element, bars('xor', [48, 0]));
  });

  it('keeps positions through a lost context and a new parent', async () => {
    const shapes = [polygon(box(10, 10, 40)), polygon(box(60, 60, 40))];
    const { element } = await withControls(shapes);
    await drag(element, [20, 100], [60, 60]);
    for (const gl of contexts) gl.getExtension('WEBGL_lose_context')?.loseContext();
    await frames(3);
    element.remove();
    await frames();
    mount('', { width: 128 }).append(element);
    await element.renderComplete;
    expectShapes(element, [polygon(box(50, 50, 40)), shapes[1]]);
  });
});
