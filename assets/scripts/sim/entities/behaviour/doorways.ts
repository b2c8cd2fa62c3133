import { propertyOf } from '../../../registry/blocks/block-states';
import type { Body } from '../../../voxel/collision';
import { isSamePlace, type Place } from '../../../voxel/coordinates';
import { swingOrChange } from '../../blocks/doors';
import type { WorldContext } from '../../world-context';
import type { Creature } from '../creature';
import { isDoorway } from './footing';

/** Blocks between a body and a door's cell, at which the door may be shut. */
const CLEARANCE = 0.3;

/** Opens doors for creatures, and shuts each once nobody is in it, whatever has become of their routes meanwhile. */
export class Doorways {
  private readonly passages: { readonly door: Place; readonly creature: Creature }[] = [];

  constructor(private readonly context: WorldContext) {}

  /** Does nothing unless there is a door in the cell. */
  enter(creature: Creature, door: Place): void {
    const { passages } = this;
    if (!this.swing(door, true)) return;
    if (!passages.some((each) => each.creature === creature && isSamePlace(each.door, door)))
      passages.push({ door, creature });
  }

  step(): void {
    const { passages } = this;
    for (let i = passages.length - 1; i >= 0; i--) {
      const { door, creature } = passages[i];
      if (isPassing(creature, door) || this.context.players.some(({ movement }) => isIn(movement.body, door)))
        continue;
      passages.splice(i, 1);
      if (!passages.some((other) => isSamePlace(other.door, door))) this.swing(door, false);
    }
  }

  /** False if there is no door there. */
  private swing(at: Place, open: boolean): boolean {
    const cell = this.context.world.getCell(at.x, at.y, at.z);
    if (!isDoorway(cell)) return false;
    if (propertyOf(cell, 'open') === open) return true;
    swingOrChange(this.context, at, { open });
    this.context.events.playSoundAt('door', at.x, at.y, at.z);
    return true;
  }
}

function isIn({ x, y, z, halfWidth }: Body, door: Place): boolean {
  const reach = 0.5 + halfWidth + CLEARANCE;
  return Math.abs(door.x + 0.5 - x) < reach && Math.abs(door.z + 0.5 - z) < reach && Math.abs(door.y - y) < 2;
}

function isPassing({ isGone, body, route }: Creature, door: Place): boolean {
  const next = route?.status === 'walking' ? route.cells[route.cells.length - 1] : null;
  return !isGone && (isIn(body, door) || (next !== null && isSamePlace(next, door)));
}
