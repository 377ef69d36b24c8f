import { readdirSync, readFileSync } from 'node:fs';

/** Serves the text of the README and of each page in docs/, by path, as /manual.json. */
export function manualMiddleware(context, next) {
  if (context.path !== '/manual.json') return next();
  const paths = [...readdirSync('.'), ...readdirSync('docs').map((name) => `docs/${name}`)];
  context.body = Object.fromEntries(
    paths.filter((path) => path.endsWith('.md')).map((path) => [path, readFileSync(path, 'utf8')]),
  );
}
