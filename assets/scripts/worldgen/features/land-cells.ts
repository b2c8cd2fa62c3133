/** Land tables name their blocks. These are the cells that the names have in one run of the game. */
import type { Content } from '../../registry/content';
import type { BlockState } from '../../registry/definitions/common';
import type { LandTables } from '../../registry/land/land-tables';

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
  return cells;
}

export function landCell(cells: LandCells, name: string, state: BlockState = {}): number {
  const cell = cells[keyOf(name, state)] as number | undefined;
  if (cell === undefined) throw new Error(`The land needs the cell of "${name}"; findLandCells gives it.`);
  return cell;
}
