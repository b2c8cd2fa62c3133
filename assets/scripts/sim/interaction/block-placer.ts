import { hypot } from '../../core/exact-math';
import { FACE_X, FACE_Y, FACE_Z, UP } from '../../core/faces';
import type { Message } from '../../protocol/events';
import { withState } from '../../registry/blocks/block-states';
import { BLOCK_OF, BLOCKS } from '../../registry/blocks/block-table';
import { GIVES_WAY, IS_PART, IS_PLANT, IS_SOLID, IS_WIRE, shapeOf } from '../../registry/blocks/block-traits';
import { AIR } from '../../registry/blocks/standard-blocks';
import { blockPlacedBy, itemId, ITEMS } from '../../registry/items';
import type { Body } from '../../voxel/collision';
import { isInsideBorder, type Place } from '../../voxel/coordinates';
import type { RayHit } from '../../voxel/raycast';
import { isSupported } from '../blocks/support';
import { powersPlainDoor } from '../circuits/plain-doors';
import type { Avatar } from '../players/avatar';
import type { Mirroring } from '../tools/mirroring';
import type { WorldSystems } from '../world-systems';
import type { ActionHooks } from './action-hooks';
import { cellAgainst, findSlabMerge, wouldBury } from './placement';
import { reachIn } from './targeting';

/** What `place` gives when a hook or the observer has refused the block. */
export const REFUSED = -1;

/** Puts down what a player holds, if it fits, has support and overlaps no player or creature. */
export class BlockPlacer {
  constructor(
    private readonly systems: WorldSystems,
    private readonly player: Avatar,
    private readonly mirroring: Mirroring,
    private readonly hooks: ActionHooks,
  ) {}

  /** `isHigh` if the face was hit in the upper half of its cell. Gives the block that was placed, `AIR` or `REFUSED`. */
  place(target: RayHit, isHigh: boolean): number {
    const { world, breaker } = this.systems;
    const { inventory, movement, events } = this.player;
    const block = blockPlacedBy(inventory.held);
    if (block === AIR) return inventory.held === AIR ? this.refuse('emptyHand') : AIR;
    const merge = GIVES_WAY[target.block] ? null : findSlabMerge(world, block, target);
    if (merge) return this.mergeSlabs(merge, merge.block);

    // A part that is put on a wire takes its place in the line.
    const splices = IS_WIRE[target.block] !== 0 && BLOCKS[block].support === 'floor';
    if (splices && block === target.block) {
      events.partHandled(target);
      return AIR;
    }
    if (splices && !this.hooks.mayPlace(block, target)) return REFUSED;
    if (splices) breaker.breakBlock(target.x, target.y, target.z);
    const inPlace = splices || GIVES_WAY[target.block] !== 0;
    const face = inPlace ? UP : target.face;
    const x = inPlace ? target.x : target.x + FACE_X[face];
    const y = inPlace ? target.y : target.y + FACE_Y[face];
    const z = inPlace ? target.z : target.z + FACE_Z[face];

    const isTall = BLOCKS[block].support === 'half';
    if (y + Number(isTall) >= world.height) return this.refuse('tooHigh');
    if (y < 0 || !isInsideBorder(x, z)) return AIR;
    const cell = cellAgainst(block, face, movement.yaw, isHigh);
    if (!this.fits(x, y, z, cell) || (isTall && !this.fits(x, y + 1, z, cell))) return AIR;
    if (!isTall && !isSupported(world, x, y, z, cell)) return this.refuse('needsSupport');
    if (!splices && !this.isWithinPartLimit(x, y, z, cell)) return AIR;
    if (!splices && !this.hooks.mayPlace(block, { x, y, z })) return REFUSED;

    this.put(x, y, z, cell);
    if (isTall) this.put(x, y + 1, z, withState(cell, { half: 'upper' }));
    this.useUpHeld();
    if (powersPlainDoor(world, x, y, z) || (isTall && powersPlainDoor(world, x, y + 1, z)))
      events.showMessage('needsPoweredDoor');
    if (IS_PART[block] && !IS_WIRE[block]) events.partHandled({ x, y, z });
    this.hooks.placed(block, { x, y, z });
    return block;
  }

