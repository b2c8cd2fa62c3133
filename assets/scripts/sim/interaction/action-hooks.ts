import type { BlockAction } from '../../protocol/happenings';
import { BLOCKS } from '../../registry/blocks/block-table';
import type { BlockAccess } from '../../registry/definitions/access';
import { ITEMS } from '../../registry/items';
import type { Place } from '../../voxel/coordinates';
import type { RayHit } from '../../voxel/raycast';
import type { Creature } from '../entities/creature';
import type { Avatar } from '../players/avatar';
import type { WorldSystems } from '../world-systems';

/**
 * Lets others have their say in what one player does by hand: the packs through their hooks, and the program that runs
 * the game as its observer. A pack's refusal comes first, so the observer is asked only of what would happen.
 */
export class ActionHooks {
  constructor(
    private readonly systems: WorldSystems,
    private readonly player: Avatar,
  ) {}

  mayDig(target: RayHit): boolean {
    return (
      this.call(target.block, 'canBreak', target) !== false &&
      this.systems.observer.allows('dig', this.describe(target.block, target))
    );
  }

  /** Breaks a block that has been dug through. */
  dig(target: RayHit): void {
    const { x, y, z, block } = target;
    const { world, breaker, observer } = this.systems;
    this.call(block, 'onBreak', target);
    if (world.getBlock(x, y, z) === block) breaker.breakBlock(x, y, z);
    observer.happened('blockBroken', this.describe(block, target));
  }

  mayPlace(block: number, at: Place): boolean {
    return (
      this.call(block, 'canPlace', at) !== false &&
      this.systems.observer.allows('place', this.describe(block, at))
    );
  }

  placed(block: number, at: Place): void {
    this.systems.observer.happened('blockPlaced', this.describe(block, at));
    this.call(block, 'onPlace', at);
  }

  mayUseBlock(target: RayHit): boolean {
    return this.systems.observer.allows('use', { ...this.describe(target.block, target), target: 'block' });
  }

  /** False if the block declines the tap. `otherwise` is its use if it has no `onUse`, or that declines. */
  useBlock(target: RayHit, otherwise: () => boolean): boolean {
    const { world, observer } = this.systems;
    // Opening a door or flipping a lever is play, not building, so it is neither mirrored nor undone.
    world.origin.cause = 'use';
    const isUsed =
      (BLOCKS[target.block].onUse !== undefined && this.call(target.block, 'onUse', target) !== false) ||
      otherwise();
    world.origin.cause = 'hand';
    if (isUsed) observer.happened('blockUsed', this.describe(target.block, target));
    return isUsed;
  }

  /** False if the item in hand has no use of its own, or declines the tap. A tap that is vetoed is spent. */
  useHeld(target: Place | null): boolean {
    const { access, guard, observer } = this.systems;
    const { player } = this;
    const item = ITEMS[player.inventory.held];
    if (!item.onUseHeld) return false;
    const { x, y, z } = player.movement.body;
    if (!observer.allows('use', { player: player.id, target: 'item', name: item.name, x, y, z })) return true;
    const block = target && access.blockAt(target.x, target.y, target.z);
    return guard.hook(item.name, 'onUseHeld', () => item.onUseHeld?.(player.access, access, block)) !== false;
  }

  /** False if the creature declines the tap. */
  useCreature(creature: Creature): boolean {
    const { access, guard, observer } = this.systems;
    const { player } = this;
    const { definition } = creature;
    const { x, y, z } = creature.body;
    if (!observer.allows('use', { player: player.id, target: 'creature', name: definition.kind, x, y, z }))
      return true;
    const use = (): boolean | void => definition.onUse?.(player.access, access, access.creature(creature));
    return guard.hook(definition.kind, 'onUse', use) !== false;
  }

  mayStrike(creature: Creature): boolean {
    const { access, guard, observer } = this.systems;
    const { player } = this;
    const { id, definition, body } = creature;
    const { kind } = definition;
    const ask = (): boolean | undefined => definition.canStrike?.(access.creature(creature), player.access);
    return (
      guard.hook(kind, 'canStrike', ask) !== false &&
      observer.allows('strike', { player: player.id, id, kind, x: body.x, y: body.y, z: body.z })
    );
  }

  private call(
    block: number,
    hook: 'canBreak' | 'onBreak' | 'canPlace' | 'onPlace' | 'onUse',
    { x, y, z }: Place,
  ): boolean | void {
    const { access, guard } = this.systems;
    const definition = BLOCKS[block];
    if (!definition[hook]) return;
    return guard.hook(definition.name, hook, () =>
      definition[hook]?.(access.blockAt(x, y, z) as BlockAccess, this.player.access),
    );
  }

  private describe(block: number, { x, y, z }: Place): BlockAction {
    return { player: this.player.id, x, y, z, name: BLOCKS[block].name };
  }
}
