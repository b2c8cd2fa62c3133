/** A chunk as a palette of the names and states that it uses, then runs of those. Ids never reach storage. */
import * as v from 'valibot';
import { finish } from '../../core/finish';
import { ByteReader } from '../../core/bytes/byte-reader';
import { ByteWriter } from '../../core/bytes/byte-writer';
import { encodeJson } from '../../core/bytes/json-bytes';
import { type ChunkContents, NO_CONTENTS } from '../../protocol/saved-data';
import { describeState } from '../../registry/blocks/block-states';
import { BLOCKS } from '../../registry/blocks/block-table';
import { AIR } from '../../registry/blocks/standard-blocks';
import type { Content } from '../../registry/content';
import type { Chunk } from '../../voxel/chunk';
import { DEFAULT_HEIGHT, SECTION_CELLS } from '../../voxel/coordinates';
import { ScratchColumn } from '../../voxel/sections';
import { fault } from '../faults';
import { concatBytes } from '../record';
import { readStoredJson } from '../stored-json';
import { contentsSchema, NAME_SCHEMA } from './saved-schemas';

export const PALETTE_SCHEMA = v.array(
  v.object({
    name: NAME_SCHEMA,
    state: v.record(v.string(), v.union([v.string(), v.number(), v.boolean()])),
  }),
);

/** Finds the cell for a stored name and state. A world's `Content` is one. */
export type CellNames = Pick<Content, 'storedCell'>;

/** `indexes` has the place of each cell, in order. */
export function describePalette(indexes: ReadonlyMap<number, number>): v.InferOutput<typeof PALETTE_SCHEMA> {
  return Array.from(indexes.keys(), (cell) => ({ name: BLOCKS[cell].name, state: describeState(cell) }));
}

const damagedChunk = (): Error => fault('damaged');
const findHeaderEnd = (content: Uint8Array): number => Math.max(0, content.indexOf(0));

/** For the chunks of a world of one height. It holds scratch memory, so each call must finish before the next. */
export class ChunkCodec {
  private readonly low: ScratchColumn;
  private readonly high: ScratchColumn;
  private readonly runs = new ByteWriter();
  private readonly headerSchema;

  constructor(height: number = DEFAULT_HEIGHT) {
    this.low = new ScratchColumn(height);
    this.high = new ScratchColumn(height);
    this.headerSchema = v.object({
      cx: v.number(),
      cz: v.number(),
      palette: PALETTE_SCHEMA,
      life: contentsSchema(height),
    });
  }

  encode(chunk: Chunk, contents = NO_CONTENTS): Uint8Array {
    return finish(this.encodeInSlices(chunk, contents, this.runs));
  }

  /** Pauses after each section, so nothing else may use `chunk` or `runs` until it ends. */
  *encodeInSlices(
    chunk: Chunk,
    contents: ChunkContents,
    runs = new ByteWriter(),
  ): Generator<void, Uint8Array> {
    const indexes = new Map<number, number>();
    for (let level = 0; level < chunk.low.count; level++) {
      const { bytes, words } = chunk.low.sections[level];
      const highs = chunk.high.isUniform(level, 0) ? null : chunk.high.bytes[level];
      for (let start = 0, next = 1; start < SECTION_CELLS; start = next++) {
        const low = bytes[start];
        const high = highs === null ? 0 : highs[start];
        const four = low | (low << 8) | (low << 16) | (low << 24);
        while (next < SECTION_CELLS && bytes[next] === low && (highs === null || highs[next] === high)) {
          next++;
          while (highs === null && (next & 3) === 0 && next < SECTION_CELLS && words[next >> 2] === four)
            next += 4;
        }
        const cell = low | (high << 8);
        let index = indexes.get(cell);
        if (index === undefined) indexes.set(cell, (index = indexes.size));
        runs.varint(index).varint(next - start);
      }
      if (!chunk.low.isUniform(level, bytes[0])) yield;
    }
    return concatBytes([
      encodeJson({ cx: chunk.cx, cz: chunk.cz, palette: describePalette(indexes), life: contents }),
      new Uint8Array(1),
      runs.drain(),
    ]);
  }

  readContents(content: Uint8Array): ChunkContents {
    return readStoredJson(content.subarray(0, findHeaderEnd(content)), this.headerSchema).life;
  }

  /** The same blocks with other contents. The runs are copied without being read. */
  replaceContents(content: Uint8Array, life: ChunkContents): Uint8Array {
    const headerEnd = findHeaderEnd(content);
    const header = readStoredJson(content.subarray(0, headerEnd), this.headerSchema);
    return concatBytes([encodeJson({ ...header, life }), content.subarray(headerEnd)]);
  }

  /** Fills the cells and octree of a chunk, whose place must be the one that was stored. */
  decode(content: Uint8Array, chunk: Chunk, names: CellNames): ChunkContents {
    const headerEnd = findHeaderEnd(content);
    const { cx, cz, palette, life } = readStoredJson(content.subarray(0, headerEnd), this.headerSchema);
    if (cx !== chunk.cx || cz !== chunk.cz) throw damagedChunk();
    const cells = palette.map(({ name, state }) => names.storedCell(name, state));
    const runs = new ByteReader(content.subarray(headerEnd + 1), damagedChunk);

    const low = this.low.cells.fill(AIR);
    const high = this.high.cells.fill(0);
    let top = 0;
    for (let start = 0; start < low.length;) {
      const index = runs.varint();
      const end = start + runs.varint();
      if (index >= cells.length || end === start || end > low.length) throw damagedChunk();
      const cell = cells[index];
      if (cell !== AIR) low.fill(cell & 255, start, (top = end));
      if (cell > 255) high.fill(cell >> 8, start, end);
      start = end;
    }
    if (runs.at < runs.end) throw damagedChunk();

    chunk.height = (top + 255) >> 8;
    chunk.low.load(this.low.sections, chunk.height, AIR);
    chunk.high.load(this.high.sections, chunk.height, 0);
    chunk.octree.build(chunk.low);
    return life;
  }
}
