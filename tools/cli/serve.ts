/** `fangcun` and `fangcun serve`. Addresses go to standard output, and the log to standard error. */
import { createRequire } from 'node:module';
import { join } from 'node:path';
import { renderUnicodeCompact } from 'uqr';
import { secretsOf } from '../../server/check-options';
import type { startServer } from '../../server/index';
import type { RunningServer, ServerOptions } from '../../server/options';
import { Log } from '../../server/support/log';
import { lanAddresses } from '../../server/support/network';
import type { ServeFlags } from './flags';
import { loadPacks } from './load-packs';
import { serveFolder } from './static-server';

const SITE = join(__dirname, '../web');

/** The server is a bundle of its own, which the other commands need not load. */
function loadServer(): typeof startServer {
  return (createRequire(__filename)('./server/index.js') as { startServer: typeof startServer }).startServer;
}

function explain(error: NodeJS.ErrnoException, port: number): Error {
  if (error.code === 'EADDRINUSE')
    return new Error(`Port ${port} is already in use. Choose another with --port.`);
  if (error.code === 'EACCES')
    return new Error(`Port ${port} needs more rights. Choose one above 1023 with --port.`);
  return error;
}

function printNetworkAddresses(port: string): void {
  const urls = lanAddresses().map((address) => `http://${address}:${port}/`);
  if (urls.length === 0) return console.log('This computer is on no network, so no phone can reach it.');
  console.log(
    `On a phone on the same network: ${urls.join(' or ')}\n\n${renderUnicodeCompact(urls[0], { border: 2 })}`,
  );
}

/** Playing alone needs no database, so a read-only folder or a system that libsql has no binary for does not stop it. */
async function serveGameAlone(
  { port, host, siteFiles }: ServerOptions,
  reason: Error,
): Promise<RunningServer> {
  const site = await serveFolder(SITE, port, host ? '0.0.0.0' : '127.0.0.1', siteFiles);
  console.error(`${reason.message}\nThe game is served without shared worlds.`);
  return { url: `http://127.0.0.1:${site.port}`, close: () => Promise.resolve() };
}

async function start(
  isOperator: boolean,
  options: ServerOptions,
  log: (line: string) => void,
): Promise<RunningServer> {
  try {
    return await loadServer()({ ...options, log });
  } catch (error) {
    if (isOperator || options.database || (error as NodeJS.ErrnoException).code !== 'NO_DATABASE')
      throw error;
    return serveGameAlone(options, error as Error);
  }
}

export async function serve(flags: ServeFlags): Promise<void> {
  const { isOperator, packPaths } = flags;
  const options = { ...flags.options, ...(await loadPacks(packPaths, SITE)) };
  const write = (line: string): void => {
    if (isOperator || !line.includes('"level":"info"')) console.error(line);
  };
  const server = await start(isOperator, options, write).catch((error: NodeJS.ErrnoException) =>
    Promise.reject(explain(error, options.port)),
  );
  // By default one stray rejection would end the process, and every room with it.
  const log = new Log(write, secretsOf(options));
  process.on('unhandledRejection', (error) => log.error('unhandledRejection', error));
  // npm passes a Ctrl+C on, so it comes twice, and the second must not cut the last saves short.
  for (const signal of ['SIGINT', 'SIGTERM', 'SIGHUP'])
    process.on(signal, () => void server.close().then(() => process.exit()));
  console.log(`Fangcun is at ${server.url}/ (Ctrl+C stops it)`);
  if (options.host) printNetworkAddresses(new URL(server.url).port || '80');
}
