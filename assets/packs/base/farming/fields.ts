/** Tilled soil, how it is watered, and the hoes that make it. */

import {
  type BlockAccess,
  type BlockDefinition,
  cube,
  gives,
  item,
  type ItemDefinition,
  type Label,
  type PlayerAccess,
  type WorldAccess,
} from '../../../scripts/registry/pack-api';
import { spendHeld } from '../spend-held';

/** Blocks that water soaks sideways, and that a bucket reaches. */
const SOAK_REACH = 4;
const BUCKET_REACH = 2;
/** Soil that nothing waters loses one of its three levels of `moisture` in `DRYING_TIME` seconds, on average. */
const SOAKED = 3;
const DRYING_TIME = 100;
const CHECK_TIME = 10;
/** The chance that tilling grass turns up seeds. */
const SEED_CHANCE = 0.12;

const NEEDS_SOIL = { en: 'Tap open grass or dirt to till it', zh: '点草地或泥土来耕地' };

function isWatered({ world, x, y, z }: BlockAccess): boolean {
  if (world.isRaining && world.isUnderSky(x, y + 1, z)) return true;
  for (let dz = -SOAK_REACH; dz <= SOAK_REACH; dz++)
    for (let dx = -SOAK_REACH; dx <= SOAK_REACH; dx++)
      if (world.getBlock(x + dx, y, z + dz) === 'water') return true;
  return false;
}

/** How many of the coming `seconds` a block stays wet for. One that is no field never is. */
export function wetTime(soil: BlockAccess | null, seconds: number): number {
  if (soil?.name !== 'field') return 0;
  const stored = Number(soil.state.moisture) * DRYING_TIME;
  return stored >= seconds || isWatered(soil) ? seconds : stored;
}

function soakOrDry(field: BlockAccess, seconds: number): void {
  const before = Number(field.state.moisture);
  const lost = before > 0 ? Math.floor(seconds / DRYING_TIME + field.world.random()) : 0;
  const moisture = isWatered(field) ? SOAKED : Math.max(0, before - lost);
  if (moisture !== before) field.setState({ moisture });
  field.updateLater();
}

function forSquare(
  { world, x, y, z }: BlockAccess,
  reach: number,
  visit: (block: BlockAccess) => void,
): void {
  for (let dz = -reach; dz <= reach; dz++) {
    for (let dx = -reach; dx <= reach; dx++) {
      const block = world.blockAt(x + dx, y, z + dz);
      if (block) visit(block);
    }
  }
}

/** Empties the bucket in hand over a field and those round it. False if the player holds no water. */
export function pourOn(field: BlockAccess, player: PlayerAccess): boolean {
  if (player.held !== 'water_bucket') return false;
  forSquare(field, BUCKET_REACH, (soil) => soil.name === 'field' && soil.setState({ moisture: SOAKED }));
  spendHeld(player, 'bucket');
  field.world.puff(field.x + 0.5, field.y + 1.2, field.z + 0.5, 'water');
  player.playSound('water');
  return true;
}

export const FIELD: BlockDefinition = {
  ...cube('field_dry', 'Tilled field', '田地', 0.6, 'soil'),
  ...gives(['dirt']),
  name: 'field',
  group: 'ground',
  tiles: ({ moisture }) => ({ side: 'dirt', top: moisture ? 'field_wet' : 'field_dry', bottom: 'dirt' }),
  states: [{ name: 'moisture', values: [0, 1, 2, SOAKED] }],
  soil: true,
  creativeOnly: true,
  updatesWhenSet: true,
  updateDelay: CHECK_TIME,
  onUse: pourOn,
  onUpdate: (field) => soakOrDry(field, CHECK_TIME),
  onCatchUp: soakOrDry,
};

/** False if it is not soil, or has anything but wild grass on it. */
function till(soil: BlockAccess): boolean {
  const { world, x, y, z, name } = soil;
  const cover = world.getBlock(x, y + 1, z);
  if ((name !== 'grass' && name !== 'dirt') || (cover !== 'air' && cover !== 'tall_grass')) return false;
  world.blockAt(x, y + 1, z)?.break();
  world.setBlock(x, y, z, 'field', { moisture: isWatered(soil) ? SOAKED : 0 });
  world.puff(x + 0.5, y + 1, z + 0.5, 'dirt');
  if (name === 'grass' && world.random() < SEED_CHANCE) world.drop(x + 0.5, y + 1.2, z + 0.5, 'wild_seeds');
  return true;
}

function hoe(
  name: 'hoe' | 'iron_hoe',
  label: Label,
  about: Label,
  reach: number,
  uses: number,
): ItemDefinition {
  return {
    ...item(name, label.en, label.zh),
    group: 'tools',
    single: true,
    about,
    tool: { suits: ['leaves'], grade: 1, speed: 4, uses, damage: 2 },
    onUseHeld(player: PlayerAccess, world: WorldAccess, target: BlockAccess | null) {
      const soil = target?.name === 'tall_grass' ? world.blockAt(target.x, target.y - 1, target.z) : target;
      let tilled = 0;
      if (soil) forSquare(soil, reach, (each) => (tilled += Number(till(each))));
      if (tilled === 0) return soil?.name === 'field' ? undefined : player.tell(NEEDS_SOIL);
      player.playSound('hit');
      player.wearHeld();
    },
  };
}

export const HOES: readonly ItemDefinition[] = [
  hoe(
    'hoe',
    { en: 'Hoe', zh: '锄头' },
    {
      en: 'Tills grass or dirt. Water within four blocks keeps it wet',
      zh: '点草地或泥土耕地，四格内有水就保持湿润',
    },
    0,
    140,
  ),
  hoe(
    'iron_hoe',
    { en: 'Iron hoe', zh: '铁锄' },
    { en: 'Tills nine blocks at a tap', zh: '一下能耕九格地' },
    1,
    320,
  ),
];
