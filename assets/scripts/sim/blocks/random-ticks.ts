import { BLOCKS, forEveryBlock } from '../../registry/blocks/block-table';
import type { BlockAccess, WorldAccess } from '../../registry/definitions/access';
import type { Chunk } from '../../voxel/chunk';
import { placeOfCell } from '../../voxel/coordinates';
import { NOBODY } from '../../voxel/world-change';
import type { WorldContext } from '../world-context';

/** Chunks on each side of a player's own whose blocks get ticks, and the side of the square that this makes. */
const REACH = 3;
const SIDE = 2 * REACH + 1;
/** Cells that are picked in each section at a visit. A chunk has a visit in every 49 steps, so a cell has one a minute. */
const PICKS = 56;
/** The most hooks that one visit calls. Only a chunk with over a thousand ticking blocks reaches it. */
const MOST_CALLS = 16;

/** By low byte: whether any block that has it takes random ticks. */
const MAY_TICK = new Uint8Array(256);
forEveryBlock(({ id, onRandomTick }) => (MAY_TICK[id & 255] |= Number(onRandomTick !== undefined)));

/** Calls `onRandomTick`. Each step visits one chunk near each player, so its cost does not grow with what is built. */
export class RandomTicks {
  private turn = 0;
  /** Players who stand together share a chunk, which must not have two visits in one step. */
  private readonly visited: Chunk[] = [];

  constructor(
    private readonly context: WorldContext,
    private readonly access: WorldAccess,
  ) {}

  step(): void {
    const { players, world } = this.context;
    const { visited } = this;
    const turn = (this.turn = (this.turn + 1) % (SIDE * SIDE));
    visited.length = 0;
    for (let i = 0; i < players.length; i++) {
      const { x, z } = players[i].movement.body;
      const chunk = world.chunkAt(
        chunkInTurn(Math.floor(x) >> 4, turn % SIDE),
        chunkInTurn(Math.floor(z) >> 4, (turn / SIDE) | 0),
      );
      if (chunk === null || visited.includes(chunk)) continue;
      visited.push(chunk);
      this.visit(chunk);
    }
  }

  private visit(chunk: Chunk): void {
    // One random number gives the first cell, an odd stride, which never repeats a cell, and the first section.
    const bits = (this.context.environment.random() * 0x10000000) | 0;
    const stride = ((bits >> 12) & 4095) | 1;
    const levels = (chunk.height + 15) >> 4;
    let cell = bits & 4095;
    let calls = 0;
    for (let i = 0; i < levels; i++) {
      const level = (i + (bits >> 24)) % levels;
      const bytes = chunk.low.bytes[level];
      for (let pick = 0; pick < PICKS; pick++, cell = (cell + stride) & 4095)
        if (MAY_TICK[bytes[cell]] !== 0 && this.tick(chunk, (level << 12) | cell) && ++calls === MOST_CALLS)
          return;
    }
  }

  /** False if the block there has no such hook. */
  private tick(chunk: Chunk, index: number): boolean {
    const { world, guard } = this.context;
    const block = BLOCKS[chunk.getCell(index)];
    if (!block.onRandomTick) return false;
    const { x, y, z } = placeOfCell(chunk.cx, chunk.cz, index);
    world.origin.set(NOBODY, 'update');
    guard.hook(block.name, 'onRandomTick', () =>
      block.onRandomTick?.(this.access.blockAt(x, y, z) as BlockAccess),
    );
    return true;
  }
}

/** Along one axis, the chunk within `REACH` of `centre` that leaves this remainder. It is the same for all near it. */
function chunkInTurn(centre: number, remainder: number): number {
  const first = centre - REACH;
  return first + ((((remainder - first) % SIDE) + SIDE) % SIDE);
}
