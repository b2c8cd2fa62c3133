/**
 * The rule of fluids. What a cell should hold follows from its neighbours alone, and its level is always higher (so
 * shallower) than the one that feeds it, so there is a single state of rest, whatever the order of updates.
 */
import { SIDE_X, SIDE_Z } from '../../core/faces';
import { BLOCK_OF, blockId, BLOCKS, cellOf } from '../../registry/blocks/block-table';
import {
  BURNS,
  fluidIn,
  fluidLevel,
  IS_FLOODABLE,
  IS_FLUID,
  IS_SOLID,
} from '../../registry/blocks/block-traits';
import { AIR } from '../../registry/blocks/standard-blocks';
import type { FluidDefinition } from '../../registry/definitions/block-definition';
import { FALLING } from '../../registry/definitions/properties';
import type { World } from '../../voxel/world';
import type { ErrorGuard } from '../error-guard';

const SHALLOWEST = 7;
const LIKE_WATER: FluidDefinition = { delay: 0.25, thickness: 1 };

export function fluidOf(cell: number): FluidDefinition {
  return BLOCKS[cell].fluid ?? LIKE_WATER;
}

/** The cell that a floodable one should become. `AIR` if no fluid reaches it. `pondsFill` is the world's rule. */
export function fluidFor(
  world: World,
  x: number,
  y: number,
  z: number,
  guard: ErrorGuard,
  pondsFill = false,
): number {
  const own = world.getCell(x, y, z);
  const isFluid = IS_FLUID[own] !== 0;
  const isSource = isFluid && fluidLevel(own) === 0;
  let best = AIR;
  let bestLevel = 0;
  // The cell above, then the four beside.
  for (let side = -1; side < 4; side++) {
    const nextX = side < 0 ? x : x + SIDE_X[side];
    const nextZ = side < 0 ? z : z + SIDE_Z[side];
    const next = fluidIn(world.getCell(nextX, side < 0 ? y + 1 : y, nextZ));
    if (IS_FLUID[next] === 0) continue;
    const fluid = BLOCK_OF[next];
    const product = isFluid && fluid !== BLOCK_OF[own] && meet(own, fluid, side < 0, isSource, guard);
    if (typeof product === 'number') return product;
    if (side >= 0 && next !== fluid && !holdsUp(world, nextX, y - 1, nextZ)) continue;
    const { thickness } = fluidOf(fluid);
    const level = side < 0 ? 0 : (fluidLevel(next) % FALLING) + thickness;
    if (level > SHALLOWEST) continue;
    if (best !== AIR && (fluid === best ? level >= bestLevel : thickness >= fluidOf(best).thickness))
      continue;
    best = fluid;
    bestLevel = level;
  }
  if (isSource) return own;
  if (pondsFill && best !== AIR && BURNS[best] === 0 && isBetweenSources(world, x, y, z, best)) return best;
  return best === AIR ? AIR : cellOf(best, bestLevel || FALLING);
}

/** Whether a cell has sources of a fluid on two of its sides, and firm ground or another source under it. */
function isBetweenSources(world: World, x: number, y: number, z: number, fluid: number): boolean {
  let sources = 0;
  for (let side = 0; side < 4; side++)
    if (fluidIn(world.getCell(x + SIDE_X[side], y, z + SIDE_Z[side])) === fluid) sources++;
  const below = fluidIn(world.getCell(x, y - 1, z));
  return sources >= 2 && (IS_SOLID[below] !== 0 || below === fluid);
}

/** Whether flowing fluid on top of this cell spreads sideways, rather than falling into it. */
function holdsUp(world: World, x: number, y: number, z: number): boolean {
  const cell = world.getCell(x, y, z);
  return IS_FLOODABLE[cell] === 0 || (IS_FLUID[cell] !== 0 && fluidLevel(cell) === 0);
}

/** Writes the way that the fluid in a cell pushes: downhill, of length 1, or not at all. */
export function currentAt(
  world: World,
  x: number,
  y: number,
  z: number,
  out: { x: number; z: number },
): void {
  const block = world.getBlock(x, y, z);
  const level = IS_FLUID[block] ? fluidLevel(world.getCell(x, y, z)) % FALLING : 0;
  let east = 0;
  let south = 0;
  for (let side = 0; side < 4 && level > 0; side++) {
    const next = world.getCell(x + SIDE_X[side], y, z + SIDE_Z[side]);
    if (BLOCK_OF[next] !== block) continue;
    const fall = (fluidLevel(next) % FALLING) - level;
    east += SIDE_X[side] * fall;
    south += SIDE_Z[side] * fall;
  }
  const length = Math.sqrt(east * east + south * south) || 1;
  out.x = east / length;
  out.z = south / length;
}

/** The block that a cell of fluid turns into where it meets another, if it turns into any. */
function meet(
  own: number,
  other: number,
  isAbove: boolean,
  isSource: boolean,
  guard: ErrorGuard,
): number | undefined {
  return guard.hook(BLOCKS[own].name, 'fluid.meet', () => {
    const product = fluidOf(own).meet?.(BLOCKS[other].name, isAbove, isSource);
    return product ? blockId(product) : undefined;
  });
}
