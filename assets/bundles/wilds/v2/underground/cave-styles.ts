/** What each kind of cave is lined with, and what grows in it. */
import {
  LAVA,
  type StandardBlock,
  standardBlock,
  WATER,
} from '../../../../scripts/registry/blocks/standard-blocks';

export interface Growth {
  readonly block: number;
  /** In how many of 1,024 columns it grows. */
  readonly share: number;
  /** The most blocks that it is long. */
  readonly longest: number;
}

/** A block that covers part of a floor, and what stands on it. */
export interface Cover {
  readonly block: number;
  readonly growths: readonly Growth[];
}

export interface CaveStyle {
  /** They are laid in patches, in this order, and those in the middle are the commonest. */
  readonly covers: readonly Cover[];
  /** Patches in the ceiling, likewise. */
  readonly ceilings: readonly number[];
  readonly hanging: readonly Growth[];
  /** In how many of 1,024 columns the ceiling shows an ore. */
  readonly ores: number;
  readonly pool: number;
  readonly afloat: readonly Growth[];
}

type GrowthRow = readonly [name: StandardBlock, share: number, longest?: number];

function growths(...rows: GrowthRow[]): Growth[] {
  return rows.map(([name, share, longest = 1]) => ({ block: standardBlock(name), share, longest }));
}

function cover(name: StandardBlock, ...rows: GrowthRow[]): Cover {
  return { block: standardBlock(name), growths: growths(...rows) };
}

function style(
  covers: Cover[],
  ceilings: StandardBlock[],
  hanging: Growth[],
  rest?: Partial<CaveStyle>,
): CaveStyle {
  return {
    covers,
    ceilings: ceilings.map(standardBlock),
    hanging,
    ores: 14,
    pool: WATER,
    afloat: [],
    ...rest,
  };
}

/** Places in `CAVE_STYLES`. Where two caves meet, the later style is used. */
export const DAMP_TUNNEL = 0;
export const DRY_TUNNEL = 1;
export const DARK_TUNNEL = 2;
export const DAYLIT = 3;
export const GALLERY = 4;
export const GROTTO = 5;
export const FUNGUS_CAVERN = 6;
export const KARST_HALL = 7;
export const GEODE = 8;
export const LAVA_CAVERN = 9;

const MOSS_BED = cover('moss', ['fern', 150], ['tall_grass', 110], ['azalea', 45], ['bellflower', 20]);

// prettier-ignore
export const CAVE_STYLES: readonly CaveStyle[] = [
  style(
    [cover('mud', ['glow_fungus', 25]), cover('moss', ['fern', 100], ['glow_fungus', 8]), cover('mossy_stone'), cover('gravel')],
    ['mossy_stone', 'mossy_stone', 'stone'],
    growths(['hanging_vines', 45, 2], ['glow_vine', 3, 2]),
  ),
  style(
    [cover('clay'), cover('limestone', ['stalagmite', 70]), cover('limestone', ['stalagmite', 30], ['crystal', 8]), cover('gravel')],
    ['stone', 'limestone', 'limestone'],
    growths(['stalactite', 70]),
  ),
  style(
    [cover('basalt', ['crystal', 25]), cover('gravel'), cover('cobblestone'), cover('dirt', ['glow_fungus', 12])],
    ['stone'],
    growths(['stalactite', 12]),
    { ores: 24 },
  ),
  style(
    [cover('gravel'), MOSS_BED, MOSS_BED, cover('mossy_stone')],
    ['mossy_stone'],
    growths(['hanging_vines', 110, 7]),
  ),
  style([cover('cobblestone'), cover('gravel'), cover('dirt')], ['stone'], [], { ores: 70 }),
  style(
    [cover('mossy_stone'), MOSS_BED, MOSS_BED, MOSS_BED],
    ['mossy_stone', 'mossy_stone', 'moss'],
    growths(['glow_vine', 26, 14], ['hanging_vines', 24, 6]),
    { afloat: growths(['lotus', 30], ['lotus_leaves', 50]) },
  ),
  style(
    [cover('mud', ['glow_fungus', 60]), cover('mud', ['glow_fungus', 15]), cover('moss', ['fern', 70], ['glow_fungus', 20])],
    ['stone', 'mossy_stone'],
    growths(['hanging_vines', 20, 5]),
  ),
  style(
    [cover('ochre_rock', ['crystal', 40]), cover('limestone', ['stalagmite', 70], ['crystal', 18]), cover('clay', ['stalagmite', 30])],
    ['limestone'],
    growths(['stalactite', 130], ['glow_vine', 9, 7]),
  ),
  style(
    [cover('pale_granite', ['crystal', 200]), cover('pale_granite', ['crystal', 60]), cover('basalt', ['crystal', 30])],
    ['amethyst', 'basalt', 'basalt', 'basalt', 'pale_granite'],
    [],
    { ores: 30 },
  ),
  style(
    [cover('ember_rock'), cover('basalt'), cover('red_rock'), cover('red_rock')],
    ['ember_rock', 'basalt', 'red_rock', 'red_rock', 'basalt'],
    [],
    { pool: LAVA, ores: 40 },
  ),
];
