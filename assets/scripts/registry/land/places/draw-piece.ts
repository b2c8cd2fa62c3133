/** Runs a piece's `draw`, and settles the joins that it left open. */
import { propertyOf } from '../../blocks/block-states';
import { IS_PART } from '../../blocks/block-traits';
import { corneredCell, isCorner, isJoiner, joinedCell } from '../../blocks/joins';
import { AIR } from '../../blocks/standard-blocks';
import type { PieceDefinition, PieceSketch } from '../../definitions/pack-places';
import { JOINS } from '../../definitions/properties';
import type { Point, SketchSize } from '../../definitions/sketch';
import { volumeOf } from '../land-tables';
import { sketchIndex, SymmetricSketch } from '../symmetric-sketch';
import type { MarkerTable } from './place-tables';

export const UNDRAWN = -1;

export interface DrawnPiece {
  /** By `sketchIndex`: a cell, or `UNDRAWN`. */
  readonly cells: Int32Array;
  readonly markers: readonly MarkerTable[];
}

class MarkedSketch extends SymmetricSketch implements PieceSketch {
  readonly markers: MarkerTable[] = [];

  mark([x, y, z]: Point, kind: string, value?: string): void {
    // Adding 0 turns −0, which JSON cannot hold, into 0.
    const marker = [x + 0, y + 0, z + 0, kind] as const;
    this.markers.push(value === undefined ? marker : [marker[0], marker[1], marker[2], kind, value]);
  }
}

/** Throws on a cell outside its size, and on an unknown block or state. */
export function drawPiece(piece: PieceDefinition): DrawnPiece {
  const cells = new Int32Array(volumeOf(piece)).fill(UNDRAWN);
  const sketch = new MarkedSketch(piece.size, (index, cell) => (cells[index] = cell));
  piece.draw(sketch);
  settleJoins(cells, piece.size);
  markParts(sketch, cells, piece.size);
  return { cells, markers: sketch.markers };
}

function settleJoins(cells: Int32Array, size: SketchSize): void {
  const [reachX, height, reachZ] = size;
  const cellAt = (x: number, y: number, z: number): number =>
    Math.abs(x) > reachX || y >= height || Math.abs(z) > reachZ
      ? AIR
      : Math.max(AIR, cells[sketchIndex(size, x, y, z)]);
  for (let y = 0, index = 0; y < height; y++) {
    for (let z = -reachZ; z <= reachZ; z++) {
      for (let x = -reachX; x <= reachX; x++, index++) {
        const cell = cells[index];
        if (cell === UNDRAWN || !isJoiner(cell) || hasOwnShape(cell)) continue;
        const around = { cellAt: (dx: number, dy: number, dz: number) => cellAt(x + dx, y + dy, z + dz) };
        cells[index] = corneredCell(joinedCell(cell, around), around);
      }
    }
  }
}

/** The rules then find a chunk's circuits without searching its blocks. */
function markParts(sketch: PieceSketch, cells: Int32Array, [reachX, height, reachZ]: SketchSize): void {
  for (let y = 0, index = 0; y < height; y++)
    for (let z = -reachZ; z <= reachZ; z++)
      for (let x = -reachX; x <= reachX; x++, index++)
        if (cells[index] !== UNDRAWN && IS_PART[cells[index]]) sketch.mark([x, y, z], 'part');
}

function hasOwnShape(cell: number): boolean {
  return isCorner(cell) || JOINS.some(({ name }) => propertyOf(cell, name) === true);
}
