import { FACE_X, FACE_Y, FACE_Z, SIDES } from '../../../core/faces';
import { BLOCK_OF, BLOCKS } from '../../../registry/blocks/block-table';
import { IS_WIRE, terminalsOf } from '../../../registry/blocks/block-traits';
import { isPartDoor } from '../../../registry/blocks/part-traits';
import { AIR } from '../../../registry/blocks/standard-blocks';
import { CONDUCTOR, INPUT, NO_TERMINAL, OUTPUT, terminalOn } from '../../../registry/blocks/terminals';
import { JOINS_DOWN, JOINS_UP } from '../../../registry/blocks/wiring';
import type { World } from '../../../voxel/world';
import { isOpenable } from '../../blocks/doors';
import { towardsOtherHalf } from '../../blocks/support';
import { linksOf, WireReader } from './links';
import { type Part, POWER_AS_SAVED } from './part';
import type { PartStore } from './part-store';

export function worksDoors(cell: number): boolean {
  return BLOCKS[cell].part?.worksDoors === true;
}

function noteDoorOpener(part: Part): void {
  const { doorOpeners } = part.group;
  if (!doorOpeners.has(part)) doorOpeners.set(part, part.isRestored ? POWER_AS_SAVED : 0);
}

/** Finds what a part touches. */
export class Contacts {
  private readonly wires: WireReader;

  constructor(
    private readonly world: World,
    private readonly store: PartStore,
  ) {
    this.wires = new WireReader(world);
  }

  /**
   * Finds a part's contacts, and adds each to both parts. A neighbour that is not linked yet adds the contact in its
   * turn.
   */
  link(part: Part): void {
    const { world } = this;
    const { x, y, z, block } = part;
    const cell = world.getCell(x, y, z);
    part.terminals = linksOf(cell);

    for (let face = 0; face < 6; face++) {
      const mine = terminalOn(part.terminals, face);
      if (mine === NO_TERMINAL) continue;
      const dx = FACE_X[face];
      const dy = FACE_Y[face];
      const dz = FACE_Z[face];
      const next = world.getCell(x + dx, y + dy, z + dz);
      if (mine < INPUT && next !== AIR && isOpenable(next)) noteDoorOpener(part);
      const theirs = terminalOn(terminalsOf(next), face ^ 1);
      const isIdle = (mine >= INPUT && theirs >= INPUT) || (mine === OUTPUT && theirs === OUTPUT);
      if (theirs !== NO_TERMINAL && !isIdle) this.join(part, dx, dy, dz, mine, theirs);
    }
    const isDoor = isPartDoor(block);
    if (IS_WIRE[block]) this.linkSteps(part);
    if (isDoor || worksDoors(block)) this.linkDoorway(part, isDoor);
    if (isDoor) {
      const dy = towardsOtherHalf(cell);
      const other = world.getCell(x, y + dy, z);
      if (BLOCK_OF[other] === block && towardsOtherHalf(other) === -dy)
        this.join(part, 0, dy, 0, NO_TERMINAL, NO_TERMINAL);
    }
    part.isLinked = true;
    if (part.isRestored) part.isRestored = this.isBesideUnloaded(part);
  }

  unlink(part: Part): void {
    for (const { other } of part.contacts)
      other.contacts = other.contacts.filter((contact) => contact.other !== part);
    part.contacts = [];
    part.isLinked = false;
  }

  private isBesideUnloaded({ x, z }: Part): boolean {
    for (let corner = 0; corner < 4; corner++)
      if (!this.world.chunkAt((x + (corner & 1 ? 1 : -1)) >> 4, (z + (corner & 2 ? 1 : -1)) >> 4))
        return true;
    return false;
  }

  private linkSteps(wire: Part): void {
    const joins = this.wires.joinsAt(wire);
    for (let side = 0; side < 4; side++) {
      const face = SIDES[side];
      if ((joins >> (3 * side)) & JOINS_UP)
        this.join(wire, FACE_X[face], 1, FACE_Z[face], CONDUCTOR, CONDUCTOR);
      if ((joins >> (3 * side)) & JOINS_DOWN)
        this.join(wire, FACE_X[face], -1, FACE_Z[face], CONDUCTOR, CONDUCTOR);
    }
  }

  /** A lever or button on the wall beside a door is corner to corner with it, and works it all the same. */
  private linkDoorway(part: Part, isDoor: boolean): void {
    for (let corner = 0; corner < 4; corner++) {
      const [dx, dz] = [corner & 1 ? 1 : -1, corner & 2 ? 1 : -1];
      const next = this.world.getCell(part.x + dx, part.y, part.z + dz);
      if (!isDoor && isOpenable(next)) noteDoorOpener(part);
      if (isDoor ? worksDoors(next) : isPartDoor(next))
        this.join(part, dx, 0, dz, isDoor ? INPUT : OUTPUT, isDoor ? OUTPUT : INPUT);
    }
  }

  private join(part: Part, dx: number, dy: number, dz: number, mine: number, theirs: number): void {
    const other = this.store.obtain(part.x + dx, part.y + dy, part.z + dz, part.group);
    if (other === null) return;
    // The other group may be in the middle of a step, so the two are joined later, between steps.
    if (other.group !== part.group) return void this.store.pendingMerges.push([part, other]);
    if (!other.isLinked) return;
    part.contacts.push({ other, mine, theirs });
    other.contacts.push({ other: part, mine: theirs, theirs: mine });
  }
}
