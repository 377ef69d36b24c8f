// The first script of every page that a test opens in a frame.
window.problems = [];
addEventListener(
  'error',
  (event) => event.target === window && window.problems.push(event.message),
);
addEventListener(
  'error',
  ({ target }) =>
    target.matches?.('script, link, img') &&
    window.problems.push(`No ${target.src ?? target.href}`),
  true,
);
addEventListener('unhandledrejection', ({ reason }) => window.problems.push(`${reason}`));
addEventListener('securitypolicyviolation', (event) =>
  window.problems.push(`${event.violatedDirective} ${event.blockedURI}`),
);
console.error = (...parts) => window.problems.push(parts.join(' '));
