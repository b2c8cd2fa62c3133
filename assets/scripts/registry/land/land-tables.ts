/**
 * A pack's ores, plants and structures as plain JSON, with every default filled in and every block named. A world
 * stores these when it is made, so what they mean must never change. Add to them only with a new `version`.
 */
import type { BlockState } from '../definitions/common';
import type { OreDefinition, PlantDefinition, StructureDefinition } from '../definitions/pack-land';
import type { PlaceTables } from './places/place-tables';

/** The newest. Tables without `places` are written as version 1, which older games can open. */
export const LAND_VERSION = 2;

/** Limits for all of a world's packs together. They bound the work for a chunk, and what each save must write. */
const MOST_OF_A_KIND = 64;
const MOST_ORE_BLOCKS = 8192;
const MOST_PLANTS = 1024;
export const MOST_STRUCTURE_CELLS = 1 << 20;
const LONGEST_JSON = 128 * 1024;
const LONGEST_PLACES_JSON = 96 * 1024;
/** For one structure or piece. */
export const MOST_PALETTE_ENTRIES = 255;

/** Blocks round a structure in which the ground is levelled, and in which no tree stands, for its crown would reach it. */
export const STRUCTURE_APRON = 3;
export const STRUCTURE_MARGIN = 6;

export type OreTable = Required<Omit<OreDefinition, 'presets'>>;
export type PlantTable = Required<Omit<PlantDefinition, 'presets'>>;

export interface StructureTable extends Required<Omit<StructureDefinition, 'presets' | 'draw' | 'on'>> {
  /** Null for any dry land. */
  readonly on: readonly string[] | null;
  /** `states` has a block's state after each number of quarter turns, or one if turning does not change it. */
  readonly palette: readonly { readonly name: string; readonly states: readonly BlockState[] }[];
  /** Pairs of a count and an entry of the palette, counted from 1. Entry 0 is a cell that was not drawn. */
  readonly runs: readonly number[];
}

export interface LandTables {
  readonly version: number;
  readonly ores: readonly OreTable[];
  readonly plants: readonly PlantTable[];
  readonly structures: readonly StructureTable[];
  /** What packs add to the places of `wilds`. Only version 2 has it. */
  readonly places?: PlaceTables;
  /** The x and z of the world's first spawn, which is kept clear of them all. */
  readonly spawn?: readonly [number, number];
}

export function volumeOf({ size }: Pick<StructureTable, 'size'>): number {
  return (2 * size[0] + 1) * size[1] * (2 * size[2] + 1);
}

/** A structure and its margin must fit in its square, whichever way it is turned. */
export function leastSpacing({ size }: Pick<StructureTable, 'size'>): number {
  return 2 * (Math.max(size[0], size[2]) + STRUCTURE_MARGIN) + 1;
}

/** Says which of the limits for a whole world some tables pass, or gives null. */
export function findExcess({ ores, plants, structures, places }: LandTables): string | null {
  const total = <T>(list: readonly T[], measure: (item: T) => number): number =>
    list.reduce((sum, item) => sum + measure(item), 0);
  if (Math.max(ores.length, plants.length, structures.length) > MOST_OF_A_KIND)
    return `A world has at most ${MOST_OF_A_KIND} each of ores, plants and structures`;
  if (total(ores, ({ perChunk, size }) => perChunk * size) > MOST_ORE_BLOCKS)
    return `Over a world's ores, perChunk times size may add up to ${MOST_ORE_BLOCKS} at most`;
  if (total(plants, ({ perChunk, clump }) => perChunk * clump) > MOST_PLANTS)
    return `Over a world's plants, perChunk times clump may add up to ${MOST_PLANTS} at most`;
  if (total(structures, volumeOf) > MOST_STRUCTURE_CELLS)
    return `A world's structures have at most ${MOST_STRUCTURE_CELLS} cells together`;
  if (JSON.stringify([ores, plants, structures]).length > LONGEST_JSON)
    return `A world's structures are too detailed: with its ores and plants they take more than ${LONGEST_JSON >> 10} KB`;
  if (places && JSON.stringify(places).length > LONGEST_PLACES_JSON)
    return `The pieces, places and loot that packs add take more than ${LONGEST_PLACES_JSON >> 10} KB`;
  return null;
}
