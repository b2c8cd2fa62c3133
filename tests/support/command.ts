import { spawn } from 'node:child_process';
import { once } from 'node:events';

/** Runs the `fangcun` command on a free port, and resolves once it serves the game. */
export async function startCommand(cli, args, cwd) {
  const server = spawn(process.execPath, [cli, '--port', '0', ...args], { cwd });
  const exited = once(server, 'exit');
  let complaints = '';
  server.stderr.on('data', (text) => (complaints += text));
  const [printed] = await Promise.race([once(server.stdout, 'data'), exited]);
  const url = /http:\S+/.exec(String(printed))?.[0];
  if (!url) throw new Error(`The command did not start: ${complaints}`);
  return { url, stop: () => server.kill() && exited };
}
