/** Draws bridges, and the railings of bridges and of high paths. */
import { withProperty } from '../../../../scripts/registry/blocks/block-states';
import { joinedCell } from '../../../../scripts/registry/blocks/joins';
import { turnCell } from '../../../../scripts/registry/blocks/orientation';
import { AIR } from '../../../../scripts/registry/blocks/standard-blocks';
import { areaAround } from '../../../../scripts/worldgen/area';
import { opposite, rowIn } from '../headings';
import { type Bridge, columnKey, deckTop, type Rail } from '../plan/parts';
import type { Canvas } from './canvas';
import { HEADROOM } from './earthworks';

/** A longer bridge has several arches. */
const WIDEST_ARCH = 9;

/** The y of the lowest block of the arch in a row, or 0 for a pier, which goes down to the bed. */
function undersideOf(bridge: Bridge, row: number): number {
  const last = bridge.length - 1;
  if (row <= 0 || row >= last) return 0;
  const arches = Math.ceil(last / (WIDEST_ARCH + 1));
  let fromPier = last;
  for (let pier = 0; pier <= arches; pier++)
    fromPier = Math.min(fromPier, Math.abs(row - Math.round((pier * last) / arches)));
  if (fromPier === 0) return 0;
  // It rises steeply and then flattens, but never through the deck or its steps.
  const rise = Math.floor(Math.sqrt(5 * fromPier - 1));
  const deck = Math.min(deckTop(bridge, row - 1), deckTop(bridge, row), deckTop(bridge, row + 1));
  return Math.min(deck, bridge.water + 1 + rise);
}

export function drawBridge(canvas: Canvas, bridge: Bridge): void {
  const { area, heading } = bridge;
  const { bridge: body, bridgeSteps } = canvas.materials;
  const [forwards, backwards] = [turnCell(bridgeSteps, heading), turnCell(bridgeSteps, opposite(heading))];
  for (const column of canvas.columnsIn(area)) {
    const row = rowIn(area, heading, column.x, column.z);
    const across = rowIn(area, (heading + 1) & 3, column.x, column.z);
    const top = deckTop(bridge, row);
    const underside = undersideOf(bridge, row);
    canvas.clear(column, Math.min(top, column.surface) + 1, Math.max(top, column.surface) + HEADROOM);
    canvas.fill(column, underside || Math.min(column.ground, top), top, body);

    const [before, after] = [undersideOf(bridge, row - 1), undersideOf(bridge, row + 1)];
    const isHaunch = underside > column.surface && underside < top && Math.min(before, after) < underside;
    if (isHaunch)
      canvas.set(column, underside, withProperty(before < after ? forwards : backwards, 'half', 'upper'));

    // The outer columns are whole blocks, for the railing to stand on.
    if (across === 0 || across === 4) continue;
    if (top > deckTop(bridge, row - 1)) canvas.set(column, top, backwards);
    else if (top > deckTop(bridge, row + 1)) canvas.set(column, top, forwards);
  }
}

/** Its joins come from the plan, since its neighbours may be in another chunk. */
export function drawRail(canvas: Canvas, rail: Rail, rails: ReadonlyMap<number, Rail>): void {
  const { railing, light, wall } = canvas.materials;
  const { x, y, z, hasLight } = rail;
  const cellAt = (dx: number, dy: number, dz: number): number => {
    if (dy > 0) return hasLight ? light : AIR;
    const other = rails.get(columnKey(x + dx, z + dz));
    return !other || other.y < y ? AIR : other.y === y ? railing : wall;
  };
  for (const column of canvas.columnsIn(areaAround(x, z, 0))) {
    if (rail.needsWall) canvas.wall(column, Math.min(column.ground, y - 1), y - 1);
    // Where the ground is as high as the railing would be, there is nothing to fall from.
    if (rail.needsWall && column.surface >= y) return;
    canvas.clear(column, y + 1, y + 2);
    canvas.set(column, y, joinedCell(railing, { cellAt }));
    if (hasLight) canvas.set(column, y + 1, light);
  }
}
