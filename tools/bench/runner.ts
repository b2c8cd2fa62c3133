import { execFileSync, execSync } from 'node:child_process';
import { existsSync } from 'node:fs';
import { availableParallelism } from 'node:os';
import { build } from 'esbuild';
import { bundleForNode } from '../build/bundle';
import { fromRoot, writeFile } from '../paths';
import type { Measurements } from './contender';
import type { Figures } from './measure';
import type { PhoneMeasurements } from './phone-contender';

const ROUNDS = 4;
const TASKSET = '/usr/bin/taskset';
const PEERS = fromRoot('tools/bench/peers');
const CONTENDER = fromRoot('dist/bench/contender.js');
const PHONE_CONTENDER = fromRoot('dist/bench/phone-contender.js');

/** The core that processes are held to during a race, where the system can do that. */
let core: number | null = null;

/** Installs the peers if need be, and bundles them and the game as a release would be. */
export async function prepareContenders(): Promise<void> {
  if (!existsSync(`${PEERS}/node_modules`))
    execSync('npm ci --no-audit --no-fund', { cwd: PEERS, stdio: 'inherit' });
  await build({
    entryPoints: [`${PEERS}/index.mjs`],
    outfile: fromRoot('dist/bench/peers.js'),
    bundle: true,
    platform: 'node',
    minifySyntax: true,
    logLevel: 'error',
    plugins: [
      {
        name: 'inert-babylon',
        setup: (bundler) =>
          bundler.onResolve({ filter: /^@babylonjs/ }, () => ({ path: `${PEERS}/inert-babylon.mjs` })),
      },
    ],
  });
  writeFile(CONTENDER, bundleForNode('tools/bench/contender.ts'));
  writeFile(
    PHONE_CONTENDER,
    bundleForNode('tools/bench/phone-contender.ts', { minify: true, external: ['ws'] }),
  );
}

export function once<K extends keyof Measurements>(
  jit: boolean,
  name: K,
  ...args: Parameters<Measurements[K]>
): Figures {
  return run(CONTENDER, jit, name, args);
}

export function onceAsPhone<K extends keyof PhoneMeasurements>(
  jit: boolean,
  name: K,
  ...args: Parameters<PhoneMeasurements[K]>
): Figures {
  return run(PHONE_CONTENDER, jit, name, args);
}

function run(script: string, jit: boolean, name: string, args: unknown[]): Figures {
  const flags = ['--expose-gc', ...(jit ? [] : ['--jitless', '--no-expose-wasm'])];
  if (name === 'steadyGarbage') flags.push('--min-semi-space-size=64', '--max-semi-space-size=64');
  const pin = core === null ? [] : [TASKSET, '-c', String(core)];
  const [program, ...rest] = [...pin, process.execPath, ...flags, script, JSON.stringify([name, ...args])];
  const output = execFileSync(program, rest, { encoding: 'utf8' });
  return JSON.parse(output) as Figures;
}

/**
 * Runs the contenders in turn, several times over, and gives each one's lowest figures. A core of a shared
 * machine can run at half speed for minutes, so a round keeps to one core and the next takes another.
 */
export function race(...contenders: (() => Figures)[]): Figures[] {
  const rounds = Array.from({ length: ROUNDS }, (_, round) => {
    core = existsSync(TASKSET) ? round % availableParallelism() : null;
    return contenders.map((contender) => contender());
  });
  core = null;
  return rounds[0].map((first, i) =>
    Object.fromEntries(
      Object.keys(first).map((key) => [key, Math.min(...rounds.map((round) => round[i][key]))]),
    ),
  );
}
