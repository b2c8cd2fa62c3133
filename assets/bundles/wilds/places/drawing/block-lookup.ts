import { cellNamed } from '../../../../scripts/registry/blocks/block-states';
import { turnCell } from '../../../../scripts/registry/blocks/orientation';
import type { BlockState } from '../../../../scripts/registry/definitions/common';
import { type BlockRole, DEFAULT_BLOCKS } from '../../../../scripts/registry/land/places/layout-needs';
import { unpackPiece } from '../../../../scripts/registry/land/places/piece-packing';
import { type RuleTable, swapped } from '../../../../scripts/registry/land/places/place-tables';
import { findLandCell, type LandCells } from '../../../../scripts/worldgen/features/land-cells';
import type { Piece } from '../catalogue';
import type { Placement } from '../plan/parts';

export type Materials = Readonly<Record<BlockRole, number>>;

export interface PieceModel {
  /** By `sketchIndex`: an index into `cells`, or 0 where nothing was drawn. */
  readonly entries: Uint8Array;
  readonly cells: Uint16Array;
}

interface Unpacked {
  /** Each entry's block and then its state. An array for each pair would take ten times the memory. */
  readonly palette: Int32Array;
  readonly entries: Uint8Array;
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
      const { palette, entries } = unpackPiece(piece.cells, piece.size);
      unpacked = { palette: new Int32Array(([] as number[]).concat(...palette)), entries, models: [] };
      this.pieces.set(piece, unpacked);
      yield;
    }
    const known = unpacked.models[look * 4 + turns];
    if (known) return known;
    const { blocks, states } = piece.source;
    const { palette } = unpacked;
    const cells = new Uint16Array(1 + palette.length / 2);
    for (let i = 1; i < cells.length; i++) {
      const block = blocks[palette[2 * i - 2]];
      const name = look === 0 ? block : swapped(block, piece.swaps[look - 1]);
      cells[i] = turnCell(this.cellOf(name, states[palette[2 * i - 1]]), turns);
      if (i % 16 === 0) yield;
    }
    return (unpacked.models[look * 4 + turns] = { entries: unpacked.entries, cells });
  }

  private cellOf(name: string, state: BlockState): number {
    return findLandCell(this.landCells, name, state) ?? cellNamed(name, state);
  }
}
