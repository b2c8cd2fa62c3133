import { _decorator, Component, type Node, Vec3 } from 'cc';
import { createPlayerBody } from '../../sim/players/body/body-state';
import type { Place } from '../../voxel/coordinates';
import { VoxelBody } from './VoxelBody';
import { VoxelWorld } from './VoxelWorld';
import { WorldAnchor } from './WorldAnchor';

const { ccclass, menu, property, requireComponent } = _decorator;

/** Somebody or something in a `TriggerBox`. The same object is given for their entering and their leaving. */
export interface Occupant {
  readonly kind: 'player' | 'creature' | 'body';
  /** A player's or creature's id, or the uuid of a body's node. */
  readonly id: string | number;
  /** A creature's kind, the name of a body's node, or a friend's name. It is empty for the player on this device. */
  readonly name: string;
  /** A body's node. */
  readonly node: Node | null;
}

const PLAYER = createPlayerBody();
const bodyPlace = new Vec3();

/**
 * Reports who is in a box round its node, by emitting `entered` and `exited` there with an `Occupant`. It notices
 * players, creatures and `VoxelBody` nodes, once a frame. The box neither turns nor scales with the node.
 */
@ccclass('TriggerBox')
@menu('Fangcun/World/TriggerBox')
@requireComponent(WorldAnchor)
export class TriggerBox extends Component {
  @property({ tooltip: 'Blocks along x, y and z. The node is at the middle' })
  size = new Vec3(1, 1, 1);

  private _occupants: Occupant[] = [];
  /** Those who have been found so far in this frame. */
  private _found: Occupant[] = [];
  private readonly _middle = new Vec3();

  /** As of the last frame. The list is reused, so copy it to keep it. */
  get occupants(): readonly Occupant[] {
    return this._occupants;
  }

  /** Whoever is inside when it is enabled again enters anew. */
  protected override onDisable(): void {
    this._occupants = [];
  }

  protected override lateUpdate(): void {
    const world = VoxelWorld.current;
    const { _occupants: before, _found: now } = this;
    now.length = 0;
    if (world.isReady) this.search(world);
    this._occupants = now;
    this._found = before;
    // A listener may disable the box, as one that is picked up does, and it then reports no more.
    for (let i = 0; i < before.length && this.enabledInHierarchy; i++)
      if (!now.includes(before[i])) this.node.emit('exited', before[i]);
    for (let i = 0; i < now.length && this.enabledInHierarchy; i++)
      if (!before.includes(now[i])) this.node.emit('entered', now[i]);
  }

  private search(world: VoxelWorld): void {
    const { player, online, simulation } = world.session.game;
    world.toWorld(this.node.worldPosition, this._middle);
    if (this.touches(player.movement.body, PLAYER.halfWidth, PLAYER.height))
      this.add('player', online?.self.id ?? player.id, '', null);
    online?.friends.forEach((friend) => {
      if (this.touches(friend, PLAYER.halfWidth, PLAYER.height))
        this.add('player', friend.profile.id, friend.profile.name, null);
    });
    const creatures = simulation.systems.creatures.list;
    for (let i = 0; i < creatures.length; i++) {
      const { body, id, definition } = creatures[i];
      if (this.touches(body, body.halfWidth, body.height)) this.add('creature', id, definition.kind, null);
    }
    const bodies = VoxelBody.all;
    for (let i = 0; i < bodies.length; i++) {
      const { node, width, height } = bodies[i];
      // A body that carries this box is always in it.
      if (
        this.touches(world.toWorld(node.worldPosition, bodyPlace), width / 2, height) &&
        !this.node.isChildOf(node)
      )
        this.add('body', node.uuid, node.name, node);
    }
  }

  private touches(feet: Place, halfWidth: number, height: number): boolean {
    const { size, _middle: middle } = this;
    return (
      Math.abs(feet.x - middle.x) < halfWidth + size.x / 2 &&
      Math.abs(feet.z - middle.z) < halfWidth + size.z / 2 &&
      Math.abs(feet.y + height / 2 - middle.y) < (height + size.y) / 2
    );
  }

  private add(kind: Occupant['kind'], id: Occupant['id'], name: string, node: Node | null): void {
    const known = this._occupants.find((each) => each.id === id && each.kind === kind);
    this._found.push(known ?? { kind, id, name, node });
  }
}
