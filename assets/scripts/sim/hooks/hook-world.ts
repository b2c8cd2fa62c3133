import * as v from 'valibot';
import { integerIn } from '../../core/schemas';
import { withState } from '../../registry/blocks/block-states';
import { BLOCKS } from '../../registry/blocks/block-table';
import { EMISSION, IS_FLUID, IS_OPAQUE, IS_SOLID } from '../../registry/blocks/block-traits';
import { UNLOADED } from '../../registry/blocks/standard-blocks';
import type {
  CellTraits,
  CreatureAccess,
  PartAccess,
  PlaceInfo,
  PlayerAccess,
  TreeShape,
  WorldAccess,
} from '../../registry/definitions/access';
import type { BlockState, Label, StateValue } from '../../registry/definitions/common';
import { stackLimit } from '../../registry/items';
import type { Chunk } from '../../voxel/chunk';
import { distanceBetween, isInsideBorder, type Place } from '../../voxel/coordinates';
import { areaAround } from '../../worldgen/area';
import type { LightProbe } from '../blocks/light-probe';
import { growTree } from '../blocks/tree-growth';
import { canStand, isDoorway } from '../entities/behaviour/footing';
import type { Creature } from '../entities/creature';
import type { Creatures } from '../entities/creatures';
import { HEADROOM } from '../players/body/movement';
import { checkAmount, checkFields, checkItem, checkLabel, checkPoint, checkReach } from './hook-arguments';
import { type BlockSystems, HookBlock } from './hook-block';
import { HookCreature } from './hook-creature';

/** Hooks are charged by the cells that they read. A look at the sky, a change and a new tree count as this many. */
const SKY_READS = 8;
const CHANGE_READS = 80;
const TREE_READS = 640;
/** A hook cannot spawn into a chunk with this many creatures, so a kind that breeds does not fill the memory. */
const CROWD = 64;
/** Nor can it drop so much that a chunk has more stacks lying in it than this, since they are all saved. */
const MOST_DROPS = 512;

const TREE_SHAPE = v.object({
  log: v.string(),
  leaves: v.string(),
  shortestTrunk: integerIn(0, 256),
  crown: v.array(v.number()),
});

/** `HookWorld` is made before these systems are, so it must look each one up when it needs it. */
export interface HookSystems extends BlockSystems {
  readonly light: LightProbe;
  readonly creatures: Creatures;
}

/** What a pack's hooks are given of the world. definitions/access.ts describes each call. */
export class HookWorld implements WorldAccess {
  private ownReads = 0;

  constructor(private readonly systems: HookSystems) {}

  /** Counts the cells that hooks have read, so that they can be charged for their work. */
  get cellsRead(): number {
    return this.ownReads + this.systems.light.cellsRead;
  }

  get isDay(): boolean {
    return this.systems.environment.isDay;
  }

  get hour(): number {
    return this.systems.environment.hour;
  }

  get day(): number {
    return this.systems.environment.day;
  }

  get time(): number {
    return this.systems.environment.time;
  }

  get isRaining(): boolean {
    const { kind } = this.systems.environment.weather;
    return kind === 'rain' || kind === 'storm';
  }

  get isPeaceful(): boolean {
    return this.systems.environment.rules.peaceful;
  }

  recall(key: string): StateValue | undefined {
    return this.systems.environment.memory.recall(key);
  }

  remember(key: string, value: StateValue | undefined): void {
    const { memory, isReplica } = this.systems.environment;
    if (!isReplica) memory.remember(key, value);
  }

  random(): number {
    return this.systems.environment.random();
  }

  getBlock(x: number, y: number, z: number): string | undefined {
    const cell = this.systems.world.getCell(x, y, z);
    this.ownReads++;
    return cell === UNLOADED ? undefined : BLOCKS[cell].name;
  }

  setBlock(x: number, y: number, z: number, name: string, state: BlockState = {}): void {
    const { world, environment, circuits, breaker } = this.systems;
    const cell = withState(environment.content.blockId(name), state);
    if (!this.isLoaded(x, y, z) || !circuits.limit.allows(x, y, z, cell)) return;
    this.ownReads += CHANGE_READS;
    world.setCell(x, y, z, cell);
    breaker.dislodgeAround(x, y, z);
  }

  blockAt(x: number, y: number, z: number): PartAccess | null {
    return this.isLoaded(x, y, z) ? new HookBlock(this, this.systems, x, y, z) : null;
  }

  traitsAt(x: number, y: number, z: number): CellTraits | null {
    if (!this.isLoaded(x, y, z)) return null;
    const cell = this.systems.world.getCell(x, y, z);
    this.ownReads++;
    return {
      isSolid: IS_SOLID[cell] !== 0,
      isOpaque: IS_OPAQUE[cell] !== 0,
      isFluid: IS_FLUID[cell] !== 0,
      isDoor: isDoorway(cell),
      isBed: BLOCKS[cell].bed === true,
      light: EMISSION[cell],
    };
  }

  canStand(x: number, y: number, z: number): boolean {
    this.ownReads += 3;
    return this.isLoaded(x, y, z) && canStand(this.systems.world, x, y, z);
  }

  locate(kind: string, x: number, z: number): PlaceInfo | null {
    checkPoint(x, 0, z);
    const place = this.systems.environment.landscape.places?.nearest(kind, Math.floor(x), Math.floor(z));
    return place ? describePlace(place) : null;
  }

