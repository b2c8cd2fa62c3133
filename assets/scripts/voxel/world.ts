import { BLOCK_OF } from '../registry/blocks/block-table';
import { AIR, BEDROCK, UNLOADED } from '../registry/blocks/standard-blocks';
import { CellSet, cellsOfWord } from './cell-set';
import { Chunk, createSectionContent, FULL_SKY, type SectionContent } from './chunk';
import { ChunkGrid } from './chunk-grid';
import { cellIndex, DEFAULT_HEIGHT, gridSlot } from './coordinates';
import { SectionPool } from './sections';
import { type CellChange, Origin, type SectionChange, type WorldChange } from './world-change';

type Writable<T> = { -readonly [K in keyof T]: T[K] };

/**
 * The loaded chunks, wherever they are: those that share a grid slot are chained, as in a hash table. Every change
 * goes through `setCell` or `writeSection`. Coordinates are whole numbers.
 */
export class World extends ChunkGrid {
  /** Every change is reported with this. Whoever is about to change the world sets it first. */
  readonly origin = new Origin();
  /** Hears that what lives in a loaded chunk has changed, though perhaps none of its cells. */
  onTouch: (cx: number, cz: number) => void = () => undefined;

  private readonly sectionPool = new SectionPool();
  private readonly freeChunks: Chunk[] = [];
  private listeners: readonly ((change: WorldChange) => void)[] = [];
  private readonly deferred: (() => void)[] = [];
  private isRunningDeferred = false;
  private readonly cellChange: Writable<CellChange>;
  private readonly sectionChange: Writable<SectionChange>;

  constructor(height: number = DEFAULT_HEIGHT) {
    super();
    this.height = height;
    const { origin } = this;
    const chunk = new Chunk(this.sectionPool);
    this.cellChange = { kind: 'cell', origin, chunk, index: 0, cell: AIR, previous: AIR };
    this.sectionChange = {
      kind: 'section',
      origin,
      chunk,
      level: 0,
      cells: new CellSet(),
      before: createSectionContent(),
    };
  }

  /** The memory that the chunks' cells take, including what is pooled. */
  get bytes(): number {
    return this.sectionPool.bytes;
  }

  /** Prepares it for another world. Every chunk of the last one must have been removed. */
  setHeight(height: number): void {
    if (height !== this.height) this.freeChunks.length = 0;
    this.height = height;
  }

  /** The listener hears of each change after it is made, and must use `defer` to make one. Returns the way to stop. */
  listen(listener: (change: WorldChange) => void): () => void {
    this.listeners = this.listeners.concat(listener);
    return () => void (this.listeners = this.listeners.filter((each) => each !== listener));
  }

  /** For a listener: runs an action once every listener has heard of the present change. */
  defer(action: () => void): void {
    this.deferred.push(action);
  }

  touch(cx: number, cz: number): void {
    if (this.chunkAt(cx, cz) !== null) this.onTouch(cx, cz);
  }

  override chunkAt(cx: number, cz: number): Chunk | null {
    let chunk = this.grid[((cz & 31) << 5) | (cx & 31)];
    while (chunk !== null && (chunk.cx !== cx || chunk.cz !== cz)) chunk = chunk.nextInSlot;
    return chunk;
  }

  /** `UNLOADED` where there is no chunk, air above the world and bedrock below it. */
  getCell(x: number, y: number, z: number): number {
    // This spells out `chunkAt`, since without JIT the call would take a quarter of the time.
    const cx = x >> 4;
    const cz = z >> 4;
    let chunk = this.grid[((cz & 31) << 5) | (cx & 31)];
    while (chunk !== null && (chunk.cx !== cx || chunk.cz !== cz)) chunk = chunk.nextInSlot;
    if (chunk === null) return UNLOADED;
    if (y < 0 || y >= this.height) return y < 0 ? BEDROCK : AIR;
    const at = ((y & 15) << 8) | ((z & 15) << 4) | (x & 15);
    return chunk.low.bytes[y >> 4][at] | (chunk.high.bytes[y >> 4][at] << 8);
  }

  getBlock(x: number, y: number, z: number): number {
    return BLOCK_OF[this.getCell(x, y, z)];
  }

  /** Only a client works light out, and at a pace that depends on the device, so the rules must not read it. */
  getLight(x: number, y: number, z: number): number {
    const chunk = this.chunkAt(x >> 4, z >> 4);
    if (chunk === null || y >= this.height) return FULL_SKY;
    return y < 0 ? 0 : chunk.light.get(cellIndex(x, y, z));
  }

