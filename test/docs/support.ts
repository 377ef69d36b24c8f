import { expect } from '@open-wc/testing';
import MarkdownIt from 'markdown-it';
import { frames } from '../support/figures.js';
import { openPage, SCRIPT } from '../support/pages.js';
import { pixelsOf } from '../support/pixels.js';

export const markdown = new MarkdownIt({ html: true, typographer: true });

const BUNDLER_NAMES = { imports: { 'gl-figures': '/dist/cdn/gl-figures.js' } };
const HEAD = `<script type="importmap">${JSON.stringify(BUNDLER_NAMES)}</script>
<base href="/demo/public/files/">${SCRIPT}`;

/** Opens markup with the built script, in the folder of the demo's sample files. */
export function openExample(markup) {
  const local = markup.replace(/(src|href)="[^"]*(gl-figures\.(js|css))"/g, '$1="/dist/cdn/$2"');
  return openPage(HEAD + local, { width: 640 });
}

/** Every custom element, so that a misspelt tag is found too. */
export const figuresIn = (root) =>
  [...root.querySelectorAll('*')].filter(({ localName }) => localName.includes('-'));

const GLOBAL_ATTRIBUTE = /^(id|class|style|title|hidden|(aria|data)-.*)$/;

/** Each figure is one of ours, has only attributes that it knows, and draws something. */
export async function expectFiguresDrawn(page) {
  for (const element of figuresIn(page.document)) {
    const tag = element.cloneNode().outerHTML;
    expect(element.matches(':defined'), `${tag} is defined`).to.equal(true);
    await element.renderComplete;
    expect(element.error, tag).to.equal(null);
    const unknown = element
      .getAttributeNames()
      .filter((name) => !element.constructor.observedAttributes.includes(name))
      .filter((name) => !GLOBAL_ATTRIBUTE.test(name));
    expect(unknown, `unknown attributes of ${tag}`).to.eql([]);

    element.background = 'transparent';
    const { data } = pixelsOf(await createImageBitmap(await element.toBlob()));
    expect(data.some(Boolean), `${tag} draws something`).to.equal(true);
  }
  await frames();
  expect(page.problems).to.eql([]);
}
