import { hypot } from '../../core/exact-math';
import { DOWN, UP } from '../../core/faces';
import type { Message } from '../../protocol/events';
import { BLOCK_OF, BLOCKS } from '../../registry/blocks/block-table';
import {
  collisionOf,
  fluidIn,
  GIVES_WAY,
  IS_PART,
  IS_PLANT,
  IS_SOLID,
  IS_TANGIBLE,
  IS_WIRE,
} from '../../registry/blocks/block-traits';
import { isPaired, NO_FACE, otherPart, partnerFace } from '../../registry/blocks/pairs';
import { AIR, WATER } from '../../registry/blocks/standard-blocks';
import { blockPlacedBy, ITEMS } from '../../registry/items';
import type { Body } from '../../voxel/collision';
import { isInsideBorder, type Place } from '../../voxel/coordinates';
import type { RayHit } from '../../voxel/raycast';
import { findSingleDoor, hingeAwayFrom } from '../blocks/doors';
import { changeState, isSupported, placeBeyond } from '../blocks/support';
import { powersPlainDoor } from '../circuits/plain-doors';
import type { Avatar } from '../players/avatar';
import type { Mirroring } from '../tools/mirroring';
import { handMade, isSecondPart, layersOf } from '../tools/planned-cell';
import { plainPlace } from '../tools/workbench';
import type { WorldSystems } from '../world-systems';
import type { ActionHooks } from './action-hooks';
import { cellTapped, findBelow, findMerge, findTip, hangsUnder, wouldBury } from './placement';
import { reachIn } from './targeting';

/** What `place` gives when a hook or the observer has refused the block. */
export const REFUSED = -1;

/** Blocks by which the middle of a cell may be further than the hand reaches, since a corner of it is nearer. */
const CORNER_REACH = 0.87;

/** The other cell of a door or a bed. */
function restOf(at: Place, cell: number): Place | null {
  return isPaired(cell) ? placeBeyond(at, partnerFace(cell)) : null;
}

/** Puts down what a player holds, if it fits, has support and overlaps no player or creature. */
export class BlockPlacer {
  constructor(
    private readonly systems: WorldSystems,
    private readonly player: Avatar,
    private readonly mirroring: Mirroring,
    private readonly hooks: ActionHooks,
  ) {}

  /** `point` is where the target was hit. Gives the block that was placed, `AIR` or `REFUSED`. */
  place(target: RayHit, point: Place): number {
    const { world, breaker, joining } = this.systems;
    const { inventory, movement, events } = this.player;
    const block = blockPlacedBy(inventory.held);
    if (block === AIR) return inventory.held === AIR ? this.refuse('emptyHand') : AIR;
    const merge = findMerge(world, block, target);
    if (merge) return this.merge(merge, merge.cell);

    // A part that is put on a wire takes its place in the line.
    const splices = IS_WIRE[target.block] !== 0 && BLOCKS[block].support === 'floor';
    if (splices && block === target.block) {
      events.partHandled(target);
      return AIR;
    }
    if (splices && !this.hooks.mayPlace(block, target)) return REFUSED;
    if (splices) breaker.breakBlock(target.x, target.y, target.z);
    const tip = findTip(world, block, target);
    const inPlace =
      splices || (GIVES_WAY[target.block] !== 0 && block !== target.block) || IS_PLANT[target.block] !== 0;
    const hangs = hangsUnder(world, block, target);
    const face = hangs ? DOWN : inPlace ? UP : target.face;
    const at =
      tip ?? (hangs ? findBelow(world, target) : inPlace ? plainPlace(target) : placeBeyond(target, face));
    const { x, y, z } = at;
    if (y + Number(BLOCKS[block].support === 'half') >= world.height) return this.refuse('tooHigh');
    if (y < 0 || !isInsideBorder(x, z)) return AIR;

    const cell = tip
      ? world.getCell(target.x, target.y, target.z)
      : joining.fittedAt(at, cellTapped(world, block, at, face, movement.yaw, point));
    const rest = restOf(at, cell);
    if (!this.fits(at, cell)) return AIR;
    const lack = this.findLack(at, cell);
    if (lack) return this.refuse(lack);
    if (!splices && !this.isWithinPartLimit(x, y, z, cell)) return AIR;
    if (!splices && !this.hooks.mayPlace(block, at)) return REFUSED;

    const single = findSingleDoor(world, at, cell);
    if (single !== NO_FACE)
      changeState(world, placeBeyond(at, single), { hinge: hingeAwayFrom(cell, single ^ 1) });
    this.putWhole(at, cell, rest);
    this.useUpHeld();
    if (this.needsPoweredDoor(at) || (rest && this.needsPoweredDoor(rest)))
      events.showMessage('needsPoweredDoor');
    if (IS_PART[block] && !IS_WIRE[block]) events.partHandled(at);
    if (BLOCKS[block].writing) events.emit({ type: 'signOpened', at });
    this.hooks.placed(block, at);
    return block;
  }

