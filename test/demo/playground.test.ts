import { expect } from '@open-wc/testing';
import { binaryStl } from '../support/models/files.mjs';
import { torus } from '../support/models/meshes.mjs';
import { control, TAGS, until } from '../support/figures.js';
import { OTHER_ORIGIN } from '../support/pages.js';
import { expectColor } from '../support/pixels.js';
import { expectWellBehaved, figuresIn, FOLDER, openSitePage } from './site.js';
import { pictureOf, shareDifferent } from './site.js';

async function openPlayground(hash = '') {
  const page = await openSitePage('playground.html');
  const find = (selector) => page.document.querySelector(selector);
  const enter = (input, value) => {
    if (input.type === 'checkbox') input.checked = value;
    else input.value = value;
    for (const type of ['input', 'change'])
      input.dispatchEvent(new page.Event(type, { bubbles: true }));
  };
  const playground = {
    page,
    find,
    enter,
    figure: () => figuresIn(page.document)[0],
    markup: () => find('.listing code').textContent.split('\n')[1],
    pick: (tag) => find(`[value=${tag}]`).click(),
    set: (name, value) => enter(find(`#field-${name}`), value),
    copied(label) {
      let text;
      page.navigator.clipboard.writeText = async (given) => (text = given);
      [...page.document.querySelectorAll('button')]
        .find((each) => each.textContent === label)
        .click();
      return text;
    },
    follow(link) {
      page.location.hash = link;
      return new Promise((resolve) => page.addEventListener('hashchange', resolve));
    },
    drop(name, contents) {
      const dataTransfer = new page.DataTransfer();
      dataTransfer.items.add(new page.File([contents], name));
      page.dispatchEvent(new page.DragEvent('drop', { dataTransfer, cancelable: true }));
    },
  };
  if (hash) await playground.follow(hash);
  await playground.figure().renderComplete;
  return playground;
}

/** Pastes the shown markup beside the running figure, and compares their pictures. */
async function expectMarkupRuns({ figure, markup }) {
  const running = await pictureOf(figure());
  figure().insertAdjacentHTML('afterend', markup());
  const pasted = figure().nextElementSibling;
  expect(shareDifferent(await pictureOf(pasted), running), markup()).to.be.below(0.001);
  pasted.remove();
}

