/** Fits pieces to the ground. */
import { type Area, widen } from '../../../../scripts/worldgen/area';
import { ahead, type Column, strip } from '../headings';
import { type Placement, placeAt, placeBefore, slope } from './parts';
import type { Plan } from './plan';
import type { Relief } from './relief';

/** The most by which the ground under a piece may be cut down and built up. */
export interface Earthworks {
  readonly cut: number;
  readonly fill: number;
}

export interface PlotSurvey {
  readonly lowest: number;
  readonly middle: number;
  readonly highest: number;
  /** Of the nine samples. */
  readonly wet: number;
}

/** A piece on posts may stand this much higher over the ground, and with this many of its samples over water. */
const POST_HEIGHT = 3;
const MOST_WET_UNDER_POSTS = 4;
const NARROWEST_STREAM = 3;
const PICKS_FOR_A_PLOT = 3;

/** Samples the corners of an area, the middles of its sides, and its middle. */
function surveyPlot(relief: Relief, { west, north, east, south }: Area): PlotSurvey {
  const levels: number[] = [];
  let wet = 0;
  for (let row = 0; row < 3; row++) {
    for (let i = 0; i < 3; i++) {
      const column = { x: west + (((east - west) * i) >> 1), z: north + (((south - north) * row) >> 1) };
      levels.push(relief.levelAt(column));
      if (relief.isWet(column)) wet++;
    }
  }
  levels.sort((a, b) => a - b);
  return { lowest: levels[0], middle: levels[4], highest: levels[8], wet };
}

/** A stream may pass between the samples of a survey, but must cross two of an area's sides. */
export function isCrossedByStream(relief: Relief, { west, north, east, south }: Area): boolean {
  for (let x = west + 1; x < east; x += NARROWEST_STREAM)
    if (relief.isWet({ x, z: north }) || relief.isWet({ x, z: south })) return true;
  for (let z = north + 1; z < south; z += NARROWEST_STREAM) if (relief.isWet({ x: west, z })) return true;
  return false;
}

/** Whatever is built over water there would cut through the sheet of the fall, and let it loose. */
export function isNearWaterfall(relief: Relief, area: Area): boolean {
  const { west, north, east, south } = widen(area, 3);
  const levels = new Set<number>();
  for (let z = north; z <= south; z += 2)
    for (let x = west; x <= east; x += 2) if (relief.isWet({ x, z })) levels.add(relief.levelAt({ x, z }));
  return levels.size > 1;
}

export function suits(relief: Relief, placement: Placement, { cut, fill }: Earthworks): boolean {
  const { piece, floor, x, z, area } = placement;
  const { lowest, highest, wet } = surveyPlot(relief, area);
  const isOnPosts = piece.footing === 'posts';
  if (wet > (isOnPosts && floor > lowest ? MOST_WET_UNDER_POSTS : 0)) return false;
  if (highest - floor > cut || floor - lowest > fill + (isOnPosts ? POST_HEIGHT : 0)) return false;
  if (isCrossedByStream(relief, area) && (!isOnPosts || isNearWaterfall(relief, area))) return false;
  return !relief.terrain.isUndercut(x, z, relief.levelAt(placement));
}

/** The edge of a paving, from which a building may be entered by walking on with `heading`. */
export interface Frontage extends Column {
  readonly level: number;
  readonly heading: number;
}

/**
 * Tries a piece of a role beside a paving, `setback` blocks from it. The path between them takes as many steps up or
 * down as bring the floor nearest to the ground.
 */
export function buildAt(
  plan: Plan,
  role: string,
  frontage: Frontage,
  setback: number,
  limits: Earthworks,
): boolean {
  const { level, heading } = frontage;
  const path = strip(frontage, heading, 1, setback, 1);
  // Most frontages are built up already, which this finds out before a piece is picked.
  if (!plan.isFree(strip(frontage, heading, 1, setback + 3, 1))) return false;
  const onLevel = findRoom(plan, role, ahead(frontage, heading, setback), frontage);
  if (!onLevel) return false;
  const climb = Math.max(-setback, Math.min(setback, surveyPlot(plan.relief, onLevel.area).middle - level));
  const placement = { ...onLevel, floor: level + climb };
  if (!suits(plan.relief, placement, limits)) return false;
  plan.add(placement);
  if (setback > 0) plan.pave(slope(path, heading, level, climb));
  return true;
}

/** The first of a few picks whose columns are free. */
function findRoom(
  plan: Plan,
  role: string,
  doorstep: Column,
  { heading, level }: Frontage,
): Placement | null {
  for (let picks = 0; picks < PICKS_FOR_A_PLOT; picks++) {
    const piece = plan.pick(role);
    const placement = piece && placeBefore(piece, doorstep, heading, level);
    if (placement && plan.isFree(placement.area)) return placement;
  }
  return null;
}

/** Tries a piece of a role on the ground as it lies, with no path to it. */
export function standAt(plan: Plan, role: string, column: Column, limits: Earthworks): boolean {
  const piece = plan.pick(role);
  if (!piece) return false;
  const placement = placeAt(piece, column, 0, plan.dice.below(4));
  if (!plan.isFree(placement.area) || plan.relief.isWet(column)) return false;
  const grounded = { ...placement, floor: plan.relief.levelAt(column) };
  if (!suits(plan.relief, grounded, limits)) return false;
  plan.add(grounded);
  return true;
}
