import { extname } from 'node:path';
import { parseArgs } from 'node:util';
import { BUILD_FORMATS, type BuildFormat } from '../../assets/scripts/storage/exchange/imported';
import { LONGEST_SEED } from '../../assets/scripts/worldgen/seed';
import { type Preset, PRESETS } from '../../assets/scripts/worldgen/world-spec';
import type { ServerOptions, WeChatOptions } from '../../server/options';

const DEFAULT_PORT = 8420;
const DEFAULT_OUT = 'analysis';

const DEFAULT_DATA = 'fangcun-data';

export const USAGE = `Usage: fangcun [serve] [--port N] [--host] [--pack PATH] [--data FOLDER] [...]
       fangcun analyse --seed S [--preset P] [--out FOLDER]
       fangcun convert IN OUT [--format vox|schem|glb]

With no command it serves the game and its shared worlds. serve is the same for operators: it logs every event, and
stops if it cannot open its database. docs/server.md has the details.
  --port N      the port to listen on (default ${DEFAULT_PORT}; 0 takes any free one)
  --host        let phones on this network in too, and print a QR code for them
  --pack PATH   add the pack in this TypeScript or JavaScript file, to the page and the server (repeatable)
  --data FOLDER           where the SQLite database goes (default ${DEFAULT_DATA})
  --database URL          use PostgreSQL instead (or set FANGCUN_DATABASE)
  --redis URL             share the worlds with other processes (or set FANGCUN_REDIS)
  --public-url ORIGIN     where players reach the server, for invitations
  --allow-origin ORIGIN   let the pages of another site use it (repeatable)
  --trust-proxy CIDR      believe X-Forwarded-For from there (repeatable)
  --name NAME             the start of this process's socket paths, for a proxy
  --peer-address H:P      where other processes reach this one
  --allow-unchecked-text  show typed names without WeChat's check
  --limit NAME=N          change a limit (repeatable)
  For WeChat's login and text check, set FANGCUN_WECHAT_APP_ID and FANGCUN_WECHAT_APP_SECRET.

analyse writes a map of a seed's land and a heat map of its triangles, and lists its heaviest chunks.

  --seed S      any text, as typed in the game
  --preset P    ${PRESETS.join(', ')} (default normal)
  --out FOLDER  where the pictures go (default ${DEFAULT_OUT})

convert reads a .vox, .schem, .schematic, .litematic, .nbt or .mcstructure as the game would,
and writes it in another format.

  --format F    vox, schem or glb (default: by the extension of OUT)

  --help        show this`;

export interface ServeFlags {
  readonly command: 'serve';
  /** Whether the word `serve` was given. */
  readonly isOperator: boolean;
  readonly packPaths: readonly string[];
  readonly options: ServerOptions;
}

export interface AnalyseFlags {
  readonly command: 'analyse';
  readonly seed: string;
  readonly preset: Preset;
  readonly out: string;
}

export interface ConvertFlags {
  readonly command: 'convert';
  readonly input: string;
  readonly output: string;
  readonly format: BuildFormat;
}

type Flags = ServeFlags | AnalyseFlags | ConvertFlags | { readonly command: 'help' };

const SERVE_FLAGS = {
  port: { type: 'string' },
  host: { type: 'boolean' },
  pack: { type: 'string', multiple: true },
  data: { type: 'string' },
  database: { type: 'string' },
  redis: { type: 'string' },
  'public-url': { type: 'string' },
  'allow-origin': { type: 'string', multiple: true },
  'trust-proxy': { type: 'string', multiple: true },
  name: { type: 'string' },
  'peer-address': { type: 'string' },
  'allow-unchecked-text': { type: 'boolean' },
  limit: { type: 'string', multiple: true },
} as const;

function parseLimit(text: string): [string, number] {
  const [, name, value] = /^(\w+)=(\d+)$/.exec(text) ?? [];
  if (!name) throw new Error(`--limit takes NAME=N, not "${text}".`);
  return [name, Number(value)];
}

