import { readFile } from 'node:fs/promises';
import { extname, join, normalize } from 'node:path';
import { setTimeout } from 'node:timers/promises';

/** Milliseconds for an answer under /slow/<name>/, so that one round of requests ends before the next. */
const LATENCY = 300;

const WATCHER = '<script src="/test/support/watch-problems.js"></script>';

/**
 * Serves the builds untouched, as a CDN would, and the pages that tests open in frames: see
 * test/support/pages.ts.
 */
export async function pageMiddleware(context, next) {
  const { query } = context;
  const path = context.path.replace(/^\/slow\/[\w-]+\//, '/');
  if (path !== context.path) await setTimeout(LATENCY);
  if (path === '/page.html') {
    context.body = `<!doctype html><meta charset="utf-8"><body>${query.markup}`;
  } else if (/^\/dist(-demo)?\//.test(path)) {
    context.body = await readFile(join('.', normalize(path)));
  } else return next();

  context.type = extname(path);
  context.set('access-control-allow-origin', '*');
  if (query.policy) context.set('content-security-policy', query.policy);
  if ('watched' in query)
    context.body = `${context.body}`.replace(/<meta charset[^>]*>/, `$&${WATCHER}`);
}
