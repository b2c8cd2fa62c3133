/** `fangcun convert`: one build file to another, through the game's own blocks. */
import { readFileSync, realpathSync, renameSync, rmSync, statSync, writeFileSync } from 'node:fs';
import { basename, dirname, join } from 'node:path';
import { readBuild, writeBuild } from '../../assets/bundles/importers/builds';
import { GAME_PACKS } from '../../assets/packs/game-packs';
import { perform } from '../../assets/scripts/core/work';
import { Content } from '../../assets/scripts/registry/content';
import { LEFT_OUT, type Likeness, type StandIn } from '../../assets/scripts/storage/exchange/imported';
import { checkFileSize } from '../../assets/scripts/storage/exchange/limits';
import type { ConvertFlags } from './flags';

const CAUSES: Readonly<Record<string, string | undefined>> = {
  ENOENT: 'There is no such file or folder.',
  ENOTDIR: 'There is no such file or folder.',
  EACCES: 'Permission was denied.',
  EPERM: 'Permission was denied.',
  EROFS: 'The disk is read-only.',
  ENOSPC: 'The disk is full.',
};

async function explaining<T>(what: string, action: () => T | Promise<T>): Promise<T> {
  try {
    return await action();
  } catch (error) {
    const { code = '', message } = error as NodeJS.ErrnoException;
    throw new Error(`Cannot ${what}. ${CAUSES[code] ?? message}`, { cause: error });
  }
}

function readInput(path: string): Uint8Array {
  const stats = statSync(path);
  if (!stats.isFile()) throw new Error('It is not a file.');
  checkFileSize(stats.size);
  return readFileSync(path);
}

/** Gives the file to replace, past any link. Files are compared by identity, as one can have many names. */
function findTarget(output: string, input: string): string {
  const existing = statSync(output, { bigint: true, throwIfNoEntry: false });
  if (!existing) return output;
  if (!existing.isFile()) throw new Error('It is not a file.');
  const { dev, ino } = statSync(input, { bigint: true });
  if (existing.dev === dev && existing.ino === ino) throw new Error('It is the file being read.');
  return realpathSync(output);
}

/** The file appears whole or not at all. */
function writeWhole(path: string, bytes: Uint8Array): void {
  const temporary = join(dirname(path), `.${basename(path).slice(0, 40)}.${process.pid}.part`);
  try {
    writeFileSync(temporary, bytes);
    renameSync(temporary, path);
  } finally {
    rmSync(temporary, { force: true });
  }
}

function report(heading: string, standIns: readonly StandIn[]): void {
  if (standIns.length > 0) console.log(heading);
  for (const { name, count, standIn } of standIns)
    console.log(
      `${count.toLocaleString('en').padStart(9)}  ${name}${standIn === LEFT_OUT ? '' : ` → ${standIn}`}`,
    );
}

/** Rounded down, so that 100% means every block. */
function describeLikeness({ blocks, form, color, both }: Likeness): string {
  const share = (count: number): string => `${(Math.floor((count * 1000) / blocks) / 10).toFixed(1)}%`;
  return `${share(both)} of the blocks keep their form and a near colour (form ${share(form)}, colour ${share(color)}).`;
}

export async function convert({ input, output, format }: ConvertFlags): Promise<void> {
  // This registers the blocks, which the readers and writers find by name.
  new Content(GAME_PACKS);
  const { blueprint, blocks, standIns, likeness } = await explaining(`read ${input}`, () =>
    perform(readBuild(readInput(input))),
  );
  await explaining(`write ${output}`, async () => {
    const target = findTarget(output, input);
    writeWhole(target, await perform(writeBuild(blueprint, format, undefined, { warn: console.warn })));
  });
  const { width, height, depth } = blueprint;
  const counted = `${blocks.toLocaleString('en')} block${blocks === 1 ? '' : 's'}`;
  console.log(`Wrote ${output}: ${width} × ${height} × ${depth}, ${counted}.`);
  if (likeness && likeness.blocks > 0) console.log(describeLikeness(likeness));
  const ofKind = (wanted: StandIn['kind']): StandIn[] => standIns.filter(({ kind }) => kind === wanted);
  report(
    'Stand-ins for blocks that Fangcun lacks:',
    ofKind('block').filter(({ standIn }) => standIn !== LEFT_OUT),
  );
  report(
    'Blocks left out:',
    ofKind('block').filter(({ standIn }) => standIn === LEFT_OUT),
  );
  report('Items left out of containers:', ofKind('item'));
  report('Entities and details left out:', ofKind('detail'));
}
