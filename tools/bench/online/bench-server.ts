import { type ChildProcess, spawn } from 'node:child_process';
import { once } from 'node:events';
import { existsSync, mkdtempSync, rmSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join, resolve } from 'node:path';
import type { ServerOptions } from '../../../server/options';
import type { Usage } from './server-entry';

export const SERVER_FOLDER = 'dist/bench/server';
const TASKSET = '/usr/bin/taskset';
/** Every bot comes from one address, and makes its account there. */
const LIMITS = { addressAccountsPerHour: 100000, addressCallsPerMinute: 1000000 };

/** A server in a process of its own. All of its threads are held to the first core, where the system can do that. */
export class BenchServer {
  private constructor(
    readonly url: string,
    readonly child: ChildProcess,
  ) {}

  /** It keeps its worlds in SQLite on disk, unless `options` name a database. It ends with this process. */
  static async start(options: Partial<ServerOptions> = {}): Promise<BenchServer> {
    const dataDir = options.database ? undefined : mkdtempSync(join(tmpdir(), 'fangcun-bench-'));
    const pin = existsSync(TASKSET) ? [TASKSET, '-c', '0'] : [];
    const script = resolve(SERVER_FOLDER, 'index.js');
    const [program, ...rest] = [
      ...pin,
      process.execPath,
      '--expose-gc',
      script,
      JSON.stringify({ port: 0, dataDir, limits: LIMITS, ...options }),
    ];
    const child = spawn(program, rest, { stdio: ['ignore', 'ignore', 'inherit', 'ipc'] });
    process.on('exit', () => {
      child.kill('SIGKILL');
      if (dataDir) rmSync(dataDir, { recursive: true, force: true });
    });
    const [url] = (await once(child, 'message')) as [string];
    return new BenchServer(url, child);
  }

  async usage(withMemory = false): Promise<Usage> {
    this.child.send(withMemory);
    return ((await once(this.child, 'message')) as [Usage])[0];
  }

  async metric(name: string): Promise<number> {
    const lines = (await (await fetch(`${this.url}/metrics`)).text()).split('\n');
    const line = lines.find((each) => each.startsWith(`${name} `));
    if (line === undefined) throw new Error(`The server has no metric ${name}.`);
    return Number(line.slice(name.length));
  }
}
