/** Brings about what random input would take days to reach: items, enemies, machines and far places. */
import { countStates } from '../../../assets/scripts/registry/blocks/block-states';
import { blockId, BLOCKS, cellOf } from '../../../assets/scripts/registry/blocks/block-table';
import { IS_PART } from '../../../assets/scripts/registry/blocks/block-traits';
import type { Content } from '../../../assets/scripts/registry/content';
import { ITEMS, stackLimit } from '../../../assets/scripts/registry/items';
import type { World } from '../../../assets/scripts/voxel/world';
import { WORLD_BORDER } from '../../../assets/scripts/voxel/coordinates';
import { NOBODY } from '../../../assets/scripts/voxel/world-change';
import type { Side } from '../checks/replica';
import type { Random } from '../random';
import { PONY, TOKEN } from '../soak-pack';

/** Beside every part of a circuit once, these are scattered more often. */
const COMMON_PARTS = ['wire', 'wire', 'wire', 'wire', 'clock', 'busbar', 'piston', 'grip_piston'];
const HOMELY = [
  ...['chest', 'furnace', 'bed', 'sand', 'water', 'lava', 'ladder', 'sapling', 'plank_stairs'],
  ...['wok', 'anvil', 'waystone', 'door_plaque', 'field', 'wheat_plant', 'tea_bush', 'spike_trap'],
];

function listMachinery({ items }: Content): string[] {
  return items
    .filter((item) => IS_PART[item])
    .map((part) => BLOCKS[part].name)
    .concat(COMMON_PARTS);
}

function handOver(random: Random, { simulation, player: { inventory } }: Side): void {
  const { content } = simulation.environment;
  // Most of the palette is building blocks, which are much alike.
  const goods = content.palette.filter(
    (item) => ITEMS[item].group === 'tools' || ITEMS[item].group === 'goods',
  );
  const item = random.chance(0.3)
    ? content.itemId(random.pick(listMachinery(content)))
    : random.pick(random.chance(0.5) ? goods : content.palette);
  const slot = random.chance(0.6) ? inventory.selected : random.whole(0, inventory.size - 1);
  if ([item, inventory.items[slot]].includes(content.itemId(TOKEN))) return;
  inventory.put(slot, item, random.whole(1, stackLimit(item)), ITEMS[item].tool ? random.whole(0, 59) : 0);
}

/** Sets blocks at the level of the feet, in any state, but never where the player stands. */
function scatter(
  random: Random,
  { simulation, player }: Side,
  names: readonly string[],
  count: number,
): void {
  const { world } = simulation;
  const feet = player.movement.body;
  const y = Math.floor(feet.y);
  for (let i = 0; i < count && y > 0 && y < world.height; i++) {
    const [x, z] = [Math.floor(feet.x) + random.whole(-4, 4), Math.floor(feet.z) + random.whole(-4, 4)];
    const isByPlayer = Math.abs(x + 0.5 - feet.x) < 0.8 && Math.abs(z + 0.5 - feet.z) < 0.8;
    if (isByPlayer || !isBuildable(world, x, z)) continue;
    const block = blockId(random.pick(names));
    world.origin.set(NOBODY, 'rules');
    world.setCell(x, y, z, cellOf(block, random.whole(0, countStates(block) - 1)));
  }
}

function isBuildable(world: World, x: number, z: number): boolean {
  const isLoaded = world.chunkAt(Math.floor(x) >> 4, Math.floor(z) >> 4) !== null;
  return isLoaded && Math.max(Math.abs(x), Math.abs(z)) < WORLD_BORDER;
}

function summon(random: Random, { simulation: { world, environment, systems }, player }: Side): void {
  const { x, y, z } = player.movement.body;
  const [atX, atZ] = [x + random.between(-3, 3), z + random.between(-3, 3)];
  const creature = random.pick(environment.content.creatures);
  if (isBuildable(world, atX, atZ) && y < world.height && creature.kind !== PONY)
    systems.creatures.spawn(creature, atX, y + 1, atZ);
}

/** Far away, or to a friend. */
function travel(random: Random, { simulation, player }: Side): void {
  const far = (): number =>
    random.pick([0, random.between(-3000, 3000), random.pick([-1, 1]) * (WORLD_BORDER - 4)]);
  const friend = random.pick(simulation.players);
  const { x, y, z } =
    friend === player ? { x: far(), y: random.between(40, 90), z: far() } : friend.movement.body;
  player.movement.teleport(x, y, z);
}

/** Call before each frame of play, with the rules that decide. */
export function causeRandomEvents(random: Random, rules: Side): void {
  const { environment, players } = rules.simulation;
  if (random.chance(1 / 40)) handOver(random, rules);
  if (random.chance(1 / 300)) scatter(random, rules, listMachinery(environment.content), 50);
  if (random.chance(1 / 200)) scatter(random, rules, HOMELY, 8);
  if (random.chance(1 / 100)) summon(random, rules);
  if (random.chance(1 / 500)) environment.hour = random.between(0, 24);
  if (random.chance(players.length / 1200)) travel(random, rules);
}