  /** Puts a cell down from anywhere in the bag, and pays for it. Only what `handMade` keeps of its state counts. */
  placeAs(at: Place, wanted: number): boolean {
    const { world, joining, environment } = this.systems;
    const { inventory, events } = this.player;
    const refusal = this.refusalOf(at, wanted);
    if (refusal) events.showMessage(refusal);
    if (refusal) return false;
    const { x, y, z } = at;
    const cell = joining.fittedAt(at, handMade(wanted));
    const block = BLOCK_OF[cell];
    if (!this.isWithinPartLimit(x, y, z, cell) || !this.hooks.mayPlace(block, at)) return false;
    // A hook may have changed the bag or the place.
    if (this.refusalOf(at, wanted)) return false;
    const laid = this.layersUnder(at, cell);
    if (environment.mode === 'survival') inventory.remove(block, layersOf(cell) - laid);
    if (laid > 0) world.setCell(x, y, z, cell);
    else this.putWhole(at, cell, restOf(at, cell));
    this.hooks.placed(block, at);
    events.placed(block);
    return true;
  }

  /** Why `placeAs` would refuse a cell without asking any hook. It changes nothing. */
  refusalOf(at: Place, wanted: number): Message | null {
    const { world, environment, joining } = this.systems;
    const { inventory, movement } = this.player;
    const { body, eyeHeight } = movement;
    const { x, y, z } = at;
    const away = hypot(x + 0.5 - body.x, y + 0.5 - body.y - eyeHeight, z + 0.5 - body.z);
    if (away > reachIn(environment) + CORNER_REACH) return 'tooFar';
    const made = handMade(wanted);
    if (made === AIR || isSecondPart(made) || y < 0 || !isInsideBorder(x, z)) return 'needsSupport';
    if (y + Number(BLOCKS[made].support === 'half') >= world.height) return 'tooHigh';
    const laid = this.layersUnder(at, made);
    if (environment.mode === 'survival' && inventory.countOf(BLOCK_OF[made]) < layersOf(made) - laid)
      return 'cannotAfford';
    const cell = joining.fittedAt(at, made);
    if (laid > 0) return this.buriesSomeone(x, y, z, cell) ? 'needsRoom' : null;
    if (!this.fits(at, cell)) return 'needsRoom';
    return (
      this.findLack(at, cell) ??
      (BLOCKS[cell].support === 'water' || this.touchesAnything(at) ? null : 'needsSupport')
    );
  }

  /** Lays one cell of a line of wire. False if there is no wire left, or the cell is out of reach. */
  layWire(x: number, y: number, z: number): boolean {
    const { environment } = this.systems;
    const { inventory, movement, events } = this.player;
    const { body, eyeHeight } = movement;
    const wire = inventory.held;
    const isFar =
      hypot(x + 0.5 - body.x, y - body.y - eyeHeight, z + 0.5 - body.z) > reachIn(environment) + 0.75;
    if (!IS_WIRE[wire] || isFar || !isInsideBorder(x, z) || !this.isWithinPartLimit(x, y, z, wire))
      return false;
    if (!this.hooks.mayPlace(wire, { x, y, z })) return false;
    this.putWhole({ x, y, z }, wire, null);
    if (this.needsPoweredDoor({ x, y, z })) events.showMessage('needsPoweredDoor');
    this.useUpHeld();
    this.hooks.placed(wire, { x, y, z });
    return true;
  }

