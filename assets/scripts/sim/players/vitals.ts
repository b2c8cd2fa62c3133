import type { Injury, RulesObserver } from '../../protocol/happenings';
import { STEP } from '../../protocol/intent';
import {
  FULL_BREATH,
  FULL_FOOD,
  FULL_HEALTH,
  type Harm,
  INVULNERABLE_TIME,
} from '../../protocol/player-constants';
import type { VitalsView } from '../../protocol/views';
import { BURNS } from '../../registry/blocks/block-traits';
import type { Environment } from '../environment';
import type { Events } from '../events';
import type { Movement } from './body/movement';
import type { Gear } from './life/gear';

/** Blocks that can be fallen unhurt. */
const SAFE_FALL = 3.5;
/** The seconds that it takes to use up a point of food, to heal a point, and to lose one by starving. */
const SECONDS_PER_FOOD = 50;
const HEAL_TIME = 3;
const STARVE_TIME = 5;
/** Health returns only while the player has at least this much food. */
const FED = 13;
const HUNGRY = 6;
/** Hunger alone never takes the last heart. */
const STARVED_HEALTH = 2;
const ENEMY_STRENGTH = { easy: 0.5, normal: 1, hard: 1.5 };
const MOST_ARMOUR = 0.8;

/** What is left of something once a share of it is saved. */
const spared = (amount: number, share: number): number => amount * Math.max(0, 1 - share);

export function reportInjury(observer: RulesObserver, injury: Injury): void {
  if (injury.damage <= 0) return;
  observer.happened('playerHurt', injury);
  if (injury.health === 0) observer.happened('playerDied', injury);
}

/** Health, food and breath. */
export class Vitals implements VitalsView {
  health = FULL_HEALTH;
  food = FULL_FOOD;
  breath = FULL_BREATH;
  /** Seconds since the player last took damage, and its cause. */
  sinceHurt = INVULNERABLE_TIME;
  lastHarm: Harm = 'fall';
  /** Set for a visitor, and for a player who is away. */
  isProtected = false;
  /** Set for a player who was left in the air through no fault of their own. It lasts until they land. */
  isFallHarmless = false;
  /** Seconds towards using up the next point of food. Sprinting and healing count for more. */
  private foodTimer = 0;
  /** Seconds towards the next point of health that is healed, or lost by starving. */
  private healthTimer = 0;
  private mendingTimer = 0;
  /** Health is in whole points, so the fraction that armour leaves of one blow is added to the next. */
  private owed = 0;

  constructor(
    private readonly player: string,
    private readonly environment: Environment,
    private readonly observer: RulesObserver,
    private readonly movement: Movement,
    private readonly gear: Gear,
    private readonly events: Events,
  ) {}

  get isImmune(): boolean {
    return this.isProtected || this.environment.mode === 'creative';
  }

  restore(health: number, food: number, breath: number): void {
    Object.assign(this, { health, food, breath, sinceHurt: INVULNERABLE_TIME, foodTimer: 0, healthTimer: 0 });
  }

  /** False if it does no damage, as in creative mode or just after another hit. */
  hurt(points: number, harm: Harm): boolean {
    if (this.isImmune || this.health === 0 || (this.sinceHurt < INVULNERABLE_TIME && harm !== 'fall'))
      return false;
    const health = Math.max(0, this.health - this.soften(points, harm));
    const isSpared = health === 0 && !this.observer.allows('die', this.injury(0, harm));
    this.fallTo(isSpared ? Math.min(1, this.health) : health, harm);
    return true;
  }

  /** It does not bring a dead player back. */
  heal(points: number): void {
    if (this.health > 0) this.health = Math.min(FULL_HEALTH, this.health + points);
  }

  /** Nothing protects from this, and nobody is asked. */
  setHealth(health: number): void {
    if (health < this.health) this.fallTo(health, 'other');
    this.health = health;
    if (health > 0) this.breath = FULL_BREATH;
  }

  /** False if the player is full already. */
  eat(points: number): boolean {
    if (this.food === FULL_FOOD) return false;
    this.food = Math.min(FULL_FOOD, this.food + points);
    return true;
  }

  /** The part of a step that a replica takes too: the time since the last hurt goes by. */
  recover(): void {
    if (this.sinceHurt < INVULNERABLE_TIME) this.sinceHurt += STEP;
  }

  step(): void {
    const { movement } = this;
    const { isFallHarmless } = this;
    this.recover();
    if (movement.onGround || movement.swimming || movement.flying) this.isFallHarmless = false;
    if (this.isImmune) return;
    const { perks } = this.gear;
    const safeFall = SAFE_FALL + Math.max(0, movement.jumpHeight - this.environment.rules.jumpHeight);
    if (movement.landedFrom > safeFall && !isFallHarmless && perks.softFall < 1)
      this.hurt(Math.ceil(spared(movement.landedFrom - safeFall, perks.softFall)), 'fall');
    const burns = BURNS[movement.fluidAt(0.1)];
    if (burns > 0 && perks.fireproof < 1) this.hurt(Math.ceil(spared(burns, perks.fireproof)), 'lava');
    if (!movement.isHeadUnderWater || perks.breath >= 1)
      this.breath = Math.min(FULL_BREATH, this.breath + 6 * STEP);
    else if ((this.breath = Math.max(0, this.breath - spared(STEP, perks.breath))) === 0)
      this.hurt(1, 'drowning');
    if (perks.healing > 0 && (this.mendingTimer += STEP * perks.healing) >= HEAL_TIME) {
      this.mendingTimer = 0;
      this.heal(1);
    }
    this.digest();
  }

  /** The points that are lost, after the world's difficulty and the player's armour. */
  private soften(points: number, harm: Harm): number {
    if (harm !== 'enemy' && harm !== 'blast') return points;
    const strength = harm === 'enemy' ? ENEMY_STRENGTH[this.environment.rules.difficulty] : 1;
    const total = this.owed + spared(points * strength, Math.min(MOST_ARMOUR, this.gear.perks.armour));
    this.gear.wearArmour();
    this.owed = total % 1;
    return Math.floor(total);
  }

  private injury(health: number, cause: Harm): Injury {
    return { player: this.player, cause, damage: this.health - health, health };
  }

  private fallTo(health: number, harm: Harm): void {
    const injury = this.injury(health, harm);
    this.health = health;
    this.sinceHurt = 0;
    this.lastHarm = harm;
    this.events.playSound('hurt');
    reportInjury(this.observer, injury);
  }

  private digest(): void {
    const hungers = !this.environment.rules.peaceful;
    const heals = this.health < FULL_HEALTH && (this.food >= FED || !hungers) && this.breath > 0;
    const starves = hungers && this.food === 0 && this.health > STARVED_HEALTH;
    const effort = 1 + (this.movement.sprinting && this.movement.mount === 0 ? 1.5 : 0) + (heals ? 4 : 0);
    if (hungers) this.foodTimer += spared(STEP * effort, this.gear.perks.thrift);
    if (this.foodTimer >= SECONDS_PER_FOOD) {
      this.foodTimer = 0;
      this.food = Math.max(0, this.food - 1);
      if (this.food <= HUNGRY) this.events.showMessage('hungry');
    }
    this.healthTimer = heals || starves ? this.healthTimer + STEP : 0;
    if (this.healthTimer < (heals ? HEAL_TIME : STARVE_TIME)) return;
    this.healthTimer = 0;
    if (heals) this.health++;
    else this.hurt(1, 'hunger');
  }
}
