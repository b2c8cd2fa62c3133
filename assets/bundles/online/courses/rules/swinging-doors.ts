import { propertyOf } from '../../../../scripts/registry/blocks/block-states';
import { changeState } from '../../../../scripts/sim/blocks/support';
import { isDoorway } from '../../../../scripts/sim/entities/behaviour/footing';
import { distanceBetween, type Place } from '../../../../scripts/voxel/coordinates';
import type { World } from '../../../../scripts/voxel/world';
import { NOBODY } from '../../../../scripts/voxel/world-change';

/** A door opens within this many cells of a racer, which is further than one step and a body's width can reach. */
const OPENING_REACH = 2;
/** It shuts again at this many blocks, which is beyond every cell that opens. */
const SHUTTING_DISTANCE = 5;

/** Opens the doors and gates that a racer comes to, and shuts them behind. They are all that a run changes. */
export class SwingingDoors {
  private opened: Place[] = [];
  private feet: Place | null = null;

  constructor(private readonly world: World) {}

  /** True if it has opened any. */
  follow(body: Place): boolean {
    const x = Math.floor(body.x);
    const y = Math.floor(body.y);
    const z = Math.floor(body.z);
    if (this.feet?.x === x && this.feet.y === y && this.feet.z === z) return false;
    const feet = (this.feet = { x, y, z });
    this.shut((door) => distanceBetween(door, feet) >= SHUTTING_DISTANCE);
    const before = this.opened.length;
    for (let dy = -1; dy <= 2; dy++)
      for (let dz = -OPENING_REACH; dz <= OPENING_REACH; dz++)
        for (let dx = -OPENING_REACH; dx <= OPENING_REACH; dx++) this.open(x + dx, y + dy, z + dz);
    return this.opened.length > before;
  }

  shutAll(): void {
    this.feet = null;
    this.shut(() => true);
  }

  private open(x: number, y: number, z: number): void {
    const cell = this.world.getCell(x, y, z);
    if (!isDoorway(cell) || propertyOf(cell, 'open')) return;
    this.opened.push({ x, y, z });
    this.swing({ x, y, z }, true);
  }

  private shut(isDue: (door: Place) => boolean): void {
    for (const door of this.opened)
      if (isDue(door) && isDoorway(this.world.getCell(door.x, door.y, door.z))) this.swing(door, false);
    this.opened = this.opened.filter((door) => !isDue(door));
  }

  private swing(door: Place, open: boolean): void {
    this.world.origin.set(NOBODY, 'rules');
    changeState(this.world, door, { open });
  }
}
