import { BLOCK_TABLE } from '../world/block-table';
import type { Yield } from '../world/block-types';
import { AIR, describeState } from '../world/blocks';
import { FACE_X, FACE_Y, FACE_Z } from '../world/coordinates';
import { UNLOADED, type World } from '../world/world';
import type { PlayEvents } from './events';
import type { Drops } from './items/drops';
import type { Tool } from './items/item-table';
import { itemId, ITEMS } from './items/items';
import { isSupported } from './placement';

function toolFor(block: number, held: number): Tool | null {
  const { tool } = ITEMS[held];
  return tool?.suits.includes(BLOCK_TABLE[block].sound ?? 'stone') ? tool : null;
}

export function secondsToBreak(block: number, held: number): number {
  return BLOCK_TABLE[block].hardness / (toolFor(block, held)?.speed ?? 1);
}

/** The grade of pick that a block needs and the held item is not, or 0. */
export function lackingGrade(block: number, held: number): number {
  const { grade = 0 } = BLOCK_TABLE[block];
  return (toolFor(block, held)?.grade ?? 0) < grade ? grade : 0;
}

export function yieldsOf(block: number, state: number): readonly Yield[] {
  const { name, yields } = BLOCK_TABLE[block];
  return yields ? yields(describeState(block, state)) : [[name]];
}

/** Breaks blocks into drops, whoever or whatever does it. */
export class Harvester {
  /** In creative mode nothing drops. */
  yieldsDrops = true;

  constructor(
    private readonly world: World,
    private readonly drops: Drops,
    private readonly random: () => number,
    private readonly events: PlayEvents,
  ) {}

  /** Breaks a block, and whatever it held up. */
  breakBlock(x: number, y: number, z: number, yields?: readonly Yield[]): void {
    const { world } = this;
    const block = world.getBlock(x, y, z);
    this.scatter(x + 0.5, y + 0.4, z + 0.5, yields ?? yieldsOf(block, world.getState(x, y, z)));
    world.setBlock(x, y, z, AIR);
    this.events.broke(x, y, z, block);
    this.dislodgeAround(x, y, z);
  }

  /** Breaks whatever has lost its support by a change to a cell. */
  dislodgeAround(x: number, y: number, z: number): void {
    for (let face = 0; face < 6; face++)
      this.dropIfLoose(x + FACE_X[face], y + FACE_Y[face], z + FACE_Z[face]);
  }

  /** The same, for a cell into which a block has been moved. */
  dislodge(x: number, y: number, z: number): void {
    this.dropIfLoose(x, y, z);
    this.dislodgeAround(x, y, z);
  }

  scatter(x: number, y: number, z: number, yields: readonly Yield[]): void {
    for (const [name, count = 1, chance = 1] of this.yieldsDrops ? yields : []) {
      if (chance === 1 || this.random() < chance) this.drops.spill(x, y, z, itemId(name), count);
    }
  }

  private dropIfLoose(x: number, y: number, z: number): void {
    const { world } = this;
    const block = world.getBlock(x, y, z);
    if (block !== UNLOADED && !isSupported(world, x, y, z, block, world.getState(x, y, z)))
      this.breakBlock(x, y, z);
  }
}
