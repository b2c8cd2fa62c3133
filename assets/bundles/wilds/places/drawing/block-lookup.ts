import { cellNamed } from '../../../../scripts/registry/blocks/block-states';
import { turnCell } from '../../../../scripts/registry/blocks/orientation';
import { AIR } from '../../../../scripts/registry/blocks/standard-blocks';
import type { BlockState } from '../../../../scripts/registry/definitions/common';
import { type BlockRole, DEFAULT_BLOCKS } from '../../../../scripts/registry/land/places/layout-needs';
import { type PieceCells, unpackPiece } from '../../../../scripts/registry/land/places/piece-packing';
import { type RuleTable, swapped } from '../../../../scripts/registry/land/places/place-tables';
import { findLandCell, type LandCells } from '../../../../scripts/worldgen/features/land-cells';
import type { Piece } from '../catalogue';
import type { Placement } from '../plan/parts';

export type Materials = Readonly<Record<BlockRole, number>>;

export interface PieceModel {
  /** By `sketchIndex`: an index into `cells`, or 0 where nothing was drawn. */
  readonly entries: Uint8Array;
  readonly cells: readonly number[];
}

interface Unpacked extends PieceCells {
  /** By look and turns. */
  readonly models: (PieceModel | undefined)[];
}

/** Unpacks pieces and finds the cells of named blocks, each when it is first drawn. */
export class BlockLookup {
  private readonly pieces = new Map<Piece, Unpacked>();
  private readonly materials = new Map<RuleTable, Materials>();

  /** `landCells` has the blocks that packs' tables name, placeholders included. The rest are the game's own. */
  constructor(private readonly landCells: LandCells) {}

  materialsOf(rule: RuleTable): Materials {
    const known = this.materials.get(rule);
    if (known) return known;
    const names = { ...DEFAULT_BLOCKS, ...rule.blocks };
    const cells = {} as Record<BlockRole, number>;
    for (const role of Object.keys(DEFAULT_BLOCKS) as BlockRole[]) cells[role] = this.cellOf(names[role], {});
    this.materials.set(rule, cells);
    return cells;
  }

  /** It pauses while it makes a model for the first time. */
  *modelOf({ piece, look, turns }: Placement): Generator<void, PieceModel> {
    let unpacked = this.pieces.get(piece);
    if (!unpacked) {
      this.pieces.set(piece, (unpacked = { ...unpackPiece(piece.cells, piece.size), models: [] }));
      yield;
    }
    const known = unpacked.models[look * 4 + turns];
    if (known) return known;
    const { blocks, states } = piece.source;
    const cells = [AIR];
    for (const [block, state] of unpacked.palette) {
      const name = look === 0 ? blocks[block] : swapped(blocks[block], piece.swaps[look - 1]);
      if (cells.push(turnCell(this.cellOf(name, states[state]), turns)) % 16 === 0) yield;
    }
    return (unpacked.models[look * 4 + turns] = { entries: unpacked.entries, cells });
  }

  private cellOf(name: string, state: BlockState): number {
    return findLandCell(this.landCells, name, state) ?? cellNamed(name, state);
  }
}
