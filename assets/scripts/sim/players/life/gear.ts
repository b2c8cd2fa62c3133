import { STEP } from '../../../protocol/intent';
import { CARRIED_SLOTS, INVENTORY_SLOTS } from '../../../protocol/player-constants';
import type { ActiveEffect } from '../../../protocol/saved-data';
import { AIR } from '../../../registry/blocks/standard-blocks';
import type { Content } from '../../../registry/content';
import { NO_PERKS, type Perks, WORN_PLACES } from '../../../registry/definitions/perks';
import { ITEMS } from '../../../registry/items';
import type { Events } from '../../events';
import type { Inventory } from '../../items/inventory';

const SHIELD_SLOT = INVENTORY_SLOTS + WORN_PLACES.indexOf('shield');
/** Seconds for which a shield is down: after the player has struck, and after it has stopped a blow. */
const STRIKING_TIME = 0.5;
const SHIELD_REST = 1.5;
const STEPS_PER_SECOND = Math.round(1 / STEP);

/** What a player wears and the effects that they are under, and the perks that those add up to. */
export class Gear {
  /** The same object always. `refresh` brings it up to date. */
  readonly perks: Perks = { ...NO_PERKS };
  /** Replaced whenever it changes. Those of a missing pack run down like any other. */
  effects: readonly ActiveEffect[] = [];
  private seenInventory = -1;
  private seenEffects = this.effects;
  private shieldWait = 0;
  private steps = 0;

  constructor(
    private readonly content: Content,
    private readonly inventory: Inventory,
    private readonly events: Events,
  ) {}

  refresh(): void {
    const { inventory, effects, perks } = this;
    if (inventory.version === this.seenInventory && effects === this.seenEffects) return;
    this.seenInventory = inventory.version;
    this.seenEffects = effects;
    Object.assign(perks, NO_PERKS);
    const add = (more: Readonly<Partial<Perks>> = {}): void => {
      for (const name of Object.keys(more) as (keyof Perks)[]) perks[name] += more[name] ?? 0;
    };
    for (let slot = INVENTORY_SLOTS; slot < CARRIED_SLOTS; slot++)
      add(ITEMS[inventory.items[slot]].worn?.perks);
    for (const effect of this.content.effects) if (this.hasEffect(effect.name)) add(effect.perks);
  }

  hasEffect(name: string): boolean {
    return this.effects.some(([each]) => each === name);
  }

  setEffect(name: string, seconds: number): void {
    const before = this.effects.find(([each]) => each === name);
    const others = this.effects.filter((each) => each !== before);
    this.effects =
      seconds > 0 ? others.concat([[name, Math.max(Math.ceil(seconds), before?.[1] ?? 0)]]) : others;
  }

  step(): void {
    if (this.shieldWait > 0) this.shieldWait -= STEP;
    if (this.effects.length === 0 || ++this.steps % STEPS_PER_SECOND !== 0) return;
    this.effects = this.effects.filter(([, left]) => left > 1).map(([name, left]) => [name, left - 1]);
  }

  lowerShield(): void {
    this.shieldWait = Math.max(this.shieldWait, STRIKING_TIME);
  }

  /** Stops a blow from the front with the shield. False if none is worn, or it is down. */
  block(): boolean {
    if (this.shieldWait > 0 || this.inventory.items[SHIELD_SLOT] === AIR) return false;
    this.shieldWait = SHIELD_REST;
    this.events.playSound('clang');
    this.wearOut(SHIELD_SLOT);
    return true;
  }

  wearArmour(): void {
    for (let slot = INVENTORY_SLOTS; slot < CARRIED_SLOTS; slot++)
      if (slot !== SHIELD_SLOT) this.wearOut(slot);
  }

  private wearOut(slot: number): void {
    if (this.inventory.wearOut(slot)) this.events.showMessage('gearBroke');
  }
}
