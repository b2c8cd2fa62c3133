import type { Message } from '../../protocol/events';
import { type Intent, STEP, type StrokeStart } from '../../protocol/intent';
import { BLOCKS } from '../../registry/blocks/block-table';
import { IS_FLUID, IS_WIRE, isUsable } from '../../registry/blocks/block-traits';
import { canTurn, isPartDoor } from '../../registry/blocks/part-traits';
import { AIR } from '../../registry/blocks/standard-blocks';
import { blockPlacedBy, ITEMS } from '../../registry/items';
import { isSamePlace, type Place } from '../../voxel/coordinates';
import { castRay, distanceTo, type Ray, RayHit } from '../../voxel/raycast';
import { lackingGrade, secondsToBreak } from '../blocks/block-breaker';
import { type Creature, STUN_TIME } from '../entities/creature';
import { wornSlotOf } from '../items/inventory';
import { affectsWorld, type Avatar } from '../players/avatar';
import type { Mirroring } from '../tools/mirroring';
import type { WorldSystems } from '../world-systems';
import { ActionHooks } from './action-hooks';
import { findWaterSurface } from './aiming';
import { BlockPlacer, REFUSED } from './block-placer';
import { FurnitureUse } from './furniture-use';
import { adjustPart } from './part-controls';
import { reachIn, Targeting } from './targeting';
import { WireStroke } from './wire-stroke';

/** A press on a block that is out of reach but within this many blocks gets the message `tooFar`. */
const NEAR_MISS = 24;
const FIST_DAMAGE = 1;
/** Blocks of this hardness or less do not wear a tool. */
const SOFT = 0.1;
/** A resting finger needs at least this many seconds to break a usable block, so a slow tap does not break it. */
const DELIBERATE_HOLD = 0.8;

/** What a player does to the world with no building tool chosen: dig, strike, use and place. */
export class Interaction {
  /** How far the block that is being dug is broken, 0 to 1. */
  progress = 0;
  /** Whether this press of dig has broken or struck anything. */
  hasDigActed = false;
  readonly placer: BlockPlacer;

  private readonly targeting: Targeting;
  private readonly hooks: ActionHooks;
  private readonly wiring: WireStroke;
  private readonly furniture: FurnitureUse;
  /** The block that `progress` applies to. */
  private readonly dug = new RayHit();
  /** For rays that look past the reach, and so must leave the target alone. */
  private readonly farHit = new RayHit();
  /** Seconds until a button that stays down digs or places again. */
  private digWait = 0;
  private placeWait = 0;
  /** Seconds until this player can strike a guardian again. Each has their own, so friends can strike together. */
  private strikeWait = 0;
  /** A press that began with a bridge only bridges, or it would go on to build on the block that it has just laid. */
  private isBridging = false;

  constructor(
    private readonly systems: WorldSystems,
    private readonly player: Avatar,
    mirroring: Mirroring,
  ) {
    this.targeting = new Targeting(systems, player);
    this.hooks = new ActionHooks(systems, player);
    this.placer = new BlockPlacer(systems, player, mirroring, this.hooks);
    this.furniture = new FurnitureUse(systems, player);
    this.wiring = new WireStroke(systems.world, (x, y, z) => this.layWire(x, y, z));
  }

  /** `isWiring` while wire is in hand and a finger or the button is down. */
  step(intent: Intent, isWiring: boolean): void {
    const { targeting } = this;
    this.digWait = intent.digPressed ? 0 : this.digWait - STEP;
    this.placeWait = intent.usePressed ? 0 : this.placeWait - STEP;
    if (this.strikeWait > 0) this.strikeWait -= STEP;
    if (intent.digPressed || !intent.dig) this.hasDigActed = false;

    if (!intent.dig && !intent.digPressed) {
      this.progress = 0;
    } else if (this.digWait <= 0) {
      targeting.aim(intent.aim, false, intent.creature);
      if (!targeting.target) this.progress = 0;
      if (targeting.creature) this.meet(targeting.creature, intent.digPressed, true);
      else if (targeting.target) this.dig(targeting.target, intent);
    }
    if (intent.turnPressed) {
      targeting.aim(intent.aim, false, intent.creature);
      const { target } = targeting;
      if (
        target &&
        canTurn(this.systems.world.getCell(target.x, target.y, target.z)) &&
        this.hooks.mayUseBlock(target)
      )
        adjustPart(this.systems, this.player.events, target, 'turn');
    }

    // The press itself places or uses one block. Holding on then draws wire, unless the press used something.
    const laysWire = isWiring && (intent.isStroking || (!intent.usePressed && this.placeWait < Infinity));
    let isUsed = false;
    if (!laysWire || intent.strokePressed) this.wiring.end();
    if (laysWire) this.drawWire(intent.aim);
    else if ((intent.use || intent.usePressed) && this.placeWait <= 0) isUsed = this.use(intent);

    const isPressed = intent.digPressed || (intent.usePressed && !laysWire && !targeting.ledge);
    const missed = isPressed && !isUsed && !targeting.target && !targeting.creature;
    if (missed && castRay(this.systems.world, intent.aim, NEAR_MISS, this.farHit))
      this.player.events.showMessage('tooFar');
  }

