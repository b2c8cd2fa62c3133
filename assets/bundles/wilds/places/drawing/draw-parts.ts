/** Draws what lies in one chunk of a place's parts. */
import { AIR, WATER } from '../../../../scripts/registry/blocks/standard-blocks';
import { type Area, overlaps, widen } from '../../../../scripts/worldgen/area';
import { HEADING_X, HEADING_Z } from '../headings';
import { isFooted, type Parts, type Placement } from '../plan/parts';
import type { BlockLookup, PieceModel } from './block-lookup';
import { drawBridge, drawRail } from './bridges';
import type { Canvas, CanvasColumn } from './canvas';
import { drawFooting, drawPaving, drawRetainingWalls } from './earthworks';

const COLUMNS_IN_A_SLICE = 32;

/** The order matters: each stage may draw over those before it. */
export function* drawParts(canvas: Canvas, parts: Parts, blocks: BlockLookup): Generator<void, void> {
  // Retaining walls reach one block beyond an area.
  const near = widen(canvas.area, 1);
  const isNear = ({ area }: { readonly area: Area }): boolean => overlaps(area, near);
  const placements = parts.placements.filter(isNear);
  const pavings = parts.pavings.filter(isNear);
  const bridges = parts.bridges.filter(isNear);
  const footed = placements.filter(isFooted);

  for (const { area, floor } of footed) yield drawRetainingWalls(canvas, area, floor);
  for (const { area, level } of pavings) yield drawRetainingWalls(canvas, area, level);
  for (const { area, nearLevel, farLevel } of bridges)
    yield drawRetainingWalls(canvas, area, Math.min(nearLevel, farLevel));
  for (const each of footed)
    yield* inSlices(canvas, each.area, (columns) => drawFooting(canvas, each, columns));
  for (const each of pavings)
    yield* inSlices(canvas, each.area, (columns) => drawPaving(canvas, each, columns));
  for (const bridge of bridges) yield drawBridge(canvas, bridge);
  for (const each of placements) {
    if (!overlaps(each.area, canvas.area)) continue;
    const model = yield* blocks.modelOf(each);
    yield* inSlices(canvas, each.area, (columns) => drawPiece(canvas, each, model, columns));
  }
  const { west, north } = canvas.area;
  const rails = Array.from(parts.rails.values()).filter(
    ({ x, z }) => (x & -16) === west && (z & -16) === north,
  );
  for (let i = 0; i < rails.length; i++) {
    drawRail(canvas, rails[i], parts.rails);
    if (i % 8 === 7) yield;
  }
}

function* inSlices(
  canvas: Canvas,
  area: Area,
  draw: (columns: CanvasColumn[]) => void,
): Generator<void, void> {
  const columns = canvas.columnsIn(area);
  for (let i = 0; i < columns.length; i += COLUMNS_IN_A_SLICE)
    yield draw(columns.slice(i, i + COLUMNS_IN_A_SLICE));
}

function drawPiece(
  canvas: Canvas,
  placement: Placement,
  { entries, cells }: PieceModel,
  columns: readonly CanvasColumn[],
): void {
  const { piece, turns, floor } = placement;
  const [reachX, , reachZ] = piece.size;
  const width = 2 * reachX + 1;
  const layer = width * (2 * reachZ + 1);
  const bottom = floor + 1 - piece.sink;
  const [frontX, frontZ] = [HEADING_X[turns], HEADING_Z[turns]];
  // Air that is drawn at or under this y is water, where the land has water.
  const highestFlood = piece.footing === 'none' ? 255 : piece.footing === 'posts' ? floor : 0;
  for (let i = 0; i < columns.length; i++) {
    const column = columns[i];
    const east = column.x - placement.x;
    const south = column.z - placement.z;
    const first = east * frontZ - south * frontX + reachX + width * (east * frontX + south * frontZ + reachZ);
    const flooded = Math.min(column.water, highestFlood);
    for (let from = first, y = bottom; from < entries.length; from += layer, y++) {
      if (entries[from] === 0) continue;
      const cell = cells[entries[from]];
      canvas.set(column, y, cell === AIR && y <= flooded ? WATER : cell);
    }
    const lowest = cells[entries[first]];
    if (piece.footing === 'posts' && lowest !== AIR)
      canvas.fill(column, column.ground + 1, bottom - 1, lowest);
  }
}
