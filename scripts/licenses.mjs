// Vite lists the licences of what it takes from node_modules. This adds those of vendor.mjs.
import { appendFileSync, readFileSync } from 'node:fs';

const read = (path) => readFileSync(`node_modules/${path}`, 'utf8').trim();

const TEXTS = {
  '@gltf-transform/core': read('@gltf-transform/core/LICENSE.md'),
  'property-graph': read('property-graph/LICENSE'),
  // Draco's package only names the Apache License 2.0. TypeScript's has the text.
  draco3dgltf: `Copyright The Draco Authors.\n\n${read('typescript/LICENSE.txt')}`,
};

for (const [name, text] of Object.entries(TEXTS)) {
  const { version, license } = JSON.parse(read(`${name}/package.json`));
  appendFileSync(
    'dist/cdn/third-party-licenses.md',
    `\n## ${name} - ${version} (${license})\n\n${text}\n`,
  );
}
