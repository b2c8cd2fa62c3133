/** The plaque that brings a villager to a sound house, and what becomes of them when it is sound no longer. */

import {
  type BlockAccess,
  type BlockDefinition,
  box,
  type Choice,
  type CreatureAccess,
  FACING,
  flag,
  type Label,
  type PlayerAccess,
  type Point3,
  turned,
  turnModel,
  type WorldAccess,
} from '../../../scripts/registry/pack-api';
import { type Need, type Room, surveyHouse } from './house-survey';
import { faceOf, nameOf } from './looks';
import { faceGuest } from './routine';
import { recallSpot, spotText } from '../points';
import { say, tradeOf, TRADES } from './trades';

/** In blocks: within which villagers are sought, and within which neighbours share a square. */
const SEARCH_REACH = 64;
const SQUARE_REACH = 24;
/** A lodger looks their house over this often, in seconds, while a player is this near, so that it is all loaded. */
const SURVEY_TIME = 600;
const SURVEY_REACH = 20;

const TITLE = say('Door plaque', '门牌');
const UNFIT = say(
  'A villager will move in once this house has:',
  '这间房子还缺下面这些，补齐就会有村民搬来：',
);
const CROWDED = say('It is a fine house, but too crowded here.', '房子很好，只是这里太挤了。');
const LACKS: Readonly<Record<Need, Choice>> = {
  door: { item: 'door', label: say('A door within 2 blocks of this plaque', '门：离门牌两格以内') },
  walls: { item: 'planks', label: say('Walls with no gap, up to 14 by 14', '墙：围严实，最大 14×14') },
  roof: { item: 'thatch', label: say('A roof over all of the floor', '屋顶：盖住整个房间') },
  space: { item: 'plank_slab', label: say('Floor of 2 by 3, clear at the door', '空地：至少 2×3，别堵门') },
  bed: { item: 'bed', label: say('A bed that needs no ladder', '床：不爬梯子就能走到') },
  light: { item: 'torch', label: say('A torch or a lamp inside', '灯：屋里放火把或灯笼') },
};

function inspect(plaque: BlockAccess, player: PlayerAccess): void {
  const { world, x, y, z } = plaque;
  const room = surveyHouse(world, plaque);
  if (room.lacks.length > 0)
    return player.talk({ title: TITLE, text: UNFIT, choices: room.lacks.map((need) => LACKS[need]) });

  const neighbours = world.creaturesNear(x, y, z, SEARCH_REACH).filter(({ kind }) => tradeOf(kind));
  const owner = neighbours.find((each) => {
    const home = recallSpot(each, 'home');
    return each.recall('plaque') === spotText(plaque) || (home !== null && room.holds(home));
  });
  const villager = owner ?? neighbours.find(hasLostHome) ?? invite(world, room, neighbours);
  if (!villager) return player.talk({ title: TITLE, text: CROWDED, choices: [] });
  // Whoever the land began with keeps the home and the work that it gave them.
  if (!owner || owner.recall('plaque')) {
    settle(villager, plaque, room, neighbours);
    player.did('base:housed');
  }
  plaque.setState({ taken: true });
  if (!owner) {
    plaque.playSound('chime');
    faceGuest(villager, player);
  }
  const text = announce(
    villager,
    owner ? say('lives here.', '住在这里。') : say('has moved in!', '搬进来了！'),
  );
  player.talk({
    title: TITLE,
    portrait: faceOf(villager.state.look),
    text,
    choices: [{ label: say('Good', '好') }],
  });
}

function announce(villager: CreatureAccess, news: Label): Label {
  const { en, zh } = tradeOf(villager.kind)?.label ?? TITLE;
  const name = nameOf(villager);
  return say(`${name.en} the ${en.toLowerCase()} ${news.en}`, zh + name.zh + news.zh);
}

/** They take the next house before any newcomer does, so one bed cannot be carried round to fill a street. */
function hasLostHome(villager: CreatureAccess): boolean {
  const { world } = villager;
  const [plaque, bed] = [recallSpot(villager, 'plaque'), recallSpot(villager, 'bed')];
  if (!plaque || !bed) return false;
  const hanging = world.getBlock(plaque.x, plaque.y, plaque.z) ?? DOOR_PLAQUE.name;
  return hanging !== DOOR_PLAQUE.name || world.traitsAt(bed.x, bed.y, bed.z)?.isBed === false;
}

