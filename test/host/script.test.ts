// The built script, in whole pages of their own.
import { expect } from '@open-wc/testing';
import { binaryStl } from '../support/models/files.mjs';
import { torus } from '../support/models/meshes.mjs';
import { DEFAULT_PAGES } from '../support/default-pages.js';
import { frames, messageOf, TAGS, until } from '../support/figures.js';
import { addScript, every, figuresIn, openPage } from '../support/pages.js';
import { OTHER_ORIGIN, SCRIPT, STYLESHEET } from '../support/pages.js';
import { expectColor, shown } from '../support/pixels.js';

async function expectAllDrawn(page) {
  for (const element of figuresIn(page)) {
    await element.renderComplete;
    expect(element.error, element.localName).to.equal(null);
    await element.probe(5, 5);
  }
  expectColor(
    (await page.document.querySelector('section-cube').probe(142, 95)).color,
    [255, 0, 0, 255],
  );
  await frames();
  expect(page.problems).to.eql([]);
}

const entriesOf = (page) =>
  page.performance.getEntriesByType('resource').filter(({ name }) => name.includes('/dist/'));
const fetchedBy = (page) => entriesOf(page).map(({ name }) => name);

describe('the script', () => {
  it("works under default-src 'self', with controls and the inspector", async () => {
    await expectAllDrawn(
      await openPage(`${STYLESHEET}${SCRIPT}${every('controls inspect')}`, {
        policy: "default-src 'self'",
      }),
    );
  });

  it('works from another origin, lazy chunks included', async () => {
    const page = await openPage(
      `<script type="module" src="${OTHER_ORIGIN}/dist/cdn/gl-figures.js"></script>${every('inspect')}`,
    );
    const model = page.document.querySelector('section-model');
    model.src = URL.createObjectURL(new Blob([binaryStl(torus(400))]));
    await expectAllDrawn(page);
  });

  it('can be included twice, with a query and from two origins', async () => {
    const scripts = [
      '/dist/cdn/gl-figures.js?v=2',
      '/dist/cdn/gl-figures.js',
      `${OTHER_ORIGIN}/dist/cdn/gl-figures.js`,
    ];
    await expectAllDrawn(
      await openPage(
        scripts.map((src) => `<script type="module" src="${src}"></script>`).join('') +
          every('inspect'),
      ),
    );
  });

  for (const [who, markup] of Object.entries(DEFAULT_PAGES)) {
    const limit = who === 'all four' ? 62 : 41;
    it(`costs ${who} at most ${limit} kB gzipped, all chunks counted`, async () => {
      const page = await openPage(SCRIPT + markup);
      for (const element of figuresIn(page)) {
        await element.renderComplete;
        expect(shown(element).data.some(Boolean)).to.equal(true);
      }
      let total = 0;
      for (const url of fetchedBy(page)) {
        const gzipped = (await fetch(url)).body.pipeThrough(new CompressionStream('gzip'));
        total += (await new Response(gzipped).blob()).size;
      }
      expect(total).to.be.within(10_000, limit * 1000);
    });
  }

  it('defines every tag with its real settings before any scene has come', async () => {
    const page = await openPage(SCRIPT);
    expect(fetchedBy(page)).to.have.length(2);
    const made = (tag, properties) => Object.assign(page.document.createElement(tag), properties);
    const explorer = made('blend-explorer', { srcFactor: 'gl.ONE', premultiply: 'false' });
    expect(explorer).to.include({ srcFactor: 'ONE', premultiply: false, equation: 'FUNC_ADD' });
    expect(made('blend-cutter', { brush: ' SOFT' })).to.include({ brush: 'soft', brushSize: 48 });
    expect(made('stencil-lab')).to.include({ preset: 'default-value', background: 'checker' });
  });

  for (const tag of TAGS) {
    it(`asks for the scene of a <${tag}> as soon as one is made`, async () => {
      const page = await openPage(SCRIPT);
      page.document.createElement(tag);
      await until(() => fetchedBy(page).length > 2);
    });

    it(`fetches all that <${tag} controls inspect> needs in one round`, async () => {
      // At an address of its own, so that nothing comes from a cache.
      const script = SCRIPT.replace('/dist/', `/slow/${tag}/dist/`);
      const page = await openPage(`${script}<${tag} controls inspect></${tag}>`);
      await figuresIn(page)[0].renderComplete;
      const [, , ...chunks] = entriesOf(page);
      const firstEnd = Math.min(...chunks.map(({ responseEnd }) => responseEnd));
      expect(chunks).to.have.length.above(2);
      expect(chunks.filter(({ startTime }) => startTime > firstEnd).map(({ name }) => name)).to.eql(
        [],
      );
    });
  }

  it('leaves the fallback to show where scripts do not run', async () => {
    const page = await openPage(`${STYLESHEET}${SCRIPT}${every('', '<p>A still.</p>')}`, {
      scripts: false,
    });
    for (const element of figuresIn(page)) {
      expect(element.shadowRoot).to.equal(null);
      expect(element.firstChild.offsetHeight).to.be.above(0);
    }
  });

  it('shows the fallback and a short message without WebGL2', async () => {
    const page = await openPage(every('controls', '<p>A still.</p>'));
    page.HTMLCanvasElement.prototype.getContext = () => null;
    await addScript(page);
    for (const element of figuresIn(page)) {
      await element.renderComplete;
      expect(messageOf(element), element.localName).to.include('WebGL2');
      expect(element.firstChild.checkVisibility()).to.equal(true);
    }
  });
});
