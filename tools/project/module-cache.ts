/** Remembers what the editor's compiler made of each module, since it takes a tenth of a second over one. */
import { createHash } from 'node:crypto';
import { existsSync, readFileSync, renameSync } from 'node:fs';
import { fromRoot, readJson, writeFile } from '../paths';

export interface CompiledModule {
  readonly code: string;
  /** The ids of the modules that it imports, but for the engine. */
  readonly imports: readonly string[];
}

/** What decides the output besides the module itself: the compiler's version and its settings. */
const TOOLING = [
  'package-lock.json',
  'tools/project/compile.ts',
  'tools/project/editor-babel.ts',
  'tools/project/metas.ts',
];

export function hash(...parts: (string | Buffer)[]): string {
  return parts.reduce((sum, part) => sum.update(part).update('\0'), createHash('sha256')).digest('hex');
}

/** Test files run side by side, and none may read half an entry. */
export function writeWhole(path: string, text: string): void {
  writeFile(`${path}.${process.pid}`, text);
  renameSync(`${path}.${process.pid}`, path);
}

/** The compiler also makes up modules, to wrap CommonJS libraries. */
export function isFile(id: string): boolean {
  return id.startsWith('file:') && !id.includes('?');
}

function contentOf(id: string): Buffer | string {
  return isFile(id) ? readFileSync(new URL(id)) : '';
}

function exists(id: string): boolean {
  return !isFile(id) || existsSync(new URL(id));
}

export class ModuleCache {
  private readonly tooling = hash(...TOOLING.map((file) => readFileSync(fromRoot(file))));

  constructor(private readonly folder: string) {}

  get(id: string, uuid: string, compile: () => CompiledModule): CompiledModule {
    const path = `${this.folder}/${hash(id)}.json`;
    const key = hash(this.tooling, uuid, contentOf(id));
    const kept = existsSync(path) ? readJson<CompiledModule & { key: string }>(path) : null;
    if (kept?.key === key && kept.imports.every(exists)) return kept;
    const module = compile();
    writeWhole(path, JSON.stringify({ ...module, key }));
    return module;
  }
}
