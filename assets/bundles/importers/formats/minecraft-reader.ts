/** Reads any of Minecraft's formats. They are all NBT, and are told apart by the fields that were found. */
import type { OnProgress } from '../../../scripts/core/slices';
import type { Work } from '../../../scripts/core/work';
import { LARGEST_SIDE } from '../../../scripts/protocol/blueprint';
import { refuse } from '../../../scripts/storage/exchange/build-faults';
import { checkSides, inflationLimit } from '../../../scripts/storage/exchange/limits';
import type { Source } from '../../../scripts/storage/exchange/source';
import type { MinecraftBuild } from '../minecraft/minecraft-build';
import { readNbt, select, type Selection } from '../nbt/nbt-reader';
import { asCompound, type Compound } from '../nbt/nbt-values';
import { EntityGatherer } from './block-entities';
import { readLitematic, selectLitematic } from './litematic-reader';
import { readMcstructure, selectMcstructure } from './mcstructure-reader';
import { readSchem, selectSchem, sidesOf } from './schem-reader';
import { MCEDIT_FIELDS, readSchematic } from './schematic-reader';
import { StructureReader } from './structure-reader';

export interface MinecraftFile {
  readonly build: MinecraftBuild;
  /** Creatures, paintings and the like, counted by name. */
  readonly entities: ReadonlyMap<string, number>;
}

const LONGEST_VARINT = 5;

export function* readMinecraft(
  source: Source,
  isBedrock: boolean,
  onProgress: OnProgress,
): Work<MinecraftFile> {
  const gatherer = new EntityGatherer();
  const structure = new StructureReader(gatherer);
  let cells = LARGEST_SIDE ** 3;
  // A schematic's size is checked as soon as it is known, and then limits the arrays that follow.
  const beforeField = (soFar: Compound): void => {
    const sides = sidesOf(soFar);
    if (!sides) return;
    checkSides({ width: sides[0], height: sides[1], depth: sides[2] });
    cells = sides[0] * sides[1] * sides[2];
  };
  const largestArray = (name: string): number =>
    Math.min(
      inflationLimit(cells),
      name === 'BlockData' || name === 'Data' ? cells * LONGEST_VARINT : Infinity,
    );

  const schematic: Selection = { ...select(MCEDIT_FIELDS, selectSchem(gatherer)), beforeField };
  const fields = isBedrock
    ? selectMcstructure(gatherer)
    : { ...selectSchem(gatherer), ...selectLitematic(gatherer), ...structure.select(), Schematic: schematic };
  const selection = { ...select(MCEDIT_FIELDS, fields), beforeField };
  const root = yield* readNbt(source, selection, { isLittleEndian: isBedrock, largestArray });

  const inner = asCompound(root.get('Schematic')) ?? root;
  let build: MinecraftBuild;
  if (root.has('structure')) build = yield* readMcstructure(root, onProgress);
  else if (root.has('Regions')) build = yield* readLitematic(root, onProgress);
  else if (root.has('size') && root.has('blocks')) build = yield* structure.read(root, onProgress);
  else if (inner.get('Blocks') instanceof Uint8Array) build = yield* readSchematic(inner, onProgress);
  else if (inner !== root || root.has('Width') || root.has('BlockData'))
    build = yield* readSchem(inner, onProgress);
  else throw refuse({ code: 'foreignFormat', format: 'nbt' });
  return { build, entities: gatherer.entities };
}
