import { readFile } from 'node:fs/promises';
import { createServer } from 'node:http';
import { extname, join, normalize } from 'node:path';

const TYPES = {
  '.html': 'text/html; charset=utf-8',
  '.js': 'text/javascript',
  '.mjs': 'text/javascript',
  '.json': 'application/json',
  '.css': 'text/css',
  '.svg': 'image/svg+xml',
  '.wasm': 'application/wasm',
};

/**
 * Serves folders on the loopback address, as a static host would. `folders` maps URL prefixes
 * to folders, and `files` paths to contents. `requests` lists the paths asked for.
 */
export async function serve({ folders = {}, files = {}, headers = {} }) {
  const requests = [];
  const server = createServer(async (request, response) => {
    const path = decodeURIComponent(request.url.split('?')[0]).replace(/\/$/, '/index.html');
    requests.push(path);
    const prefix = Object.keys(folders).find((each) => path.startsWith(each));
    const onDisk = prefix && join(folders[prefix], normalize(`/${path.slice(prefix.length)}`));
    const body = files[path] ?? (onDisk && (await readFile(onDisk).catch(() => undefined)));
    const status = body !== undefined ? 200 : path === '/favicon.ico' ? 204 : 404;
    const type = TYPES[extname(path)] ?? 'application/octet-stream';
    response
      .writeHead(status, {
        'content-type': type,
        'content-length': Buffer.byteLength(body ?? ''),
        ...headers,
      })
      .end(body);
  });
  await new Promise((resolve) => server.listen(0, '127.0.0.1', resolve));
  return {
    origin: `http://127.0.0.1:${server.address().port}`,
    files,
    requests,
    close: () => server.close().closeAllConnections(),
  };
}
