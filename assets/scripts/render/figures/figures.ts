import type { CreatureDefinition } from '../../registry/definitions/creature-definition';
import { type Creature, STUN_TIME } from '../../sim/entities/creature';
import type { Drop } from '../../sim/entities/drops';
import { type Entity, TICK, TICK_STEPS } from '../../sim/entities/entity';
import type { EntityStore } from '../../sim/entities/entity-store';
import type { World } from '../../voxel/world';
import type { Camera } from '../camera';
import { DrawLayer, type QuadBuffer } from '../layer';
import { FIGURE_MATERIAL } from '../shaders/figures';
import { litColor } from '../sprite-batch';
import { creatureModel, dropModel, FIGURE_FORMAT, PLACE_RANGE, PLACE_UNIT } from './models';

/** How far away figures are drawn, in blocks. Further off they would be only a few pixels. */
interface FigureTunables {
  creatureSight: number;
  dropSight: number;
}

export const FIGURE_DEFAULTS: Readonly<FigureTunables> = { creatureSight: 56, dropSight: 28 };

/** Quads for one frame: about 75 creatures and 220 drops. Past that, some go undrawn rather than slow the frame. */
const MOST_QUADS = 5888;
/** The buffer starts with room for this many, which is enough outside a farm or a battle. */
const USUAL_QUADS = 1500;
const CREATURE_QUADS = 4500;
/** A warning flashes once in this many steps. A guardian can fill the screen, so it must not be a strobe. */
const WARNING_PERIOD = 21;
const FULL_LIGHT = 0xff;
/** Radians of stride for each block walked. */
const STRIDE = 5;
/** Radians by which a fish swings its tail with each stride. */
const WAG = 0.2;
/** A value of the stride byte that walking never gives. It tells the shader to spin and bob the figure. */
const SPINNING = 0;
const TURN_UNITS = 65536 / (2 * Math.PI);
/** Each item's drops start a radian further round, so that they do not all spin in step. */
const DROP_TURN = Math.round(TURN_UNITS);

/** A light cell as the low half of a vertex's third word. */
const LIGHT_WORDS = new Int32Array(256).map((_, light) => litColor(light, 0) & 65535);
/** The share of a tick by which a figure is interpolated is a whole number, out of `WHOLE_SHARE`. */
const SHARE_BITS = 8;
const WHOLE_SHARE = 1 << SHARE_BITS;

const NO_VEHICLES: readonly Creature[] = [];

/**
 * One figure's place in the buffer, and its movement. That is worked out once a tick, so a frame needs only integers.
 */
class Slot {
  model: Int32Array | null = null;
  /** Its first word. */
  start = 0;
  entity: Entity | null = null;
  tickedAt = 0;
  /** In `PLACE_UNIT`s: where the tick began, and how far it went. */
  x = 0;
  y = 0;
  z = 0;
  dx = 0;
  dy = 0;
  dz = 0;
  /** The cell that lights it is at this height. */
  middle = 0;

  follow(entity: Entity): void {
    const { body, previous } = entity;
    this.entity = entity;
    this.tickedAt = entity.tickedAt;
    this.x = (previous.x * PLACE_UNIT) | 0;
    this.y = (previous.y * PLACE_UNIT) | 0;
    this.z = (previous.z * PLACE_UNIT) | 0;
    this.dx = ((body.x * PLACE_UNIT) | 0) - this.x;
    this.dy = ((body.y * PLACE_UNIT) | 0) - this.y;
    this.dz = ((body.z * PLACE_UNIT) | 0) - this.z;
    this.middle = Math.floor(body.y + body.height / 2);
  }
}

/**
 * Draws creatures and drops in one call. Each vertex carries its figure's place and pose, and the shader applies them.
 */
export class Figures {
  readonly tunables: FigureTunables = { ...FIGURE_DEFAULTS };
  readonly layer = new DrawLayer('creatures', FIGURE_MATERIAL);
  /** By kind and then by state. */
  private readonly creatureModels = new Map<CreatureDefinition, (Int32Array | undefined)[]>();
  private readonly dropModels: (Int32Array | undefined)[] = [];
  private buffer: QuadBuffer = this.layer.take(USUAL_QUADS);
  private end = 0;
  private count = 0;
  /** In the order of the buffer, so that only what changes is written again. */
  private readonly slots: Slot[] = [];
  /** The camera's block, which places are measured from. */
  private x = 0;
  private y = 0;
  private z = 0;

  constructor(private readonly world: World) {}

  /** `stepShare` is how much of a step has passed since the last one. `vehicles` are what players ride or glide with. */
  draw(
    camera: Camera,
    creatures: EntityStore<Creature>,
    drops: EntityStore<Drop>,
    stepShare: number,
    vehicles: readonly Creature[] = NO_VEHICLES,
  ): void {
    const blend = (stepShare * WHOLE_SHARE) | 0;
    this.x = Math.floor(camera.worldX);
    this.y = Math.floor(camera.y);
    this.z = Math.floor(camera.worldZ);
    this.end = this.count = 0;
    this.addCreatures(camera, vehicles, -1, 0);
    this.addCreatures(camera, creatures.list, creatures.steps, blend);
    this.addDrops(camera, drops, blend);
    // The vertices of any later slots may have been partly overwritten, so those slots are forgotten.
    this.slots.length = this.count;
    if (this.end === 0) return;
    const quads = this.end / FIGURE_FORMAT.stride;
    this.buffer.commit(quads);
    this.layer.draw(this.buffer, 0, quads, this.x - camera.originX, this.z - camera.originZ);
  }

