import type { Plugin } from 'vite';

const RUNTIME_IMPORT = /^import \{ \w+ as __exportAll \} from "\.\/rolldown-runtime[^"]+";$/m;

const EXPORT_ALL = `const __exportAll = (getters) =>
  Object.defineProperties({}, Object.fromEntries(
    Object.entries(getters).map(([name, get]) => [name, { get, enumerable: true }])));`;

/**
 * The bundler keeps its one helper in a chunk of its own, which costs a reader a round trip before
 * any other chunk can run. This writes the helper where it is used.
 */
export const inlineRuntime: Plugin = {
  name: 'inline-runtime',
  renderChunk: (code) => code.replace(RUNTIME_IMPORT, EXPORT_ALL),
  generateBundle(_, bundle) {
    const codes = Object.values(bundle).map((file) => (file.type === 'chunk' ? file.code : ''));
    if (codes.some((code) => code.includes('./rolldown-runtime'))) return;
    for (const name in bundle) if (name.startsWith('rolldown-runtime')) delete bundle[name];
  },
};
