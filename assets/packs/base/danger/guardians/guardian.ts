/**
 * What all guardians do. The whole state of a fight is in its creatures, so it is saved with them, and an altar whose
 * guardian has gone for any reason can simply wake another.
 */

import type {
  Attack,
  BlockState,
  Blow,
  CreatureAccess,
  CreatureDefinition,
  Label,
  ModelPart,
  Point3,
} from '../../../../scripts/registry/pack-api';
import { across } from '../../points';
import { countUp, floorAt } from '../attacks';
import { altarOf, bindToAltar, fightersOf, findNear, spotsAround } from './arena';
import type { Legend } from './legend';
import { joinFight, winFight } from './rewards';

export interface GuardianCombat extends Pick<
  CreatureDefinition,
  'halfWidth' | 'height' | 'health' | 'speed' | 'voice' | 'hovers' | 'keepsAway' | 'onUpdate'
> {
  readonly attacks: readonly Attack[];
  /** The first is its usual one. In the pose `dazed`, every blow hurts it. */
  readonly poses: readonly string[];
  draw(pose: string): ModelPart[];
  /** The share of a blow that hurts it while it is not dazed. */
  weakness(guardian: CreatureAccess, blow: Blow): number;
  /** Told to a player whose blow does nothing. */
  readonly hint: Label;
  /** The kinds that it calls up, which go when it does. */
  readonly servants: readonly string[];
}

/** Each player after the first adds this share to the blows that it takes to win. */
const TOUGHNESS_PER_FRIEND = 0.7;
/** It is brought back from further off than this many blocks, or when it has not attacked for this many seconds. */
const FURTHEST_FROM_ALTAR = 9;
const LONGEST_IDLE = 7;
/** Seconds with nobody there until it goes back to sleep. It is less than a dead player takes to wake. */
const LONGEST_ALONE = 2;

export function isDazed(guardian: CreatureAccess): boolean {
  return guardian.state.pose === 'dazed';
}

export function vanish(creature: CreatureAccess): void {
  creature.world.puff(creature.x, creature.y + 1, creature.z, 'white_cloth');
  creature.remove();
}

export function blinkTo(guardian: CreatureAccess, { x, y, z }: Point3): void {
  guardian.world.puff(guardian.x, guardian.y + 1, guardian.z, 'white_cloth');
  guardian.moveTo(x, y, z);
}

function returnToAltar(guardian: CreatureAccess): void {
  blinkTo(guardian, spotsAround(guardian.world, altarOf(guardian), 1, 2)[0]);
  guardian.remember('idle', 0);
}

/** It drops its guard, where it can be reached. */
export function knockDown(guardian: CreatureAccess, seconds: number): void {
  const { world, x, z } = guardian;
  if (!floorAt(world, { x, y: altarOf(guardian).y, z })) returnToAltar(guardian);
  guardian.setState({ pose: 'dazed' });
  guardian.remember('risesAt', world.time + seconds);
  guardian.daze(seconds + 0.5);
  guardian.playSound('gong');
}

/** The `onUpdate` of a servant. */
export function vanishWithout(kind: string): (servant: CreatureAccess) => void {
  return (servant) => void (findNear(servant, kind).length === 0 && vanish(servant));
}

export function makeGuardian(legend: Legend, combat: GuardianCombat): CreatureDefinition {
  const { kind, label, about, portrait } = legend;
  const { halfWidth, height, health, speed, voice, hovers, keepsAway, poses, servants } = combat;

  const enrolFighters = (guardian: CreatureAccess): number => {
    const fighters = fightersOf(guardian);
    for (const player of fighters) {
      joinFight(guardian.world, player, legend, guardian.id, altarOf(guardian));
      player.showGauge(label, guardian.health / health);
    }
    return fighters.length;
  };
  const clearArena = (guardian: CreatureAccess): void => {
    for (const servant of servants.concat('ground_mark')) findNear(guardian, servant).forEach(vanish);
    vanish(guardian);
  };

  return {
    ...{ kind, label, about, portrait, halfWidth, height, health, speed, voice, hovers, keepsAway },
    temper: 'enemy',
    isGuardian: true,
    yields: [],
    states: [{ name: 'pose', values: poses }],
    model: [],
    modelIn: ({ pose }: BlockState) => combat.draw(String(pose)),
    attacks: combat.attacks.map((attack) => ({
      ...attack,
      when: (guardian, target) => !isDazed(guardian) && attack.when?.(guardian, target) !== false,
      onWarn(guardian, target) {
        guardian.remember('idle', 0);
        attack.onWarn?.(guardian, target);
      },
    })),

    onSpawn(guardian) {
      bindToAltar(guardian, guardian);
      guardian.daze(2);
    },

    onUpdate(guardian) {
      const altar = altarOf(guardian);
      if (enrolFighters(guardian) > 0) guardian.remember('alone', 0);
      else if (countUp(guardian, 'alone') >= LONGEST_ALONE) return clearArena(guardian);
      if (isDazed(guardian) && guardian.world.time >= Number(guardian.recall('risesAt') ?? 0))
        guardian.setState({ pose: poses[0] });
      const hasStrayed =
        across(guardian, altar) > FURTHEST_FROM_ALTAR ||
        guardian.y < altar.y - 2 ||
        guardian.y > altar.y + FURTHEST_FROM_ALTAR;
      if (hasStrayed || (!isDazed(guardian) && countUp(guardian, 'idle') > LONGEST_IDLE))
        returnToAltar(guardian);
      combat.onUpdate?.(guardian);
    },

    onStruck(guardian, blow) {
      const share = isDazed(guardian) ? 1 : combat.weakness(guardian, blow);
      if (share === 0) blow.player?.tell(combat.hint);
      const friends = Math.max(0, fightersOf(guardian).length - 1);
      return (blow.damage * share) / (1 + TOUGHNESS_PER_FRIEND * friends);
    },

    onHurt: enrolFighters,

    onDeath(guardian) {
      const { world, x, y, z } = guardian;
      enrolFighters(guardian);
      clearArena(guardian);
      winFight(world, legend, guardian.id, guardian);
      world.spawn(x, y + 0.5, z, 'parting_spirit')?.remember('of', kind);
      legend.onVictory?.(world, altarOf(guardian));
    },
  };
}
