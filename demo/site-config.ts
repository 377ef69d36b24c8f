import type { UserConfig } from 'vite';

/** How Vite serves and builds the demo site. */
export const siteConfig: UserConfig = {
  root: 'demo',
  base: './',
  build: { outDir: '../dist-demo', emptyOutDir: true },
};
