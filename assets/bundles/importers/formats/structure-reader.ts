/** Reads the files of Java Edition's structure blocks. A cell that is not listed is air. */
import { ByteWriter } from '../../../scripts/core/bytes/byte-writer';
import { inSlices, type OnProgress, SLICE_CELLS, UNWATCHED } from '../../../scripts/core/slices';
import type { Work } from '../../../scripts/core/work';
import { LARGEST_SIDE } from '../../../scripts/protocol/blueprint';
import { damaged } from '../../../scripts/storage/exchange/build-faults';
import { FIRST_MODERN_VERSION, fromOldName } from '../minecraft/data/old-names';
import { completeStates } from '../minecraft/implied-states';
import { LARGEST_PALETTE, MinecraftBuild } from '../minecraft/minecraft-build';
import { select, type Selection, VALUE } from '../nbt/nbt-reader';
import { asCompound, asList, asNumber, asVector, type Compound, type NbtValue } from '../nbt/nbt-values';
import { addBlockData, BLOCK_DATA, type EntityGatherer } from './block-entities';
import { PALETTE, readPalette } from './palettes';

/** Its x, y and z, and two for its state. */
const BLOCK_BYTES = 5;

/** The file has a compound for each block, and may give its size and palette last, so blocks wait here as bytes. */
export class StructureReader {
  private readonly blocks = new ByteWriter();
  /** It is refused only after the size has been checked, since a build that is too large should be called that. */
  private hasBadBlock = false;

  constructor(private readonly gatherer: EntityGatherer) {}

  select(): Record<string, Selection> {
    return {
      size: VALUE,
      DataVersion: VALUE,
      palette: PALETTE,
      palettes: PALETTE,
      blocks: { ...select(['pos', 'state'], { nbt: BLOCK_DATA }), convert: (block) => this.gather(block) },
      entities: this.gatherer.selectEntities(),
    };
  }

  *read(root: Compound, onProgress: OnProgress): Work<MinecraftBuild> {
    const sides = asVector(root.get('size'));
    if (!sides) throw damaged();
    const build = new MinecraftBuild('nbt', sides);
    if (this.hasBadBlock) throw damaged();
    const isOld = (asNumber(root.get('DataVersion')) ?? Infinity) < FIRST_MODERN_VERSION;
    // A shipwreck has a palette for each wood that it can be made of.
    const palette = root.get('palette') ?? asList(root.get('palettes'))[0];
    const places = yield* readPalette(build, palette, isOld ? fromOldName : undefined);
    const bytes = this.blocks.written;
    yield* inSlices(bytes.length, (SLICE_CELLS / 8) * BLOCK_BYTES, onProgress, (start, end) => {
      for (let at = start; at < end; at += BLOCK_BYTES) {
        const index = build.indexOf(bytes[at], bytes[at + 1], bytes[at + 2]);
        const state = (bytes[at + 3] << 8) | bytes[at + 4];
        if (index < 0 || state >= places.length) throw damaged();
        build.cells[index] = places[state];
      }
    });
    yield* addBlockData(build, asList(root.get('blocks')));
    if (isOld) yield* completeStates(build, UNWATCHED);
    return build;
  }

  private gather(block: Compound): NbtValue {
    const place = asVector(block.get('pos'));
    const state = asNumber(block.get('state')) ?? -1;
    if (!place?.every((side) => side >= 0 && side < LARGEST_SIDE) || state < 0 || state >= LARGEST_PALETTE) {
      this.hasBadBlock = true;
      return null;
    }
    this.blocks.byte(place[0]).byte(place[1]).byte(place[2]).bigUint16(state);
    return this.gatherer.place(place, asCompound(block.get('nbt')));
  }
}
