// The built script, in whole pages of their own.
import { expect } from '@open-wc/testing';
import { binaryStl } from '../support/models/files.mjs';
import { torus } from '../support/models/meshes.mjs';
import { frames, messageOf } from '../support/figures.js';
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

  it('costs the four default figures 58 kB gzipped or less, all chunks counted', async () => {
    const page = await openPage(
      `${SCRIPT}<stencil-region op="xor"></stencil-region><stencil-outline></stencil-outline><section-cube controls></section-cube><alpha-cube-grid sorted auto-rotate></alpha-cube-grid>`,
    );
    await Promise.all(figuresIn(page).map((element) => element.renderComplete));
    expectColor(shown(figuresIn(page)[0]).at(20 + 142 - 47, 150), [255, 0, 0, 128]);
    let total = 0;
    for (const { name } of page.performance.getEntriesByType('resource')) {
      if (!name.includes('/dist/')) continue;
      const gzipped = (await fetch(name)).body.pipeThrough(new CompressionStream('gzip'));
      total += (await new Response(gzipped).blob()).size;
    }
    expect(total).to.be.within(10_000, 58_000);
  });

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