  /** Takes the place of `step` for a visitor, who is told why nothing happens. */
  stepAsVisitor(intent: Intent): void {
    const { targeting, player } = this;
    const { world, environment } = this.systems;
    this.progress = 0;
    if (!intent.digPressed && !intent.usePressed && !intent.turnPressed) return;
    targeting.aim(intent.aim, false, intent.creature);
    const { target, creature } = targeting;
    const block = BLOCKS[target?.block ?? AIR];
    // Sitting changes nothing in the world.
    const mayUse = block.onUse
      ? block.visitorsMayUse && affectsWorld(player, environment)
      : block.seat !== undefined;
    if (intent.usePressed && target && mayUse) {
      world.origin.set(player.id, 'hand');
      if (this.useBlock(target, intent.aim)) player.events.swung();
    } else if (target || creature) {
      player.events.showMessage('visiting');
    }
  }

  /** Whether a touch along a ray would start a stroke, as a drag from a part does with wire in hand. */
  strokeAlong(ray: Ray): StrokeStart {
    const { world, environment } = this.systems;
    const hit = new RayHit();
    if (this.player.isVisitor) return 'never';
    if (!IS_WIRE[this.player.inventory.held] || !castRay(world, ray, reachIn(environment), hit))
      return 'never';
    return this.wiring.startsOnPart(hit) ? 'drag' : 'never';
  }

  private drawWire(aim: Ray): void {
    const { farHit } = this;
    const { world } = this.systems;
    this.targeting.startAtEye(aim);
    // A quick drag may end out of reach, and the wire then goes as far as it can.
    if (!castRay(world, aim, 2 * NEAR_MISS, farHit)) return;
    const along = distanceTo(world, aim, farHit);
    this.wiring.follow(farHit, aim.x + aim.dx * along, aim.z + aim.dz * along);
  }

  private layWire(x: number, y: number, z: number): boolean {
    const { inventory, events } = this.player;
    const wire = inventory.held;
    if (!this.placer.layWire(x, y, z)) return false;
    // A quick drag lays many cells in one step, and should make only one sound.
    if (this.placeWait < STEP) events.placed(wire);
    this.placeWait = STEP;
    return true;
  }

  /** True if it used a creature, block or item, or aimed at water. Only placing repeats while the button is down. */
  private use({ aim, usePressed, sneak, creature: creatureId }: Intent): boolean {
    const { movement, inventory, events } = this.player;
    this.targeting.aim(aim, false, creatureId);
    const { target, ledge, creature } = this.targeting;
    if (usePressed) {
      this.isBridging = ledge !== null;
      if (creature) this.meet(creature, true, false);
      // Sneaking builds against a chest or a door, rather than opening it.
      const builds = sneak && inventory.held !== AIR;
      if (
        creature ||
        (target && !builds && this.useBlock(target, aim)) ||
        this.hooks.useHeld(target) ||
        this.putOn()
      ) {
        this.placeWait = Infinity;
        events.swung();
        return true;
      }
    }
    const { world, environment } = this.systems;
    const floats = BLOCKS[blockPlacedBy(inventory.held)].support === 'water';
    const water = floats ? findWaterSurface(world, aim, reachIn(environment)) : null;
    if (water) this.place(water, water);
    // A slab that extends a ledge takes the half that is level with the feet.
    else if (ledge) this.place(ledge, { ...movement.body, y: movement.body.y - 0.25 });
    else if (target && !this.isBridging) this.place(target, this.pointOn(target, aim));
    return floats && water !== null;
  }

