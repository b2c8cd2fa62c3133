import { cos, hypot, sin } from '../../core/exact-math';
import { SIDE_X, SIDE_Z } from '../../core/faces';
import { BLOCKS } from '../../registry/blocks/block-table';
import { fluidIn, IS_FLUID, IS_OPAQUE, IS_SOLID } from '../../registry/blocks/block-traits';
import type { CreatureDefinition, Habitat } from '../../registry/definitions/creature-definition';
import { distanceBetween, type Place } from '../../voxel/coordinates';
import type { LightProbe } from '../blocks/light-probe';
import { affectsWorld } from '../players/avatar';
import { isWaterLike } from '../players/body/submersion';
import type { WorldContext } from '../world-context';
import type { Creatures } from './creatures';
import { canStand } from './behaviour/footing';

/** Steps between attempts to spawn, for each player. */
const INTERVAL = 40;

/** How many creatures there may be within `reach` blocks, and the distances from the player at which they appear. */
interface Quota {
  readonly most: number;
  /** Its share of the tries, however many kinds it has. */
  readonly share: number;
  readonly reach: number;
  readonly nearest: number;
  readonly furthest: number;
}

const ON_LAND = { reach: 72, nearest: 18, furthest: 40 };
const QUOTAS: Readonly<Record<Habitat['light'], Quota>> = {
  day: { ...ON_LAND, most: 7, share: 3 },
  night: { ...ON_LAND, most: 4, share: 1 },
  cave: { ...ON_LAND, most: 3, share: 1 },
};
/** Fish are small and water is murky, so they appear closer. */
const FISH_QUOTA: Quota = { most: 12, share: 2, reach: 44, nearest: 10, furthest: 26 };
/** A school tries this many places, since a river is easy to miss. */
const FISH_TRIES = 4;
/** Blocks from water within which a creature that swims appears, in a land that has biomes. */
const WATERSIDE = 5;

function quotaOf({ aquatic, habitat }: CreatureDefinition): Quota | undefined {
  return habitat && (aquatic ? FISH_QUOTA : QUOTAS[habitat.light]);
}

/** A lamp keeps enemies from appearing wherever it gives more light than this. */
const DARK = 3;

/** The sky light that counts as being out of doors. */
const OUTDOORS = 9;

/** Brings creatures into the land around each player, by light and by ground. */
export class Spawner {
  /** The kinds of each quota, once for each of its shares. */
  private readonly wild: (readonly CreatureDefinition[])[] = [];
  private steps = 0;

  constructor(
    private readonly context: WorldContext,
    private readonly creatures: Creatures,
    private readonly light: LightProbe,
  ) {
    const { content, landscape } = context.environment;
    const kinds = landscape.isFlat
      ? []
      : content.creatures.filter(
          ({ habitat }) => habitat && (landscape.biomeAt !== undefined || !habitat.biomes || habitat.heights),
        );
    for (const quota of [QUOTAS.day, QUOTAS.night, QUOTAS.cave, FISH_QUOTA]) {
      const ofQuota = kinds.filter((kind) => quotaOf(kind) === quota);
      for (let i = 0; i < quota.share && ofQuota.length > 0; i++) this.wild.push(ofQuota);
    }
  }

  step(): void {
    const { players, environment } = this.context;
    this.steps++;
    // Each player's try comes at a step of its own, which spreads the cost.
    for (let i = 0; i < players.length && this.wild.length > 0; i++)
      if ((this.steps + i) % INTERVAL === 0 && affectsWorld(players[i], environment))
        this.tryAround(players[i].movement.body);
  }

  private tryAround(player: Place): void {
    const { random, mode, rules, isDay, day } = this.context.environment;
    // Those whose day has not come take no tries from the others.
    const kinds = this.wild[Math.floor(random() * this.wild.length)].filter(
      ({ habitat }) => day >= (habitat?.fromDay ?? 0),
    );
    if (kinds.length === 0) return;
    const definition = kinds[Math.floor(random() * kinds.length)];
    const habitat = definition.habitat as Habitat;
    if (definition.temper === 'enemy' && (mode !== 'survival' || rules.peaceful)) return;
    if (habitat.light !== 'cave' && isDay !== (habitat.light === 'day')) return;

    const quota = quotaOf(definition) as Quota;
    // Height is left out, or there would be no limit to those on a cliff far above the player.
    const neighbours = this.creatures
      .near(player.x, player.z, quota.reach)
      .filter(
        ({ definition: other, body }) =>
          quotaOf(other) === quota && hypot(body.x - player.x, body.z - player.z) < quota.reach,
      );
    const count = Math.min(habitat.herd, quota.most - neighbours.length);
    for (let tries = definition.aquatic ? FISH_TRIES : 1; tries > 0; tries--)
      if (this.tryHerd(definition, player, quota, count)) return;
  }

