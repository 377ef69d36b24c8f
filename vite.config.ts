import { readFileSync } from 'node:fs';
import { defineConfig, type Plugin, type UserConfig } from 'vite';
import { siteConfig } from './demo/site-config.ts';
import { inlineRuntime } from './scripts/inline-runtime.ts';
import { minifyTemplates } from './scripts/minify-templates.ts';

const stylesheet: Plugin = {
  name: 'stylesheet',
  generateBundle() {
    this.emitFile({
      type: 'asset',
      fileName: 'gl-figures.css',
      source: readFileSync('src/gl-figures.css'),
    });
  },
};

/** The script for plain pages, with its lazy chunks beside it. */
const cdn: UserConfig = {
  base: './',
  plugins: [minifyTemplates(), inlineRuntime, stylesheet],
  worker: { format: 'es' },
  build: {
    outDir: 'dist/cdn',
    assetsDir: '',
    license: { fileName: 'third-party-licenses.md' },
    lib: { entry: { 'gl-figures': 'src/cdn.ts' }, formats: ['es'] },
    target: 'es2022',
    rolldownOptions: {
      preserveEntrySignatures: 'strict',
      output: {
        minify: true,
        hashCharacters: 'hex',
        chunkFileNames: '[name]-[hash:6].js',
        comments: { annotation: false },
        // Chunks import this one and never the entry, which a page may load with a ?query.
        codeSplitting: {
          groups: [
            { name: 'core', tags: ['$initial'] },
            // Small modules that go together. Apart, each would wait for the one before.
            { name: 'geometry', test: /(geometry-file|section\/scene|weld|triangle)\.ts/ },
          ],
        },
      },
    },
  },
};

export default defineConfig(({ mode }) => (mode === 'demo' ? siteConfig : cdn));
