/** Writes rock, soil and water into a column of cells. */
import { AIR, BEDROCK, standardBlock, WATER } from '../../../registry/blocks/standard-blocks';
import { DIRT, GRASS, SAND, SNOW, STONE } from '../../v1/ground';
import { SEA_LEVEL } from '../../v1/relief';
import { FIELDS } from './column';
import { grainAt } from './grain';
import { type LandSurvey, WIDE, widen } from './land-survey';
import { ROCKS, strataOf } from './strata';
import { MOSS, MUD } from './surface';

const SANDSTONE = standardBlock('sandstone');
const CLAY = standardBlock('clay');
const MOSSY_STONE = standardBlock('mossy_stone');

/** Blocks of strata under a steep surface. All that is deeper is plain stone, so buried sections hold one value. */
const SKIN = 4;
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
  const { grounds, surfaces, floors, fields } = survey;
  for (let column = first; column < end; column++) {
    const ground = grounds[column];
    const surface = surfaces[column];
    const wide = widen(column);
    const lowest = Math.min(
      floors[wide],
      floors[wide - 1],
      floors[wide + 1],
      floors[wide - WIDE],
      floors[wide + WIDE],
    );
    const top = (ground << 8) | column;
    const isSoil = surface === GRASS || surface === SAND || surface === MUD;
    if (!isSoil || ground - lowest > (fields[column] === FIELDS.none ? 1 : 3)) {
      layCliff(cells, survey, column, lowest);
      continue;
    }
    cells[top] = surface;
    if (surface === SAND) {
      cells[top - 256] = cells[top - 512] = ground < SEA_LEVEL - 1 ? CLAY : SAND;
      cells[top - 768] = SANDSTONE;
    } else if (survey.samples[column].roughness > 128) {
      layCliff(cells, survey, column, lowest);
    } else {
      // The walls of terraces are overgrown.
      cells[top - 256] = fields[column] === FIELDS.bund ? MOSS : DIRT;
      cells[top - 512] = cells[top - 768] = DIRT;
      if (fields[column] === FIELDS.bund && ground > lowest + 1) cells[top] = MOSS;
    }
  }
}

/** `lowest` is the y of the lowest floor beside or under the column. */
function layCliff(cells: Uint8Array, survey: LandSurvey, column: number, lowest: number): void {
  const ground = survey.grounds[column];
  const surface = survey.surfaces[column];
  const rock = survey.rocks[column];
  const strata = strataOf(rock);
  for (let y = Math.min(lowest, ground - SKIN); y < ground; y++) cells[(y << 8) | column] = strata[y];

  const top = (ground << 8) | column;
  cells[top] = surface;
  if (surface === SNOW && ground - lowest > 4) cells[top] = strata[ground];
  if (surface === GRASS) {
    // Grass has sides of earth, which would stripe a slope brown. Moss is green all round, and hangs over the edge.
    cells[top] = MOSS;
    const grain = grainAt(survey.cx * 16 + (column & 15) + 40, survey.cz * 16 + (column >> 4));
    const drape =
      rock === ROCKS.red
        ? 0
        : Math.min(ground - lowest - 1, (grain + (rock === ROCKS.limestone ? 48 : 8)) >> 4);
    for (let depth = 1; depth <= drape; depth++)
      cells[top - (depth << 8)] = depth < drape ? MOSS : MOSSY_STONE;
  }

  const hollowTop = survey.hollowTops[column];
  if (hollowTop === 0) return;
  const floor = survey.floors[widen(column)];
  const water = survey.waters[column];
  for (let y = floor + 1; y <= hollowTop; y++) cells[(y << 8) | column] = y <= water ? WATER : AIR;
  if (rock !== ROCKS.red) cells[(floor << 8) | column] = floor <= SEA_LEVEL + 1 ? SAND : MOSS;
}
