/** Errands. A player has at most one from each trade, kept in their own memory, and anyone of that trade takes it back. */

import type {
  CreatureAccess,
  Label,
  Note,
  PlaceInfo,
  PlayerAccess,
  RecipeRow,
} from '../../../scripts/registry/pack-api';
import { across } from '../points';
import { planKey, PLAN_STARS } from './plans';
import { say, type Trade, tradeOf, TRADES, type Want } from './trades';
import { errandsDone, type Recaller, STAR_ERRANDS, starsOf, trustKey } from './trust';

/**
 * To `fetch` goods, `visit` a place and come back, take a `letter` to another village, or take a `message` to a
 * neighbour of another trade.
 */
export interface Errand {
  readonly sort: 'fetch' | 'visit' | 'letter' | 'message';
  /** The id of the place, or the neighbour's trade. */
  readonly to: string;
  readonly name: Label;
  /** The x and z of where it leads, and then of where it was given. */
  readonly way: readonly number[];
}

/** In coins. */
export const PAY = { visit: 16, letter: 20, message: 4 };

/** In blocks. No errand leads further than the first, and another village is sought from the second away. */
const FURTHEST = 600;
const VILLAGE_SPACING = 320;
const NEIGHBOUR_REACH = 64;

const keyOf = ({ kind }: Trade, field = ''): string => `errand_${kind}${field}`;

/** While there is none, the same memory may hold the day on which the last was done. */
export function errandOf(player: Recaller, trade: Trade): Errand | null {
  const text = player.recall(keyOf(trade));
  if (typeof text !== 'string') return null;
  const [sort, to, ...way] = text.split(' ');
  const [zh, en] = String(player.recall(keyOf(trade, '_name'))).split('|');
  return { sort: sort as Errand['sort'], to, name: { en, zh }, way: way.map(Number) };
}

/** Null gives it up. */
export function setErrand(player: PlayerAccess, trade: Trade, errand: Errand | null): void {
  player.remember(keyOf(trade), errand ? `${errand.sort} ${errand.to} ${errand.way.join(' ')}` : undefined);
  player.remember(
    keyOf(trade, '_name'),
    errand ? `${errand.name.zh}|${errand.name.en}`.slice(0, 64) : undefined,
  );
}

/** Once a trade's trust is full, it has one errand a day. */
export function isDoneForToday(player: PlayerAccess, trade: Trade, day: number): boolean {
  return player.recall(keyOf(trade)) === day && starsOf(player, trade) === STAR_ERRANDS.length;
}

export function wantOf(player: Recaller, trade: Trade): Want {
  return trade.wants[errandsDone(player, trade) % trade.wants.length];
}

export const rowOf = ([count, item, , , pay]: Want): RecipeRow => [`${pay} coin`, `${count} ${item}`];

/** What a villager asks next, and then what they will take in its place. There is always something to fetch. */
export function listOffers(villager: CreatureAccess, player: PlayerAccess, trade: Trade): Errand[] {
  const here = [Math.floor(villager.x), Math.floor(villager.z)];
  const [count, item, en, zh] = wantOf(player, trade);
  const fetch: Errand = {
    sort: 'fetch',
    to: item,
    name: say(`${count} ${en}`, ` ${count} ${zh}`),
    way: here.concat(here),
  };
  const turn = errandsDone(player, trade) % 3;
  const sight = turn === 1 ? findSight(villager, player, trade) : null;
  const place = turn === 0 ? null : (sight ?? findOtherVillage(villager));
  if (place) {
    const { id, name, x, z } = place;
    return [{ sort: sight ? 'visit' : 'letter', to: id, name, way: [x, z].concat(here) }, fetch];
  }
  const neighbour = turn === 2 ? findNeighbour(villager) : undefined;
  const other = neighbour && tradeOf(neighbour.kind);
  if (!neighbour || !other) return [fetch];
  const way = [Math.floor(neighbour.x), Math.floor(neighbour.z)].concat(here);
  return [{ sort: 'message', to: other.kind, name: other.label, way }, fetch];
}

