import { UP } from '../../core/faces';
import { BLOCKS } from '../../registry/blocks/block-table';
import { IS_OPAQUE } from '../../registry/blocks/block-traits';
import { displayBoxes } from '../../registry/blocks/displays';
import { AIR } from '../../registry/blocks/standard-blocks';
import { distanceBetween, type Place } from '../../voxel/coordinates';
import type { RayHit } from '../../voxel/raycast';
import { cellBeyond } from '../blocks/support';
import type { Container } from '../items/container';
import type { Avatar } from '../players/avatar';
import { seatPoint, sitDown } from '../players/body/seats';
import { plainPlace } from '../tools/workbench';
import type { WorldSystems } from '../world-systems';

/** What a tap does to a seat, a sign, or a block that shows items. */
export class FurnitureUse {
  constructor(
    private readonly systems: WorldSystems,
    private readonly player: Avatar,
  ) {}

  /** `point` is where the block was hit. False if the tap does nothing to it. */
  use(target: RayHit, point: Place): boolean {
    const { seat, writing, displays } = BLOCKS[target.block];
    if (seat !== undefined) return this.sit(target);
    if (this.player.isVisitor) return false;
    if (writing) this.player.events.emit({ type: 'signOpened', at: plainPlace(target) });
    return displays ? this.arrange(target, point) : writing !== undefined;
  }

  private sit(at: Place): boolean {
    const { world, players, remoteBodies } = this.systems;
    const { movement, events } = this.player;
    const spot = seatPoint(world, at);
    const others = players.filter((each) => each !== this.player).map((each) => each.movement.body);
    if (others.concat(remoteBodies).some((body) => distanceBetween(body, spot) < 0.3))
      events.showMessage('seatTaken');
    else if (IS_OPAQUE[cellBeyond(world, at, UP)]) events.showMessage('needsRoom');
    else sitDown(world, movement, at);
    return true;
  }

  /** Takes the item that was tapped. At an empty spot it puts the item in hand, or else takes the nearest. */
  private arrange(target: RayHit, point: Place): boolean {
    const { containers, exhibits, environment } = this.systems;
    const { inventory, events } = this.player;
    const container = containers.at(target.x, target.y, target.z) as Container;
    const shown = exhibits.at(target)?.items ?? [];
    const slots = this.slotsByDistance(target, point);
    const puts = !shown[slots[0]] && container.accepts(slots[0], inventory.held);
    const slot = puts ? slots[0] : slots.find((each) => shown[each]);
    if (slot === undefined && inventory.held === AIR) events.showMessage('showsItems');
    if (slot === undefined) return inventory.held === AIR;
    // Somebody else may be at the same shelf, so only the room can tell what happens there.
    if (environment.isReplica) return true;
    const isCreative = environment.mode === 'creative';
    if (puts) {
      container.put(slot, inventory.held, 1, inventory.wears[inventory.selected]);
      if (!isCreative) inventory.take(inventory.selected, 1);
    } else if (isCreative) {
      container.put(slot, AIR, 0);
    } else if (!container.send(slot, inventory)) {
      events.showMessage('bagFull');
      return true;
    }
    containers.noteUsed(container);
    events.playSound('pickup');
    return true;
  }

  private slotsByDistance(at: Place, point: Place): number[] {
    const cell = this.systems.world.getCell(at.x, at.y, at.z);
    const distances = displayBoxes(cell).map(([x0, y0, z0, x1, y1, z1]) =>
      distanceBetween(point, {
        x: at.x + (x0 + x1) / 32,
        y: at.y + (y0 + y1) / 32,
        z: at.z + (z0 + z1) / 32,
      }),
    );
    return distances.map((_, slot) => slot).sort((a, b) => distances[a] - distances[b] || a - b);
  }
}
