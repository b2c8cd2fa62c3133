/** Writes rock, soil and water into a column of cells. */
import { AIR, BEDROCK, standardBlock, WATER } from '../../../../scripts/registry/blocks/standard-blocks';
import { DIRT, GRASS, SAND, SNOW, STONE } from '../../../../scripts/worldgen/v1/ground';
import { SEA_LEVEL } from '../../../../scripts/worldgen/v1/relief';
import { FIELDS } from './column';
import { grainAt } from './grain';
import { type LandSurvey, WIDE, wideIndex } from './land-survey';
import { MOSSY_SLOPES, ROCKS, strataOf } from '../../../../scripts/worldgen/v2/strata';
import { MOSS } from './surface';

const SANDSTONE = standardBlock('sandstone');
const CLAY = standardBlock('clay');
const MOSSY_STONE = standardBlock('mossy_stone');

/** Blocks of strata under a steep surface. All that is deeper is plain stone, so buried sections hold one value. */
const SKIN = 4;
/** Steepness is the squared rise over two blocks, so 4 is 45°. Grass gives way to moss at this. */
const GRASSY_SLOPE = 3;
/** A drop of this many blocks beside a column makes it the brink of a cliff. */
const BRINK = 10;
const NONE = -1;

/** For each y, a linked list of what changes there: a column's rock ends (0 to 255), or its water does (256 to 511). */
const firstChanges = new Int16Array(257);
const nextChanges = new Int16Array(512);

/** Plain stone up to the ground, and water over it. Each layer is a copy of the last with a few cells changed. */
export function layBulk(cells: Uint8Array, survey: LandSurvey): void {
  const { grounds, waters, lowestGround } = survey;
  const top = Math.max(survey.highestGround, survey.highestWater);
  firstChanges.fill(NONE);
  for (let column = 0; column < 256; column++) {
    const ground = grounds[column];
    const water = waters[column];
    nextChanges[column] = firstChanges[ground + 1];
    firstChanges[ground + 1] = column;
    if (water <= ground) continue;
    nextChanges[column + 256] = firstChanges[water + 1];
    firstChanges[water + 1] = column + 256;
  }
  cells.fill(BEDROCK, 0, 256);
  cells.fill(STONE, 256, (lowestGround + 1) << 8);
  for (let y = lowestGround + 1; y <= top; y++) {
    cells.copyWithin(y << 8, (y - 1) << 8, y << 8);
    for (let change = firstChanges[y]; change !== NONE; change = nextChanges[change])
      cells[(y << 8) | (change & 255)] = y <= waters[change & 255] ? WATER : AIR;
  }
  cells.fill(AIR, (top + 1) << 8);
}

/** Soil on gentle ground and strata on every face that shows, for the columns from `first` up to `end`. */
export function laySkin(cells: Uint8Array, survey: LandSurvey, first: number, end: number): void {
  const { grounds, surfaces, floors, fields, samples } = survey;
  for (let column = first; column < end; column++) {
    const ground = grounds[column];
    const surface = surfaces[column];
    const wide = wideIndex(column);
    const west = floors[wide - 1];
    const east = floors[wide + 1];
    const north = floors[wide - WIDE];
    const south = floors[wide + WIDE];
    const lowest = Math.min(floors[wide], west, east, north, south);
    const steepness = (east - west) * (east - west) + (south - north) * (south - north);
    const top = (ground << 8) | column;
    const drop = ground - lowest;
    cells[top] = surface;
    if (fields[column] !== FIELDS.none && drop <= 3) {
      // The walls of terraces are overgrown.
      cells[top - 512] = DIRT;
      cells[top - 256] = drop > 1 ? MOSS : DIRT;
      if (drop > 1) cells[top] = MOSS;
    } else if (surface === SAND && drop <= 2) {
      cells[top - 256] = cells[top - 512] = ground < SEA_LEVEL - 1 ? CLAY : SAND;
      cells[top - 768] = SANDSTONE;
    } else if (surface === GRASS && drop <= 1 && samples[column].roughness <= 128) {
      cells[top - 256] = cells[top - 512] = cells[top - 768] = DIRT;
      if (drop === 1 && steepness >= GRASSY_SLOPE) cells[top] = MOSS;
    } else {
      layRock(cells, survey, column, lowest);
      if (surface === GRASS) layMoss(cells, survey, column, drop, steepness);
      if (survey.hollowTops[column] > 0) layHollow(cells, survey, column);
    }
  }
}

/** `lowest` is the y of the lowest floor beside or under the column. */
function layRock(cells: Uint8Array, survey: LandSurvey, column: number, lowest: number): void {
  const ground = survey.grounds[column];
  const strata = strataOf(survey.rocks[column]);
  const isBare = survey.surfaces[column] === SNOW && ground - lowest > 3;
  const end = isBare ? ground + 1 : ground;
  for (let y = Math.min(lowest, ground - SKIN); y < end; y++) cells[(y << 8) | column] = strata[y];
}

/**
 * Grass has sides of earth, which would stripe a slope brown, so slopes wear moss, which is green all round. A face is
 * all green or all rock, in broad patches, since a green block on each step of a cliff looks like noise.
 */
function layMoss(
  cells: Uint8Array,
  survey: LandSurvey,
  column: number,
  drop: number,
  steepness: number,
): void {
  const ground = survey.grounds[column];
  const rock = survey.rocks[column];
  const top = (ground << 8) | column;
  const patch = grainAt((survey.cx * 16 + (column & 15)) >> 1, (survey.cz * 16 + (column >> 4)) >> 1);
  if (steepness === 0) return;
  if (drop >= BRINK) {
    // At the brink of a cliff, moss hangs a little way over.
    const drape = rock === ROCKS.granite ? 0 : 1 + Math.max(0, patch >> 4);
    cells[top] = strataOf(rock)[ground];
    for (let depth = 0; depth < drape; depth++) cells[top - (depth << 8)] = MOSS;
    if (drape > 1) cells[top - (drape << 8)] = MOSSY_STONE;
  } else if (steepness < (MOSSY_SLOPES[rock] * (96 + patch)) >> 6) {
    for (let depth = 0; depth < drop || depth === 0; depth++) cells[top - (depth << 8)] = MOSS;
  } else if (drop > 1) cells[top] = strataOf(rock)[ground];
  else cells[top] = MOSS;
}

function layHollow(cells: Uint8Array, survey: LandSurvey, column: number): void {
  const floor = survey.floors[wideIndex(column)];
  const water = survey.waters[column];
  for (let y = floor + 1; y <= survey.hollowTops[column]; y++)
    cells[(y << 8) | column] = y <= water ? WATER : AIR;
  if (survey.rocks[column] !== ROCKS.red) cells[(floor << 8) | column] = floor <= SEA_LEVEL + 1 ? SAND : MOSS;
}
