import { mkdtempSync, rmSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { perform, type Work } from '../../assets/scripts/core/work';
import type { PackedWorld } from '../../assets/scripts/storage/worlds/backup';
import { WorldLibrary } from '../../assets/scripts/storage/worlds/world-library';
import { FolderStore } from '../../hosts/node/folder-store';

/** Keeps a world in a folder for as long as `measure` runs, so that other processes can open it. */
export async function withSavedWorld(
  making: Work<PackedWorld>,
  measure: (folder: string) => void,
): Promise<void> {
  const folder = mkdtempSync(join(tmpdir(), 'fangcun-bench-'));
  try {
    await perform(new WorldLibrary(new FolderStore(folder)).add(await perform(making), null));
    measure(folder);
  } finally {
    rmSync(folder, { recursive: true });
  }
}
