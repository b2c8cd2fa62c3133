/** Reads the files of Bedrock Edition's structure blocks. Their cells go z fastest, then y, then x. */
import { inSlices, type OnProgress, progressStage, SLICE_CELLS } from '../../../scripts/core/slices';
import type { Work } from '../../../scripts/core/work';
import { damaged } from '../../../scripts/storage/exchange/build-faults';
import { fromBedrock, withoutNamespace } from '../minecraft/data/java-blocks';
import { completeStates } from '../minecraft/implied-states';
import { MinecraftBuild } from '../minecraft/minecraft-build';
import { select, type Selection, VALUE } from '../nbt/nbt-reader';
import { asCompound, asList, asVector, type Compound, type NbtValue } from '../nbt/nbt-values';
import { addBlockData, BLOCK_DATA, type EntityGatherer } from './block-entities';
import { PALETTE, readPalette } from './palettes';

/** In place of a palette's number, for a cell that the structure leaves as it is. */
const VOID = -1;

export function selectMcstructure(gatherer: EntityGatherer): Record<string, Selection> {
  const blockData: Selection = {
    ...select([], { block_entity_data: BLOCK_DATA }),
    convert: (entry, name) => gatherer.place([Number(name)], asCompound(entry.get('block_entity_data'))),
  };
  const palette = select([], { block_palette: PALETTE, block_position_data: select([], { '*': blockData }) });
  return {
    size: VALUE,
    structure: select([], {
      block_indices: { isRaw: true },
      entities: gatherer.selectEntities(),
      palette: select([], { default: palette }),
    }),
  };
}

function viewLayer(layer: NbtValue | undefined, cells: number): DataView | null {
  const fits = layer instanceof Uint8Array && layer.length === cells * 4;
  return fits ? new DataView(layer.buffer, layer.byteOffset, layer.length) : null;
}

export function* readMcstructure(root: Compound, onProgress: OnProgress): Work<MinecraftBuild> {
  const sides = asVector(root.get('size'));
  if (!sides) throw damaged();
  const build = new MinecraftBuild('mcstructure', sides);
  const { width, height, depth, cells } = build;
  const structure = asCompound(root.get('structure'));
  const palette = asCompound(asCompound(structure?.get('palette'))?.get('default'));
  // The second layer has the water that shares a cell with a block.
  const [blocks, water] = [0, 1].map((i) =>
    viewLayer(asList(structure?.get('block_indices'))[i], cells.length),
  );
  if (!blocks) throw damaged();

  const places = yield* readPalette(build, palette?.get('block_palette'), fromBedrock);
  const isWater = Array.from(places, (place) => withoutNamespace(build.palette[place].name) === 'water');
  const flooded = new Map<number, number>();
  const rowsASlice = Math.ceil(SLICE_CELLS / 8 / (depth + 8));
  yield* inSlices(width * height, rowsASlice, progressStage(onProgress, 0, 0.6), (start, end) => {
    for (let row = start; row < end; row++) {
      let index = build.indexOf(Math.floor(row / height), row % height, 0);
      for (let at = row * depth * 4, last = at + depth * 4; at < last; at += 4, index += width) {
        const number = blocks.getInt32(at, true);
        if (number === VOID) continue;
        if (number < 0 || number >= places.length) throw damaged();
        cells[index] = places[number];
        const second = water ? water.getInt32(at, true) : VOID;
        if (second === VOID || !isWater[second] || places[number] === 0) continue;
        if (!flooded.has(number)) build.change(index, { waterlogged: 'true' });
        flooded.set(number, (cells[index] = flooded.get(number) ?? cells[index]));
      }
    }
  });

  const blockData = Array.from(asCompound(palette?.get('block_position_data'))?.values() ?? []);
  yield* addBlockData(build, blockData, ([at]) =>
    Number.isInteger(at)
      ? build.indexOf(Math.floor(at / depth / height), Math.floor(at / depth) % height, at % depth)
      : -1,
  );
  yield* completeStates(build, progressStage(onProgress, 0.6, 1));
  return build;
}
