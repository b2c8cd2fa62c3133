import type { Game } from '../../../assets/scripts/client/script/api';
import type { Session } from '../../../assets/scripts/client/session';
import { withState } from '../../../assets/scripts/registry/blocks/block-states';
import { BLOCKS } from '../../../assets/scripts/registry/blocks/block-table';
import type { BlockState } from '../../../assets/scripts/registry/definitions/common';
import { ITEMS } from '../../../assets/scripts/registry/items';
import type { Creature } from '../../../assets/scripts/sim/entities/creature';
import type { Container } from '../../../assets/scripts/sim/items/container';
import type { Player } from '../../../assets/scripts/sim/players/player';
import type { Simulation } from '../../../assets/scripts/sim/simulation';
import { type Place, WORLD_BORDER } from '../../../assets/scripts/voxel/coordinates';
import { NOBODY } from '../../../assets/scripts/voxel/world-change';
import type { Side } from '../checks/replica';
import type { Random } from '../random';
import { TOKEN } from '../soak-pack';

/** It yields to wait for the next frame. */
export type Act<T = void> = Generator<void, T>;
/** Sets a feature up and plays it. True if the rules then did what the feature is for. */
export type Scene = (stage: Stage) => Act<boolean>;
/** Blocks east, up and south of the middle of the yard, at the level of the feet. */
export type Offset = readonly [x: number, y: number, z: number];

const YARD_REACH = 5;
const YARD_HEIGHT = 7;
/** An altar is silent while a guardian is awake within this many blocks. */
const ENEMY_REACH = 40;

/**
 * What a scene is played with. Things are set up straight in the rules that decide, which online are the room's. They
 * are then used through the player's own game, by its controls.
 */
export class Stage {
  readonly simulation: Simulation;
  readonly player: Player;
  private middle: Place = { x: 0, y: 0, z: 0 };

  constructor(
    readonly random: Random,
    readonly session: Session,
    readonly game: Game,
    rules: Side,
  ) {
    ({ simulation: this.simulation, player: this.player } = rules);
  }

  get screen(): string {
    return this.session.ui.screens.screenName;
  }

  /** False if it has not come true within this many frames. */
  *until(isTrue: () => unknown, frames = 25): Act<boolean> {
    for (; frames > 0 && !isTrue(); frames--) yield;
    return Boolean(isTrue());
  }

  *wait(frames: number): Act {
    yield* this.until(() => false, frames);
  }

  /** Waits until the player's own game has them there, with the land round them. */
  *moveTo({ x, y, z }: Place): Act<boolean> {
    const { game } = this.session;
    const inside = (at: number): number => Math.max(16 - WORLD_BORDER, Math.min(WORLD_BORDER - 16, at));
    this.player.movement.teleport(inside(x), y, inside(z));
    this.player.movement.flying = false;
    const hasCome = (): boolean => {
      const [own, real] = [game.player.movement.body, this.player.movement.body];
      const isLoaded =
        game.simulation.isLoadedAround(game.player) && this.simulation.isLoadedAround(this.player);
      return isLoaded && Math.hypot(own.x - real.x, own.y - real.y, own.z - real.z) < 1;
    };
    return yield* this.until(hasCome, 200);
  }

  /** Levels a yard of grass round the player, heals them, and clears away the creatures that are in the way. */
  *clearYard(): Act {
    const { body } = this.player.movement;
    const { world, environment } = this.simulation;
    const [x, z] = [Math.floor(body.x), Math.floor(body.z)];
    const ground = environment.landscape.groundAt(x, z);
    // Under the land or the sea it would soon be flooded.
    const surface = Math.max(ground, environment.landscape.waterAt(x, z, ground)) + 1;
    const y = Math.min(world.height - 2 * YARD_HEIGHT, Math.max(surface, Math.floor(body.y)));
    yield* this.moveTo({ x: x + 0.5, y, z: z + 0.5 });
    this.middle = { x: Math.floor(body.x), y, z: Math.floor(body.z) };
    this.fill([-YARD_REACH, -1, -YARD_REACH], [YARD_REACH, -1, YARD_REACH], 'grass');
    this.fill([-YARD_REACH, 0, -YARD_REACH], [YARD_REACH, YARD_HEIGHT, YARD_REACH], 'air');
    const { creatures } = this.simulation.systems;
    const corner = this.pointAt([YARD_REACH, 0, YARD_REACH]);
    for (const each of creatures.near(body.x, body.z, ENEMY_REACH)) {
      if (each.definition.temper === 'enemy') creatures.dismiss(each);
      else if (each.distanceTo(body) < YARD_REACH && !each.isRidden)
        creatures.place(each, corner.x, y, corner.z);
    }
    if (this.player.vitals.health > 0) this.player.vitals.setHealth(20);
    // A blueprint's ghost would take the taps that are meant for other things.
    this.session.game.send({ type: 'setPlan', plan: null }, () => undefined);
    this.session.game.send({ type: 'chooseTool', tool: 'hand' }, () => undefined);
    yield* this.moveTo(this.pointAt([0, 0, 0]));
    yield* this.wait(3);
  }

