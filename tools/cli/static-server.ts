import { createServer, type Server } from 'node:http';
import type { AddressInfo } from 'node:net';
import { sendSiteFile } from '../../server/http/site-files';
import type { ServerOptions } from '../../server/options';

/** Serves the files of a folder, given by its absolute path. Port 0 takes any that is free. */
export function serveFolder(
  folder: string,
  port: number,
  host: string,
  added?: ServerOptions['siteFiles'],
): Promise<{ server: Server; port: number }> {
  const server = createServer(
    (request, response) => void sendSiteFile(folder, request.url ?? '/', response, '', added),
  );
  return new Promise((resolve, reject) => {
    server.once('error', reject);
    server.listen(port, host, () => resolve({ server, port: (server.address() as AddressInfo).port }));
  });
}