  /** Lays one cell of a line of wire. False if there is no wire left, or the cell is out of reach. */
  layWire(x: number, y: number, z: number): boolean {
    const { world, environment } = this.systems;
    const { inventory, movement, events } = this.player;
    const { body, eyeHeight } = movement;
    const wire = inventory.held;
    const isFar =
      hypot(x + 0.5 - body.x, y - body.y - eyeHeight, z + 0.5 - body.z) > reachIn(environment) + 0.75;
    if (!IS_WIRE[wire] || isFar || !isInsideBorder(x, z) || !this.isWithinPartLimit(x, y, z, wire))
      return false;
    if (!this.hooks.mayPlace(wire, { x, y, z })) return false;
    this.put(x, y, z, wire);
    if (powersPlainDoor(world, x, y, z)) events.showMessage('needsPoweredDoor');
    this.useUpHeld();
    this.hooks.placed(wire, { x, y, z });
    return true;
  }

  private refuse(reason: Message): number {
    this.player.events.showMessage(reason);
    return AIR;
  }

  /** One placement may add up to four parts: both halves of a door, on both sides of a mirror. */
  private isWithinPartLimit(x: number, y: number, z: number, cell: number): boolean {
    const count = (BLOCKS[cell].support === 'half' ? 2 : 1) * (this.mirroring.plane ? 2 : 1);
    const isAllowed = this.systems.circuits.limit.allows(x, y, z, cell, count);
    if (!isAllowed) this.refuse('tooManyParts');
    return isAllowed;
  }

  private useUpHeld(): void {
    const { inventory } = this.player;
    const { leftOver } = ITEMS[inventory.held];
    if (this.systems.environment.mode !== 'survival') return;
    inventory.take(inventory.selected, 1);
    if (leftOver && inventory.held === AIR) inventory.put(inventory.selected, itemId(leftOver), 1);
    else if (leftOver) inventory.add(itemId(leftOver), 1);
  }

  private mergeSlabs({ x, y, z }: Place, whole: number): number {
    if (this.buriesSomeone(x, y, z, whole)) return AIR;
    if (!this.hooks.mayPlace(whole, { x, y, z })) return REFUSED;
    this.systems.world.setCell(x, y, z, whole);
    this.useUpHeld();
    this.hooks.placed(whole, { x, y, z });
    return whole;
  }

  /** A plant in the cell drops as if it had been dug, unless it is `replaceable`, like tall grass. */
  private put(x: number, y: number, z: number, cell: number): void {
    const { world, breaker } = this.systems;
    if (!BLOCKS[world.getCell(x, y, z)].replaceable) breaker.breakBlock(x, y, z);
    world.setCell(x, y, z, cell);
  }

  /** Whether a place is free for a block, with nobody in the way. */
  private fits(x: number, y: number, z: number, cell: number): boolean {
    const present = this.systems.world.getCell(x, y, z);
    if (!GIVES_WAY[present] || present === cell) return false;
    // Sowing a field must not pull up what already grows in it.
    if (IS_PLANT[cell] && BLOCK_OF[present] === BLOCK_OF[cell]) return false;
    return !this.buriesSomeone(x, y, z, cell);
  }

  private buriesSomeone(x: number, y: number, z: number, cell: number): boolean {
    const { players, creatures, remoteBodies } = this.systems;
    const isIn = ({ body }: { readonly body: Body }): boolean => wouldBury(body, x, y, z, shapeOf(cell));
    return (
      IS_SOLID[cell] !== 0 &&
      (players.some(({ movement, isVisitor }) => !isVisitor && isIn(movement)) ||
        remoteBodies.some((body) => isIn({ body })) ||
        creatures.near(x, z, 1).some(isIn))
    );
  }
}