  /** False unless the item in hand is something to wear. */
  private putOn(): boolean {
    const { inventory, events } = this.player;
    const slot = wornSlotOf(inventory.held);
    if (slot >= 0) events.playSound('latch');
    return slot >= 0 && inventory.move(inventory.selected, inventory, slot);
  }

  private pointOn(target: RayHit, aim: Ray): Place {
    const along = distanceTo(this.systems.world, aim, target);
    return { x: aim.x + aim.dx * along, y: aim.y + aim.dy * along, z: aim.z + aim.dz * along };
  }

  /** False if the block has no use, or declines the tap. */
  private useBlock(target: RayHit, aim: Ray): boolean {
    const { block } = target;
    if (!isUsable(block)) return false;
    if (!this.hooks.mayUseBlock(target)) return true;
    if (!this.hooks.useBlock(target, () => this.furniture.use(target, this.pointOn(target, aim))))
      return false;
    if (BLOCKS[block].isPart && !isPartDoor(block)) this.player.events.partHandled(target);
    return true;
  }

  private place(target: RayHit, point: Place): void {
    const block = this.placer.place(target, point);
    if (block === REFUSED) this.placeWait = this.systems.environment.rules.repeatDelay;
    if (block === AIR || block === REFUSED) return;
    // An emptied bucket must not scoop at once, nor a full one pour twice.
    this.placeWait = IS_FLUID[block] ? Infinity : this.systems.environment.rules.repeatDelay;
    this.player.events.placed(block);
  }

  private meet(creature: Creature, isPress: boolean, isDigging: boolean): void {
    const { player, hooks } = this;
    const { definition } = creature;
    this.hasDigActed = true;
    player.discoveries.add(definition.kind);
    const mayUse = definition.onUse && !(isDigging && definition.canStrike);
    if (mayUse && (!isPress || hooks.useCreature(creature))) return;
    if (!isDigging && ITEMS[player.inventory.held].isRanged && hooks.useHeld(null)) return;
    const wait = definition.isGuardian ? this.strikeWait : creature.stunTime;
    if (definition.temper === 'trader' || creature.isGone || wait > 0) return;
    if (!hooks.mayStrike(creature)) {
      this.digWait = this.systems.environment.rules.repeatDelay;
      return;
    }
    const damage = (ITEMS[player.inventory.held].tool?.damage ?? FIST_DAMAGE) + player.gear.perks.strength;
    this.strikeWait = STUN_TIME;
    player.gear.lowerShield();
    this.systems.creatures.strike(creature, damage, player);
    player.events.swung();
    player.access.wearHeld();
  }

  private dig(target: RayHit, { digsByHold: isHold, aim }: Intent): void {
    const { block } = target;
    const { inventory, events } = this.player;
    const { mode, rules } = this.systems.environment;
    const { hardness, usedByDigging } = BLOCKS[block];
    const creative = mode === 'creative';
    if (!isSamePlace(target, this.dug) || block !== this.dug.block) this.progress = 0;
    Object.assign(this.dug, target);
    if (hardness === Infinity) return events.showMessage('unbreakable');
    const lacking = creative ? 0 : lackingGrade(block, inventory.held);
    if (lacking > 0) return events.showMessage(`needsPick${Math.min(3, lacking)}` as Message);

    if (this.progress === 0 && !this.hooks.mayDig(target)) {
      this.digWait = rules.repeatDelay;
      return;
    }

    const speed = rules.digSpeed * Math.max(0.1, 1 + this.player.gear.perks.digging);
    const share = creative ? 1 : (STEP * speed) / secondsToBreak(block, inventory.held);
    this.progress += isHold && isUsable(block) ? Math.min(share, STEP / DELIBERATE_HOLD) : share;
    if (this.progress < 1) return;
    this.progress = 0;
    this.hasDigActed = true;
    this.digWait = creative ? rules.repeatDelay : rules.repeatDelay / 2;
    if (usedByDigging && !creative && this.useBlock(target, aim)) return;
    this.hooks.dig(target);
    events.swung();
    if (hardness > SOFT) this.player.access.wearHeld();
  }
}
