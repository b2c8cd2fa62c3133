import { readFile } from 'node:fs/promises';
import { createServer, type Server } from 'node:http';
import type { AddressInfo } from 'node:net';
import { extname, join, sep } from 'node:path';

const CONTENT_TYPES: Readonly<Record<string, string>> = {
  '.html': 'text/html; charset=utf-8',
  '.js': 'text/javascript; charset=utf-8',
  '.json': 'application/json',
  '.png': 'image/png',
  '.txt': 'text/plain; charset=utf-8',
};

async function readInside(folder: string, url: string): Promise<{ type: string; body: Buffer }> {
  const path = decodeURIComponent(url.replace(/[?#].*/, ''));
  const file = join(folder, path.endsWith('/') ? `${path}index.html` : path);
  if (!file.startsWith(folder + sep)) throw new Error('Outside the site.');
  return { type: CONTENT_TYPES[extname(file)] ?? 'application/octet-stream', body: await readFile(file) };
}

/** Serves the files of a folder, given by its absolute path. Port 0 takes any that is free. */
export function serveFolder(
  folder: string,
  port: number,
  host: string,
): Promise<{ server: Server; port: number }> {
  const server = createServer((request, response) => {
    readInside(folder, request.url ?? '/').then(
      ({ type, body }) =>
        response.writeHead(200, { 'Content-Type': type, 'Cache-Control': 'no-cache' }).end(body),
      () => response.writeHead(404, { 'Content-Type': 'text/plain' }).end('Not found\n'),
    );
  });
  return new Promise((resolve, reject) => {
    server.once('error', reject);
    server.listen(port, host, () => resolve({ server, port: (server.address() as AddressInfo).port }));
  });
}
