import { mkdirSync, readdirSync, readFileSync, existsSync, writeFileSync } from 'node:fs';
import { dirname, join, relative, sep } from 'node:path';

export const ROOT = join(__dirname, '..');

export function fromRoot(...parts: string[]): string {
  return join(ROOT, ...parts);
}

/** Everything under a folder, relative to it, with forward slashes and in a fixed order. */
export function listTree(folder: string): { files: string[]; folders: string[] } {
  const entries = readdirSync(folder, { recursive: true, withFileTypes: true });
  const pathsOf = (wantsFolders: boolean): string[] =>
    entries
      .filter((entry) => entry.isDirectory() === wantsFolders)
      .map((entry) => relative(folder, join(entry.parentPath, entry.name)).split(sep).join('/'))
      .sort();
  return { files: pathsOf(false), folders: pathsOf(true) };
}

/** Leaves an equal file untouched, so that the editor does not import it again. */
export function writeFile(path: string, content: string | Uint8Array): void {
  if (existsSync(path) && readFileSync(path).equals(Buffer.from(content))) return;
  mkdirSync(dirname(path), { recursive: true });
  writeFileSync(path, content);
}

export function readJson<T>(path: string): T {
  return JSON.parse(readFileSync(path, 'utf8')) as T;
}

/** Runs a tool. A failure prints its message alone, and sets the exit code. */
export function runTool(tool: () => void | Promise<void>): void {
  Promise.resolve()
    .then(tool)
    .catch((error: unknown) => {
      console.error(error instanceof Error ? error.message : error);
      process.exitCode = 1;
    });
}
