/** A search for the way from one cell to another: A*, leaning towards the goal, since a short search matters most. */
import { SIDE_X, SIDE_Z } from '../../../core/faces';
import type { Work } from '../../../core/work';
import { BLOCKS } from '../../../registry/blocks/block-table';
import { fluidIn, IS_FLUID, IS_SHAPED } from '../../../registry/blocks/block-traits';
import type { Place } from '../../../voxel/coordinates';
import type { World } from '../../../voxel/world';
import { canStand, joins, SAFE_DROP } from './footing';

/** Blocks along any axis within which a search stays, and the cells that it tries before it gives up. */
export const ROUTE_REACH = 64;
const MOST_CELLS = 3000;
/** A step costs 2. These are added for wading, for treading on furniture, and for each block up or down but by steps. */
const WADING_COST = 12;
const FURNITURE_COST = 12;
const CLIMBING_COST = 4;
const COST_PER_BLOCK_LEFT = 3;

interface Node extends Place {
  readonly cost: number;
  readonly from: Node | null;
}

/** It pauses after each cell. Gives the cells to walk through, the goal first, or null if it finds no way. */
export function* searchRoute(
  world: World,
  start: Place,
  goal: Place,
  opensDoors: boolean,
): Work<Place[] | null> {
  // Estimates are small whole numbers, so a list for each is all the priority queue that is needed.
  const queue: (Node[] | undefined)[] = [];
  const reached = new Set<number>();
  let lowest = 0;
  let waiting = 0;
  const add = (x: number, y: number, z: number, cost: number, from: Node | null): void => {
    const left = Math.abs(goal.x - x) + Math.abs(goal.y - y) + Math.abs(goal.z - z);
    const estimate = cost + left * COST_PER_BLOCK_LEFT;
    (queue[estimate] ??= []).push({ x, y, z, cost, from });
    lowest = Math.min(lowest, estimate);
    waiting++;
  };
  const keyOf = (x: number, y: number, z: number): number =>
    (y << 16) | (((z - start.z) & 255) << 8) | ((x - start.x) & 255);

  add(start.x, start.y, start.z, 0, null);
  for (let tried = 0; waiting > 0 && tried < MOST_CELLS; tried++) {
    while (!queue[lowest]?.length) lowest++;
    const node = queue[lowest]?.pop() as Node;
    const { x, y, z } = node;
    waiting--;
    if (x === goal.x && z === goal.z && Math.abs(y - goal.y) <= 1) return trace(node);
    for (let side = 0; side < 4; side++) {
      const toX = x + SIDE_X[side];
      const toZ = z + SIDE_Z[side];
      if (Math.abs(toX - start.x) > ROUTE_REACH || Math.abs(toZ - start.z) > ROUTE_REACH) continue;
      let toY = y + 1;
      while (toY >= y - SAFE_DROP && !canStand(world, toX, toY, toZ, opensDoors)) toY--;
      if (toY < y - SAFE_DROP || reached.has(keyOf(toX, toY, toZ))) continue;
      if (!joins(world, x, y, z, toX, toY, toZ, opensDoors)) continue;
      reached.add(keyOf(toX, toY, toZ));
      add(toX, toY, toZ, node.cost + costOf(world, node, toX, toY, toZ), node);
    }
    yield;
  }
  return null;
}

function costOf(world: World, from: Place, x: number, y: number, z: number): number {
  const floor = world.getCell(x, y - 1, z);
  let cost = IS_FLUID[fluidIn(world.getCell(x, y, z))] ? 2 + WADING_COST : 2;
  if (IS_SHAPED[floor] && BLOCKS[floor].group === 'home') cost += FURNITURE_COST;
  if (y === from.y) return cost;
  const higher = y > from.y ? floor : world.getCell(from.x, from.y - 1, from.z);
  return cost + (Math.abs(y - from.y) - (IS_SHAPED[higher] ? 1 : 0)) * CLIMBING_COST;
}

function trace(end: Node): Place[] {
  const cells: Place[] = [];
  for (let node: Node | null = end; node !== null; node = node.from)
    cells.push({ x: node.x, y: node.y, z: node.z });
  return cells;
}
