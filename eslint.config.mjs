import js from '@eslint/js';
import lit from 'eslint-plugin-lit';
import wc from 'eslint-plugin-wc';
import globals from 'globals';
import typescript from 'typescript-eslint';

/** Which folders of `src/` each folder may import. See docs/architecture.md. */
const MAY_IMPORT = {
  geometry: [],
  pipeline: ['geometry'],
  techniques: ['pipeline', 'geometry'],
  formats: ['geometry'],
  webgl: ['pipeline', 'geometry'],
  inspector: ['webgl', 'techniques', 'pipeline', 'geometry'],
  elements: ['inspector', 'webgl', 'formats', 'techniques', 'pipeline', 'geometry'],
};

const importDirection = Object.entries(MAY_IMPORT).map(([folder, allowed]) => {
  const forbidden = Object.keys(MAY_IMPORT).filter((name) => ![folder, ...allowed].includes(name));
  const paths = [...forbidden.map((name) => `${name}\\x2F`), 'index\\.js'];
  return {
    files: [`src/${folder}/**`],
    rules: {
      // A selector, because no-restricted-imports does not see import().
      'no-restricted-syntax': [
        'error',
        {
          selector: `[source.value=/^(\\.\\.\\x2F)+(${paths.join('|')})/]`,
          message: `${folder}/ may import ${allowed.join(', ') || 'nothing'} of ours.`,
        },
      ],
    },
  };
});

export default typescript.config(
  { ignores: ['dist', 'dist-demo'] },
  js.configs.recommended,
  typescript.configs.recommended,
  { languageOptions: { globals: { ...globals.browser, ...globals.node, ...globals.mocha } } },
  {
    files: ['src/**'],
    extends: [lit.configs['flat/recommended'], wc.configs['flat/recommended']],
    rules: { 'no-eval': 'error', 'no-new-func': 'error', eqeqeq: ['error', 'smart'] },
  },
  ...importDirection,
  // Chai's property assertions are bare expressions.
  { files: ['test/**'], rules: { '@typescript-eslint/no-unused-expressions': 'off' } },
);