  /** False if none of them appears. */
  private tryHerd(definition: CreatureDefinition, player: Place, quota: Quota, count: number): boolean {
    const { random } = this.context.environment;
    const angle = random() * 2 * Math.PI;
    const distance = quota.nearest + random() * (quota.furthest - quota.nearest);
    let isFound = false;
    for (let i = 0; i < count; i++) {
      const spread = definition.aquatic ? Math.min(i, 1) : i;
      const x = Math.floor(player.x + sin(angle) * distance + spread * (random() * 4 - 2));
      const z = Math.floor(player.z + cos(angle) * distance + spread * (random() * 4 - 2));
      const y = definition.aquatic
        ? this.findWater(definition, x, z)
        : this.findGround(definition, x, player.y, z);
      if (y < 0 && definition.aquatic && i === 0) return false;
      if (y < 0 || !this.isClear(x, y, z, quota)) continue;
      this.creatures.spawn(definition, x + 0.5, y, z + 0.5);
      isFound = true;
    }
    return isFound;
  }

  /** The y of the highest ground, or for a cave the nearest below the player's head. −1 unless it suits. */
  private findGround(definition: CreatureDefinition, x: number, level: number, z: number): number {
    const { world } = this.context;
    const { light } = definition.habitat as Habitat;
    const chunk = world.chunkAt(x >> 4, z >> 4);
    const [highest, lowest] = light === 'cave' ? [level + 6, level - 8] : [chunk?.height ?? 0, 1];
    for (let y = Math.floor(highest); chunk !== null && y >= Math.floor(lowest); y--) {
      if (!IS_OPAQUE[world.getCell(x, y - 1, z)] || !canStand(world, x, y, z)) continue;
      const isDry = !IS_FLUID[fluidIn(world.getCell(x, y, z))];
      return isDry && this.suits(definition, x, y, z) && this.hasLight(x, y, z, light) ? y : -1;
    }
    return -1;
  }

  /** A y in open water that is at least two blocks deep, no more than a few under its surface. −1 unless it suits. */
  private findWater(definition: CreatureDefinition, x: number, z: number): number {
    const { world, environment } = this.context;
    let top = world.chunkAt(x >> 4, z >> 4)?.height ?? 0;
    while (top > 0 && !IS_SOLID[world.getCell(x, top, z)] && !isWaterLike(world.getCell(x, top, z))) top--;
    let bottom = top + 1;
    while (isWaterLike(world.getCell(x, bottom - 1, z))) bottom--;
    if (top <= bottom || !this.suits(definition, x, bottom, z)) return -1;
    return Math.max(bottom, top - 2 - Math.floor(environment.random() * 2)) + 0.4;
  }

  /** Whether the block under a cell, and the land there, are what its habitat asks for. */
  private suits({ habitat, swims }: CreatureDefinition, x: number, y: number, z: number): boolean {
    const { world, environment } = this.context;
    const { landscape } = environment;
    const { on, biomes, heights = [1, world.height - 1] } = habitat as Habitat;
    if (on && !on.includes(BLOCKS[world.getCell(x, y - 1, z)].name)) return false;
    if (!biomes || !landscape.biomeAt) return y >= heights[0] && y <= heights[1];
    return biomes.includes(landscape.biomeAt(x, z, y - 1)) && (!swims || this.isWaterside(x, z));
  }

  private isWaterside(x: number, z: number): boolean {
    const { landscape } = this.context.environment;
    return SIDE_X.some((east, side) => {
      const [atX, atZ] = [x + east * WATERSIDE, z + SIDE_Z[side] * WATERSIDE];
      const ground = landscape.groundAt(atX, atZ);
      return landscape.waterAt(atX, atZ, ground) > ground;
    });
  }

  /** A creature that spawns for one player must not appear right beside another. */
  private isClear(x: number, y: number, z: number, { nearest }: Quota): boolean {
    return this.context.players.every(
      ({ movement }) => distanceBetween(movement.body, { x, y, z }) > nearest / 2,
    );
  }

  private hasLight(x: number, y: number, z: number, wanted: Habitat['light']): boolean {
    const { light } = this;
    if (wanted === 'cave') return !light.hasSkyLight(x, y, z, 1) && !light.hasBlockLight(x, y, z, 1);
    return (
      light.hasSkyLight(x, y, z, OUTDOORS) && (wanted === 'day' || !light.hasBlockLight(x, y, z, DARK + 1))
    );
  }
}
