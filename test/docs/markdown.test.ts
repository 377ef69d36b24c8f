// What authors write in Markdown, as markdown-it hands it to the page.
import { expect } from '@open-wc/testing';
import { pictureBox } from '../support/figures.js';
import { expectColor } from '../support/pixels.js';
import { expectFiguresDrawn, markdown, openExample } from './support.js';

const FENCE = '```';
const openPost = (text) => openExample(`<article>${markdown.render(text)}</article>`);

describe('a figure in Markdown', () => {
  const SEQUELS = {
    prose: ['The *rest* of the post.', 'em'],
    'a heading': ['## Next\n\nMore.', 'h2'],
    'a code block': [`${FENCE}js\ngl.flush();\n${FENCE}\n\nMore.`, 'pre'],
    'a list': ['- One\n- Two', 'li'],
  };
  for (const [name, [sequel, selector]] of Object.entries(SEQUELS)) {
    it(`shows ${name} that a self-closing tag has swallowed`, async () => {
      const page = await openPost(`Before.\n\n<section-cube />\n\n${sequel}\n`);
      await expectFiguresDrawn(page);
      const cube = page.document.querySelector('section-cube');
      const { top, height } = cube.querySelector(selector).getBoundingClientRect();
      expect(height).to.be.above(0);
      expect(top).to.be.at.least(pictureBox(cube).bottom);
    });
  }

  it('draws both of two self-closing tags, one below the other', async () => {
    const page = await openPost('<section-cube />\n\nBetween.\n\n<stencil-region />\n\nAfter.\n');
    await expectFiguresDrawn(page);
    const [first, second] = ['section-cube', 'stencil-region'].map((tag) =>
      pictureBox(page.document.querySelector(tag)),
    );
    expect(second.top).to.be.above(first.bottom);
    expect(second.height).to.be.closeTo(first.height, 0.1);
  });

  it("runs a lab's fenced code, with blank lines and Markdown's own characters", async () => {
    const page = await openPost(`<div>
<stencil-lab>

${FENCE}js
// Mark the *left* half, where x < 0 && "nothing" else.
glEnable(GL_STENCIL_TEST);
glStencilFunc(GL_ALWAYS, 5, 0xFF);
glStencilOp(GL_KEEP, GL_KEEP, GL_REPLACE);

    color(0, 0, 1);
rect(-1, -1, 0, 1);
${FENCE}

</stencil-lab>
</div>

After.
`);
    await expectFiguresDrawn(page);
    const lab = page.document.querySelector('stencil-lab');
    const [left, right] = [await lab.probe(100, 100), await lab.probe(500, 100)];
    expect([left.stencil, right.stencil]).to.eql([5, 0]);
    expectColor(left.color, [0, 0, 255, 255], 0);
    expect(lab.querySelector('pre').checkVisibility()).to.equal(false);
    expect(page.document.querySelector('article > p').textContent).to.equal('After.');
  });
});
