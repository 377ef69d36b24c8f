// The same tests in Debian's firefox-esr, or in the Firefox at FIREFOX_PATH.
import { chromeLauncher } from '@web/test-runner';
import puppeteer from 'puppeteer-core';
import { runnerConfig } from './runner-config.mjs';

const done = () => ({});

/** The DevTools commands that Firefox can follow. Each gives nothing for what it cannot do. */
const COMMANDS = {
  'Page.captureScreenshot': async (page) => ({
    data: await page.screenshot({ encoding: 'base64' }),
  }),
  'Emulation.setDeviceMetricsOverride': (page, { width, height, deviceScaleFactor }) =>
    page.setViewport({ width, height, deviceScaleFactor }).then(done),
  'Emulation.setTouchEmulationEnabled': (_, { enabled }) => !enabled && done(),
  'Emulation.setEmulatedMedia': (_, { media, features }) => !media && !features.length && done(),
};

const devTools = {
  name: 'devtools',
  async executeCommand({ command, payload, session }) {
    if (command !== 'devtools') return undefined;
    const page = session.browser.getPage(session.id);
    return (await COMMANDS[payload.method]?.(page, payload.params)) || { unsupported: true };
  },
};

export default runnerConfig(
  chromeLauncher({
    puppeteer,
    launchOptions: {
      browser: 'firefox',
      executablePath: process.env.FIREFOX_PATH ?? '/usr/bin/firefox-esr',
      // On Linux, its WebGL needs a display.
      headless: false,
    },
  }),
  devTools,
);
