import { chromeLauncher } from '@web/test-runner';
import { launchOptions } from './test/tools/chromium.mjs';
import { runnerConfig } from './test/tools/runner-config.mjs';
import { devToolsPlugin } from './test/tools/runner-plugins.mjs';

export default runnerConfig(
  chromeLauncher({ launchOptions: await launchOptions() }),
  devToolsPlugin(),
);
