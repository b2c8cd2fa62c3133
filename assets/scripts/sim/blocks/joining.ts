import { DOWN, FACE_X, FACE_Y, FACE_Z, SIDES, UP } from '../../core/faces';
import { frontOf, withState } from '../../registry/blocks/block-states';
import { BLOCK_OF, BLOCKS } from '../../registry/blocks/block-table';
import { IS_TANGIBLE } from '../../registry/blocks/block-traits';
import {
  ALL_FACES,
  corneredCell,
  cornerFace,
  isCorner,
  isJoiner,
  JOIN_FLAGS,
  joinedCell,
  movesCorners,
} from '../../registry/blocks/joins';
import { NO_FACE } from '../../registry/blocks/pairs';
import type { Surroundings } from '../../registry/blocks/wiring';
import type { BlockState } from '../../registry/definitions/common';
import { type Place, placeOfCell } from '../../voxel/coordinates';
import { type CellChange, NOBODY } from '../../voxel/world-change';
import { isDeliberate } from '../editing/undo/incidental';
import { squeezeOutOf } from '../players/avatar';
import type { WorldContext } from '../world-context';

/** Keeps joins and corners right as single cells change. `JoinRepair` does the same for the building tools. */
export class Joining implements Surroundings {
  private at: Place = { x: 0, y: 0, z: 0 };

  constructor(private readonly context: WorldContext) {}

  cellAt(dx: number, dy: number, dz: number): number {
    const { x, y, z } = this.at;
    return this.context.world.getCell(x + dx, y + dy, z + dz);
  }

  /** A cell as it would be at a place, joined on every side that `state` says nothing of. */
  joinedAt(at: Place, cell: number, state: BlockState = {}): number {
    const faces = SIDES.reduce((bits, face) => (JOIN_FLAGS[face] in state ? bits : bits | (1 << face)), 0);
    this.at = at;
    return withState(joinedCell(cell, this, faces), state);
  }

  /** A cell as it would be if a player put it at a place. */
  fittedAt(at: Place, cell: number): number {
    return corneredCell(this.joinedAt(at, cell), this);
  }

  worldChanged({ origin, chunk, index, cell, previous }: CellChange): void {
    const { world, environment } = this.context;
    // A new state of a block, as when a gate opens or a fence is joined, is nothing to its neighbours.
    if (BLOCK_OF[cell] === BLOCK_OF[previous] && (!isJoiner(cell) || !hasTurned(previous, cell))) return;
    if (IS_TANGIBLE[cell] === 0 && IS_TANGIBLE[previous] === 0) return;
    // What a room sends has been joined there.
    if (environment.isReplica && origin.actor === NOBODY) return;
    const place = placeOfCell(chunk.cx, chunk.cz, index);
    const { cause } = origin;
    const mayTurn = movesCorners(previous, cell) && cause !== 'tool';
    if (isJoiner(cell) && cause !== 'tool') world.defer(() => this.refit(place, ALL_FACES, mayTurn));
    for (let face = 0; face < 6; face++) {
      const [x, y, z] = [place.x + FACE_X[face], place.y + FACE_Y[face], place.z + FACE_Z[face]];
      if (face !== UP && isJoiner(world.getCell(x, y, z)))
        world.defer(() => this.refit({ x, y, z }, 1 << (face ^ 1), mayTurn && face !== DOWN));
    }
  }

  /** `faces` has a bit for each face beyond which something has changed. */
  private refit(at: Place, faces: number, mayTurn: boolean): void {
    const { world, players } = this.context;
    const { origin } = world;
    const { cause } = origin;
    const present = world.getCell(at.x, at.y, at.z);
    this.at = at;
    let cell = joinedCell(present, this, faces);
    if (mayTurn && BLOCKS[cell].corners !== undefined) {
      // Straight stairs turn only to meet those that a player has just placed, so old builds keep their shape.
      const face = cause === 'hand' ? cornerFace(cell, this) : NO_FACE;
      if (isCorner(cell) || (face !== NO_FACE && (faces >> face) & 1)) cell = corneredCell(cell, this);
    }
    if (cell === present) return;
    if (isDeliberate(cause)) origin.cause = 'join';
    world.setCell(at.x, at.y, at.z, cell);
    origin.cause = cause;
    squeezeOutOf(players, at);
  }
}

function hasTurned(previous: number, cell: number): boolean {
  return frontOf(previous) !== frontOf(cell) || movesCorners(previous, cell);
}
