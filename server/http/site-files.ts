import { readFile } from 'node:fs/promises';
import type { ServerResponse } from 'node:http';
import { extname, join, sep } from 'node:path';

const CONTENT_TYPES: Readonly<Record<string, string>> = {
  '.html': 'text/html; charset=utf-8',
  '.js': 'text/javascript; charset=utf-8',
  '.json': 'application/json',
  '.m4a': 'audio/mp4',
  '.mp3': 'audio/mpeg',
  '.png': 'image/png',
  '.txt': 'text/plain; charset=utf-8',
  '.wav': 'audio/wav',
};

/** By path, with no slash at the start. */
export type SiteFiles = Readonly<Record<string, Uint8Array>>;

async function readInside(
  folder: string,
  url: string,
  added: SiteFiles,
): Promise<{ file: string; body: Buffer }> {
  const path = decodeURIComponent(url.replace(/[?#].*/, ''));
  if (Object.hasOwn(added, path.slice(1))) return { file: path, body: Buffer.from(added[path.slice(1)]) };
  const file = join(folder, path.endsWith('/') ? `${path}index.html` : path);
  if (!file.startsWith(folder + sep)) throw new Error('Outside the site.');
  return { file, body: await readFile(file) };
}

/** Answers with one of `added`, or else a file of a folder, given by its absolute path. `headTag` goes in each page's head. */
export async function sendSiteFile(
  folder: string,
  url: string,
  response: ServerResponse,
  headTag = '',
  added: SiteFiles = {},
): Promise<void> {
  const found = await readInside(folder, url, added).catch(() => null);
  if (!found) return void response.writeHead(404, { 'Content-Type': 'text/plain' }).end('Not found\n');
  const type = extname(found.file);
  response
    .writeHead(200, {
      'Content-Type': CONTENT_TYPES[type] ?? 'application/octet-stream',
      'Cache-Control': 'no-cache',
      // A page's address may hold an invitation.
      'Referrer-Policy': 'same-origin',
    })
    .end(type === '.html' ? found.body.toString().replace('</head>', `${headTag}</head>`) : found.body);
}
