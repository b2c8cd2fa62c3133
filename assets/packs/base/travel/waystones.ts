/**
 * A player travels between the waystones that they have touched. The world remembers each stone that anybody has, with
 * a spot beside it to arrive on, and forgets it when it is broken.
 */

import {
  type BlockAccess,
  box,
  type Choice,
  type Label,
  type PlayerAccess,
  type Point3,
  type WorldAccess,
} from '../../../scripts/registry/pack-api';
import { piece } from '../modelling/piece';
import { across, parseSpot, recallSpot, spotText } from '../points';

/** Past the first, a player forgets the one that they touched first. */
const MOST_KNOWN = 24;
const MOST_IN_WORLD = 96;
/** In blocks. A stone this near to a place has its name. */
const NAMING_REACH = 16;
const SAFE_REACH = 6;

const TITLE = { en: 'Waystone', zh: '驿石' };
const TEXTS = {
  first: {
    en: 'It knows you now. Touch another waystone, and you can travel between the two.',
    zh: '它记住你了。再找到一块驿石，就能在两地之间往返。',
  },
  where: { en: 'Where to?', zh: '要去哪里？' },
  unsafe: { en: 'An enemy is too near to travel', zh: '附近有怪物，现在走不了' },
  tooMany: {
    en: 'This world has too many waystones. Break one first',
    zh: '这个世界的驿石太多了，请先拆掉一块',
  },
};
const WAYS: readonly Label[] = [
  { en: 'east', zh: '东' },
  { en: 'west', zh: '西' },
  { en: 'south', zh: '南' },
  { en: 'north', zh: '北' },
];

const spotKey = (stone: string): string => `waystone ${stone}`;

function forget(world: WorldAccess, stone: string): void {
  if (!world.recall(spotKey(stone))) return;
  world.remember(spotKey(stone), undefined);
  world.remember('waystones', Number(world.recall('waystones')) - 1);
}

/** A building tool takes a stone away without a call of `onRemove`, so one whose land is loaded is looked at. */
function stands(world: WorldAccess, stone: string): boolean {
  if (!world.recall(spotKey(stone))) return false;
  const { x, y, z } = parseSpot(stone);
  const isThere = (world.getBlock(x, y, z) ?? 'waystone') === 'waystone';
  if (!isThere) forget(world, stone);
  return isThere;
}

/** The stones that a player has touched and that still stand, the first that they touched first. */
function knownTo(player: PlayerAccess, world: WorldAccess): string[] {
  return Array.from({ length: MOST_KNOWN }, (_, i) => String(player.recall(`waystone${i}`))).filter((stone) =>
    stands(world, stone),
  );
}

/** Beside the stone if there is room, or else on top of it. */
function findSpot({ world, x, y, z }: BlockAccess): Point3 {
  const sides = [
    [0, 1],
    [1, 0],
    [0, -1],
    [-1, 0],
  ].map(([east, south]) => ({ x: x + east, y, z: z + south }));
  return sides.find((side) => world.canStand(side.x, side.y, side.z)) ?? { x, y: y + 1, z };
}

function describe(world: WorldAccess, from: Point3, to: Point3): Label {
  const [east, south] = [to.x - from.x, to.z - from.z];
  const distance = Math.round(across(from, to));
  const way = WAYS[Math.abs(east) > Math.abs(south) ? Number(east < 0) : 2 + Number(south < 0)];
  const name = world.placesNear(to.x, to.z, NAMING_REACH)[0]?.name ?? TITLE;
  return { en: `${name.en}, ${distance} ${way.en}`, zh: `${name.zh}，向${way.zh} ${distance} 格` };
}

function travel(world: WorldAccess, player: PlayerAccess, stone: string): void {
  const spot = recallSpot(world, spotKey(stone));
  if (!spot) return;
  if (player.isThreatened(SAFE_REACH)) return player.tell(TEXTS.unsafe);
  const { x, y, z } = spot;
  world.puff(player.x, player.y + 1, player.z, 'jade_block');
  player.teleport(x + 0.5, y, z + 0.5);
  player.playSound('gong');
  player.did('base:travelled');
}

function touch(block: BlockAccess, player: PlayerAccess): void {
  const { world } = block;
  const here = spotText(block);
  const before = knownTo(player, world);
  const count = Number(world.recall('waystones') ?? 0) + (world.recall(spotKey(here)) ? 0 : 1);
  if (count > MOST_IN_WORLD) return player.tell(TEXTS.tooMany);
  world.remember('waystones', count);
  world.remember(spotKey(here), spotText(findSpot(block)));

  if (!before.includes(here)) block.playSound('chime');
  const known = before.includes(here) ? before : before.concat(here).slice(-MOST_KNOWN);
  for (let i = 0; i < MOST_KNOWN; i++) player.remember(`waystone${i}`, known[i]);
  const choices = known
    .filter((stone) => stone !== here)
    .map((stone): Choice => ({
      item: 'waystone',
      label: describe(world, block, parseSpot(stone)),
      act: () => travel(world, player, stone),
    }));
  player.talk({ title: TITLE, text: choices.length > 0 ? TEXTS.where : TEXTS.first, choices });
}

export const WAYSTONE = piece({
  name: 'waystone',
  ...TITLE,
  group: 'tools',
  tile: 'stone_bricks',
  sound: 'stone',
  hardness: 3,
  light: 10,
  boxes: [[2, 0, 2, 14, 16, 14]],
  draw: () => [
    box([1, 0, 1, 15, 3, 15], '#side'),
    box([4, 3, 4, 12, 19, 12], {
      sides: { tile: 'waystone_runes', area: [4, 0, 12, 16], glows: true },
      top: null,
      bottom: null,
    }),
    box([2, 19, 2, 14, 21, 14], 'roof_tiles'),
    box([6, 21, 6, 10, 24, 10], 'jade_block', { glows: true }),
  ],
  onUse: touch,
  onRemove: (world, x, y, z) => forget(world, spotText({ x, y, z })),
});
