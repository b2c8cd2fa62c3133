import { SIDE_X, SIDE_Z } from '../../../core/faces';
import type { Place } from '../../../voxel/coordinates';
import type { Avatar } from '../../players/avatar';
import type { WorldContext } from '../../world-context';
import type { Creature } from '../creature';
import { PathField } from './path-field';

/** In blocks. */
const VOICE_REACH = 14;
const GREETING_REACH = 5;
/** How near a follower comes. A tall one stays further off by a share of its height, or it would fill the screen. */
const HEEL = 1.4;
const HEEL_PER_HEIGHT = 0.7;

/** How a creature strolls, flees, waits, and makes its way to a player. */
export class Walking {
  private readonly paths = new WeakMap<Avatar, PathField>();

  constructor(private readonly context: WorldContext) {}

  step(): void {
    const { players } = this.context;
    for (let i = 0; i < players.length; i++) this.paths.get(players[i])?.step(players[i].movement.body);
  }

  /** The side of its cell, as in `SIDE_X`, that leads to a player. −1 if none is known. */
  wayTo({ body }: Creature, player: Avatar): number {
    let field = this.paths.get(player);
    if (!field) this.paths.set(player, (field = new PathField(this.context.world)));
    return field.wayFrom(Math.floor(body.x), Math.floor(body.y + 0.01), Math.floor(body.z));
  }

  /** By the way that the player's field gives, or else straight. */
  headTowards(creature: Creature, player: Avatar, isClose: boolean): void {
    const { body } = creature;
    const goesStraight = isClose || creature.definition.hovers !== undefined;
    const way = this.wayTo(creature, player);
    if (way >= 0 && !goesStraight)
      creature.headFor(Math.floor(body.x) + SIDE_X[way] + 0.5, Math.floor(body.z) + SIDE_Z[way] + 0.5);
    else if (creature.onGround || goesStraight)
      creature.headFor(player.movement.body.x, player.movement.body.z);
  }

  /** Plays its voice to each player within `reach`, louder for those who are nearer. */
  playVoice(creature: Creature, volume: number, reach: number, noise = creature.definition.voice): void {
    for (const { movement, events } of this.context.players) {
      const distance = creature.distanceTo(movement.body);
      if (distance < reach) events.playSound(noise, volume * (1 - distance / reach));
    }
  }

  roam(creature: Creature, player: Place): void {
    const { random } = this.context.environment;
    const { speed, temper } = creature.definition;
    if (creature.fleeTime > 0 && temper === 'shy') {
      creature.headFor(player.x, player.z);
      // If a cliff has stopped it, it picks a direction from a wider range, to run along the edge.
      creature.heading += Math.PI + (random() - 0.5) * (creature.pace === 0 ? 3.6 : 1);
      creature.pace = speed;
      creature.decisionTime = 0.6;
      return;
    }
    creature.pace = random() < 0.45 ? speed / 3 : 0;
    if (creature.pace > 0) creature.heading = random() * 2 * Math.PI;
    creature.decisionTime = 1.5 + random() * 3.5;
    if (creature.distanceTo(player) < VOICE_REACH && random() < 0.2)
      this.playVoice(creature, 0.7, VOICE_REACH);
  }

  /** A trader stays where he is, so that he is always found at home. */
  waitForCustomers(creature: Creature, player: Place, distance: number): void {
    if (distance < GREETING_REACH) creature.headFor(player.x, player.z);
    else if (creature.decisionTime <= 0) creature.heading += this.context.environment.random() * 2 - 1;
    if (creature.decisionTime > 0) return;
    creature.decisionTime = 3;
    // A hook may have set him walking.
    creature.pace = 0;
  }

  /** Follows its leader, or with none stands still. */
  obey(creature: Creature): void {
    const leader = this.context.players.find(({ id }) => id === creature.leader);
    creature.decisionTime = 0;
    if (!leader) return void (creature.pace = 0);
    const { halfWidth, height } = creature.body;
    const distance = creature.distanceTo(leader.movement.body) - halfWidth - height * HEEL_PER_HEIGHT;
    // One that is walking comes a little nearer than it lets the player go, so that it does not start and stop at every step.
    const isClose = distance < (creature.pace > 0 ? HEEL : HEEL + 1);
    this.headTowards(creature, leader, isClose);
    creature.pace = isClose ? 0 : creature.definition.speed;
  }
}