/** The trades come in turn, but one that the neighbourhood lacks goes first. */
function invite(
  world: WorldAccess,
  room: Room,
  neighbours: readonly CreatureAccess[],
): CreatureAccess | null {
  const lodgers = Number(world.recall('lodgers') ?? 0);
  const kinds = TRADES.map((_, i) => TRADES[(lodgers + i) % TRADES.length].kind);
  const kind = kinds.find((each) => !neighbours.some((other) => other.kind === each)) ?? kinds[0];
  const { x, y, z } = findYard(world, room);
  const villager = world.spawn(x + 0.5, y, z + 0.5, kind);
  if (!villager) return null;
  world.remember('lodgers', lodgers + 1);
  world.puff(x + 0.5, y + 1, z + 0.5, 'red_cloth');
  return villager;
}

/** Outside the door and a little to one side, so as not to stand in it. Failing that, indoors. */
function findYard(world: WorldAccess, { doorstep, bedside, entry }: Room): Point3 {
  const { x, y, z } = doorstep as Point3;
  const [east, south] = [(x - entry.x) / 2, (z - entry.z) / 2];
  for (const [out, aside] of [
    [1, 2],
    [1, -2],
    [1, 0],
    [0, 0],
  ]) {
    for (const rise of [0, -1, 1]) {
      const yard = { x: x + east * out + south * aside, y: y + rise, z: z + south * out + east * aside };
      if (world.canStand(yard.x, yard.y, yard.z)) return yard;
    }
  }
  return bedside as Point3;
}

function settle(
  villager: CreatureAccess,
  plaque: Point3,
  room: Room,
  neighbours: readonly CreatureAccess[],
): void {
  const { world } = villager;
  const yard = findYard(world, room);
  const old = recallSpot(villager, 'plaque');
  if (old && spotText(old) !== spotText(plaque)) clearPlaque(world, old);
  const square = [villager]
    .concat(neighbours)
    .map((each) => recallSpot(each, 'square'))
    .find((at) => at && Math.abs(at.x - yard.x) + Math.abs(at.z - yard.z) <= SQUARE_REACH);
  villager.remember('plaque', spotText(plaque));
  villager.remember('bed', spotText(room.bed as Point3));
  villager.remember('home', spotText(room.bedside as Point3));
  villager.remember('work', spotText(yard));
  villager.remember('square', spotText(square ?? yard));
  villager.remember('unhoused', undefined);
  villager.remember('surveysAt', Math.ceil(world.time) + SURVEY_TIME);
}

function clearPlaque(world: WorldAccess, { x, y, z }: Point3): void {
  if (world.getBlock(x, y, z) === DOOR_PLAQUE.name) world.blockAt(x, y, z)?.setState({ taken: false });
}

/** A lodger who finds their house unsound says so, and leaves if it is no better the next time. */
export function checkLodging(villager: CreatureAccess): void {
  const { world } = villager;
  const plaque =
    world.time >= Number(villager.recall('surveysAt') ?? Infinity) && recallSpot(villager, 'plaque');
  const players = plaque ? world.playersNear(plaque.x, plaque.y, plaque.z, SURVEY_REACH) : [];
  if (!plaque || players.length === 0) return;
  const room =
    world.getBlock(plaque.x, plaque.y, plaque.z) === DOOR_PLAQUE.name && surveyHouse(world, plaque);
  if (room && room.lacks.length === 0) return settle(villager, plaque, room, []);

  const isLeaving = villager.recall('unhoused');
  const news = isLeaving ? say('has moved away', '搬走了') : say('needs their house mended', '的房子该修了');
  for (const player of players) player.tell(announce(villager, news));
  villager.remember('unhoused', true);
  villager.remember('surveysAt', Math.ceil(world.time) + SURVEY_TIME);
  if (!isLeaving) return;
  clearPlaque(world, plaque);
  villager.remove();
}

export const DOOR_PLAQUE: BlockDefinition = {
  name: 'door_plaque',
  label: TITLE,
  group: 'tools',
  tiles: ({ taken }) => ({ side: taken ? 'door_plaque_taken' : 'door_plaque' }),
  icon: 'door_plaque',
  hardness: 0.5,
  sound: 'wood',
  states: [FACING, flag('taken')],
  // The whole face of its cell takes a tap, since the board is small for a thumb.
  shape: (state) => [turned([0, 0, 0, 16, 16, 2], state)],
  model: (state) => turnModel(box([2, 2, 0, 14, 14, 1], { all: 'planks', front: '#side' }), state),
  passable: true,
  hugsWall: true,
  support: 'wall',
  onPlace: inspect,
  onUse: inspect,
};
