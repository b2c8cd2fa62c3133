import { parseArgs } from 'node:util';

const DEFAULT_PORT = 8420;

export const USAGE = `Usage: fangcun [--port N] [--host]

Serves the game.

  --port N   the port to listen on (default ${DEFAULT_PORT}; 0 takes any free one)
  --host     let phones on this network in too, and print a QR code for them
  --help     show this`;

export interface Flags {
  readonly port: number;
  readonly host: boolean;
  readonly help: boolean;
}

export function parseFlags(args: string[]): Flags {
  try {
    const { values } = parseArgs({
      args,
      options: { port: { type: 'string' }, host: { type: 'boolean' }, help: { type: 'boolean', short: 'h' } },
    });
    const port = values.port?.trim() ?? String(DEFAULT_PORT);
    if (!/^\d+$/.test(port) || Number(port) > 65535) {
      throw new Error(`--port must be a whole number from 0 to 65535, not "${port}".`);
    }
    return { port: Number(port), host: values.host ?? false, help: values.help ?? false };
  } catch (error) {
    throw new Error(`${(error as Error).message}\n\n${USAGE}`, { cause: error });
  }
}
