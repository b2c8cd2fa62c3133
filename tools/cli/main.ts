/** The `fangcun` command. It is bundled to dist/node/cli.js, beside the site that it serves. */
import { networkInterfaces } from 'node:os';
import { join } from 'node:path';
import { renderUnicodeCompact } from 'uqr';
import { runTool } from '../paths';
import { analyse } from './analyse';
import { convert } from './convert';
import { parseFlags, USAGE } from './flags';
import { serveFolder } from './static-server';

function explain(error: NodeJS.ErrnoException, port: number): Error {
  if (error.code === 'EADDRINUSE')
    return new Error(`Port ${port} is already in use. Choose another with --port.`);
  if (error.code === 'EACCES')
    return new Error(`Port ${port} needs more rights. Choose one above 1023 with --port.`);
  return error;
}

function printNetworkAddresses(port: number): void {
  const urls = Object.values(networkInterfaces())
    .flatMap((addresses) => addresses ?? [])
    .filter(({ family, internal }) => family === 'IPv4' && !internal)
    // Home networks first: the others are often those of containers or a VPN.
    .sort((a, b) => Number(b.address.startsWith('192.168.')) - Number(a.address.startsWith('192.168.')))
    .map(({ address }) => `http://${address}:${port}/`);
  if (urls.length === 0) return console.log('This computer is on no network, so no phone can reach it.');
  console.log(
    `On a phone on the same network: ${urls.join(' or ')}\n\n${renderUnicodeCompact(urls[0], { border: 2 })}`,
  );
}

runTool(async () => {
  const flags = parseFlags(process.argv.slice(2));
  if (flags.command === 'help') return console.log(USAGE);
  if (flags.command === 'analyse') return analyse(flags);
  if (flags.command === 'convert') return convert(flags);
  const { port } = await serveFolder(
    join(__dirname, '../web'),
    flags.port,
    flags.host ? '0.0.0.0' : '127.0.0.1',
  ).catch((error: NodeJS.ErrnoException) => Promise.reject(explain(error, flags.port)));
  console.log(`Fangcun is at http://127.0.0.1:${port}/ (Ctrl+C stops it)`);
  if (flags.host) printNetworkAddresses(port);
});
