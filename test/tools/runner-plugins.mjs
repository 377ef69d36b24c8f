/** Lets a test send DevTools commands to its own page: screenshots, touches, emulation. */
export function devToolsPlugin() {
  const clients = new WeakMap();
  return {
    name: 'devtools',
    async executeCommand({ command, payload, session }) {
      if (command !== 'devtools') return undefined;
      const page = session.browser.getPage(session.id);
      if (!clients.has(page)) clients.set(page, await page.createCDPSession());
      return clients.get(page).send(payload.method, payload.params);
    },
  };
}

/** Ends the run with `N passed, N failed`. A file that fails to load counts as one failure. */
export function tallyReporter() {
  const testsOf = (suite) => (suite ? [...suite.tests, ...suite.suites.flatMap(testsOf)] : []);
  return {
    stop({ sessions }) {
      const tests = sessions.flatMap((session) => testsOf(session.testResults));
      const passed = tests.filter((test) => test.passed).length;
      const failed = tests.filter((test) => !test.passed && !test.skipped).length;
      const broken = sessions.filter((session) => session.errors.length).length;
      const skipped = tests.filter((test) => test.skipped).length;
      const tally = `${passed} passed, ${failed + broken} failed`;
      process.once('exit', () => console.log(skipped ? `${skipped} skipped\n${tally}` : tally));
    },
  };
}