function findSight(villager: CreatureAccess, player: PlayerAccess, { sights }: Trade): PlaceInfo | null {
  for (const kind of sights) {
    const place = villager.world.locate(kind, villager.x, villager.z);
    if (place && across(villager, place) <= FURTHEST && !player.hasFound(place.id)) return place;
  }
  return null;
}

function isIn({ world, x, z }: CreatureAccess, place: string): boolean {
  return world.placesNear(x, z, 8).some(({ id }) => id === place);
}

/** Each villager has kin in a direction of their own. */
function findOtherVillage(villager: CreatureAccess): PlaceInfo | null {
  const { world, x, z } = villager;
  for (let i = 0; i < 4; i++) {
    const side = (Number(villager.recall('number') ?? 0) + i) & 3;
    const away = side & 2 ? VILLAGE_SPACING : -VILLAGE_SPACING;
    const place = world.locate('village', x + (side & 1 ? away : 0), z + (side & 1 ? 0 : away));
    if (place && across(villager, place) <= FURTHEST && !isIn(villager, place.id)) return place;
  }
  return null;
}

function findNeighbour({ world, x, y, z, kind }: CreatureAccess): CreatureAccess | undefined {
  return world
    .creaturesNear(x, y, z, NEIGHBOUR_REACH)
    .find((other) => other.kind !== kind && tradeOf(other.kind));
}

/** Whether talking to this villager ends a journey that a trade has asked for. */
export function endsAt(
  villager: CreatureAccess,
  player: PlayerAccess,
  trade: Trade,
  { sort, to }: Errand,
): boolean {
  if (sort === 'visit') return villager.kind === trade.kind && player.hasFound(to);
  return sort === 'letter' ? isIn(villager, to) : sort === 'message' && villager.kind === to;
}

/** Counts an errand that has been paid for, and says what it has opened. */
export function finishErrand(player: PlayerAccess, trade: Trade, day: number): Label {
  const before = starsOf(player, trade);
  setErrand(player, trade, null);
  player.remember(keyOf(trade), day);
  player.remember(trustKey(trade), errandsDone(player, trade) + 1);
  player.playSound('chime');
  player.did('base:errand');
  const stars = starsOf(player, trade);
  if (stars === STAR_ERRANDS.length) player.did('base:trusted');
  if (stars === before) return say('', '');
  const isPlanned = stars === PLAN_STARS;
  if (isPlanned) player.remember(planKey(trade.kind), true);
  return say(
    ` ${trade.label.en}s now offer you more${isPlanned ? ', and a blueprint is in your library' : ''}.`,
    `${trade.label.zh}们更信任你了，有新货可买${isPlanned ? '，还送你一张蓝图' : ''}。`,
  );
}

/** What the player has to do. */
export function describeErrand({ label }: Trade, { sort, name }: Errand): Label {
  const who = label.en.toLowerCase();
  if (sort === 'fetch') return say(`Bring ${name.en} to a ${who}`, `给${label.zh}带去${name.zh}`);
  if (sort === 'visit') return say(`See ${name.en} for a ${who}`, `替${label.zh}去看看${name.zh}`);
  return sort === 'letter'
    ? say(`Take a ${who}'s letter to anyone in ${name.en}`, `把${label.zh}的信交给${name.zh}的村民`)
    : say(`Take a ${who}'s message to a ${name.en.toLowerCase()}`, `替${label.zh}给${name.zh}捎句话`);
}

export function listNotes(player: Pick<PlayerAccess, 'recall' | 'hasFound'>): Note[] {
  const notes: Note[] = [];
  for (const trade of TRADES) {
    const errand = errandOf(player, trade);
    if (!errand) continue;
    const { sort, to, name, way } = errand;
    const { en, zh } = trade.label;
    const isSeen = sort === 'visit' && player.hasFound(to);
    notes.push({
      text: isSeen
        ? say(`Tell a ${en.toLowerCase()} about ${name.en}`, `回去给${zh}讲讲${name.zh}`)
        : describeErrand(trade, errand),
      item: sort === 'fetch' ? to : sort === 'visit' ? 'landscape_scroll' : 'writing_set',
      at: isSeen ? { x: way[2], z: way[3] } : { x: way[0], z: way[1] },
    });
  }
  return notes;
}
