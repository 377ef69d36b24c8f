// The author's layer and the reader's, as a page's script sees them.
import { expect } from '@open-wc/testing';
import fc from 'fast-check';
import { SettingStore } from '../../src/host/settings/store.js';
import { numberFrom, withDefault } from '../../src/host/settings/values.js';
import '../../src/index.js';
import { click, drag } from '../support/browser.js';
import { choose } from '../support/controls.js';
import { change, control, figure, mount, recordEvents } from '../support/figures.js';
import { expectColor, shown } from '../support/pixels.js';

describe('the store', () => {
  it("gives the last value set by anyone, and the author's own once the reader's is taken back", () => {
    const action = fc.tuple(fc.constantFrom('write', 'edit', 'revert'), fc.nat(3));
    const check = (actions) => {
      const store = new SettingStore({ size: withDefault(numberFrom(0, 9), 9) }, () => {});
      let [authors, readers] = [9, undefined];
      for (const [name, value] of actions) {
        store[name]('size', value);
        if (name === 'edit') readers = value;
        else if (name === 'revert') readers = undefined;
        else if (value !== readers) [authors, readers] = [value, undefined];
        expect(store.parse()).to.eql([{ size: readers ?? authors }, { size: authors }]);
      }
    };
    fc.assert(fc.property(fc.array(action), check), { seed: 1 });
  });
});

describe("the reader's changes", () => {
  it('can still be reset when the page hands each one back, as a framework does', async () => {
    const lab = await figure('<stencil-lab controls code="cover()"></stencil-lab>');
    lab.addEventListener('input', () => Object.assign(lab, { code: lab.code }));
    await choose(lab, lab.shadowRoot.querySelector('textarea'), 'cube()');
    expect(lab.code).to.equal('cube()');
    await click(control(lab, 'Reset'));
    expect(lab.code).to.equal('cover()');
  });

  it('stay when the page sets the same cuts again, and go when it sets others', async () => {
    const cutter = await figure('<blend-cutter cuts="0 0" brush-size="20"></blend-cutter>');
    const alpha = async () =>
      (await cutter.probe(120, 80)).history.findLast(({ name }) => name !== 'cursor').colorAfter[3];
    await drag(cutter, [120, 80]);
    cutter.cuts = [[0, 0]];
    expect(await alpha()).to.equal(0);
    expect(cutter.cuts).to.equal('0 0, 0.5 0.5');
    cutter.cuts = '1 1';
    expect(cutter.cuts).to.equal('1 1');
    expect(await alpha()).to.equal(255);
  });

  it("give way to the author's offsets, without events, when the shapes are others", async () => {
    const offsets = [[0, 5]];
    const region = await figure('<stencil-region controls></stencil-region>', {
      properties: { offsets },
    });
    await drag(region, [90, 200], [120, 200]);
    expect(region.offsets[0][0]).to.be.above(0);
    const events = recordEvents(region);
    region.innerHTML = '<svg><rect width="9" height="9"/></svg>';
    await region.renderComplete;
    expect(region.offsets).to.equal(offsets);
    expect(events).to.eql([]);
  });

  it('fire no event where they leave every value as it was', async () => {
    const grid = await figure('<alpha-cube-grid controls></alpha-cube-grid>');
    const events = recordEvents(grid);
    await drag(grid, [100, 50]);
    await choose(grid, control(grid, 'Sort by'), 'distance');
    expect(events).to.eql([]);
  });
});

describe('a figure that is off the page', () => {
  it('reads its children anew for each picture', async () => {
    const lab = document.createElement('stencil-lab');
    for (const [code, color] of [
      ['cover()', [255, 255, 255]],
      ['color(0, 1, 0) cover()', [0, 255, 0]],
    ]) {
      lab.textContent = code;
      expectColor((await lab.probe(1, 1)).color, color);
    }
  });
});

describe('synced figures', () => {
  const cube = (attributes = '') =>
    `<alpha-cube-grid count="1" alpha="1" sync="pair" controls ${attributes}></alpha-cube-grid>`;
  const middleOf = async (element) => {
    await element.renderComplete;
    return shown(element).at(120, shown(element).height / 2);
  };

  it('each hold the whole camera, and only the one that is dragged fires events', async () => {
    const [first, second] = mount(cube('camera-position="0 0 4" fov="30"') + cube()).children;
    expectColor(await middleOf(second), [255, 0, 0]);
    expect(second).to.include({ cameraPosition: '0 0 4', fov: 30 });
    const targets = new Set();
    first.parentElement.addEventListener('input', ({ target }) => targets.add(target));
    await drag(first, [20, 60], [216, 60]);
    await choose(second, control(second, 'Sort by'), 'distance');
    expect(second.cameraPosition).to.equal(first.cameraPosition).and.not.to.equal('0 0 4');
    expect([...targets]).to.eql([first]);
  });

  it('keep a wrong value to the figure that has it', async () => {
    const [first, second] = mount(cube('camera-position="0 0 4"') + cube()).children;
    await middleOf(second);
    for (const wrong of ['1 2', '0 0 0']) {
      await change(first, { 'camera-position': wrong });
      expectColor(await middleOf(second), [255, 0, 0]);
      expect([!!first.error, second.error]).to.eql([true, null]);
    }
  });

  it("follow a script's quick changes to the last", async () => {
    const [first, second] = mount(cube() + cube()).children;
    await middleOf(second);
    for (const position of ['0 0 4', '0 4 0', '4 0 0']) {
      first.cameraPosition = position;
      await Promise.resolve();
    }
    expectColor(await middleOf(second), [0, 255, 0]);
    expect([first.cameraPosition, second.cameraPosition]).to.eql(['4 0 0', '4 0 0']);
  });
});
