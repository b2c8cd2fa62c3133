/** Reads Litematica's files. The build is the box round all the regions, and where they overlap the later wins. */
import { inSlices, type OnProgress, progressStage, SLICE_CELLS } from '../../../scripts/core/slices';
import type { Work } from '../../../scripts/core/work';
import { LARGEST_SIDE } from '../../../scripts/protocol/blueprint';
import { damaged, refuse } from '../../../scripts/storage/exchange/build-faults';
import { FIRST_MODERN_VERSION, fromOldName } from '../minecraft/data/old-names';
import { completeStates } from '../minecraft/implied-states';
import { MinecraftBuild } from '../minecraft/minecraft-build';
import { FLAT_COMPOUND, select, type Selection, VALUE } from '../nbt/nbt-reader';
import { asCompound, asList, asNumber, asVector, type Compound, type NbtValue } from '../nbt/nbt-values';
import { addBlockData, type EntityGatherer } from './block-entities';
import { PALETTE, readPalette } from './palettes';

const MOST_REGIONS = 4096;
/** In all regions together. */
const MOST_CELLS = 2 * LARGEST_SIDE ** 3;

interface Region {
  readonly fields: Compound;
  /** Its lowest corner, from which its cells and block entities are counted. */
  readonly corner: readonly number[];
  readonly sides: readonly number[];
}

export function selectLitematic(gatherer: EntityGatherer): Record<string, Selection> {
  const region = select(['BlockStates'], {
    Position: FLAT_COMPOUND,
    Size: FLAT_COMPOUND,
    BlockStatePalette: PALETTE,
    TileEntities: gatherer.selectBlockEntities(),
    Entities: gatherer.selectEntities(),
  });
  return { Version: VALUE, MinecraftDataVersion: VALUE, Regions: select([], { '*': region }) };
}

/** A negative side runs back from the position, and includes it. */
function locateRegion(value: NbtValue): Region {
  const fields = asCompound(value);
  const [position, size] = [asVector(fields?.get('Position')), asVector(fields?.get('Size'))];
  if (!fields || !position || !size) throw damaged();
  const corner = position.map((start, axis) => start + Math.min(0, size[axis] + 1));
  return { fields, corner, sides: size.map(Math.abs) };
}

const volumeOf = ({ sides }: Region): number => sides[0] * sides[1] * sides[2];

/** The first files give only Litematica's own version, which was 3 or less before Minecraft 1.13. */
function hasOldNames(root: Compound): boolean {
  const dataVersion = asNumber(root.get('MinecraftDataVersion'));
  return dataVersion ? dataVersion < FIRST_MODERN_VERSION : (asNumber(root.get('Version')) ?? Infinity) <= 3;
}

export function* readLitematic(root: Compound, onProgress: OnProgress): Work<MinecraftBuild> {
  const listed = asCompound(root.get('Regions'));
  if (!listed) throw damaged();
  if (listed.size > MOST_REGIONS) throw refuse({ code: 'tooManyParts' });
  const regions = Array.from(listed.values(), locateRegion).filter((region) => volumeOf(region) > 0);
  if (regions.length === 0) throw refuse({ code: 'nothingVisible' });

  const low = [0, 1, 2].map((axis) => Math.min(...regions.map(({ corner }) => corner[axis])));
  const high = low.map((_, axis) =>
    Math.max(...regions.map(({ corner, sides }) => corner[axis] + sides[axis])),
  );
  const build = new MinecraftBuild(
    'litematic',
    high.map((end, axis) => end - low[axis]),
  );
  const total = regions.reduce((sum, region) => sum + volumeOf(region), 0);
  if (total > MOST_CELLS) throw refuse({ code: 'tooManyParts' });

  const isOld = hasOldNames(root);
  const reading = progressStage(onProgress, 0, isOld ? 0.6 : 1);
  let done = 0;
  for (const region of regions) {
    const corner = region.corner.map((start, axis) => start - low[axis]);
    const stage = progressStage(reading, done / total, (done + volumeOf(region)) / total);
    yield* readRegion(build, { ...region, corner }, isOld, stage);
    done += volumeOf(region);
  }
  if (isOld) yield* completeStates(build, progressStage(onProgress, 0.6, 1));
  return build;
}

function* readRegion(
  build: MinecraftBuild,
  region: Region,
  isOld: boolean,
  onProgress: OnProgress,
): Work<void> {
  const { fields, corner, sides } = region;
  const [west, bottom, north] = corner;
  const [width, height, depth] = sides;
  const places = yield* readPalette(build, fields.get('BlockStatePalette'), isOld ? fromOldName : undefined);
  const bits = Math.max(2, 32 - Math.clz32(places.length - 1));
  const packed = fields.get('BlockStates');
  if (places.length === 0 || !(packed instanceof Uint8Array) || packed.length * 8 < volumeOf(region) * bits)
    throw damaged();

  const { cells } = build;
  const mask = (1 << bits) - 1;
  yield* inSlices(height * depth, Math.ceil(SLICE_CELLS / 4 / (width + 8)), onProgress, (start, end) => {
    for (let row = start; row < end; row++) {
      let index = build.indexOf(west, bottom + Math.floor(row / depth), north + (row % depth));
      for (let bit = row * width * bits, last = index + width; index < last; index++, bit += bits) {
        // The numbers run on from one long to the next, lowest bit first, and each long has its bytes reversed.
        const at = bit >> 3;
        const three = packed[at ^ 7] | (packed[(at + 1) ^ 7] << 8) | (packed[(at + 2) ^ 7] << 16);
        const number = (three >> (bit & 7)) & mask;
        if (number >= places.length) throw damaged();
        if (places[number] !== 0) cells[index] = places[number];
      }
    }
  });
  yield* addBlockData(build, asList(fields.get('TileEntities')), ([x, y, z]) =>
    build.indexOf(west + x, bottom + y, north + z),
  );
}
