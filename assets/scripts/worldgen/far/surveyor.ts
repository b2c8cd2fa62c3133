import { IS_FLUID, IS_OPAQUE, IS_PLANT, IS_WIRE } from '../../registry/blocks/block-traits';
import { AIR } from '../../registry/blocks/standard-blocks';
import { Chunk } from '../../voxel/chunk';
import { SectionPool, type SectionStack } from '../../voxel/sections';
import { areaOfChunk } from '../area';
import type { LandCells } from '../features/land-cells';
import type { TerrainGenerator } from '../terrain-generator';
import { type FarModel, NOTHING_BUILT } from './far-model';
import { GeneratedBuilds } from './generated-builds';
import { ModelWriter } from './model-writer';

/** Blocks under the ground to which a generated build may show, where it is cut into a slope. Deeper is a cellar. */
const DEEPEST_CUT = 3;

/** Makes the far models of chunks, one at a time. */
export class Surveyor {
  /** True during the pauses in which nothing else may use the generator. */
  holdsGenerator = false;
  readonly generated: GeneratedBuilds;
  /** Fill this with a chunk's cells before `surveyChanged`. */
  readonly changed: Chunk;
  /** The chunk as it was generated, and what the generator built in it. */
  private readonly original: Chunk;
  private readonly added: Chunk;
  private readonly empty: Chunk;
  /** By column: one above the highest cell that may be built, and the lowest such cell. */
  private readonly tops = new Int16Array(256);
  private readonly bottoms = new Int16Array(256);

  constructor(
    private readonly generator: TerrainGenerator,
    cells: LandCells,
    height: number,
  ) {
    const pool = new SectionPool();
    this.generated = new GeneratedBuilds(generator, cells);
    [this.changed, this.original, this.added, this.empty] = [0, 1, 2, 3].map(() => new Chunk(pool, height));
  }

  /** For a chunk that nobody has changed. */
  *surveyGenerated(cx: number, cz: number): Generator<void, FarModel> {
    yield* this.begin(cx, cz);
    return this.added.height === 0 ? NOTHING_BUILT : yield* this.trace(this.added, this.empty);
  }

  /** Whatever differs from the generator's land is built, so a planted tree counts and a wild one does not. */
  *surveyChanged(cx: number, cz: number): Generator<void, FarModel> {
    const { changed, original } = this;
    yield* this.begin(cx, cz);
    Object.assign(original, { cx, cz }).clear();
    yield* this.holding(this.generator.generate(original));
    this.markDifferences(changed.low, original.low);
    yield;
    this.markDifferences(changed.high, original.high);
    return yield* this.trace(changed, original);
  }

  private *begin(cx: number, cz: number): Generator<void, void> {
    Object.assign(this.added, { cx, cz }).clear();
    if (this.generator.places) yield* this.generator.places.prepare(areaOfChunk(cx, cz));
    yield* this.holding(this.generated.draw(this.added));
    this.tops.fill(0);
    this.bottoms.fill(255);
    this.markDifferences(this.added.low, this.empty.low);
    yield;
  }

  private *holding(work: Generator<void, void>): Generator<void, void> {
    this.holdsGenerator = true;
    try {
      yield* work;
    } finally {
      this.holdsGenerator = false;
    }
  }

  private markDifferences(ours: SectionStack, theirs: SectionStack): void {
    const { tops, bottoms } = this;
    for (let level = 0; level < ours.count; level++) {
      if (ours.sections[level] === theirs.sections[level]) continue;
      const words = ours.sections[level].words;
      const otherWords = theirs.sections[level].words;
      for (let word = 0; word < 1024; word++) {
        if (words[word] === otherWords[word]) continue;
        const y = (level << 4) | (word >> 6);
        for (let at = word << 2; at >> 2 === word; at++) {
          if (ours.bytes[level][at] === theirs.bytes[level][at]) continue;
          if (y >= tops[at & 255]) tops[at & 255] = y + 1;
          if (y < bottoms[at & 255]) bottoms[at & 255] = y;
        }
      }
    }
  }

  private *trace(chunk: Chunk, original: Chunk): Generator<void, FarModel> {
    const { landscape } = this.generator;
    const { cx, cz } = this.added;
    const writer = new ModelWriter();
    for (let row = 0; row < 256; row += 16) {
      // One look at the soil serves a whole row.
      let soil = AIR;
      for (let column = row; column < row + 16; column++) {
        if (this.tops[column] === 0) {
          writer.endColumn(0, 0, AIR);
          continue;
        }
        const x = cx * 16 + (column & 15);
        const z = cz * 16 + (column >> 4);
        const ground = landscape.groundAt(x, z);
        const water = landscape.waterAt(x, z, ground);
        const surface = water > ground ? water : this.exactGround(original, column, ground);
        soil ||= landscape.surfaceAt(x, z, ground);
        const floor = this.traceColumn(writer, chunk, original, column, surface, water > ground ? AIR : soil);
        writer.endColumn(floor, surface, water > ground || landscape.isFlat ? AIR : soil);
      }
      if (soil !== AIR) yield;
    }
    return writer.finish();
  }

  /** A landscape knows the ground only to within one. */
  private exactGround(original: Chunk, column: number, ground: number): number {
    const above = ((ground + 1) << 8) | column;
    if (original === this.empty || ground < 1 || ground + 1 >= original.ceiling) return ground;
    if (IS_OPAQUE[original.getCell(above)] !== 0 && this.added.low.get(above) === AIR) return ground + 1;
    const cell = original.getCell(above - 256);
    return cell === AIR || IS_PLANT[cell] !== 0 ? ground - 1 : ground;
  }

  /** Writes the built cells that lie above the land, and returns the y of that land. `soil` is air under water. */
  private traceColumn(
    writer: ModelWriter,
    chunk: Chunk,
    original: Chunk,
    column: number,
    surface: number,
    soil: number,
  ): number {
    const knowsLand = original !== this.empty;
    const bottom = Math.max(this.bottoms[column], knowsLand ? 0 : surface - DEEPEST_CUT);
    let floor = surface;
    for (let y = Math.max(this.tops[column] - 1, surface); y >= bottom; y--) {
      const index = (y << 8) | column;
      const cell = chunk.getCell(index);
      const isBuilt =
        cell !== AIR &&
        IS_PLANT[cell] + IS_WIRE[cell] === 0 &&
        (!knowsLand || cell !== original.getCell(index) || this.added.low.get(index) !== AIR);
      // Ground that was only levelled looks like the land round it.
      const isCovered = isBuilt ? cell === soil : soil === AIR || IS_OPAQUE[cell] + IS_FLUID[cell] > 0;
      if (y <= surface && isCovered) return y;
      if (!isBuilt) continue;
      writer.addCell(y, cell);
      if (y <= floor) floor = Math.max(0, y - 1);
    }
    return floor;
  }
}
