import type { Work } from '../../../scripts/core/work';
import { propertyOf } from '../../../scripts/registry/blocks/block-states';
import { BLOCK_OF, BLOCKS } from '../../../scripts/registry/blocks/block-table';
import { GIVES_WAY } from '../../../scripts/registry/blocks/block-traits';
import { isPartner, partnerFace } from '../../../scripts/registry/blocks/pairs';
import { AIR, UNLOADED } from '../../../scripts/registry/blocks/standard-blocks';
import type { Content } from '../../../scripts/registry/content';
import { placeBeyond } from '../../../scripts/sim/blocks/support';
import type { Preview } from '../../../scripts/sim/edits/structures';
import { handMade, isSecondPart, layersOf, ORIENTATION } from '../../../scripts/sim/tools/planned-cell';
import { type Bounds, sidesOf } from '../../../scripts/voxel/bounds';
import type { Place } from '../../../scripts/voxel/coordinates';

/** How a cell of the world compares with the blueprint. `unseen` is for one whose chunk has not been loaded yet. */
export const STATES = { unwanted: 0, unseen: 1, missing: 2, wrong: 3, done: 4 } as const;

export interface Material {
  readonly item: number;
  needed: number;
  placed: number;
}

interface Cells {
  getCell(x: number, y: number, z: number): number;
}

/** Joins, corners, hinges and whether a door is open follow from play, so they are not compared. */
function compare(wanted: number, present: number): number {
  if (present === UNLOADED) return STATES.unseen;
  if (BLOCK_OF[present] !== BLOCK_OF[wanted]) return GIVES_WAY[present] ? STATES.missing : STATES.wrong;
  if (layersOf(present) < layersOf(wanted)) return STATES.missing;
  if (ORIENTATION.every((name) => propertyOf(present, name) === propertyOf(wanted, name))) return STATES.done;
  return STATES.wrong;
}

/** How many of the items that a cell needs are in the world already. */
function paidFor(wanted: number, present: number, state: number): number {
  if (isSecondPart(wanted) || BLOCK_OF[present] !== BLOCK_OF[wanted] || state === STATES.wrong) return 0;
  return Math.min(layersOf(present), layersOf(wanted));
}

/** A blueprint at its place in the world, and how much of it stands. */
export class Site {
  /** The most needed first. */
  readonly materials: Material[] = [];
  /** Items, over all the materials. */
  needed = 0;
  placed = 0;
  /** The blueprint's cells that survival mode has no way to build. */
  leftOut = 0;
  /** The number of cells in each of `STATES`, but for the first. */
  readonly counts = [0, 0, 0, 0, 0];
  /** Changes whenever the state of a cell does. */
  version = 0;
  private readonly width: number;
  private readonly depth: number;
  /** These three have an entry for each cell of the box. `seen` is what the world last had there. */
  private readonly wanted: Uint16Array;
  private readonly seen: Uint16Array;
  private readonly states: Uint8Array;
  /** The indices of the wanted cells. */
  private readonly indices: number[] = [];
  private readonly byItem = new Map<number, Material>();
  private next = 0;

  constructor(readonly bounds: Bounds) {
    const [width, height, depth] = sidesOf(bounds);
    this.width = width;
    this.depth = depth;
    this.wanted = new Uint16Array(width * height * depth);
    this.seen = new Uint16Array(this.wanted.length).fill(UNLOADED);
    this.states = new Uint8Array(this.wanted.length);
  }

  get isFinished(): boolean {
    return this.counts[STATES.done] === this.indices.length;
  }

