/** Land tables name their blocks. These are the cells that the names have in one run of the game. */
import type { Content } from '../../registry/content';
import type { BlockState } from '../../registry/definitions/common';
import type { LandTables } from '../../registry/land/land-tables';
import { unpackPiece } from '../../registry/land/places/piece-packing';
import { type PlaceTables, swapped } from '../../registry/land/places/place-tables';

/** It is plain data, so the worker is sent the same ids, placeholders included. */
export type LandCells = Readonly<Record<string, number>>;

const keyOf = (name: string, state: BlockState): string => name + JSON.stringify(state);

/** A block that `names` lacks becomes a placeholder, so the land has the same shape with and without its pack. */
export function findLandCells(land: LandTables | undefined, names: Pick<Content, 'storedCell'>): LandCells {
  const cells: Record<string, number> = {};
  const add = (name: string, state: BlockState = {}): void => {
    cells[keyOf(name, state)] = names.storedCell(name, state);
  };
  if (!land) return cells;
  for (const { block, replaces } of land.ores) for (const name of replaces.concat(block)) add(name);
  for (const { block, on } of land.plants) for (const name of on.concat(block)) add(name);
  for (const { palette } of land.structures)
    for (const { name, states } of palette) for (const state of states) add(name, state);
  if (land.places) addPlaceCells(land.places, add);
  return cells;
}

function addPlaceCells(
  { blocks, states, pieces, rules }: PlaceTables,
  add: (name: string, state?: BlockState) => void,
): void {
  for (const rule of rules) for (const name of Object.values(rule.blocks)) add(name);
  for (const { cells, size, swaps } of pieces) {
    for (const [block, state] of unpackPiece(cells, size).palette) {
      add(blocks[block], states[state]);
      for (const swap of swaps) add(swapped(blocks[block], swap), states[state]);
    }
  }
}

export function findLandCell(cells: LandCells, name: string, state: BlockState): number | undefined {
  return cells[keyOf(name, state)];
}

export function landCell(cells: LandCells, name: string, state: BlockState = {}): number {
  const cell = findLandCell(cells, name, state);
  if (cell === undefined) throw new Error(`The land needs the cell of "${name}"; findLandCells gives it.`);
  return cell;
}