  /** `steps` is −1 for figures that are placed anew in each frame. */
  private addCreatures(camera: Camera, list: readonly Creature[], steps: number, blend: number): void {
    const limit = CREATURE_QUADS * FIGURE_FORMAT.stride;
    for (let i = 0; i < list.length && this.end < limit; i++) {
      const creature = list[i];
      if (creature.isRidden || !this.isInView(creature, camera, this.tunables.creatureSight)) continue;
      const { definition, pace, walked, stunTime, yaw, state } = creature;
      const share = steps < 0 ? 0 : shareOf(steps - creature.tickedAt, blend);
      const stride = pace > 0 ? Math.sin((walked + (share / WHOLE_SHARE) * pace * TICK) * STRIDE) : 0;
      const warning = creature.warningTime > 0 ? 255 - (steps % WARNING_PERIOD) * 4 : 0;
      // A warning must show even through a hail of blows.
      const flash = (warning || (stunTime > 0 ? (stunTime / STUN_TIME) * 127 : 0)) << 24;
      let models = this.creatureModels.get(definition);
      if (!models) this.creatureModels.set(definition, (models = []));
      const model = (models[state] ??= creatureModel(definition, state));
      const facing = definition.aquatic ? yaw + stride * WAG : yaw;
      if (this.end + model.length > MOST_QUADS * FIGURE_FORMAT.stride) break;
      const glow = definition.glows ? LIGHT_WORDS[FULL_LIGHT] : 0;
      this.add(
        model,
        creature,
        share,
        (facing * TURN_UNITS) | 0,
        ((stride * 127 + 128) << 16) | flash | glow,
      );
    }
  }

  private addDrops(camera: Camera, { list, steps }: EntityStore<Drop>, blend: number): void {
    const limit = MOST_QUADS * FIGURE_FORMAT.stride;
    for (let i = 0; i < list.length && this.end < limit; i++) {
      const drop = list[i];
      if (!this.isInView(drop, camera, this.tunables.dropSight)) continue;
      const model = (this.dropModels[drop.item] ??= dropModel(drop.item));
      if (this.end + model.length > limit) break;
      this.add(model, drop, shareOf(steps - drop.tickedAt, blend), drop.item * DROP_TURN, SPINNING);
    }
  }

  private isInView({ cell }: Entity, camera: Camera, sight: number): boolean {
    const x = cell.x - this.x;
    const y = cell.y - this.y;
    const z = cell.z - this.z;
    return x * x + y * y + z * z <= sight * sight && camera.frustum.seesFigure(x, y, z);
  }

  /** `turn` is in `TURN_UNITS`. */
  private add(model: Int32Array, entity: Entity, share: number, turn: number, pose: number): void {
    if (this.end + model.length > this.buffer.words.length) this.grow();
    const { words } = this.buffer;
    const start = this.end;
    const end = (this.end = start + model.length);
    const slot = (this.slots[this.count++] ??= new Slot());
    if (slot.model !== model || slot.start !== start) {
      words.set(model, start);
      slot.model = model;
      slot.start = start;
    }
    if (slot.entity !== entity || slot.tickedAt !== entity.tickedAt) slot.follow(entity);
    const x = slot.x + ((slot.dx * share) >> SHARE_BITS) + (PLACE_RANGE - this.x) * PLACE_UNIT;
    const y = slot.y + ((slot.dy * share) >> SHARE_BITS);
    const z = slot.z + ((slot.dz * share) >> SHARE_BITS) + (PLACE_RANGE - this.z) * PLACE_UNIT;
    const first = x | (z << 16);
    const second = (y & 65535) | (turn << 16);
    const third = LIGHT_WORDS[this.world.getLight(entity.cell.x, slot.middle, entity.cell.z)] | pose;
    if (words[start] !== first) spread(words, start, end, first);
    if (words[start + 1] !== second) spread(words, start + 1, end, second);
    if (words[start + 2] !== third) spread(words, start + 2, end, third);
  }

  private grow(): void {
    const small = this.buffer;
    this.buffer = this.layer.take(MOST_QUADS);
    this.buffer.words.set(small.words);
    this.layer.give(small);
    this.layer.trim();
  }
}

/** `blend` is the share of a step since the last. */
function shareOf(stepsAgo: number, blend: number): number {
  return stepsAgo < TICK_STEPS ? (((stepsAgo << SHARE_BITS) + blend) / TICK_STEPS) | 0 : WHOLE_SHARE;
}

/** Writes one word of every vertex, a quad at a time. */
function spread(words: Int32Array, start: number, end: number, word: number): void {
  for (let i = start; i < end; i += 20) words[i] = words[i + 5] = words[i + 10] = words[i + 15] = word;
}
