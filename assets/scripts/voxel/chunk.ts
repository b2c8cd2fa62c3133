import { BLOCK_OF } from '../registry/blocks/block-table';
import { AIR } from '../registry/blocks/standard-blocks';
import { DEFAULT_HEIGHT } from './coordinates';
import { Octree, OCTREE_BYTES } from './octree';
import { createSection, type Section, type SectionPool, SectionStack } from './sections';

/** A light cell holds sky light in its high four bits and block light in its low four. */
export const FULL_SKY = 0xf0;
/** A channel of light is named by the shift that brings its four bits to the bottom of a light cell. */
export const SKY_LIGHT = 4;
export const BLOCK_LIGHT = 0;

/** The cells of one section, in the order of `cellIndex`: the low byte of each, and the high byte. */
export interface SectionContent {
  readonly low: Section;
  readonly high: Section;
}

export function createSectionContent(): SectionContent {
  return { low: createSection(), high: createSection() };
}

/** `at` is a cell's place in the section. */
export function cellIn({ low, high }: SectionContent, at: number): number {
  return low.bytes[at] | (high.bytes[at] << 8);
}

/**
 * A 16×16 column of the world. Chunks are pooled, so keep no reference to an unloaded one.
 *
 * The two bytes of each cell are kept apart. The low byte is enough for most loops (see id-allocator.ts), and in
 * natural land the high bytes are all zero and so take no memory.
 */
export class Chunk {
  cx = 0;
  cz = 0;
  /** Everything from this y up is air. */
  height = 0;
  /** The next loaded chunk that has the same `gridSlot`. Only `World` uses it. */
  nextInSlot: Chunk | null = null;
  readonly low: SectionStack;
  readonly high: SectionStack;
  readonly light: SectionStack;
  readonly octree = new Octree();

  /** `ceiling` is the height of its world. */
  constructor(
    pool: SectionPool,
    readonly ceiling: number = DEFAULT_HEIGHT,
  ) {
    this.low = new SectionStack(pool, ceiling >> 4);
    this.high = new SectionStack(pool, ceiling >> 4);
    this.light = new SectionStack(pool, ceiling >> 4);
  }

  getCell(index: number): number {
    return this.low.bytes[index >> 12][index & 4095] | (this.high.bytes[index >> 12][index & 4095] << 8);
  }

  getBlock(index: number): number {
    return BLOCK_OF[
      this.low.bytes[index >> 12][index & 4095] | (this.high.bytes[index >> 12][index & 4095] << 8)
    ];
  }

  /** For a chunk that is being made. One in a world is changed by `World.setCell`, which tells the listeners. */
  setCell(index: number, cell: number): void {
    this.low.set(index, cell & 255);
    this.high.set(index, cell >> 8);
    this.octree.update(this.low, index);
    if (index >> 8 >= this.height) this.height = (index >> 8) + 1;
  }

  /** The chunk's own memory, which must not be written to. */
  section(level: number): SectionContent {
    return { low: this.low.sections[level], high: this.high.sections[level] };
  }

  /** Empties it, and hands its memory back to the pool. */
  clear(): void {
    this.height = 0;
    this.low.fill(AIR);
    this.high.fill(0);
    this.light.fill(FULL_SKY);
    this.octree.nodes.fill(0);
  }

  /** Works `height` out again, given that everything from `top` up is air. */
  measureHeight(top: number): void {
    for (let level = (top - 1) >> 4; level >= 0; level--) {
      if (this.low.isUniform(level, AIR)) continue;
      const { words } = this.low.sections[level];
      let last = Math.min(16, top - level * 16) * 64 - 1;
      while (last >= 0 && words[last] === 0) last--;
      if (last < 0) continue;
      this.height = level * 16 + (last >> 6) + 1;
      return;
    }
    this.height = 0;
  }

  /**
   * Writes the chunk at `offset`, and returns the offset after it. It is for the worker's messages and for keeping a
   * chunk in memory, never for saves: the bytes hold cell ids, which may differ from one run to the next.
   */
  pack(target: Uint8Array, offset: number): number {
    target[offset++] = this.height;
    target[offset++] = this.height >> 8;
    target.set(this.octree.nodes, offset);
    offset += OCTREE_BYTES;
    return this.light.pack(target, this.high.pack(target, this.low.pack(target, offset)));
  }

  get packedBytes(): number {
    return 2 + OCTREE_BYTES + this.low.packedBytes + this.high.packedBytes + this.light.packedBytes;
  }

  /** The packed chunk must have had the same `ceiling`. */
  unpack(source: Uint8Array, offset: number): number {
    this.height = source[offset++] | (source[offset++] << 8);
    this.octree.nodes.set(source.subarray(offset, offset + OCTREE_BYTES));
    offset += OCTREE_BYTES;
    return this.light.unpack(source, this.high.unpack(source, this.low.unpack(source, offset)));
  }
}

/** Packs chunks one after another, into the memory that `allocate` gives for that many bytes. */
export function packChunks(chunks: readonly Chunk[], allocate: (bytes: number) => Uint8Array): Uint8Array {
  const target = allocate(chunks.reduce((bytes, chunk) => bytes + chunk.packedBytes, 0));
  chunks.reduce((offset, chunk) => chunk.pack(target, offset), 0);
  return target;
}

/** Packs chunks into memory that it reuses. */
export class ChunkPacker {
  private scratch = new Uint8Array(0);

  /** The result is good until the next call. */
  pack(chunks: readonly Chunk[]): Uint8Array {
    return packChunks(chunks, (bytes) => {
      if (this.scratch.length < bytes) this.scratch = new Uint8Array(bytes);
      return this.scratch.subarray(0, bytes);
    });
  }
}
