/** Pieces, rules and loot as plain JSON, with every default filled in. The worker is sent these, and a world keeps them. */
import type { BlockState } from '../../definitions/common';
import type { PieceDefinition, PlaceRule } from '../../definitions/pack-places';

export type MarkerTable = readonly [x: number, y: number, z: number, kind: string, value?: string];

export interface PieceTable extends Required<Omit<PieceDefinition, 'draw'>> {
  readonly markers: readonly MarkerTable[];
  /** As `packPiece` writes them. */
  readonly cells: string;
}

export type RuleTable = Required<PlaceRule>;
export type LootRow = readonly [
  item: string | readonly string[],
  least: number,
  most: number,
  chance: number,
];

/** The items of which a row of loot gives one. */
export function lootChoices(item: LootRow[0]): readonly string[] {
  return typeof item === 'string' ? [item] : item;
}

export interface PlaceTables {
  /** The names and the states that the palettes of the pieces refer to. A state lacks the properties that are as by default. */
  readonly blocks: readonly string[];
  readonly states: readonly BlockState[];
  readonly pieces: readonly PieceTable[];
  readonly rules: readonly RuleTable[];
  readonly loot: readonly (readonly [name: string, rows: readonly LootRow[]])[];
}

/** As much of some tables as is needed to check others that are added to them. */
export interface PlaceOutline {
  readonly pieces: readonly Pick<PieceTable, 'name' | 'size' | 'pools'>[];
  readonly rules: readonly Pick<RuleTable, 'name' | 'kind' | 'layout' | 'spacing' | 'pools'>[];
  readonly loot: readonly (readonly [name: string, rows?: unknown])[];
}

/** A block that a swap may replace. A swap is plain JSON, so its inherited members must not be taken for entries. */
export function swapped(name: string, swap: PieceTable['swaps'][number]): string {
  return Object.prototype.hasOwnProperty.call(swap, name) ? swap[name] : name;
}

export const NO_PLACES: PlaceTables = { blocks: [], states: [], pieces: [], rules: [], loot: [] };
