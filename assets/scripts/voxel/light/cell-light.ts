import { DOWN, FACE_X, FACE_Z, SIDES, UP } from '../../core/faces';
import { IntQueue } from '../../core/int-queue';
import { EMISSION, IS_CLEAR, IS_OPAQUE } from '../../registry/blocks/block-traits';
import { BLOCK_LIGHT, type Chunk, SKY_LIGHT } from '../chunk';
import type { ChunkGrid } from '../chunk-grid';
import { gridSlot, type Height } from '../coordinates';

/**
 * A queue entry is one integer. From the lowest bit it holds the cell's index (16 bits), its chunk's grid slot (10) and
 * the light level that it had (4). It is negative for sky light, which keeps it within the 31 bits that JavaScript
 * engines store without allocating.
 */
const CELL_MASK = 0x3ffffff;
const LEVEL_SHIFT = 26;
const SKY_FLAG = -1 << 30;

/**
 * Tables by face, for stepping to the next cell: the bits of a cell's index that the step changes, their value when the
 * step leaves the chunk (which depends on the world's height), and what it adds to the index.
 */
const AXIS_MASK = [15, 15, 0xff00, 0xff00, 240, 240];
const AT_BORDER = { 128: [15, 0, 0x7f00, 0, 240, 0], 256: [15, 0, 0xff00, 0, 240, 0] };
const INDEX_STEP = [1, -1, 256, -256, 16, -16];
/** By a mask of faces: the first of them. */
const LOWEST_FACE = new Uint8Array(64).map((_, faces) => 31 - Math.clz32(faces & -faces));
/** By a cell's x, y or z in its section: a mask of the faces along x at which the section ends. */
const AT_ENDS = new Uint8Array(16).fill(2, 0, 1).fill(1, 15);

/**
 * Repairs light one cell at a time, under the rules in column-light.ts, with two breadth-first searches. The first
 * (*fading*) removes all light that may have come from a lost source. The second (*spreading*) lets the light around
 * the gap flow back in.
 */
export class CellLight {
  private readonly fading = new IntQueue();
  private readonly spreading = new IntQueue();
  /** Cells whose light may be wrong. Each is compared with its neighbours, and left alone if it agrees with them. */
  private readonly toRecheck = new IntQueue();

  constructor(
    private readonly world: ChunkGrid,
    private readonly listener: { cellRelit(chunk: Chunk, index: number): void },
  ) {}

  /** Cells waiting to be worked on. */
  get pending(): number {
    return this.fading.length + this.spreading.length + this.toRecheck.length;
  }

  /** Works on at most `cells` cells, and returns how many of that allowance it did not need. */
  update(cells: number, rechecks: boolean): number {
    const { fading, spreading, toRecheck } = this;
    for (; cells > 0 && rechecks && toRecheck.length > 0; cells--) this.check(toRecheck.shift());
    for (; cells > 0 && fading.length > 0; cells--) this.fade(fading.shift());
    for (; cells > 0 && spreading.length > 0; cells--) this.spread(spreading.shift());
    return cells;
  }

  finishFading(): void {
    while (this.toRecheck.length > 0) this.check(this.toRecheck.shift());
    while (this.fading.length > 0) this.fade(this.fading.shift());
  }

  recheck(chunk: Chunk, index: number, channel: number): void {
    this.toRecheck.push(entryOf(chunk, index, channel));
  }

  /** Lets light cross between a newly added chunk and its neighbours. */
  join(chunk: Chunk): void {
    for (const face of SIDES) {
      const other = this.world.chunkAt(chunk.cx + FACE_X[face], chunk.cz + FACE_Z[face]);
      if (other === null) continue;
      for (let level = chunk.light.count - 1; level >= 0; level--)
        if (chunk.light.bytes[level] !== other.light.bytes[level])
          this.joinSection(chunk, other, face, level);
    }
  }

