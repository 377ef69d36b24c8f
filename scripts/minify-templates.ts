import { transform } from 'lightningcss';
import type { Plugin } from 'vite';
import { parseAst } from 'vite';

/** Without targets, fallback declarations would be dropped as overridden. */
const targets = { chrome: 122 << 16, firefox: 128 << 16, safari: 18 << 16 };

const MINIFIERS: Record<string, (text: string) => string> = {
  css: (text) =>
    `${transform({ filename: '', code: Buffer.from(text), minify: true, targets }).code}`,
  glsl: (text) =>
    text
      .replace(/\/\/.*/g, '')
      .split(/^\s*(#.*)$/m)
      .map((part, i) =>
        i % 2
          ? `\n${part}\n`
          : part
              .replace(/\s+/g, ' ')
              .replace(/ ?([^\w .]) ?(?![+-])/g, '$1')
              .trim(),
      )
      .join('')
      .replace(/\n+/g, '\n'),
  html: (text) => text.replace(/\s*\n\s*/g, ' '),
};

/** Minifies the text of css, glsl and html templates, which a JavaScript minifier leaves alone. */
export function minifyTemplates(): Plugin {
  return {
    name: 'minify-templates',
    apply: 'build',
    enforce: 'pre',
    transform: {
      filter: { id: /\/src\/.*\.ts$/, code: /\b(css|glsl|html)`/ },
      handler(code) {
        const edits: [start: number, end: number, text: string][] = [];
        JSON.stringify(parseAst(code, { lang: 'ts' }), (_, node) => {
          const minify = node?.type === 'TaggedTemplateExpression' && MINIFIERS[node.tag.name];
          // Only HTML can be minified a piece at a time.
          if (minify && (node.tag.name === 'html' || node.quasi.quasis.length === 1)) {
            for (const { start, value } of node.quasi.quasis) {
              const at = code.indexOf(value.raw, start);
              edits.push([at, at + value.raw.length, minify(value.raw)]);
            }
          }
          return typeof node === 'bigint' ? null : node;
        });
        for (const [start, end, text] of edits.sort((a, b) => b[0] - a[0])) {
          code = code.slice(0, start) + text + code.slice(end);
        }
        return { code, map: null };
      },
    },
  };
}