/** The secret has no flag, since every user of a machine can read its processes' arguments. */
function parseWeChat(env: NodeJS.ProcessEnv): WeChatOptions | undefined {
  const { FANGCUN_WECHAT_APP_ID: appId, FANGCUN_WECHAT_APP_SECRET: appSecret } = env;
  if (appId && appSecret) return { appId, appSecret, apiUrl: env.FANGCUN_WECHAT_API_URL || undefined };
  if (appId || appSecret)
    throw new Error('Set both FANGCUN_WECHAT_APP_ID and FANGCUN_WECHAT_APP_SECRET, or neither.');
  return undefined;
}

function parseServe(args: string[], env: NodeJS.ProcessEnv): ServeFlags {
  const isOperator = args[0] === 'serve';
  const { values } = parseArgs({ args: args.slice(isOperator ? 1 : 0), options: SERVE_FLAGS });
  const port = values.port?.trim() ?? String(DEFAULT_PORT);
  if (!/^\d+$/.test(port) || Number(port) > 65535) {
    throw new Error(`--port must be a whole number from 0 to 65535, not "${port}".`);
  }
  const options: ServerOptions = {
    port: Number(port),
    host: values.host,
    dataDir: values.data ?? (env.FANGCUN_DATA || DEFAULT_DATA),
    database: values.database ?? (env.FANGCUN_DATABASE || undefined),
    redis: values.redis ?? (env.FANGCUN_REDIS || undefined),
    publicUrl: values['public-url'],
    allowedOrigins: values['allow-origin'],
    trustedProxies: values['trust-proxy'],
    name: values.name,
    peerAddress: values['peer-address'],
    allowsUncheckedText: values['allow-unchecked-text'],
    limits: Object.fromEntries((values.limit ?? []).map(parseLimit)),
    wechat: parseWeChat(env),
  };
  return { command: 'serve', isOperator, packPaths: values.pack ?? [], options };
}

function parseAnalyse(typed: string[]): AnalyseFlags {
  // A negative seed would otherwise be taken for a flag.
  const at = typed.findIndex((arg, i) => arg === '--seed' && /^-\d/.test(typed[i + 1] ?? ''));
  const args = at < 0 ? typed : [...typed.slice(0, at), `--seed=${typed[at + 1]}`, ...typed.slice(at + 2)];
  const { values } = parseArgs({
    args,
    options: { seed: { type: 'string' }, preset: { type: 'string' }, out: { type: 'string' } },
  });
  if (!values.seed?.trim()) throw new Error('analyse needs a seed: give one with --seed.');
  if (values.seed.length > LONGEST_SEED) throw new Error(`A seed has at most ${LONGEST_SEED} characters.`);
  const preset = PRESETS.find((known) => known === (values.preset ?? 'normal'));
  if (!preset) throw new Error(`--preset must be one of ${PRESETS.join(', ')}, not "${values.preset}".`);
  return { command: 'analyse', seed: values.seed, preset, out: values.out ?? DEFAULT_OUT };
}

function parseConvert(args: string[]): ConvertFlags {
  const { values, positionals } = parseArgs({
    args,
    allowPositionals: true,
    options: { format: { type: 'string' } },
  });
  const [input, output] = positionals;
  if (positionals.length !== 2 || !input || !output) throw new Error('convert needs two files: IN and OUT.');
  const asked = (values.format ?? extname(output).slice(1)).toLowerCase();
  const format = BUILD_FORMATS.find((known) => known === asked);
  if (format) return { command: 'convert', input, output, format };
  throw new Error(
    values.format === undefined
      ? `"${output}" does not end in .vox, .schem or .glb. Rename it, or give --format.`
      : `--format must be vox, schem or glb, not "${values.format}".`,
  );
}

export function parseFlags(args: string[]): Flags {
  try {
    if (args.includes('--help') || args.includes('-h')) return { command: 'help' };
    if (args[0] === 'convert') return parseConvert(args.slice(1));
    return ['analyse', 'analyze'].includes(args[0])
      ? parseAnalyse(args.slice(1))
      : parseServe(args, process.env);
  } catch (error) {
    throw new Error(`${(error as Error).message}\n\n${USAGE}`, { cause: error });
  }
}