  private joinSection(chunk: Chunk, other: Chunk, face: number, level: number): void {
    const here = chunk.light.bytes[level];
    const there = other.light.bytes[level];
    const atBorders = AT_BORDER[chunk.ceiling as Height];
    const across = AXIS_MASK[face];
    const along = across === 15 ? 16 : 1;
    const ownBlocks = chunk.low.bytes[level];
    const otherBlocks = other.low.bytes[level];
    for (let row = atBorders[face]; row < 4096; row += 256) {
      for (let cell = row, end = row + 16 * along; cell < end; cell += along) {
        if (here[cell] === there[cell ^ across]) continue;
        const mine = here[cell];
        const theirs = there[cell ^ across];
        // Where rock meets air, which is most often why they differ, no light passes.
        if (IS_OPAQUE[ownBlocks[cell]] && mine === 0) continue;
        if (IS_OPAQUE[otherBlocks[cell ^ across]] && theirs === 0) continue;
        const index = (level << 12) | cell;
        for (let channel = BLOCK_LIGHT; channel <= SKY_LIGHT; channel += SKY_LIGHT) {
          const difference = ((mine >> channel) & 15) - ((theirs >> channel) & 15);
          if (difference > 1 && !IS_OPAQUE[otherBlocks[cell ^ across]]) {
            this.spreading.push(entryOf(chunk, index, channel));
          } else if (difference < -1 && !IS_OPAQUE[ownBlocks[cell]]) {
            this.spreading.push(entryOf(other, index ^ across, channel));
          }
        }
      }
    }
  }

  /** Set `mayBeDimmer` if the new block gives off or lets through less light than the old one. */
  blockChanged(chunk: Chunk, index: number, channel: number, mayBeDimmer: boolean): void {
    if (mayBeDimmer) this.darken(chunk, index, channel);
    this.brighten(chunk, index, channel);
  }

  /** Sets one cell, and leaves its neighbours to the caller. */
  write(chunk: Chunk, index: number, channel: number, level: number): void {
    const { light } = chunk;
    light.set(index, (light.bytes[index >> 12][index & 4095] & ~(15 << channel)) | (level << channel));
    this.listener.cellRelit(chunk, index);
  }

  private check(entry: number): void {
    const chunk = this.world.grid[(entry & CELL_MASK) >> 16];
    if (chunk === null) return;
    const index = entry & 65535;
    const channel = entry < 0 ? SKY_LIGHT : BLOCK_LIGHT;
    const excess = ((chunk.light.get(index) >> channel) & 15) - this.lightReaching(chunk, index, channel);
    if (excess !== 0) this.blockChanged(chunk, index, channel, excess > 0);
  }

  /** Gives a cell the light that reaches it now, so that it can be drawn before the rest has spread. */
  private brighten(chunk: Chunk, index: number, channel: number): void {
    const level = this.lightReaching(chunk, index, channel);
    if (level <= ((chunk.light.get(index) >> channel) & 15)) return;
    this.write(chunk, index, channel, level);
    this.spreading.push(entryOf(chunk, index, channel));
  }

  private lightReaching(chunk: Chunk, index: number, channel: number): number {
    const block = chunk.low.get(index);
    const atBorders = AT_BORDER[chunk.ceiling as Height];
    let level = ownLight(chunk, index, channel);
    for (let face = 0; face < 6 && !IS_OPAQUE[block]; face++) {
      const atBorder = (index & AXIS_MASK[face]) === atBorders[face];
      const other = atBorder ? this.beyond(chunk, face) : chunk;
      if (other === null) continue;
      const next = atBorder ? index ^ AXIS_MASK[face] : index + INDEX_STEP[face];
      const source = (other.light.get(next) >> channel) & 15;
      const fallsFreely = channel === SKY_LIGHT && face === UP && source === 15 && IS_CLEAR[block] !== 0;
      level = Math.max(level, fallsFreely ? 15 : source - 1);
    }
    return level;
  }

  private darken(chunk: Chunk, index: number, channel: number): void {
    const level = (chunk.light.get(index) >> channel) & 15;
    if (level === 0) return;
    const own = ownLight(chunk, index, channel);
    const entry = entryOf(chunk, index, channel);
    this.write(chunk, index, channel, own);
    this.fading.push(entry | (level << LEVEL_SHIFT));
    if (own > 0) this.spreading.push(entry);
  }

  private fade(entry: number): void {
    const chunk = this.world.grid[(entry & CELL_MASK) >> 16];
    if (chunk === null) return;
    const index = entry & 65535;
    const channel = entry < 0 ? SKY_LIGHT : BLOCK_LIGHT;
    const atBorders = AT_BORDER[chunk.ceiling as Height];
    const lost = (entry >> LEVEL_SHIFT) & 15;
    for (let face = 0; face < 6; face++) {
      const atBorder = (index & AXIS_MASK[face]) === atBorders[face];
      const other = atBorder ? this.beyond(chunk, face) : chunk;
      if (other === null) continue;
      const next = atBorder ? index ^ AXIS_MASK[face] : index + INDEX_STEP[face];
      const level = (other.light.bytes[next >> 12][next & 4095] >> channel) & 15;
      if (level === 0) continue;
      const fellFromHere = channel === SKY_LIGHT && face === DOWN && lost === 15;
      const couldBeOurs = level < lost || fellFromHere;
      if (couldBeOurs && level > ownLight(other, next, channel)) {
        this.darken(other, next, channel);
      } else {
        this.spreading.push(entryOf(other, next, channel));
      }
    }
  }

