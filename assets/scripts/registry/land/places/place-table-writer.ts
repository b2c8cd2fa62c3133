/** Turns what packs say of places into `PlaceTables`. The game's own go through it too, when they are baked. */
import { describeState, findCell } from '../../blocks/block-states';
import { type Block, BLOCK_OF, BLOCKS } from '../../blocks/block-table';
import { errorIn } from '../../checks/pack-errors';
import type { BlockState } from '../../definitions/common';
import type { LootEntry, PackPlaces, PieceDefinition, PlaceRule } from '../../definitions/pack-places';
import { findItem, stackLimit } from '../../items';
import { MOST_PALETTE_ENTRIES } from '../land-tables';
import { sketchIndex } from '../symmetric-sketch';
import { type DrawnPiece, drawPiece, UNDRAWN } from './draw-piece';
import { packPiece } from './pack-piece';
import {
  lootChoices,
  type LootRow,
  type PieceTable,
  type PlaceTables,
  type RuleTable,
  swapped,
} from './place-tables';

const DEFAULT_WEIGHT = 10;

/** Whether a world's packs have something of that name. */
export type Defines = (name: string, what: 'block' | 'item' | 'creature') => boolean;

export class PlaceTableWriter {
  private readonly blocks: string[] = [];
  private readonly states: BlockState[] = [];
  private readonly pieces: PieceTable[] = [];
  private readonly rules: RuleTable[] = [];
  private readonly loot: [string, LootRow[]][] = [];
  private readonly stateKeys: string[] = [];

  constructor(private readonly defines: Defines) {}

  /** Plain data, which later calls of `add` would change. */
  get tables(): PlaceTables {
    const { blocks, states, pieces, rules, loot } = this;
    return { blocks, states, pieces, rules, loot };
  }

  /** Throws on what is wrong with a definition by itself. `findPlaceFault` checks how they fit together. */
  add({ pieces = [], places = [], loot = {} }: PackPlaces): void {
    for (const piece of pieces)
      this.pieces.push(naming(`piece "${piece.name}"`, () => this.pieceTable(piece)));
    for (const rule of places) this.rules.push(naming(`place "${rule.name}"`, () => this.ruleTable(rule)));
    for (const [name, entries] of Object.entries(loot))
      this.loot.push([name, naming(`loot "${name}"`, () => entries.map((entry) => this.lootRow(entry)))]);
  }

  private need(name: string, what: 'block' | 'item' | 'creature'): void {
    if (!this.defines(name, what)) throw new Error(`No pack defines the ${what} "${name}".`);
  }

  private pieceTable(piece: PieceDefinition): PieceTable {
    const { name, pools, size, weight = DEFAULT_WEIGHT, sink = 1, footing = 'terrace', swaps = [] } = piece;
    const drawn = drawPiece(piece);
    this.checkMarkers(piece, drawn);
    const used = commonestFirst(drawn.cells);
    if (used.length > MOST_PALETTE_ENTRIES)
      throw new Error(`It may use at most ${MOST_PALETTE_ENTRIES} kinds and states of block.`);
    const palette = used.map((cell) => this.paletteEntry(cell, swaps));
    const entryOf = new Map(used.map((cell, i) => [cell, i + 1]));
    const entries = Uint8Array.from(drawn.cells, (cell) => entryOf.get(cell) ?? 0);
    const cells = packPiece({ palette, entries }, size);
    return { name, pools, weight, size, sink, footing, swaps, markers: drawn.markers, cells };
  }

  private checkMarkers({ size }: PieceDefinition, { cells, markers }: DrawnPiece): void {
    const blockAt = (x: number, y: number, z: number): Block =>
      BLOCKS[Math.max(0, cells[sketchIndex(size, x, y, z)])];
    for (const [x, y, z, kind, value = ''] of markers) {
      if (kind === 'creature' || (kind === 'home' && value)) this.need(value, 'creature');
      if (kind === 'name' && !blockAt(x, y, z).writing)
        throw new Error(`The block at [${x}, ${y}, ${z}] is marked for a name, but cannot be written on.`);
      if (kind === 'loot' && !blockAt(x, y, z).slots)
        throw new Error(`The block at [${x}, ${y}, ${z}] is marked for loot, but has no slots.`);
    }
  }

  private paletteEntry(cell: number, swaps: PieceTable['swaps']): [block: number, state: number] {
    const { name } = BLOCKS[cell];
    const usual = describeState(BLOCK_OF[cell]);
    const state: BlockState = {};
    for (const [key, value] of Object.entries(describeState(cell)))
      if (value !== usual[key]) state[key] = value;
    this.need(name, 'block');
    for (const swap of swaps) {
      const other = swapped(name, swap);
      this.need(other, 'block');
      if (findCell(other, state) === null)
        throw new Error(
          `It cannot swap "${name}" for "${other}", which lacks the state ${JSON.stringify(state)}.`,
        );
    }
    const key = JSON.stringify(state);
    if (!this.blocks.includes(name)) this.blocks.push(name);
    if (!this.stateKeys.includes(key)) this.states[this.stateKeys.push(key) - 1] = state;
    return [this.blocks.indexOf(name), this.stateKeys.indexOf(key)];
  }

  private ruleTable(rule: PlaceRule): RuleTable {
    const { weight = DEFAULT_WEIGHT, blocks = {}, residents = [] } = rule;
    for (const kind of residents) this.need(kind, 'creature');
    for (const name of Object.values(blocks)) this.need(name, 'block');
    return { ...rule, weight, blocks, residents };
  }

  private lootRow([item, count = 1, chance = 1]: LootEntry): LootRow {
    const [least, most] = typeof count === 'number' ? [count, count] : count;
    for (const name of lootChoices(item)) {
      this.need(name, 'item');
      if (most > stackLimit(findItem(name) ?? 0)) throw new Error(`A slot cannot hold ${most} of "${name}".`);
    }
    return [item, least, most, chance];
  }
}

function naming<T>(subject: string, work: () => T): T {
  try {
    return work();
  } catch (error) {
    throw errorIn(`The ${subject} is wrong.`, error);
  }
}

/** The cells that are used. Those that begin the most runs come first, since early entries pack into one byte. */
function commonestFirst(cells: Int32Array): number[] {
  const runs = new Map<number, number>();
  cells.forEach((cell, i) => {
    if (cell !== UNDRAWN && cell !== cells[i - 1]) runs.set(cell, (runs.get(cell) ?? 0) + 1);
  });
  return Array.from(runs, ([cell, count], order) => ({ cell, count, order }))
    .sort((a, b) => b.count - a.count || a.order - b.order)
    .map(({ cell }) => cell);
}