  placesNear(x: number, z: number, reach: number): PlaceInfo[] {
    checkPoint(x, 0, z);
    const area = areaAround(Math.floor(x), Math.floor(z), Math.ceil(checkReach(reach)));
    return this.systems.environment.landscape.places?.placesIn(area).map(describePlace) ?? [];
  }

  puff(x: number, y: number, z: number, block: string): void {
    checkPoint(x, y, z);
    this.systems.environment.content.blockId(block);
    this.systems.events.emit({ type: 'puff', at: { x, y, z }, of: block });
  }

  hasLight(x: number, y: number, z: number, level: number): boolean {
    const { light } = this.systems;
    return (
      level <= 0 ||
      (level <= 15 && (light.hasSkyLight(x, y, z, level) || light.hasBlockLight(x, y, z, level)))
    );
  }

  isUnderSky(x: number, y: number, z: number): boolean {
    this.ownReads += SKY_READS;
    return this.isLoaded(x, y, z) && this.systems.light.hasSkyLight(x, y, z, 15);
  }

  growTree(x: number, y: number, z: number, shape: TreeShape): boolean {
    checkFields('A tree', TREE_SHAPE, shape);
    const hasGrown =
      this.isLoaded(x, y, z) &&
      growTree(this.systems.world, { x, y, z }, shape, Math.floor(this.random() * 1e6));
    if (hasGrown) this.ownReads += TREE_READS;
    return hasGrown;
  }

  drop(x: number, y: number, z: number, name: string, count = 1): void {
    const { environment, drops } = this.systems;
    const item = checkItem(environment.content, name);
    const stacks = Math.ceil(checkAmount(count) / stackLimit(item));
    const chunk = this.chunkHolding(x, y, z);
    if (!chunk) return;
    if (drops.countIn(chunk) + stacks > MOST_DROPS)
      throw new RangeError(`A hook cannot leave more than ${MOST_DROPS} stacks lying in one chunk.`);
    this.ownReads += CHANGE_READS * stacks;
    drops.spillStacks(x, y, z, item, count);
  }

  spawn(x: number, y: number, z: number, kind: string): CreatureAccess | null {
    const { environment, creatures } = this.systems;
    const definition = environment.content.creature(kind);
    const chunk = this.chunkHolding(x, y, z);
    // A missile is soon gone, so a full pen of animals need not stop it.
    const most = definition.temper === 'missile' ? 2 * CROWD : CROWD;
    if (!chunk || environment.isReplica || creatures.countIn(chunk) >= most) return null;
    this.ownReads += CHANGE_READS;
    return this.creature(creatures.spawn(definition, x, y, z));
  }

  playersNear(x: number, y: number, z: number, reach: number): PlayerAccess[] {
    checkPoint(x, y, z);
    checkReach(reach, Infinity);
    const living = this.systems.players.filter(({ isVisitor, vitals }) => !isVisitor && vitals.health > 0);
    return nearestFirst(
      living.map(({ access }) => access),
      { x, y, z },
      reach,
    );
  }

  creaturesNear(x: number, y: number, z: number, reach: number): CreatureAccess[] {
    checkPoint(x, y, z);
    checkReach(reach);
    const candidates = isInsideBorder(x, z) ? this.systems.creatures.near(x, z, reach) : [];
    this.ownReads += candidates.length;
    return nearestFirst(
      candidates.map((each) => this.creature(each)),
      { x, y, z },
      reach,
    );
  }

  /** For the rules, which pass it to a hook. */
  creature(creature: Creature): CreatureAccess {
    return new HookCreature(this, this.systems, creature);
  }

  skipToMorning(): void {
    this.systems.environment.skipToMorning();
  }

  tell(text: Label): void {
    this.systems.events.emit({ type: 'text', text: checkLabel(text) });
  }

  /** The chunk of a point where an entity may be put. Null if there is none. */
  private chunkHolding(x: number, y: number, z: number): Chunk | null {
    const { world } = this.systems;
    checkPoint(x, y, z);
    const isInside = isInsideBorder(x, z) && y >= 0 && y <= world.height + HEADROOM + 1;
    return isInside ? world.chunkAt(Math.floor(x) >> 4, Math.floor(z) >> 4) : null;
  }

  private isLoaded(x: number, y: number, z: number): boolean {
    const { world } = this.systems;
    if ((x | 0) !== x || (y | 0) !== y || (z | 0) !== z)
      throw new RangeError(`A block stands at whole numbers, not at ${x}, ${y}, ${z}.`);
    return y >= 0 && y < world.height && isInsideBorder(x, z) && world.chunkAt(x >> 4, z >> 4) !== null;
  }
}

/** A copy, since the land's own must never be changed. */
function describePlace({ id, kind, name, x, y, z }: PlaceInfo): PlaceInfo {
  return { id, kind, name, x, y, z };
}

/** Ties keep their order by index, since not every engine sorts stably. */
function nearestFirst<T extends Place>(list: readonly T[], to: Place, reach: number): T[] {
  return list
    .map((each, index) => ({ each, index, distance: distanceBetween(each, to) }))
    .filter(({ distance }) => distance <= reach)
    .sort((a, b) => a.distance - b.distance || a.index - b.index)
    .map(({ each }) => each);
}