  private spread(entry: number): void {
    const chunk = this.world.grid[(entry & CELL_MASK) >> 16];
    if (chunk === null) return;
    const index = entry & 65535;
    const channel = entry < 0 ? SKY_LIGHT : BLOCK_LIGHT;
    const at = index & 4095;
    const light = chunk.light.bytes[index >> 12];
    const source = (light[at] >> channel) & 15;
    if (source <= 1) return;
    const falls = channel === SKY_LIGHT && source === 15;
    const blocks = chunk.low.bytes[index >> 12];
    const mask = 15 << channel;
    const dimmer = (source - 1) << channel;
    // A bit for each face that may have a darker cell beyond it. Most are ruled out here, within the section.
    let faces =
      AT_ENDS[at & 15] | (AT_ENDS[at >> 8] << 2) | (AT_ENDS[(at >> 4) & 15] << 4) | (falls ? 1 << DOWN : 0);
    if ((light[(at + 1) & 4095] & mask) < dimmer && !IS_OPAQUE[blocks[(at + 1) & 4095]]) faces |= 1;
    if ((light[(at - 1) & 4095] & mask) < dimmer && !IS_OPAQUE[blocks[(at - 1) & 4095]]) faces |= 2;
    if ((light[(at + 256) & 4095] & mask) < dimmer && !IS_OPAQUE[blocks[(at + 256) & 4095]]) faces |= 4;
    if ((light[(at - 256) & 4095] & mask) < dimmer && !IS_OPAQUE[blocks[(at - 256) & 4095]]) faces |= 8;
    if ((light[(at + 16) & 4095] & mask) < dimmer && !IS_OPAQUE[blocks[(at + 16) & 4095]]) faces |= 16;
    if ((light[(at - 16) & 4095] & mask) < dimmer && !IS_OPAQUE[blocks[(at - 16) & 4095]]) faces |= 32;
    for (; faces !== 0; faces &= faces - 1) {
      const face = LOWEST_FACE[faces];
      const atBorders = AT_BORDER[chunk.ceiling as Height];
      const atBorder = (index & AXIS_MASK[face]) === atBorders[face];
      const other = atBorder ? this.beyond(chunk, face) : chunk;
      if (other === null) continue;
      const next = atBorder ? index ^ AXIS_MASK[face] : index + INDEX_STEP[face];
      const current = (other.light.bytes[next >> 12][next & 4095] >> channel) & 15;
      if (current >= source - 1 && !(falls && face === DOWN)) continue;
      const block = other.low.bytes[next >> 12][next & 4095];
      const level = falls && face === DOWN && IS_CLEAR[block] !== 0 ? 15 : source - 1;
      if (IS_OPAQUE[block] !== 0 || level <= current) continue;
      this.write(other, next, channel, level);
      this.spreading.push(other === chunk ? entry - index + next : entryOf(other, next, channel));
    }
  }

  private beyond(chunk: Chunk, face: number): Chunk | null {
    if (face === UP || face === DOWN) return null;
    return this.world.chunkAt(chunk.cx + FACE_X[face], chunk.cz + FACE_Z[face]);
  }
}

function entryOf(chunk: Chunk, index: number, channel: number): number {
  return index | (gridSlot(chunk.cx, chunk.cz) << 16) | (channel === SKY_LIGHT ? SKY_FLAG : 0);
}

/** The light that a cell has regardless of its neighbours: what its block gives off, or the sky's in the top layer. */
function ownLight(chunk: Chunk, index: number, channel: number): number {
  if (channel === BLOCK_LIGHT) return EMISSION[chunk.getCell(index)];
  if (index >> 8 !== chunk.ceiling - 1) return 0;
  const block = chunk.low.get(index);
  if (IS_OPAQUE[block]) return 0;
  return IS_CLEAR[block] ? 15 : 14;
}
