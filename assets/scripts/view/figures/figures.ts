import { CREATURE_TABLE } from '../../play/creatures/creature-table';
import { REEL_TIME } from '../../play/creatures/creatures';
import { TICK_STEPS, type Entity } from '../../play/entity';
import type { Simulation } from '../../play/simulation';
import { BLOCK_TABLE } from '../../world/block-table';
import { shapeOf } from '../../world/blocks';
import type { World } from '../../world/world';
import type { Camera } from '../camera';
import { DrawLayer, type QuadBuffer } from '../layer';
import { FIGURE_MATERIAL } from '../shaders/figures';
import { litColor } from '../sprite-batch';
import { creatureModel, dropModel, FIGURE_FORMAT, PLACE_RANGE, PLACE_UNIT } from './models';

/** In blocks. Further off they would be only a few pixels. */
interface FigureTunables {
  creatureSight: number;
  dropSight: number;
}

export const FIGURE_DEFAULTS: Readonly<FigureTunables> = { creatureSight: 56, dropSight: 28 };

/** Quads for one frame: about 50 creatures and 220 drops. Past that, some go undrawn rather than slow the frame. */
const MOST_QUADS = 4096;
const CREATURE_QUADS = 2700;
/** The most that one drop takes. */
const DROP_QUADS = 6 * Math.max(...BLOCK_TABLE.map((_, block) => shapeOf(block, 0).length));
/** Radians of stride for each block walked. */
const STRIDE = 5;
/** A stride byte that no walk reaches. It has the shader spin and bob the figure. */
const SPINNING = 0;
const TURN_UNITS = 65536 / (2 * Math.PI);

/** Draws creatures and drops, all in one call. */
export class Figures {
  readonly tunables: FigureTunables = { ...FIGURE_DEFAULTS };
  readonly layer = new DrawLayer('creatures', FIGURE_MATERIAL);
  private readonly creatureModels: (Int32Array | undefined)[] = [];
  private readonly dropModels: (Int32Array | undefined)[] = [];
  private readonly buffer: QuadBuffer = this.layer.take(MOST_QUADS);
  private end = 0;
  private count = 0;
  /** The model and the first word of each figure in the buffer, so that only what changes is written again. */
  private readonly written: { model: Int32Array; start: number }[] = [];
  /** The block that places are measured from. */
  private x = 0;
  private z = 0;

  constructor(
    private readonly world: World,
    private readonly simulation: Simulation,
  ) {}

  draw(camera: Camera): void {
    const { creatures, drops, blend } = this.simulation;
    const { creatureSight, dropSight } = this.tunables;
    this.x = Math.floor(camera.worldX);
    this.z = Math.floor(camera.worldZ);
    this.end = this.count = 0;
    for (let i = 0; i < creatures.list.length && this.end < CREATURE_QUADS * FIGURE_FORMAT.stride; i++) {
      const creature = creatures.list[i];
      if (!this.isInView(creature, camera, creatureSight)) continue;
      const kind = CREATURE_TABLE.indexOf(creature.spec);
      const share = Math.min(1, (creatures.steps - creature.tickedAt + blend) / TICK_STEPS);
      const stride =
        creature.pace > 0 ? Math.sin((creature.walked + (share * creature.pace) / 20) * STRIDE) : 0;
      const pose =
        (((stride * 127 + 128) | 0) << 16) | (((Math.max(0, creature.reeling) / REEL_TIME) * 255) << 24);
      this.add(
        (this.creatureModels[kind] ??= creatureModel(creature.spec)),
        creature,
        share,
        creature.yaw,
        pose,
      );
    }
    for (
      let i = 0;
      i < drops.list.length && this.end < (MOST_QUADS - DROP_QUADS) * FIGURE_FORMAT.stride;
      i++
    ) {
      const drop = drops.list[i];
      if (!this.isInView(drop, camera, dropSight)) continue;
      const share = Math.min(1, (drops.steps - drop.tickedAt + blend) / TICK_STEPS);
      this.add((this.dropModels[drop.item] ??= dropModel(drop.item)), drop, share, drop.item, SPINNING);
    }
    // What lay beyond may be half overwritten by now.
    this.written.length = this.count;
    if (this.end === 0) return;
    const quads = this.end / FIGURE_FORMAT.stride;
    this.buffer.commit(quads);
    this.layer.draw(this.buffer, 0, quads, this.x - camera.originX, this.z - camera.originZ);
  }

  private isInView({ body, cx, cz }: Entity, camera: Camera, sight: number): boolean {
    if (Math.abs(cx * 16 + 8 - this.x) > sight + 8 || Math.abs(cz * 16 + 8 - this.z) > sight + 8)
      return false;
    const x = Math.floor(body.x);
    const z = Math.floor(body.z);
    const up = (body.y - camera.y) | 0;
    const isNear = (x - this.x) * (x - this.x) + (z - this.z) * (z - this.z) + up * up <= sight * sight;
    return isNear && camera.seesColumn(x, z, 1, (body.y + 3) | 0);
  }

  /** `share` is how far it has glided through its last tick. */
  private add(
    model: Int32Array,
    { body, previous }: Entity,
    share: number,

    yaw: number,
    pose: number,
  ): void {
    const { words } = this.buffer;
    const start = this.end;
    const x = ((previous.x + (body.x - previous.x) * share - this.x + PLACE_RANGE) * PLACE_UNIT) | 0;
    const y = ((previous.y + (body.y - previous.y) * share) * PLACE_UNIT) & 65535;
    const z = ((previous.z + (body.z - previous.z) * share - this.z + PLACE_RANGE) * PLACE_UNIT) | 0;
    const light = this.world.getLight(
      Math.floor(body.x),
      Math.floor(body.y + body.height / 2),
      Math.floor(body.z),
    );
    const first = x | (z << 16);
    const second = y | ((yaw * TURN_UNITS) << 16);
    const third = (litColor(light, 0) & 65535) | pose;
    const end = (this.end = start + model.length);
    const before = this.written[this.count] as (typeof this.written)[number] | undefined;
    if (before?.model !== model || before.start !== start) {
      words.set(model, start);
      this.written[this.count] = { model, start };
    }
    this.count++;
    if (words[start] !== first) spread(words, start, end, first);
    if (words[start + 1] !== second) spread(words, start + 1, end, second);
    if (words[start + 2] !== third) spread(words, start + 2, end, third);
  }
}

/** Writes one word of every vertex, a quad at a time. */
function spread(words: Int32Array, start: number, end: number, word: number): void {
  for (let i = start; i < end; i += 20) words[i] = words[i + 5] = words[i + 10] = words[i + 15] = word;
}