  /** What a cell that fits at a place still lacks there: room for its other half, water or support. */
  private findLack(at: Place, cell: number): Message | null {
    const { world } = this.systems;
    const { x, y, z } = at;
    const { isWaterlogged, support } = BLOCKS[cell];
    const rest = restOf(at, cell);
    if (rest && !(isInsideBorder(rest.x, rest.z) && this.fits(rest, otherPart(cell)))) return 'needsRoom';
    if (isWaterlogged && fluidIn(world.getCell(x, y, z)) !== WATER) return 'livesInWater';
    if (rest || isSupported(world, x, y, z, cell)) return null;
    return support === 'water' ? 'needsWater' : 'needsSupport';
  }

  /** The layers that lie at a place already, if a cell is a deeper heap of the same. Otherwise 0. */
  private layersUnder({ x, y, z }: Place, cell: number): number {
    const present = this.systems.world.getCell(x, y, z);
    return BLOCK_OF[present] === BLOCK_OF[cell] && layersOf(present) < layersOf(cell) ? layersOf(present) : 0;
  }

  /** An edge or a corner will do, since that is all that one row of a roof has of the last. */
  private touchesAnything({ x, y, z }: Place): boolean {
    const { world } = this.systems;
    for (let i = 0; i < 27; i++)
      if (IS_TANGIBLE[world.getCell(x - 1 + (i % 3), y - 1 + ((i / 9) | 0), z - 1 + (((i / 3) | 0) % 3))])
        return true;
    return false;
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
    const { access, inventory } = this.player;
    if (access.mode === 'survival') access.useUpHeld(ITEMS[inventory.held].leftOver);
  }

  private needsPoweredDoor({ x, y, z }: Place): boolean {
    const { world, environment } = this.systems;
    return !environment.rules.wiredDoors && powersPlainDoor(world, x, y, z);
  }

  /** Adds what is in hand to the slab or the layers at a place, which then become `cell`. */
  private merge({ x, y, z }: Place, cell: number): number {
    const block = BLOCK_OF[cell];
    if (this.buriesSomeone(x, y, z, cell)) return AIR;
    if (!this.hooks.mayPlace(block, { x, y, z })) return REFUSED;
    this.systems.world.setCell(x, y, z, cell);
    this.useUpHeld();
    this.hooks.placed(block, { x, y, z });
    return block;
  }

  /**
   * `rest` is the other cell of a door or a bed. A plant in either drops as if it had been dug, unless it is
   * `replaceable`, like tall grass. Both are cleared first, since breaking one would dislodge half a bed.
   */
  private putWhole(at: Place, cell: number, rest: Place | null): void {
    const { world, breaker } = this.systems;
    const places = rest ? [at, rest] : [at];
    for (const { x, y, z } of places)
      if (!BLOCKS[world.getCell(x, y, z)].replaceable) breaker.breakBlock(x, y, z);
    places.forEach(({ x, y, z }, i) => world.setCell(x, y, z, i === 0 ? cell : otherPart(cell)));
  }

  /** Whether a place is free for a block, with nobody in the way. */
  private fits({ x, y, z }: Place, cell: number): boolean {
    const present = this.systems.world.getCell(x, y, z);
    if (!GIVES_WAY[present] || present === cell) return false;
    // Sowing a field must not pull up what already grows in it.
    if (IS_PLANT[cell] && BLOCK_OF[present] === BLOCK_OF[cell]) return false;
    return !this.buriesSomeone(x, y, z, cell);
  }

  private buriesSomeone(x: number, y: number, z: number, cell: number): boolean {
    const { players, creatures, remoteBodies } = this.systems;
    const isIn = ({ body }: { readonly body: Body }): boolean => wouldBury(body, x, y, z, collisionOf(cell));
    return (
      IS_SOLID[cell] !== 0 &&
      (players.some(({ movement, isVisitor }) => !isVisitor && isIn(movement)) ||
        remoteBodies.some((body) => isIn({ body })) ||
        creatures.near(x, z, 1).some(isIn))
    );
  }
}
