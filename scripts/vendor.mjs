// Writes a browser build of Google's Draco decoder to src/formats/model/vendor.
// As published, it imports `node:fs`, which stops a user's esbuild or webpack, and its
// WebAssembly is a loose file that each bundler has its own way of finding.
import { writeFileSync } from 'node:fs';
import { fileURLToPath } from 'node:url';
import { build } from 'esbuild';

const root = new URL('../', import.meta.url);

const MODULES = {
  'draco-glue': {
    source: "export { default as create } from 'draco3dgltf/draco_decoder_gltf_nodejs.js';",
    type: '{ create(options: object): Promise<unknown> }',
  },
  'draco-wasm': {
    source: "export { default as base64 } from 'draco3dgltf/draco_decoder_gltf.wasm';",
    type: '{ base64: string }',
  },
};

const withoutNode = {
  name: 'without-node',
  setup({ onResolve, onLoad }) {
    onResolve({ filter: /^node:/ }, ({ path }) => ({ path, namespace: 'empty' }));
    onLoad({ filter: /^/, namespace: 'empty' }, () => ({ contents: '' }));
  },
};

for (const [name, { source, type }] of Object.entries(MODULES)) {
  const { outputFiles } = await build({
    stdin: { contents: source, resolveDir: fileURLToPath(root) },
    bundle: true,
    minify: true,
    write: false,
    target: 'es2022',
    globalName: 'library',
    define: { 'globalThis.process': 'undefined', __dirname: '""', __filename: '""' },
    loader: { '.wasm': 'base64' },
    plugins: [withoutNode],
  });
  const text = `/* eslint-disable */
// @ts-nocheck
/*! Draco, copyright Google LLC, Apache License 2.0. */
// prettier-ignore
const load = (): ${type} => { ${outputFiles[0].text} return library; };
export const vendored = load();
`;
  writeFileSync(new URL(`src/formats/model/vendor/${name}.ts`, root), text);
}
