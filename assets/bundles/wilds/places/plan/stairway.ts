/** Finds a way of steps and landings down a mountainside, by a best-first search that is drawn to lower ground. */
import { ahead } from '../headings';
import { columnKey } from './parts';
import { areaOfTile, climbTowards, pavingOf, TILE, type Tile } from './paths';
import type { Plan } from './plan';

interface Step extends Tile {
  readonly previous: Step | null;
  /** Blocks over or under the ground. */
  readonly earthwork: number;
  /** Tiles since the last turn. */
  readonly run: number;
  /** Tiles since the last landing. */
  readonly flight: number;
  readonly cost: number;
  /** The cost, less what the height that it has lost is worth. The least is tried first. */
  readonly rank: number;
}

/** The search gives up after this many tiles, and settles for the lowest foot that it has found. */
const MOST_TRIED = 600;
const TRIED_IN_A_SLICE = 4;
/** Blocks that the steps may lie over or under the ground. They come near it only to get off a terrace or a cliff. */
const MOST_EARTHWORK = 32;
/** A straight run of more tiles than this costs extra, which makes switchbacks. */
const LONGEST_EASY_RUN = 6;
/** It goes on for this many tiles after a turn, unless the ground falls away. */
const SHORTEST_RUN = 2;
/** In tiles. The landings between give gates and lamps somewhere to stand. */
const LONGEST_FLIGHT = 3;
const TILE_COST = 4;
const EARTHWORK_COST = 2;
const TURN_COST = 4;
const LONG_RUN_COST = 36;
const WORTH_OF_A_BLOCK_DOWN = 9;
/** A foot on a steep slope counts as this much higher than one on gentle ground. */
const STEEP_FOOT_PENALTY = 20;

/** Paves a way from a level tile to the ground, at or below `goal` if it can. Gives its tiles from the top. */
export function* addStairway(plan: Plan, top: Tile, goal: number): Generator<void, Tile[]> {
  const earthwork = Math.abs(top.level - plan.relief.levelAt(ahead(top, top.heading, TILE)));
  // The last is the best.
  const open: Step[] = [{ ...top, previous: null, earthwork, run: 0, flight: 0, cost: 0, rank: 0 }];
  // By column: a bit for having been tried as a landing, and one for a flight.
  const tried = new Map<number, number>();
  let foot: Step | null = null;
  let footHeight = Infinity;
  for (let count = 0; count < MOST_TRIED && footHeight > goal;) {
    const step = open.pop();
    if (!step) break;
    const key = columnKey(step.x, step.z);
    const ways = tried.get(key) ?? 0;
    const way = step.climb === 0 ? 1 : 2;
    if ((ways & way) !== 0 || (ways !== 0 && crossesItself(step))) continue;
    tried.set(key, ways | way);
    const height = heightAsFoot(plan, step);
    if (height < footHeight) [foot, footHeight] = [step, height];
    const shortestRun = step.earthwork > TILE ? 0 : SHORTEST_RUN;
    for (const turn of step.climb === 0 && step.previous && step.run >= shortestRun ? [0, 1, 3] : [0])
      addFollowers(plan, step, (step.heading + turn) & 3, open);
    if (++count % TRIED_IN_A_SLICE === 0) yield;
  }
  const tiles: Tile[] = [];
  for (let step = foot; step?.previous; step = step.previous) tiles.unshift(step);
  for (const tile of tiles) plan.pave(pavingOf(tile));
  return tiles;
}

function crossesItself({ x, z, previous }: Step): boolean {
  for (let step = previous; step; step = step.previous) if (step.x === x && step.z === z) return true;
  return false;
}

/** Infinity unless one can walk off its end. */
function heightAsFoot({ relief }: Plan, step: Step): number {
  if (step.earthwork > 1 || !step.previous) return Infinity;
  const beyond = ahead(step, step.heading, 2);
  if (relief.isWet(beyond) || Math.abs(relief.levelAt(beyond) - step.level) > 1) return Infinity;
  const isGentle = Math.abs(relief.levelAt(ahead(step, step.heading, 2 * TILE)) - step.level) <= TILE;
  return step.level + (isGentle ? 0 : STEEP_FOOT_PENALTY);
}

/** Offers the next tile as a landing, and as a flight towards the ground. */
function addFollowers(plan: Plan, previous: Step, heading: number, open: Step[]): void {
  const middle = ahead(previous, heading, TILE);
  if (!plan.isFree(areaOfTile(middle)) || plan.relief.isWet(middle)) return;
  const ground = plan.relief.levelAt(middle);
  const run = heading === previous.heading ? previous.run + 1 : 0;
  const toGround = climbTowards(previous.level, ground);
  for (const climb of toGround === 0 || previous.flight === LONGEST_FLIGHT ? [0] : [0, toGround]) {
    const flight = climb === 0 ? 0 : previous.flight + 1;
    const level = previous.level + climb;
    const earthwork = Math.abs(level - ground);
    if (earthwork > MOST_EARTHWORK) continue;
    const shapeCost = run === 0 ? TURN_COST : run > LONGEST_EASY_RUN ? LONG_RUN_COST : 0;
    const cost = previous.cost + TILE_COST + shapeCost + EARTHWORK_COST * earthwork;
    // Going down into the ground gains nothing.
    const rank = cost + Math.max(level, ground) * WORTH_OF_A_BLOCK_DOWN;
    insert(open, {
      x: middle.x,
      z: middle.z,
      heading,
      level,
      climb,
      previous,
      earthwork,
      run,
      flight,
      cost,
      rank,
    });
  }
}

function insert(open: Step[], step: Step): void {
  let low = 0;
  for (let high = open.length; low < high;) {
    const middle = (low + high) >> 1;
    if (open[middle].rank >= step.rank) low = middle + 1;
    else high = middle;
  }
  open.splice(low, 0, step);
}