  setCell(x: number, y: number, z: number, cell: number): void {
    if (y < 0 || y >= this.height)
      throw new RangeError(`Blocks stand between y = 0 and y = ${this.height - 1}, not at y = ${y}.`);
    const chunk = this.chunkAt(x >> 4, z >> 4);
    if (chunk === null) throw notLoaded(x, z);
    const index = cellIndex(x, y, z);
    const previous = chunk.getCell(index);
    if (previous === cell) return;
    chunk.setCell(index, cell);

    const change = this.cellChange;
    change.chunk = chunk;
    change.index = index;
    change.cell = cell;
    change.previous = previous;
    this.announce(change);
  }

  /** Replaces a whole section, and reports that as one change. It copies `content`. */
  writeSection(chunk: Chunk, level: number, content: SectionContent): void {
    const change = this.sectionChange;
    const { before, cells } = change;
    findChanges(chunk, level, content, cells);
    if (cells.across === 0) return;
    before.low.bytes.set(chunk.low.bytes[level]);
    before.high.bytes.set(chunk.high.bytes[level]);
    chunk.low.write(level, content.low);
    chunk.high.write(level, content.high);
    chunk.octree.buildSection(chunk.low, level);
    const top = level * 16 + cells.lastY + 1;
    if (top >= chunk.height) chunk.measureHeight(top);

    change.chunk = chunk;
    change.level = level;
    this.announce(change);
  }

  /** An empty chunk that is not in the world yet. Pass it to `add` or `recycle`. */
  createChunk(cx: number, cz: number): Chunk {
    const chunk = this.freeChunks.pop() ?? new Chunk(this.sectionPool, this.height);
    chunk.clear();
    chunk.cx = cx;
    chunk.cz = cz;
    return chunk;
  }

  override add(chunk: Chunk): void {
    const { cx, cz } = chunk;
    if (this.chunkAt(cx, cz) !== null) throw new Error(`Chunk ${cx}, ${cz} is loaded already.`);
    chunk.nextInSlot = this.grid[gridSlot(cx, cz)];
    this.grid[gridSlot(cx, cz)] = chunk;
    this.chunks.push(chunk);
  }

  override remove(chunk: Chunk): void {
    const slot = gridSlot(chunk.cx, chunk.cz);
    let ahead = this.grid[slot];
    if (ahead === chunk) this.grid[slot] = chunk.nextInSlot;
    for (; ahead !== null && ahead !== chunk; ahead = ahead.nextInSlot)
      if (ahead.nextInSlot === chunk) ahead.nextInSlot = chunk.nextInSlot;
    chunk.nextInSlot = null;
    this.unlist(chunk);
    this.recycle(chunk);
  }

  recycle(chunk: Chunk): void {
    chunk.clear();
    if (chunk.ceiling === this.height) this.freeChunks.push(chunk);
  }

  /** Lets go of pooled memory. */
  trim(): void {
    this.freeChunks.length = 0;
    this.sectionPool.trim();
  }

  private announce(change: WorldChange): void {
    const { listeners, deferred } = this;
    for (let i = 0; i < listeners.length; i++) listeners[i](change);
    // What an action defers joins this loop, so that a long chain does not overflow the stack.
    if (deferred.length === 0 || this.isRunningDeferred) return;
    this.isRunningDeferred = true;
    try {
      for (let i = 0; i < deferred.length; i++) deferred[i]();
    } finally {
      deferred.length = 0;
      this.isRunningDeferred = false;
    }
  }
}

export function notLoaded(x: number, z: number): Error {
  return new Error(`The chunk at x = ${x}, z = ${z} is not loaded; teleport there and settle() first.`);
}

function findChanges(chunk: Chunk, level: number, content: SectionContent, changed: CellSet): void {
  const oldLow = chunk.low.sections[level].words;
  const oldHigh = chunk.high.sections[level].words;
  const low = content.low.words;
  const high = content.high.words;
  // Most words differ in the same bits as the one before, so the last result is kept.
  let known = 0;
  let four = 0;
  changed.clear();
  for (let row = 0, i = 0; row < 256; row++) {
    let mask = 0;
    for (let x = 0; x < 16; x += 4, i++) {
      const difference = (oldLow[i] ^ low[i]) | (oldHigh[i] ^ high[i]);
      if (difference === 0) continue;
      if (difference !== known) four = cellsOfWord((known = difference));
      mask |= four << x;
    }
    if (mask !== 0) changed.addRow(row >> 4, row & 15, mask);
  }
}
