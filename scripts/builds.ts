// What Vite builds for the package, by mode.
import type { UserConfig } from 'vite';
import { BUILD_HASH, buildHash } from './build-hash.ts';
import { chunkLoading, CORE } from './chunk-loading.ts';
import { copiedFiles, filesIn, samples } from './copied-files.ts';
import { dracoLicense, LICENSES, licensesInScript } from './licenses.ts';
import { forAnyPage, withoutDraco } from './standalone.ts';
import { emitStylesheet } from './stylesheet.ts';
import { tightTemplates } from './tight-templates.ts';

/** Modules that several chunks share, gathered by subject where each would be a tiny chunk. */
const GROUPS = [
  // Chunks import this one and never the entry, which a page may load with a ?query.
  { name: CORE, tags: ['$initial' as const] },
  { name: 'locale', test: /\/text\/locale\.ts/ },
  { name: 'camera', test: /\/(geometry|scene)\/camera\.ts|\/(cube|light)\.ts/ },
  { name: 'fill', test: /\/fill\/(fit|pieces|plan|stencil)|\/shape\.ts/ },
  { name: 'cut', test: /\/(cut-solid|cut|sift|cap)\.ts/ },
  { name: 'jobs', test: /\/(weld|triangle|topology)\.ts/ },
  { name: 'solids', test: /\/(built-in-solids|measure-cluster)\.ts/ },
  { name: 'panels', test: /\/refused-blend\.ts|\/guard\.js/ },
  { name: 'buffers', test: /\/(read-buffers|layer|layout|numbers)\.ts/ },
];

const COMMON = { target: 'es2022', license: { fileName: LICENSES } };
const MINIFIED = { minify: true, comments: { annotation: false } };

/** A module with its lazy chunks beside it. */
const chunked = (
  outDir: string,
  entry: Record<string, string>,
  ownFiles: NonNullable<UserConfig['plugins']>[number],
): UserConfig => ({
  base: './',
  plugins: [tightTemplates, chunkLoading, buildHash, dracoLicense, ownFiles],
  worker: { format: 'es' },
  build: {
    ...COMMON,
    outDir,
    assetsDir: '',
    lib: { entry, formats: ['es'] },
    rolldownOptions: {
      preserveEntrySignatures: 'strict',
      optimization: { inlineConst: true },
      output: {
        ...MINIFIED,
        chunkFileNames: `[name]-${BUILD_HASH}.js`,
        codeSplitting: { groups: GROUPS },
      },
    },
  },
});

export const BUILDS = {
  /** The script for plain pages. */
  cdn: chunked('dist/cdn', { 'gl-figures': 'src/cdn.ts' }, emitStylesheet),

  /** It takes the place of what tsc has put there, and has the samples, which links may name. */
  embed: chunked(
    'dist/embed',
    { embed: 'src/embed/main.ts' },
    copiedFiles(() => ({
      ...filesIn('src/embed', '', ['index.html', 'embed.css']),
      ...samples('files/'),
    })),
  ),

  /** One classic script, since a page opened from disk may load no module. */
  standalone: {
    plugins: [tightTemplates, withoutDraco, forAnyPage, licensesInScript],
    build: {
      ...COMMON,
      outDir: 'dist',
      emptyOutDir: false,
      lib: {
        entry: 'src/cdn.ts',
        formats: ['iife'],
        // Vite asks for one, but a script with no exports makes no global.
        name: 'glFigures',
        fileName: () => 'gl-figures.standalone.js',
      },
      rolldownOptions: { output: { ...MINIFIED, strict: true } },
    },
  },
} satisfies Record<string, UserConfig>;
