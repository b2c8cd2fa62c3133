import { execFileSync } from 'node:child_process';
import { mkdtempSync, readdirSync, readFileSync, rmSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { fromRoot, ROOT } from '../../tools/paths';

const pages = new Map<string, string>();

beforeAll(() => {
  const folder = mkdtempSync(join(tmpdir(), 'fangcun-docs-'));
  execFileSync(process.execPath, ['--import', 'tsx', 'tools/docs/main.ts', folder], { cwd: ROOT });
  for (const file of readdirSync(folder)) pages.set(file, readFileSync(join(folder, file), 'utf8'));
  rmSync(folder, { recursive: true });
});

test.each(['api-packs.md', 'api-script.md', 'api-components.md'])(
  '%s is current; if not, run `npm run docs`',
  (file) => expect(readFileSync(fromRoot('docs', file), 'utf8')).toBe(pages.get(file)),
);

test('it has signatures, comments and tooltips, and nothing private or internal', () => {
  const components = pages.get('api-components.md');
  expect(components).toContain('getBlock(at: Place): string | undefined;');
  expect(components).toContain(
    '/** In the Inspector. Minutes from one dawn to the next. */\n  dayLength: number;',
  );
  expect(components).not.toMatch(/_session|connect\(|onLoad\(|@internal/);
  expect(pages.get('api-packs.md')).toContain('function definePack(');
  expect(pages.get('api-script.md')).toContain('function createGame(options?: GameOptions): Promise<Game>;');
});