describe('the playground', () => {
  it('offers every attribute of every element, and markup that makes the same picture', async () => {
    const playground = await openPlayground();
    const { page, pick, figure } = playground;
    for (const tag of TAGS) {
      pick(tag);
      expect(figure().localName).to.equal(tag);
      const labels = [...page.document.querySelectorAll('.field label')];
      expect(labels.map((label) => label.textContent)).to.have.members([
        ...figure().constructor.observedAttributes,
      ]);
      await expectMarkupRuns(playground);
      expectWellBehaved(page);
    }
  });

  it('passes fields to the figure and the markup, and recovers from a bad value', async () => {
    const { set, figure, markup, copied } = await openPlayground('element=stencil-region');
    set('op', 'intersect');
    set('color', 'nonsense');
    await figure().renderComplete;
    expect(figure().error).to.include('nonsense');
    set('color', 'rgb(0 0 255)');
    const { at, width, height } = await pictureOf(figure());
    // The default bars cross 3/8 of the way along a centred square.
    expectColor(at(width / 2 - height / 8, (height * 3) / 8), [0, 0, 255, 255]);
    expectColor(at(width / 2 - height / 8, (height * 7) / 8), [0, 0, 0, 0]);
    set('op', '');
    set('controls', true);
    expect(markup()).to.equal('<stencil-region color="rgb(0 0 255)" controls></stencil-region>');
    expect(copied('Copy markup'))
      .to.match(/^<script .*\n/)
      .and.to.include(markup());
  });

  it("follows the figure's own controls and camera", async () => {
    const playground = await openPlayground();
    const { page, find, enter, pick, set, figure, markup } = playground;
    pick('section-cube');
    await figure().renderComplete;
    enter(control(figure(), 'Method'), 'parity');
    control(figure(), 'Hatch').click();
    const picture = figure().shadowRoot.querySelector('[part~=picture]');
    picture.dispatchEvent(new page.KeyboardEvent('keydown', { key: 'ArrowLeft' }));
    await until(() => /method="parity"/.test(markup()) && /camera-position=/.test(markup()));
    expect(find('#field-method').value).to.equal('parity');
    expect(find('#field-hatch').checked).to.equal(true);
    await expectMarkupRuns(playground);
    set('hatch', false);
    expect(figure().hatch).to.equal(false);
    expect(markup()).not.to.include('hatch');
  });

  it('restores a copied link', async () => {
    const playground = await openPlayground('element=stencil-lab');
    playground.set('code', '// "a" & <b>\n\ncolor(0, 1, 0);\ncover();');
    await expectMarkupRuns(playground);
    const link = new URL(playground.copied('Copy link'));
    expect(link.href).to.include(`${FOLDER}playground.html`);

    const other = await openSitePage(`playground.html?watched${link.hash}`);
    const [restored] = figuresIn(other.document);
    expectColor((await pictureOf(restored)).at(5, 5), [0, 255, 0, 255]);
    expect(other.document.querySelector('.listing').textContent).to.include(playground.markup());
  });

  it('takes only known elements, their attributes and sample files from a link', async () => {
    const { page, find, follow, figure, markup } = await openPlayground();
    const html = '"><img src="x.png">';
    for (const link of [
      {
        element: 'stencil-region',
        alt: html,
        onclick: 'go()',
        style: 'color:red',
        innerHTML: html,
      },
      { element: 'stencil-region', alt: html, src: `${OTHER_ORIGIN}/dist-demo/files/logo.svg` },
      {
        element: 'blend-cutter',
        alt: html,
        brush: `URL(${OTHER_ORIGIN}/dist-demo/files/brush.png)`,
      },
    ]) {
      await follow(`${new URLSearchParams(link)}`);
      await figure().renderComplete;
      const [pasted, ...rest] = new DOMParser().parseFromString(markup(), 'text/html').body
        .children;
      expect([pasted.localName, ...pasted.getAttributeNames(), ...rest]).to.eql([
        link.element,
        'alt',
      ]);
      expect([figure().alt, pasted.getAttribute('alt')]).to.eql([html, html]);
      expect(find('.message').textContent).to.include('ignored');
      expect(find('main img')).to.equal(null);
    }
    await follow('element=iframe&src=files/logo.svg');
    expect(find('iframe')).to.equal(null);
    expect(find('.message').textContent).to.include('no element');
    await follow('element=stencil-region&src=files/logo.svg');
    expect([figure().src, find('.message').textContent]).to.eql(['files/logo.svg', '']);
    expectWellBehaved(page);
  });

  it('draws dropped files without sending them anywhere', async () => {
    const { page, find, drop, set, figure, markup, copied } = await openPlayground();
    drop(
      'left half.svg',
      '<svg xmlns="http://www.w3.org/2000/svg" viewBox="0 0 3 2"><path d="M0 0h1.5v2H0z"/></svg>',
    );
    set('color', 'blue');
    const { at, width, height } = await pictureOf(figure());
    expectColor(at(width * 0.4, height / 2), [0, 0, 255, 255]);
    expectColor(at(width * 0.6, height / 2), [0, 0, 0, 0]);
    expect(markup()).to.include('<stencil-region src="left%20half.svg"');
    expect(new URL(copied('Copy link')).hash).not.to.match(/src|blob/);
    expect(find('.actions').textContent).to.include('A link leaves out src');

    drop('ring.STL', binaryStl(torus(400)));
    await pictureOf(figure());
    expect(markup()).to.include('<section-model src="ring.STL"');

    drop('broken.glb', 'glTF');
    await figure().renderComplete;
    expect(figure().error).to.include('broken.glb');

    drop('notes.txt', 'Hello');
    expect(find('.message').textContent).to.include('notes.txt').and.to.include('stl');
    const requests = page.performance.getEntriesByType('resource').map(({ name }) => name);
    expect(requests.filter((name) => /half|ring\.|broken|notes/.test(name))).to.eql([]);
    expectWellBehaved(page);
  });
});
