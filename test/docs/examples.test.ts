// Every `html` and `markdown` example in the README and docs/.
import { expect } from '@open-wc/testing';
import { expectFiguresDrawn, figuresIn, markdown, openExample } from './support.js';

const manual = await (await fetch('/manual.json')).json();
const examples = Object.entries(manual).flatMap(([path, text]) =>
  markdown
    .parse(text, {})
    .filter(({ type, info }) => type === 'fence' && /^(html|md|markdown)$/.test(info))
    .map(({ info, content, map }) => ({ place: `${path}:${map[0] + 1}`, info, content })),
);

const figuresOf = (markup) =>
  figuresIn(new DOMParser().parseFromString(markup, 'text/html')).map((each) => each.outerHTML);

describe('the examples in the manual', () => {
  it('are found', () => {
    expect(examples.flatMap(({ content }) => figuresOf(content))).not.to.be.empty;
  });

  for (const { place, info, content } of examples) {
    const markup = info === 'html' ? content : markdown.render(content);
    it(`${place} draws`, async () => expectFiguresDrawn(await openExample(markup)));

    if (info !== 'html') continue;
    it(`${place} can be pasted into Markdown`, () => {
      const post = markdown.render(`Before.\n\n${content}\nAfter.\n`);
      expect(figuresOf(post)).to.eql(figuresOf(content));
    });
  }
});
