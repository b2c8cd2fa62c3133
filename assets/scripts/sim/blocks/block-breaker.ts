import { FACE_X, FACE_Y, FACE_Z, SIDE_X, SIDE_Z } from '../../core/faces';
import { describeState } from '../../registry/blocks/block-states';
import { BLOCK_OF, BLOCKS } from '../../registry/blocks/block-table';
import { AIR, UNLOADED, WATER } from '../../registry/blocks/standard-blocks';
import type { Yield } from '../../registry/definitions/common';
import type { ToolDefinition } from '../../registry/definitions/item-definition';
import { itemId, ITEMS } from '../../registry/items';
import type { Chunk } from '../../voxel/chunk';
import type { World } from '../../voxel/world';
import type { Drops } from '../entities/drops';
import { findPlayer } from '../players/avatar';
import type { WorldContext } from '../world-context';
import { isSupported } from './support';
import { type ActorOf, UpdateSchedule } from './update-schedule';

/** The work budget of collapses in one step, for each player. Checking round a cell costs 1, and a break costs more. */
const STEP_WORK = 60;
const BREAK_COST = 4;

function toolFor(block: number, held: number): ToolDefinition | null {
  const { tool } = ITEMS[held];
  return tool?.suits.includes(BLOCKS[block].sound ?? 'stone') ? tool : null;
}

export function secondsToBreak(block: number, held: number): number {
  return BLOCKS[block].hardness / (toolFor(block, held)?.speed ?? 1);
}

/** The grade of pick that a block needs, if the held item falls short of it. Otherwise 0. */
export function lackingGrade(block: number, held: number): number {
  const { grade = 0 } = BLOCKS[block];
  return (toolFor(block, held)?.grade ?? 0) < grade ? grade : 0;
}

export function yieldsOf(cell: number): readonly Yield[] {
  const { name, yields } = BLOCKS[cell];
  return yields ? yields(describeState(cell)) : [[name]];
}

/**
 * Breaks blocks into drops, whoever or whatever does it. What a block held up breaks with it. Anything further
 * along the chain is a collapse, which goes on a few blocks a step because it may be of any length.
 */
export class BlockBreaker {
  /** The cells of blocks that lost their support, whose neighbours have not been checked yet. */
  readonly collapses: UpdateSchedule;
  private readonly world: World;

  constructor(
    private readonly context: WorldContext,
    private readonly drops: Drops,
  ) {
    const { world, players } = context;
    this.world = world;
    // A collapse waits for its actor's building operation, since that may be the undo that ends it.
    this.collapses = new UpdateSchedule(world, (actor) => findPlayer(players, actor)?.isEditing === true);
  }

  step(): void {
    this.collapses.step(STEP_WORK * Math.max(1, this.context.players.length), this.spreadCollapse);
  }

  /** `cells` are those of `collapses` when it was saved. */
  chunkLoaded(chunk: Chunk, cells: readonly number[], actorOf: ActorOf): void {
    this.collapses.resume(chunk, cells, actorOf, (x, y, z) => this.collapses.add(x, y, z, 'collapse', 1));
  }

  /** Breaks a block, and whatever it held up. */
  breakBlock(x: number, y: number, z: number, yields?: readonly Yield[]): void {
    this.breakAlone(x, y, z, yields);
    this.dislodgeAround(x, y, z);
  }

  /** Breaks whatever has lost its support by a change to a cell. Returns how many neighbours broke. */
  dislodgeAround(x: number, y: number, z: number): number {
    let broken = 0;
    for (let face = 0; face < 6; face++)
      if (this.dropIfLoose(x + FACE_X[face], y + FACE_Y[face], z + FACE_Z[face])) broken++;
    return broken;
  }

  /** Like `dislodgeAround`, but also checks the block in the cell itself, which has just been moved there. */
  dislodge(x: number, y: number, z: number): void {
    this.dropIfLoose(x, y, z);
    this.dislodgeAround(x, y, z);
  }

  /** Spills what a block or creature yields at a point. In creative mode nothing drops. */
  scatter(x: number, y: number, z: number, yields: readonly Yield[]): void {
    const { mode, random } = this.context.environment;
    if (mode === 'creative') return;
    for (const [name, count = 1, chance = 1] of yields) {
      if (chance === 1 || random() < chance) this.drops.spillStacks(x, y, z, itemId(name), count);
    }
  }

  private breakAlone(x: number, y: number, z: number, yields?: readonly Yield[]): void {
    const { world } = this;
    const cell = world.getCell(x, y, z);
    this.scatter(x + 0.5, y + 0.4, z + 0.5, yields ?? yieldsOf(cell));
    world.setCell(x, y, z, BLOCKS[cell].isWaterlogged ? WATER : AIR);
    this.context.events.broke(x, y, z, BLOCK_OF[cell]);
  }

  private dropIfLoose(x: number, y: number, z: number): boolean {
    const { world } = this;
    if (isSupported(world, x, y, z, world.getCell(x, y, z))) return false;
    this.breakAlone(x, y, z);
    this.collapses.add(x, y, z, 'collapse', 1);
    return true;
  }

  private readonly spreadCollapse = (x: number, y: number, z: number): number => {
    const { world } = this;
    // The block has been put back, as by an undo, and its neighbours must stay too.
    if (BLOCKS[world.getBlock(x, y, z)].support) return 1;
    for (let side = 0; side < 4; side++)
      if (world.getBlock(x + SIDE_X[side], y, z + SIDE_Z[side]) === UNLOADED) this.collapses.park(x, y, z);
    return 1 + BREAK_COST * this.dislodgeAround(x, y, z);
  };
}