  /** The middle of a cell's floor. */
  pointAt([x, y, z]: Offset): Place {
    return { x: this.middle.x + x + 0.5, y: this.middle.y + y, z: this.middle.z + z + 0.5 };
  }

  blockAt(at: Offset): string {
    return BLOCKS[this.simulation.world.getCell(...this.cellAt(at))].name;
  }

  containerAt(at: Offset): Container | null {
    return this.simulation.systems.containers.at(...this.cellAt(at));
  }

  put(at: Offset, name: string, state: BlockState = {}): void {
    const { world, environment } = this.simulation;
    const [x, y, z] = this.cellAt(at);
    world.origin.set(NOBODY, 'rules');
    if (world.chunkAt(x >> 4, z >> 4))
      world.setCell(x, y, z, withState(environment.content.blockId(name), state));
  }

  fill(from: Offset, to: Offset, name: string): void {
    for (let y = to[1]; y >= from[1]; y--)
      for (let z = from[2]; z <= to[2]; z++) for (let x = from[0]; x <= to[0]; x++) this.put([x, y, z], name);
  }

  spawn(kind: string, at: Offset): Creature {
    const { x, y, z } = this.pointAt(at);
    const { systems, environment } = this.simulation;
    return systems.creatures.spawn(environment.content.creature(kind), x, y, z);
  }

  /** Creatures of a kind near the player. */
  find(kind: string): Creature[] {
    const { x, z } = this.player.movement.body;
    return this.simulation.systems.creatures
      .near(x, z, 16)
      .filter(({ definition }) => definition.kind === kind);
  }

  idOf(item: string): number {
    return this.simulation.environment.content.itemId(item);
  }

  countOf(item: string): number {
    return this.player.inventory.countOf(this.idOf(item));
  }

  /** In place of whatever is in the slot. Tokens are dropped, since none may be lost. */
  give(slot: number, item: string, count = 1): void {
    const { inventory } = this.player;
    if (ITEMS[inventory.items[slot]].name === TOKEN)
      this.simulation.systems.drops.throwStack(this.player, slot);
    if (ITEMS[inventory.items[slot]].name !== TOKEN) inventory.put(slot, this.idOf(item), count);
  }

  *hold(item: string, count = 1): Act {
    this.give(this.player.inventory.selected, item, count);
    yield* this.until(() => this.session.game.player.inventory.held === this.idOf(item));
  }

  lookAt({ x, y, z }: Place): void {
    const { body, eyeHeight } = this.session.game.player.movement;
    const [dx, dy, dz] = [x - body.x, y - body.y - eyeHeight, z - body.z];
    this.game.look(
      (Math.atan2(-dx, -dz) * 180) / Math.PI,
      (Math.atan2(dy, Math.hypot(dx, dz)) * 180) / Math.PI,
    );
  }

  /** Taps a cell, at a height above its floor. */
  *use(at: Offset, height = 0.5): Act {
    const point = this.pointAt(at);
    yield* this.press('use', { ...point, y: point.y + height });
  }

  /** Aims at where the player's own game shows it. */
  *aimAt({ id }: Creature, button: 'use' | 'dig' = 'use'): Act {
    const find = (): Creature | undefined => this.session.game.simulation.systems.creatures.find(id);
    yield* this.until(find);
    const body = find()?.body;
    if (body) yield* this.press(button, { x: body.x, y: body.y + body.height / 2, z: body.z });
  }

  /** Waits for a control to show, and taps it. False if it does not. */
  *tap(id: string | RegExp): Act<boolean> {
    const find = (): string | undefined => {
      const ids = this.game.ui().controls.map((control) => control.id);
      return this.random.pick(ids.filter((each) => (typeof id === 'string' ? each === id : id.test(each))));
    };
    const isTapped = (yield* this.until(find, 12)) && this.session.ui.tap(find() as string);
    yield* this.wait(this.session.game.online ? 5 : 1);
    return isTapped;
  }

  /** Walks ahead, turning a little. */
  *walk(frames: number): Act {
    this.game.hold({ forward: 1 });
    for (; frames > 0; frames--) {
      this.game.look(this.session.game.player.movement.yaw + this.random.between(-6, 6), -10);
      yield;
    }
    this.game.hold({});
  }

  private *press(button: 'use' | 'dig', at: Place): Act {
    this.lookAt(at);
    this.game.hold({ [button]: true });
    this.game.hold({});
    yield* this.wait(this.session.game.online ? 5 : 2);
  }

  private cellAt([x, y, z]: Offset): [number, number, number] {
    return [this.middle.x + x, this.middle.y + y, this.middle.z + z];
  }
}
