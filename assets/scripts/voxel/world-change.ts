/** What `World.listen` reports. Light, meshes, saves, undo, beds and circuits all learn of changes in this one way. */

import { BLOCK_OF } from '../registry/blocks/block-table';
import type { CellSet } from './cell-set';
import { cellIn, type Chunk, type SectionContent } from './chunk';
import { cellIndex, type Place } from './coordinates';

export type Cause =
  /** A player dug or placed a block. */
  | 'hand'
  /** A player worked a block, as by opening a door. */
  | 'use'
  /** A building tool, or a command that sets blocks. */
  | 'tool'
  /** An undo or a redo. */
  | 'undo'
  /** A fence, a stair or the like took the shape that suits a neighbour which a player changed. */
  | 'join'
  | 'flow'
  | 'fall'
  /** A block lost its support. */
  | 'collapse'
  /** A block's own `onUpdate`, such as growth. */
  | 'update'
  /** A circuit switched a part. This may go on for ever, as a clock does, so it hurries no save. */
  | 'signal'
  /** A piston, a powered door or a blast. */
  | 'machine'
  /** Anything else that the rules do. */
  | 'rules';

/** The actor of a change that no player set off. */
export const NOBODY = '';

/** Who and what a change is due to. */
export class Origin {
  /** The id of the player who made it or set it off, or `NOBODY`. */
  actor = NOBODY;
  cause: Cause = 'rules';
  /** The number of the actor's undo step that it belongs to, or 0 if it cannot be undone. */
  action = 0;

  set(actor: string, cause: Cause, action = 0): void {
    this.actor = actor;
    this.cause = cause;
    this.action = action;
  }
}

export interface CellChange {
  readonly kind: 'cell';
  readonly origin: Readonly<Origin>;
  readonly chunk: Chunk;
  /** As `cellIndex` gives it. */
  readonly index: number;
  readonly cell: number;
  readonly previous: number;
}

/** A section that was written whole. */
export interface SectionChange {
  readonly kind: 'section';
  readonly origin: Readonly<Origin>;
  readonly chunk: Chunk;
  readonly level: number;
  /** The cells that differ from `before`. */
  readonly cells: CellSet;
  readonly before: SectionContent;
}

/** The object and all that it holds are used again, so copy whatever must last. */
export type WorldChange = CellChange | SectionChange;

/** Whether a change has put another kind of block at a place. A new state of the same block does not count. */
export function replacesBlockAt(change: WorldChange, { x, y, z }: Place): boolean {
  const { chunk } = change;
  if (x >> 4 !== chunk.cx || z >> 4 !== chunk.cz) return false;
  const index = cellIndex(x, y, z);
  if (change.kind === 'cell')
    return index === change.index && BLOCK_OF[change.previous] !== BLOCK_OF[change.cell];
  return y >> 4 === change.level && BLOCK_OF[cellIn(change.before, index & 4095)] !== chunk.getBlock(index);
}
