import { packColor } from '../../core/colors';
import { UP } from '../../core/faces';
import { BLOCKS } from '../../registry/blocks/block-table';
import { BURNS, faceColor, fluidLevel, IS_FLUID, IS_LEAVES } from '../../registry/blocks/block-traits';
import { FALLING } from '../../registry/definitions/properties';
import type { Chunk } from '../../voxel/chunk';
import { columnTop } from '../../voxel/column-top';
import { cellIndex } from '../../voxel/coordinates';
import { hash } from '../../worldgen/seed';
import type { DrawLayer, QuadBuffer } from '../layer';
import { roofIndex, STOPS_RAIN, STRIPS } from './roof-map';
import { FALL_SHIFT, FLOOR_SHIFT, KIND_SHIFT, KINDS, LONGEST_FALL, ROLL_MASK, writeQuad } from './vertex';

const MOST_PER_STRIP = 12;
/** One column in this many has a petal, under leaves that shed, or a firefly, over soil where they swarm. */
const PETAL_RARITY = 2;
const FIREFLY_RARITY = 7;
/** Water must fall this many blocks to throw spray, and then throws this many puffs. */
const LEAST_WATERFALL = 2;
const PUFFS = 3;

/** Petals, fireflies and spray: the small things that drift near the camera. They are found as roofs are surveyed. */
export class Motes {
  /** The two words of each mote's quad, by strip. */
  private readonly found = new Int32Array(STRIPS * MOST_PER_STRIP * 2);
  private readonly counts = new Uint8Array(STRIPS);
  private buffer: QuadBuffer | null = null;
  private quads = 0;
  private isStale = false;
  private hasFireflies = false;
  private share = 0;

  constructor(private readonly layer: DrawLayer) {}

  /** Finds the motes of a strip of the roof map, whose texture is `roofs`. */
  survey(strip: number, chunk: Chunk | null, west: number, north: number, roofs: Uint8Array): void {
    this.counts[strip] = 0;
    this.isStale = true;
    for (let i = 0; i < 64 && chunk !== null; i++) {
      // The columns are taken in a scattered order, so that a strip which fills up has no bare end.
      const place = (i * 37) & 63;
      const x = west + (place & 15);
      const z = north + (place >> 4);
      const y = roofs[roofIndex(x, z) * 4];
      const cell = chunk.getCell(cellIndex(x, y, z));
      const { soil, sheds } = BLOCKS[cell];
      if (soil) this.addFirefly(strip, x, y, z);
      else if (sheds) this.addPetal(strip, chunk, x, y, z);
      else if (IS_FLUID[cell] !== 0 && BURNS[cell] === 0) this.addSpray(strip, chunk, x, y, z);
    }
  }

  /** `share` is how much of the most that a strip may have is drawn. */
  draw(hasFireflies: boolean, share: number): void {
    if (this.isStale || hasFireflies !== this.hasFireflies || share !== this.share) {
      this.isStale = false;
      this.hasFireflies = hasFireflies;
      this.share = share;
      this.rebuild();
    }
    if (this.buffer) this.layer.draw(this.buffer, 0, this.quads);
  }

  private rebuild(): void {
    const { found, counts, hasFireflies, share } = this;
    const buffer = (this.buffer ??= this.layer.take(STRIPS * MOST_PER_STRIP));
    this.quads = 0;
    for (let strip = 0; strip < STRIPS; strip++) {
      const first = strip * MOST_PER_STRIP * 2;
      for (let at = first, end = first + Math.ceil(counts[strip] * share) * 2; at < end; at += 2) {
        if (hasFireflies || found[at] >>> KIND_SHIFT !== KINDS.firefly)
          writeQuad(buffer.words, this.quads++, found[at], found[at + 1]);
      }
    }
    buffer.commit(this.quads);
  }

  private addFirefly(strip: number, x: number, y: number, z: number): void {
    // They gather in swarms, over three in four squares of 8×8 blocks.
    if (hash(0, x >> 3, z >> 3) % 4 > 0 && hash(1, x, z) % FIREFLY_RARITY === 0)
      this.add(strip, KINDS.firefly, x, y + 1, z, 0);
  }

  private addPetal(strip: number, chunk: Chunk, x: number, top: number, z: number): void {
    if (hash(2, x, z) % PETAL_RARITY !== 0) return;
    let lowest = top;
    while (lowest > 0 && IS_LEAVES[chunk.getCell(cellIndex(x, lowest - 1, z))] !== 0) lowest--;
    const floor = Math.max(lowest - LONGEST_FALL, columnTop(chunk, x, z, STOPS_RAIN, lowest) + 1);
    const color = packColor(faceColor(chunk.getCell(cellIndex(x, top, z)), UP));
    if (floor < lowest) this.add(strip, KINDS.petal, x, floor, z, color | ((lowest - floor) << FALL_SHIFT));
  }

  private addSpray(strip: number, chunk: Chunk, x: number, top: number, z: number): void {
    let foot = top;
    for (; foot > 0; foot--) {
      const below = chunk.getCell(cellIndex(x, foot - 1, z));
      if (IS_FLUID[below] === 0 || fluidLevel(below) !== FALLING) break;
    }
    for (let i = 0; i < PUFFS && top - foot + 1 >= LEAST_WATERFALL; i++)
      this.add(strip, KINDS.spray, x, foot, z, 0);
  }

  private add(strip: number, kind: number, x: number, floor: number, z: number, bits: number): void {
    const count = this.counts[strip];
    if (count === MOST_PER_STRIP) return;
    const at = (strip * MOST_PER_STRIP + count) * 2;
    this.found[at] = roofIndex(x, z) | ((floor * 16) << FLOOR_SHIFT) | (kind << KIND_SHIFT);
    // The puffs of one waterfall differ by their count. Other motes must not jump when a neighbour comes or goes.
    this.found[at + 1] = bits | (hash(kind === KINDS.spray ? count : -1, x, z) & ROLL_MASK);
    this.counts[strip]++;
  }
}
