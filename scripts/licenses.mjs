// Vite lists the licences of what it takes from node_modules. This adds that of vendor.mjs's Draco.
import { appendFileSync, readFileSync } from 'node:fs';

const read = (path) => readFileSync(`node_modules/${path}`, 'utf8').trim();

const { name, version, license } = JSON.parse(read('draco3dgltf/package.json'));
// Draco's package only names the Apache License 2.0. TypeScript's has the text.
const text = `Copyright The Draco Authors.\n\n${read('typescript/LICENSE.txt')}`;
appendFileSync(
  'dist/cdn/third-party-licenses.md',
  `\n## ${name} - ${version} (${license})\n\n${text}\n`,
);
