import { BLOCKS } from '../../registry/blocks/block-table';
import { IS_OPAQUE } from '../../registry/blocks/block-traits';
import type { Body } from '../../voxel/collision';
import type { World } from '../../voxel/world';
import { affectsWorld } from '../players/avatar';
import type { CircuitContext } from './circuit-context';
import type { CountedWork } from './counted-work';
import { type Part, type PartGroup, wake } from './graph/part';
import type { PartStore } from './graph/part-store';
import { powersPlainDoor } from './plain-doors';

/** Blocks above a plate's cell within which feet press it. */
const PRESS_HEIGHT = 0.3;
/** The cost of checking one cell above a daylight sensor, in gates evaluated. */
const LOOK_COST = 1;

/**
 * Writes what sensors sense into their settings. Plates are found from the bodies that stand on them, and daylight
 * sensors are checked only at dawn, at dusk and after an edit, so idle sensors cost nothing.
 */
export class Sensors {
  private readonly daylightSensors = new Set<Part>();
  /** The daylight sensors that must be checked again. */
  private toCheck: Part[] = [];
  private pressedPlates = new Set<Part>();
  private wasDay = false;
  private seenRoofs = 0;

  private readonly world: World;

  constructor(
    private readonly context: CircuitContext,
    private readonly board: PartStore,
    private readonly group: PartGroup,
  ) {
    this.world = context.world;
  }

  /** Takes charge of a part's setting. False if the part is not a sensor. */
  adopt(part: Part): boolean {
    const senses = BLOCKS[part.block].part?.senses;
    if (senses === 'daylight') {
      this.daylightSensors.add(part);
      this.toCheck.push(part);
    }
    return senses !== undefined;
  }

  *sense(): CountedWork {
    const { board } = this;
    const { environment, players, creatures } = this.context;
    if (environment.isDay !== this.wasDay || board.roofEdits !== this.seenRoofs)
      this.toCheck = Array.from(this.daylightSensors);
    this.wasDay = environment.isDay;
    this.seenRoofs = board.roofEdits;
    for (let part; (part = this.toCheck.pop());) yield this.checkSky(part);
    if (board.byChunk.size === 0) return;

    const before = this.pressedPlates;
    this.pressedPlates = new Set();
    for (const player of players) {
      if (!affectsWorld(player, environment)) continue;
      this.pressPlates(player.movement.body, (plate) => {
        if (before.has(plate)) return;
        board.touch(plate, player.id);
        if (!environment.rules.wiredDoors && isUseless(this.world, plate))
          player.events.showMessage('needsPoweredDoor');
      });
    }
    for (const { body } of creatures.list) this.pressPlates(body);
    before.forEach((plate) => this.pressedPlates.has(plate) || this.set(plate, false));
  }

  /**
   * Checks a daylight sensor, and returns the work that it took. It looks at the blocks overhead and not at light,
   * because light arrives at a pace that depends on the device.
   */
  private checkSky(part: Part): number {
    const { x, z } = part;
    const top = this.world.chunkAt(x >> 4, z >> 4)?.height ?? 0;
    let y = part.y + 1;
    while (y < top && IS_OPAQUE[this.world.getBlock(x, y, z)] === 0) y++;
    if (part.isGone || part.group !== this.group) this.daylightSensors.delete(part);
    else this.set(part, this.wasDay && y >= top);
    return (y - part.y + 4) * LOOK_COST;
  }

  private pressPlates({ x, y, z, halfWidth }: Body, pressed?: (plate: Part) => unknown): void {
    const level = Math.floor(y + 0.01);
    const lastX = Math.floor(x + halfWidth);
    const lastZ = Math.floor(z + halfWidth);
    for (let atZ = Math.floor(z - halfWidth); atZ <= lastZ && y - level < PRESS_HEIGHT; atZ++) {
      for (let atX = Math.floor(x - halfWidth); atX <= lastX; atX++) {
        if (BLOCKS[this.world.getCell(atX, level, atZ)].part?.senses !== 'weight') continue;
        const plate = this.board.partAt(atX, level, atZ);
        if (plate?.group !== this.group) continue;
        pressed?.(plate);
        this.pressedPlates.add(plate);
        this.set(plate, true);
      }
    }
  }

  private set(part: Part, isOn: boolean): void {
    if (part.setting === Number(isOn)) return;
    part.setting = Number(isOn);
    wake(part);
  }
}

/** Whether a plate lies before an ordinary door, and works nothing else. */
function isUseless(world: World, { x, y, z, contacts }: Part): boolean {
  return contacts.length === 0 && powersPlainDoor(world, x, y, z);
}
