/** Where to stand and what to strike in a fight. It goes only by what is on the screen, and by the journal's advice. */
import { BASE_PACK } from '../../../assets/packs/base/base-pack';
import { MARK_RADIUS } from '../../../assets/packs/base/danger/attacks';
import { across } from '../../../assets/packs/base/points';
import type { CreatureLook } from '../../../assets/scripts/client/script/api';
import type { CreatureDefinition } from '../../../assets/scripts/registry/pack-api';
import type { Place } from '../../../assets/scripts/voxel/coordinates';

export interface Plan {
  /** The way to walk, of length 1, or 0 to stand. */
  readonly east: number;
  readonly south: number;
  /** What to look at, and whether to strike it once it is in reach. */
  readonly watched: CreatureLook | null;
  readonly strikes: boolean;
}

const KINDS = new Map(BASE_PACK.creatures?.map((definition) => [definition.kind, definition]));
/** The places that are weighed: this many directions, at each of these distances. */
const DIRECTIONS = 16;
const STRIDES = [0.6, 1.2, 1.9, 2.6, 3.4];
/** Blocks that it keeps from the rim of a danger. */
const MARGIN = 0.6;
/** Seconds after a warning for which a charge may still be coming. */
const CHARGE_TIME = 0.8;
/** Blocks within which it turns on an ordinary enemy. */
const NOTICE_REACH = 12;

export const definitionOf = ({ kind }: { kind: string }): CreatureDefinition | undefined => KINDS.get(kind);
export const isGuardian = ({ state }: CreatureLook): boolean => 'pose' in state;

/** Blocks in front of a creature, and to either side of it. */
function relativeTo({ x, z, yaw }: CreatureLook, at: Place): [ahead: number, aside: number] {
  const [east, south] = [-Math.sin((yaw * Math.PI) / 180), -Math.cos((yaw * Math.PI) / 180)];
  return [(at.x - x) * east + (at.z - z) * south, Math.abs((at.x - x) * south - (at.z - z) * east)];
}

export class Tactics {
  /** By creature, when it was last seen to flash. */
  private readonly warnedAt = new Map<number, number>();
  private way = { east: 0, south: 0 };

  /** It keeps near `middle`, and walks only where `isFloor` allows. */
  constructor(
    private readonly middle: Place,
    private readonly isFloor: (x: number, z: number) => boolean,
  ) {}

  /** `time` is in seconds. */
  plan(me: Place, creatures: readonly CreatureLook[], time: number): Plan {
    for (const { id, isWarning } of creatures) if (isWarning) this.warnedAt.set(id, time);
    const target = chooseTarget(me, creatures);
    const watched = target ?? creatures.find(isGuardian) ?? null;
    const dangerAt = (at: Place, isPassing: boolean): number =>
      creatures.reduce((sum, each) => sum + this.dangerOf(each, at, time, isPassing), 0);
    const costAt = (at: Place): number =>
      20 * dangerAt(at, false) + 0.2 * across(at, this.middle) + (watched ? misplacement(watched, at) : 0);

    let best = { east: 0, south: 0, cost: costAt(me) + 6 * dangerAt(me, true) };
    for (let i = 0; i < DIRECTIONS; i++) {
      const [east, south] = [
        Math.cos((2 * Math.PI * i) / DIRECTIONS),
        Math.sin((2 * Math.PI * i) / DIRECTIONS),
      ];
      // Keeping on as it was going stops it from dithering between two ways out.
      let toll = 0.6 - 0.6 * (east * this.way.east + south * this.way.south);
      for (const stride of STRIDES) {
        const at = { x: me.x + east * stride, y: me.y, z: me.z + south * stride };
        if (!this.fits(at)) break;
        toll += 4 * dangerAt(at, true);
        const cost = costAt(at) + toll + 0.4 * stride;
        if (cost < best.cost) best = { east, south, cost };
      }
    }
    this.way = best;
    const strikes = target !== null && (target.kind !== 'clay_general' || relativeTo(target, me)[0] < 0);
    return { east: best.east, south: best.south, watched, strikes };
  }

  private fits({ x, z }: Place): boolean {
    return [-0.25, 0.25].every(
      (east) => this.isFloor(x + east, z - 0.25) && this.isFloor(x + east, z + 0.25),
    );
  }

  /** How deep a place is in what a creature threatens. A ring that has only just appeared can be crossed. */
  private dangerOf(creature: CreatureLook, at: Place, time: number, isPassing: boolean): number {
    const { kind, id, state } = creature;
    if (kind === 'ground_mark') {
      const matters = state.stage === 1 || (state.stage === 0 && !isPassing);
      return matters ? Math.max(0, MARK_RADIUS + MARGIN - across(creature, at)) : 0;
    }
    const { temper, halfWidth = 0 } = definitionOf(creature) ?? {};
    const isComing = temper === 'missile' || time - (this.warnedAt.get(id) ?? -Infinity) < CHARGE_TIME;
    if (!isComing || kind === 'thunder_ball') return 0;
    const [ahead, aside] = relativeTo(creature, at);
    const width = halfWidth + 0.6 + MARGIN + (state.pose === 'raised' && ahead < 3.5 ? ahead : 0);
    return ahead > -0.5 ? Math.max(0, width - aside) : 0;
  }
}

/** Null while there is nothing to do but dodge. */
function chooseTarget(me: Place, creatures: readonly CreatureLook[]): CreatureLook | null {
  const enemies = creatures
    .filter((each) => definitionOf(each)?.temper === 'enemy' && each.kind !== 'fox_double')
    .sort((a, b) => across(a, me) - across(b, me));
  const guardian = enemies.find(isGuardian);
  const [other] = enemies.filter((each) => !isGuardian(each));
  if (other && across(other, me) < 2.5) return other;
  if (
    guardian &&
    (guardian.kind === 'clay_general' || ['dazed', 'hiding'].includes(String(guardian.state.pose)))
  )
    return guardian;
  const servant = enemies.find(({ kind }) => kind === 'thunder_ball' || kind === 'dark_flame');
  return servant ?? (other && !guardian && across(other, me) < NOTICE_REACH ? other : null);
}

/** How far a place is from where one would strike a creature. */
function misplacement(creature: CreatureLook, at: Place): number {
  const distance = across(creature, at);
  const isBeforeShield = creature.kind === 'clay_general' && relativeTo(creature, at)[0] > -0.7;
  return 2 * Math.max(0, distance - 3.3, 1.8 - distance) + (isBeforeShield ? 4 : 0);
}
