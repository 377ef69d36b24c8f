import { esbuildPlugin } from '@web/dev-server-esbuild';
import { chromeLauncher, defaultReporter } from '@web/test-runner';
import { manualMiddleware } from './test/docs/manual-middleware.mjs';
import { fileServerMiddleware } from './test/models/server-middleware.mjs';
import { launchOptions } from './test/tools/chromium.mjs';
import { pageMiddleware } from './test/tools/page-middleware.mjs';
import { devToolsPlugin, tallyReporter } from './test/tools/runner-plugins.mjs';

export default {
  files: 'test/**/*.test.ts',
  nodeResolve: { exportConditions: ['browser', 'production'] },
  // A hidden tab gets no animation frames, so only one may be open.
  concurrency: 1,
  browsers: [chromeLauncher({ launchOptions: await launchOptions() })],
  middleware: [pageMiddleware, manualMiddleware, fileServerMiddleware],
  plugins: [esbuildPlugin({ ts: true, tsconfig: 'tsconfig.json' }), devToolsPlugin()],
  reporters: [defaultReporter({ reportTestProgress: !!process.stdout.isTTY }), tallyReporter()],
  testFramework: { config: { timeout: 120_000 } },
  browserStartTimeout: 120_000,
  testsStartTimeout: 120_000,
  testsFinishTimeout: 900_000,
};
