/** Grass, flowers, rice, bamboo and vines. Each stays in its own column. */
import { AIR, standardBlock } from '../../../../scripts/registry/blocks/standard-blocks';
import { BIOMES } from '../../../../scripts/registry/land/biomes';
import { type Area, isInAny } from '../../../../scripts/worldgen/area';
import { hash } from '../../../../scripts/worldgen/seed';
import { GRASS } from '../../../../scripts/worldgen/v1/ground';
import { CLOSED_WOODS, FIELDS } from '../land/column';
import { grainAt } from '../land/grain';
import type { LandSurvey } from '../land/land-survey';
import { MOSS, MUD } from '../land/surface';

const TALL_GRASS = standardBlock('tall_grass');
const PLUME_GRASS = standardBlock('plume_grass');
const FERN = standardBlock('fern');
const REEDS = standardBlock('reeds');
const AZALEA = standardBlock('azalea');
const RICE_SHOOTS = standardBlock('rice_shoots');
const RIPE_RICE = standardBlock('ripe_rice');
const BAMBOO_CANE = standardBlock('bamboo_cane');
const BAMBOO_CROWN = standardBlock('bamboo_crown');
const VINES = standardBlock('hanging_vines');
const FLOWERS = (['peony', 'marigold', 'bellflower'] as const).map(standardBlock);

const BAMBOO = BIOMES.indexOf('bamboo');
const MOUNTAINS = BIOMES.indexOf('mountains');

/** Each column rolls a number below 1024. It has a plant only below the first, and bamboo below the second. */
const PLANT_ROLL = 200;
const BAMBOO_ROLL = 72;
const SHORTEST_CANE = 4;
const CROWNS = 3;
/** No plant reaches further above the ground. */
export const TALLEST_PLANT = SHORTEST_CANE + 4 + CROWNS;

/** Nothing at all grows in `barren`, and no bamboo in `clearings`. */
export function growPlants(
  cells: Uint8Array,
  survey: LandSurvey,
  salt: number,
  clearings: readonly Area[],
  barren: readonly Area[],
): void {
  const { grounds, fields, hollowTops } = survey;
  const west = survey.cx * 16;
  const north = survey.cz * 16;
  for (let column = 0; column < 256; column++) {
    const x = west + (column & 15);
    const z = north + (column >> 4);
    const soil = (grounds[column] << 8) | column;
    if (barren.length > 0 && isInAny(barren, x, z)) continue;
    if (fields[column] > FIELDS.bund) {
      if (cells[soil] === MUD) growRice(cells, soil, fields[column], x, z);
      continue;
    }
    const bits = hash(salt, x, z);
    const roll = bits & 1023;
    if (roll >= PLANT_ROLL) continue;
    if (hollowTops[column] > 0) hangVines(cells, (hollowTops[column] << 8) | column, 2 + ((bits >> 10) & 7));
    if (cells[soil + 256] !== AIR || (cells[soil] !== GRASS && cells[soil] !== MOSS)) continue;
    if (survey.biomes[column] === BAMBOO && roll < BAMBOO_ROLL && !isInAny(clearings, x, z))
      growBamboo(cells, soil, SHORTEST_CANE + ((bits >> 10) % 5));
    else cells[soil + 256] = chooseHerb(survey, column, roll, grainAt(x + 64, z + 32));
  }
}

/** `drift` is a noise that gathers plants of one kind into beds. */
function chooseHerb(survey: LandSurvey, column: number, roll: number, drift: number): number {
  const { woods, patch } = survey.samples[column];
  if (survey.waterGaps[column] <= 1) return drift > 0 ? REEDS : AIR;
  if (survey.biomes[column] === MOUNTAINS) return drift > 44 ? AZALEA : roll < 30 ? TALL_GRASS : AIR;
  if (woods >= CLOSED_WOODS) return roll < 30 ? FERN : roll < 50 ? TALL_GRASS : drift > 70 ? AZALEA : AIR;
  if (drift > 44) return FLOWERS[((patch + 256) >> 5) % FLOWERS.length];
  if (drift < -36 && patch < 0) return PLUME_GRASS;
  return roll < 64 ? TALL_GRASS : AIR;
}

/** Rice is set out in a pattern with gaps, which looks planted and halves its triangles. */
function growRice(cells: Uint8Array, soil: number, field: number, x: number, z: number): void {
  if (field === FIELDS.ripe && ((x + z) & 1) === 0 && cells[soil + 256] === AIR)
    cells[soil + 256] = RIPE_RICE;
  if (field === FIELDS.planted && ((x | z) & 1) === 0 && cells[soil + 512] === AIR)
    cells[soil + 512] = RICE_SHOOTS;
}

/** It does not grow under a tree. */
function growBamboo(cells: Uint8Array, soil: number, canes: number): void {
  const top = soil + ((canes + CROWNS) << 8);
  for (let index = soil + 256; index <= top; index += 256) if (cells[index] !== AIR) return;
  for (let index = soil + 256; index <= top; index += 256)
    cells[index] = index > top - (CROWNS << 8) ? BAMBOO_CROWN : BAMBOO_CANE;
}

function hangVines(cells: Uint8Array, first: number, length: number): void {
  for (
    let index = first;
    length > 0 && cells[index] === AIR && cells[index - 256] === AIR;
    index -= 256, length--
  )
    cells[index] = VINES;
}
