/** Reads Sponge schematics of versions 1 to 3. */
import { ByteReader } from '../../../scripts/core/bytes/byte-reader';
import { inSlices, type OnProgress, SLICE_CELLS, UNWATCHED } from '../../../scripts/core/slices';
import type { Work } from '../../../scripts/core/work';
import { splitName } from '../../../scripts/storage/blueprints/cell-names';
import { damaged, refuse } from '../../../scripts/storage/exchange/build-faults';
import { LARGEST_PALETTE, MinecraftBuild } from '../minecraft/minecraft-build';
import { FLAT_COMPOUND, select, type Selection, VALUE } from '../nbt/nbt-reader';
import { asCompound, asList, asNumber, type Compound } from '../nbt/nbt-values';
import { addBlockData, type EntityGatherer } from './block-entities';

/** The field of `Metadata` that holds our own blueprint bytes. */
export const OWN_FIELD = 'FangcunBlueprint';
/** The one that says what each of our blocks was written as, which a later version may choose otherwise. */
export const OWN_NAMES_FIELD = 'FangcunNames';

const SIDES = ['Width', 'Height', 'Length'];

export function selectSchem(gatherer: EntityGatherer): Record<string, Selection> {
  const blocks = { Palette: FLAT_COMPOUND, BlockEntities: gatherer.selectBlockEntities() };
  return {
    ...blocks,
    Version: VALUE,
    Width: VALUE,
    Height: VALUE,
    Length: VALUE,
    BlockData: VALUE,
    Blocks: select(['Data'], blocks),
    TileEntities: blocks.BlockEntities,
    Entities: gatherer.selectEntities(),
    Metadata: select([OWN_FIELD], { [OWN_NAMES_FIELD]: FLAT_COMPOUND }),
  };
}

/** Null until all three are there. They are unsigned, in signed shorts. */
export function sidesOf(schematic: Compound): number[] | null {
  const sides = SIDES.map((key) => asNumber(schematic.get(key)));
  return sides.every((side) => side !== null) ? sides.map((side) => (side < 0 ? side & 0xffff : side)) : null;
}

export function* readSchem(schematic: Compound, onProgress: OnProgress): Work<MinecraftBuild> {
  const version = asNumber(schematic.get('Version'));
  if (version !== null && version > 3) throw refuse({ code: 'schemVersion', version });
  const sides = sidesOf(schematic);
  if (!sides) throw damaged();
  const build = new MinecraftBuild('schem', sides);
  if (version === 3 && !schematic.has('Blocks')) throw refuse({ code: 'nothingVisible' });

  const blocks = asCompound(schematic.get('Blocks')) ?? schematic;
  const palette = asCompound(blocks.get('Palette'));
  const data = blocks.get(blocks === schematic ? 'BlockData' : 'Data');
  if (!palette || !(data instanceof Uint8Array) || data.length < build.cells.length) throw damaged();
  const places = yield* readPalette(build, palette);
  const reader = new ByteReader(data, damaged);
  yield* inSlices(build.cells.length, SLICE_CELLS / 2, onProgress, (start, end) =>
    readCells(reader, places, build.cells, start, end),
  );
  if (reader.at !== reader.end) throw damaged();

  yield* addBlockData(build, asList(blocks.get('BlockEntities') ?? blocks.get('TileEntities')));
  const metadata = asCompound(schematic.get('Metadata'));
  const own = metadata?.get(OWN_FIELD);
  if (own instanceof Uint8Array) build.ownBytes = own;
  asCompound(metadata?.get(OWN_NAMES_FIELD))?.forEach((theirs, ours) => {
    if (typeof theirs === 'string') build.ownNames.set(ours, theirs);
  });
  return build;
}

/** From the file's numbers to places in the build's palette. */
function* readPalette(build: MinecraftBuild, palette: Compound): Work<Map<number, number>> {
  if (palette.size > LARGEST_PALETTE) throw refuse({ code: 'tooManyParts' });
  const places = new Map<number, number>();
  const names = Array.from(palette.keys());
  yield* inSlices(names.length, 16, UNWATCHED, (start, end) => {
    for (const name of names.slice(start, end)) {
      const number = asNumber(palette.get(name));
      if (number === null) throw damaged();
      places.set(number, build.placeOf(splitName(name)));
    }
  });
  return places;
}

/** Works on runs of like cells, since looking one up costs far more than comparing it. */
function readCells(
  reader: ByteReader,
  places: Map<number, number>,
  cells: Uint16Array,
  start: number,
  end: number,
): void {
  const { bytes } = reader;
  while (start < end) {
    const number = reader.varint();
    const place = places.get(number);
    if (place === undefined) throw damaged();
    let next = start + 1;
    if (number < 128) {
      let { at } = reader;
      for (; next < end && bytes[at] === number; at++) next++;
      reader.at = at;
    }
    if (place !== 0) cells.fill(place, start, next);
    start = next;
  }
}