  /** Takes in the cells of a blueprint that has the same bounds, and compares them with the world. */
  *layOut(blueprint: Preview, content: Content, world: Cells): Work<void> {
    const { bottom, top } = this.bounds;
    const made = new Map<number, number>();
    for (let y = bottom; y <= top; y++, yield)
      blueprint.sketch(y, 1, (x, _last, _y, z, cell) => {
        if (!made.has(cell))
          made.set(cell, content.defines(BLOCKS[cell].name, 'block') ? handMade(cell) : AIR);
        const wanted = (this.wanted[this.indexOf(x, y, z)] = made.get(cell) as number);
        if (wanted === AIR) this.leftOut++;
      });
    for (let i = 0; i < this.wanted.length; i++) {
      if (this.wanted[i] !== AIR) this.add(i, world);
      if ((i & 255) === 255) yield;
    }
    this.materials.sort((a, b) => b.needed - a.needed || a.item - b.item);
  }

  stateAt(x: number, y: number, z: number): number {
    return this.bounds.contains(x, y, z) ? this.states[this.indexOf(x, y, z)] : STATES.unwanted;
  }

  wantedAt(x: number, y: number, z: number): number {
    return this.bounds.contains(x, y, z) ? this.wanted[this.indexOf(x, y, z)] : AIR;
  }

  /** The cell that is put down to fill a place, which for the top of a door is its bottom. */
  firstPartAt(at: Place): Place {
    const cell = this.wantedAt(at.x, at.y, at.z);
    return isSecondPart(cell) ? placeBeyond(at, partnerFace(cell)) : at;
  }

  /** Looks at the next few cells in turn. Polling sees friends, fire and a room's corrections alike, at a fixed cost. */
  survey(world: Cells, count: number): void {
    const { indices } = this;
    for (let left = Math.min(count, indices.length); left > 0; left--)
      this.check(indices[(this.next = (this.next + 1) % indices.length)], world);
  }

  /** For a cell that the player has just filled. */
  surveyAt(world: Cells, { x, y, z }: Place): void {
    if (this.stateAt(x, y, z) !== STATES.unwanted) this.check(this.indexOf(x, y, z), world);
  }

  private add(i: number, world: Cells): void {
    const cell = this.wanted[i];
    const item = BLOCK_OF[cell];
    if (isSecondPart(cell)) {
      // The edge of a blueprint may have cut off the rest of it.
      const { x, y, z } = this.firstPartAt(this.placeOf(i));
      if (!isPartner(cell, this.wantedAt(x, y, z))) return void (this.wanted[i] = AIR);
    } else {
      if (!this.byItem.has(item))
        this.byItem.set(item, this.materials[this.materials.push({ item, needed: 0, placed: 0 }) - 1]);
      (this.byItem.get(item) as Material).needed += layersOf(cell);
      this.needed += layersOf(cell);
    }
    this.indices.push(i);
    this.counts[(this.states[i] = STATES.unseen)]++;
    this.check(i, world);
  }

  /** A cell whose chunk has gone keeps the state that it had. */
  private check(i: number, world: Cells): void {
    const { bounds, width, depth, seen, states, counts } = this;
    const row = (i / width) | 0;
    const present = world.getCell(
      bounds.west + (i % width),
      bounds.bottom + ((row / depth) | 0),
      bounds.north + (row % depth),
    );
    if (present === seen[i] || present === UNLOADED) return;
    const wanted = this.wanted[i];
    const state = compare(wanted, present);
    const gain = paidFor(wanted, present, state) - paidFor(wanted, seen[i], states[i]);
    if (gain !== 0) (this.byItem.get(BLOCK_OF[wanted]) as Material).placed += gain;
    if (gain !== 0 || state !== states[i]) this.version++;
    this.placed += gain;
    counts[states[i]]--;
    counts[state]++;
    seen[i] = present;
    states[i] = state;
  }

  private indexOf(x: number, y: number, z: number): number {
    const { west, bottom, north } = this.bounds;
    return x - west + this.width * (z - north + this.depth * (y - bottom));
  }

  private placeOf(i: number): Place {
    const { bounds, width, depth } = this;
    const row = Math.floor(i / width);
    return {
      x: bounds.west + (i % width),
      y: bounds.bottom + Math.floor(row / depth),
      z: bounds.north + (row % depth),
    };
  }
}
