import { parseArgs } from 'node:util';
import { LONGEST_SEED } from '../../assets/scripts/terrain/seed';

const DEFAULT_PORT = 8420;
const DEFAULT_OUT = 'analysis';

export const USAGE = `Usage: fangcun [--port N] [--host]
       fangcun analyse --seed S [--out FOLDER]

With no command it serves the game.

  --port N      the port to listen on (default ${DEFAULT_PORT}; 0 takes any free one)
  --host        let phones on this network in too, and print a QR code for them

analyse writes a map of a seed's land and a heat map of its triangles, and lists its heaviest chunks.

  --seed S      any text, as typed in the game
  --out FOLDER  where the pictures go (default ${DEFAULT_OUT})

  --help        show this`;

export interface ServeFlags {
  readonly command: 'serve';
  readonly port: number;
  readonly host: boolean;
}

export interface AnalyseFlags {
  readonly command: 'analyse';
  readonly seed: string;
  readonly out: string;
}

export type Flags = ServeFlags | AnalyseFlags | { readonly command: 'help' };

function parseServe(args: string[]): ServeFlags {
  const { values } = parseArgs({ args, options: { port: { type: 'string' }, host: { type: 'boolean' } } });
  const port = values.port?.trim() ?? String(DEFAULT_PORT);
  if (!/^\d+$/.test(port) || Number(port) > 65535) {
    throw new Error(`--port must be a whole number from 0 to 65535, not "${port}".`);
  }
  return { command: 'serve', port: Number(port), host: values.host ?? false };
}

function parseAnalyse(typed: string[]): AnalyseFlags {
  // A negative seed would otherwise be taken for a flag.
  const at = typed.findIndex((arg, i) => arg === '--seed' && /^-\d/.test(typed[i + 1] ?? ''));
  const args = at < 0 ? typed : [...typed.slice(0, at), `--seed=${typed[at + 1]}`, ...typed.slice(at + 2)];
  const { values } = parseArgs({ args, options: { seed: { type: 'string' }, out: { type: 'string' } } });
  if (!values.seed?.trim()) throw new Error('analyse needs a seed: give one with --seed.');
  if (values.seed.length > LONGEST_SEED) throw new Error(`A seed has at most ${LONGEST_SEED} characters.`);
  return { command: 'analyse', seed: values.seed, out: values.out ?? DEFAULT_OUT };
}

export function parseFlags(args: string[]): Flags {
  try {
    if (args.includes('--help') || args.includes('-h')) return { command: 'help' };
    return ['analyse', 'analyze'].includes(args[0]) ? parseAnalyse(args.slice(1)) : parseServe(args);
  } catch (error) {
    throw new Error(`${(error as Error).message}\n\n${USAGE}`, { cause: error });
  }
}
