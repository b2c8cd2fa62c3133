/** Reads MCEdit's schematics, which have the block numbers of Java Edition before 1.13. */
import { inSlices, type OnProgress, progressStage, SLICE_CELLS } from '../../../scripts/core/slices';
import type { Work } from '../../../scripts/core/work';
import { damaged } from '../../../scripts/storage/exchange/build-faults';
import { fromOldId } from '../minecraft/data/java-blocks';
import { completeStates } from '../minecraft/implied-states';
import { MinecraftBuild } from '../minecraft/minecraft-build';
import { asList, type Compound } from '../nbt/nbt-values';
import { addBlockData } from './block-entities';
import { sidesOf } from './schem-reader';

/** Those that it does not share with Sponge's schematics. */
export const MCEDIT_FIELDS = ['Data', 'AddBlocks'];

export function* readSchematic(schematic: Compound, onProgress: OnProgress): Work<MinecraftBuild> {
  const sides = sidesOf(schematic);
  if (!sides) throw damaged();
  const build = new MinecraftBuild('schematic', sides);
  const { cells } = build;
  const [ids, data, added] = ['Blocks', 'Data', 'AddBlocks'].map((key) => {
    const array = schematic.get(key);
    return array instanceof Uint8Array ? array : new Uint8Array(0);
  });
  if (ids.length !== cells.length || data.length !== cells.length) throw damaged();

  // By id and data value: the place in the palette, or −1 until it is met.
  const places = new Int32Array(0x10000).fill(-1);
  yield* inSlices(cells.length, SLICE_CELLS / 4, progressStage(onProgress, 0, 0.6), (start, end) => {
    for (let i = start; i < end; i++) {
      // `AddBlocks` has four more bits of each id, and WorldEdit puts the first cell's in the low half of a byte.
      const high = i >> 1 < added.length ? (added[i >> 1] >> ((i & 1) * 4)) & 15 : 0;
      const key = (high << 12) | (ids[i] << 4) | (data[i] & 15);
      if (places[key] < 0) places[key] = build.placeOf(fromOldId(key >> 4, key & 15));
      cells[i] = places[key];
    }
  });
  yield* addBlockData(build, asList(schematic.get('TileEntities')));
  yield* completeStates(build, progressStage(onProgress, 0.6, 1));
  return build;
}
