/** A* through the loaded blocks, for a player who can walk, swim, dig, and build a pillar under themselves. */
import type { Game } from '../../../assets/scripts/client/script/api';
import type { Place } from '../../../assets/scripts/voxel/coordinates';
import { type Ground, groundOf } from './ground';

/** A cell for the feet, and what must be done to get there from the one before. */
export interface Step extends Place {
  readonly digs: readonly Place[];
  readonly isPillar: boolean;
}

export interface Quest {
  /** The search leans towards this. */
  readonly target: Place;
  isReached(feet: Place): boolean;
  /** The best pick's grade and speed, and the blocks that there are to build with. */
  readonly grade: number;
  readonly speed: number;
  readonly blocks: number;
  /** From 1 up. More makes the search longer, and readier to dig straight there. */
  readonly urgency: number;
  /** Cells that have proved a bad idea, by `keyOf`. */
  readonly avoided: ReadonlySet<string>;
}

interface Node extends Step {
  readonly cost: number;
  readonly pillars: number;
  readonly from: Node | null;
}

export const keyOf = ({ x, y, z }: Place): string => `${x},${y},${z}`;

/** Costs are in steps of walking, of which a second has about four. */
const COST = { swim: 2.5, jump: 1.5, pillar: 5, dig: 2, second: 4 };
/** What the search expects each block that is left to cost, along the ground and up or down. */
const GREED = { across: 2.5, upright: 4 };
/** A short way is given up sooner. */
const NODES_PER_COST = 100;
const MOST_NODES = 60000;
const LAVA = groundOf('lava');
/** Blocks of a long way that one search covers. */
const STAGE = 28;
const SAFE_DROP = 3;
const SIDES = [
  [1, 0],
  [-1, 0],
  [0, 1],
  [0, -1],
];

/** The steps to a cell that is reached, or else to the nearest one that was found. */
export function searchPath(game: Game, start: Place, quest: Quest): Step[] {
  const known = new Map<number, Ground>();
  const numberOf = (x: number, y: number, z: number): number =>
    (((x - start.x + 512) << 10) + z - start.z + 512) * 512 + y;
  const at = (x: number, y: number, z: number): Ground => {
    let ground = known.get(numberOf(x, y, z));
    if (!ground)
      known.set(
        numberOf(x, y, z),
        (ground = groundOf(y < 1 || y > 250 ? undefined : game.getBlock(x, y, z))),
      );
    return ground;
  };
  const letsIn = ({ kind }: Ground): boolean => kind === 'water' || kind === 'unsafe';

  /** What it costs to clear a column of cells, which are added to `digs`. */
  const clear = (x: number, top: number, bottom: number, z: number, digs: Place[]): number => {
    let cost = 0;
    for (let y = top; y >= bottom; y--) {
      const { kind, hardness, grade, suitsPick } = at(x, y, z);
      if (kind === 'unsafe' || grade > quest.grade) return Infinity;
      if (kind !== 'solid') continue;
      const above = at(x, y + 1, z);
      if (
        letsIn(above) ||
        (y === top && above.falls) ||
        SIDES.some(([dx, dz]) => letsIn(at(x + dx, y, z + dz)))
      )
        return Infinity;
      cost += COST.dig + (COST.second * hardness) / (suitsPick ? quest.speed : 1);
      digs.push({ x, y, z });
    }
    return cost;
  };
  const canRest = (x: number, y: number, z: number): boolean =>
    at(x, y + 1, z).kind !== 'water' &&
    (at(x, y, z).kind === 'water' || (at(x, y - 1, z).kind === 'solid' && at(x, y - 1, z).isFloor)) &&
    SIDES.every(([dx, dz]) => at(x + dx, y, z + dz) !== LAVA);
  const across = ({ x, z }: Place): number => Math.hypot(quest.target.x - x, quest.target.z - z);
  // From afar the height does not matter yet, and would only keep the bot on the ridges.
  const upright = across(start) > 3 * STAGE ? 0 : GREED.upright;
  const guess = (cell: Place): number =>
    (across(cell) * GREED.across + Math.abs(quest.target.y - cell.y) * upright) * quest.urgency;

  const queue: Node[][] = [];
  const costs = new Map<number, number>();
  let [lowest, waiting] = [Infinity, 0];
  const add = (
    from: Node | null,
    x: number,
    y: number,
    z: number,
    extra: number,
    digs: Place[],
    isPillar = false,
  ): void => {
    const cost = (from?.cost ?? 0) + extra + (at(x, y, z).kind === 'water' ? COST.swim : 0);
    if (cost >= (costs.get(numberOf(x, y, z)) ?? Infinity)) return;
    const node = { x, y, z, digs, isPillar, cost, from, pillars: (from?.pillars ?? 0) + Number(isPillar) };
    if (from && quest.avoided.has(keyOf(node))) return;
    const rank = Math.round(cost + guess(node));
    costs.set(numberOf(x, y, z), cost);
    (queue[rank] ??= []).push(node);
    lowest = Math.min(lowest, rank);
    waiting++;
  };

  const widen = (node: Node): void => {
    const { x, y, z } = node;
    const isWet = at(x, y, z).kind === 'water';
    const move = (toX: number, toY: number, toZ: number, top: number, extra: number): void => {
      if (!canRest(toX, toY, toZ)) return;
      const digs: Place[] = [];
      const cost = (toY > y ? clear(x, y + 2, y + 2, z, digs) : 0) + clear(toX, top, toY, toZ, digs);
      if (!isWet || digs.length === 0) add(node, toX, toY, toZ, extra + cost, digs);
    };
    for (const [dx, dz] of SIDES) {
      move(x + dx, y, z + dz, y + 1, 1);
      move(x + dx, y + 1, z + dz, y + 2, 1 + COST.jump);
      for (let drop = 1; drop <= SAFE_DROP; drop++) {
        move(x + dx, y - drop, z + dz, y + 1, 1 + drop / 2);
        if (at(x + dx, y - drop, z + dz).kind !== 'open') break;
      }
    }
    if (isWet) return at(x, y + 1, z).kind === 'water' ? add(node, x, y + 1, z, 1, []) : undefined;
    for (let drop = 1; drop <= SAFE_DROP && !node.isPillar; drop++) {
      move(x, y - drop, z, y - 1, 1);
      if (at(x, y - drop - 1, z).kind !== 'open') break;
    }
    const digs: Place[] = [];
    const canBuild =
      node.pillars < quest.blocks &&
      (node.isPillar || game.getBlock(x, y, z) === 'air' || node.digs.length > 0);
    if (canBuild) add(node, x, y + 1, z, COST.pillar + clear(x, y + 2, y + 2, z, digs), digs, true);
  };

  add(null, start.x, start.y, start.z, 0, []);
  let best: Node | null = null;
  const most = Math.min(MOST_NODES, NODES_PER_COST * guess(start));
  for (let tried = 0; waiting > 0 && tried < most; tried++) {
    while (!queue[lowest]?.length) lowest++;
    const node = queue[lowest].pop() as Node;
    const isReached = quest.isReached(node);
    waiting--;
    // The rest of a long way is searched for when more of it is loaded.
    const isEnd = isReached || (across(start) > 1.5 * STAGE && across(node) < across(start) - STAGE);
    if (isEnd || !best || guess(node) < guess(best)) best = node;
    if (isEnd) break;
    widen(node);
  }
  const steps: Step[] = [];
  for (let node = best; node?.from; node = node.from) steps.unshift(node);
  return steps;
}
