import { cos, sin } from '../../core/exact-math';
import { BLOCKS } from '../../registry/blocks/block-table';
import { IS_FLUID, IS_OPAQUE } from '../../registry/blocks/block-traits';
import type { CreatureDefinition, Habitat } from '../../registry/definitions/creature-definition';
import { distanceBetween, type Place } from '../../voxel/coordinates';
import type { LightProbe } from '../blocks/light-probe';
import { affectsWorld } from '../players/avatar';
import type { WorldContext } from '../world-context';
import type { Creatures } from './creatures';
import { canStand } from './path-field';

/** Steps between attempts to spawn, for each player. */
const INTERVAL = 40;
/** Creatures appear between these distances from the player, in blocks. */
const NEAREST = 18;
const FURTHEST = 40;

/** The most creatures of each habitat within `CAP_REACH` blocks. */
const CAPS: Readonly<Record<Habitat['light'], number>> = { day: 7, night: 4, cave: 3 };
const CAP_REACH = 72;
/** A lamp keeps enemies from appearing wherever it gives more light than this. */
const DARK = 3;

/** The sky light that counts as being out of doors. */
const OUTDOORS = 9;

/** Brings creatures into the land around each player, by light and by ground. */
export class Spawner {
  private readonly wild: readonly CreatureDefinition[];
  private steps = 0;

  constructor(
    private readonly context: WorldContext,
    private readonly creatures: Creatures,
    private readonly light: LightProbe,
  ) {
    const { content, landscape } = context.environment;
    this.wild = landscape.isFlat ? [] : content.creatures.filter(({ habitat }) => habitat);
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
    const { random, mode, rules, isDay } = this.context.environment;
    const definition = this.wild[Math.floor(random() * this.wild.length)];
    const habitat = definition.habitat as Habitat;
    if (definition.temper === 'enemy' && (mode !== 'survival' || rules.peaceful)) return;
    if (habitat.light !== 'cave' && isDay !== (habitat.light === 'day')) return;

    const neighbours = this.creatures
      .near(player.x, player.z, CAP_REACH)
      .filter(
        (other) => other.definition.habitat?.light === habitat.light && other.distanceTo(player) < CAP_REACH,
      );
    const angle = random() * 2 * Math.PI;
    const distance = NEAREST + random() * (FURTHEST - NEAREST);
    for (let i = 0; i < Math.min(habitat.herd, CAPS[habitat.light] - neighbours.length); i++) {
      const x = Math.floor(player.x + sin(angle) * distance + i * (random() * 4 - 2));
      const z = Math.floor(player.z + cos(angle) * distance + i * (random() * 4 - 2));
      this.tryColumn(definition, x, Math.floor(player.y), z);
    }
  }

  /** Takes the highest ground that suits, or for a cave the nearest below the player's head. */
  private tryColumn(definition: CreatureDefinition, x: number, level: number, z: number): void {
    const { world } = this.context;
    const { light, on, heights = [1, world.height - 1] } = definition.habitat as Habitat;
    const chunk = world.chunkAt(x >> 4, z >> 4);
    const [highest, lowest] = light === 'cave' ? [level + 6, level - 8] : [chunk?.height ?? 0, 1];
    for (let y = highest; chunk !== null && y >= lowest; y--) {
      const ground = world.getCell(x, y - 1, z);
      if (!IS_OPAQUE[ground] || !canStand(world, x, y, z)) continue;
      const suits = y >= heights[0] && y <= heights[1] && (on?.includes(BLOCKS[ground].name) ?? true);
      if (
        suits &&
        !IS_FLUID[world.getCell(x, y, z)] &&
        this.isClear(x, y, z) &&
        this.hasLight(x, y, z, light)
      )
        this.creatures.spawn(definition, x + 0.5, y, z + 0.5);
      return;
    }
  }

  /** A creature that spawns for one player must not appear right beside another. */
  private isClear(x: number, y: number, z: number): boolean {
    return this.context.players.every(
      ({ movement }) => distanceBetween(movement.body, { x, y, z }) > NEAREST / 2,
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
