/** Shapes the ground for a place. Each column is drawn from its own ground alone, so chunk borders never show. */
import { turnCell } from '../../../../scripts/registry/blocks/orientation';
import { type Area, widen } from '../../../../scripts/worldgen/area';
import { opposite, rowIn } from '../headings';
import { type Paving, pavingTop, type Placement } from '../plan/parts';
import { TILE } from '../plan/paths';
import type { Canvas, CanvasColumn } from './canvas';

/** Blocks that are cleared over a floor, and over the land that was there, which takes its plants away. */
export const HEADROOM = 4;
/** A path tunnels through ground that is more than this far above it. */
const DEEPEST_CUTTING = 8;

/**
 * Faces the ground round an area that is cut down to `level`, and dams any water that stands higher. Draw these before
 * anything else, since they reach into the areas beside them.
 */
export function drawRetainingWalls(canvas: Canvas, area: Area, level: number): void {
  const { west, north, east, south } = widen(area, 1);
  const sides = [
    { west, north, east, south: north },
    { west, north: south, east, south },
    { west, north: area.north, east: west, south: area.south },
    { west: east, north: area.north, east, south: area.south },
  ];
  for (let side = 0; side < sides.length; side++) {
    const columns = canvas.columnsIn(sides[side]);
    for (let i = 0; i < columns.length; i++) {
      const column = columns[i];
      const { ground, water } = column;
      // Dry ground keeps its top block, and whatever grows on that.
      if (water <= ground) canvas.wall(column, level + 1, Math.min(ground - 1, level + DEEPEST_CUTTING));
      else if (water > level) {
        canvas.wall(column, Math.min(ground, level) + 1, water);
        canvas.clear(column, water + 1, water + HEADROOM);
      }
    }
  }
}

/** Makes a column solid up to just under `top`, and open above it. */
function levelColumn(canvas: Canvas, column: CanvasColumn, top: number, openTo: number): void {
  // A cutting may have broken into a hollow, so there is always one block of wall under the top.
  canvas.wall(column, Math.min(column.ground, top - 1), top - 1);
  canvas.clear(column, top + 1, openTo);
}

/** Levels the ground under a piece, as its footing asks. */
export function drawFooting(
  canvas: Canvas,
  { piece, area, floor }: Placement,
  columns: readonly CanvasColumn[],
): void {
  for (let i = 0; i < columns.length; i++) {
    const column = columns[i];
    const { x, z, ground, surface } = column;
    const openTo = Math.max(surface, floor) + HEADROOM;
    if (piece.footing === 'posts' ? surface <= floor : ground === floor && surface === floor) {
      canvas.clear(column, floor + 1, openTo);
    } else {
      levelColumn(canvas, column, floor, openTo);
      const isEdge = x === area.west || x === area.east || z === area.north || z === area.south;
      if (isEdge && floor - ground > 1) canvas.wall(column, floor, floor);
      else canvas.set(column, floor, canvas.materials.ground);
    }
  }
}

export function drawPaving(canvas: Canvas, paving: Paving, columns: readonly CanvasColumn[]): void {
  const { area, rise, heading } = paving;
  const isPath = area.east - area.west < TILE;
  // Stairs face the way down.
  const steps = rise > 0 ? turnCell(canvas.materials.steps, opposite(heading)) : 0;
  for (let i = 0; i < columns.length; i++) {
    const column = columns[i];
    const { x, z, ground, surface } = column;
    const top = pavingTop(paving, x, z);
    const isTunnel = isPath && ground === surface && ground - top > DEEPEST_CUTTING;
    levelColumn(canvas, column, top, (isTunnel ? top : Math.max(surface, top)) + HEADROOM);
    if (rowIn(area, heading, x, z) < rise) canvas.set(column, top, steps);
    else canvas.pave(column, top);
  }
}
