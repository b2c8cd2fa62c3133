/** Samples the land for one tile of the map. */
import type { MapLand } from '../../../scripts/client/bundles/map-exports';
import { EXPLORED_CELL_SHIFT } from '../../../scripts/protocol/exploration';
import { AIR } from '../../../scripts/registry/blocks/standard-blocks';
import { groundColor, woodColor, waterColor } from './palette';

/** A tile is this many samples across. At level n they lie 2ⁿ blocks apart, and each makes 2×2 pixels. */
export const TILE_SAMPLES = 32;
/** Slopes and the pixels at a tile's edge need one more sample before it and two after. */
export const SURVEY_SIDE = TILE_SAMPLES + 3;

const CELL = 1 << EXPLORED_CELL_SHIFT;
/** Samples between two pauses. */
const SLICE = 8;

export interface TileAddress {
  readonly level: number;
  /** Its north-west corner, in blocks. */
  readonly west: number;
  readonly north: number;
}

export function tileSide(level: number): number {
  return TILE_SAMPLES << level;
}

/** Each array has a row of `SURVEY_SIDE` for each z. The tile's corner is at (1, 1). */
export class TileSurvey {
  /** How much of the paint shows, from 0 on unexplored land to 255. */
  readonly cover = new Uint8Array(SURVEY_SIDE * SURVEY_SIDE);
  /** The y of the ground, or of the water over it. It is 0 where nothing was sampled. */
  readonly heights = new Uint8Array(SURVEY_SIDE * SURVEY_SIDE);
  readonly colors = new Int32Array(SURVEY_SIDE * SURVEY_SIDE);
  readonly isWet = new Uint8Array(SURVEY_SIDE * SURVEY_SIDE);
  readonly isWooded = new Uint8Array(SURVEY_SIDE * SURVEY_SIDE);
}

/** Which cells round a tile are explored. Between their middles it blends, so the edge of the paint is not square. */
class ExploredCells {
  readonly hasAny: boolean;
  private readonly firstX: number;
  private readonly firstZ: number;
  private readonly side: number;
  private readonly cells: Uint8Array;

  constructor(land: MapLand, { level, west, north }: TileAddress) {
    const margin = CELL + (1 << level);
    this.firstX = (west - margin) >> EXPLORED_CELL_SHIFT;
    this.firstZ = (north - margin) >> EXPLORED_CELL_SHIFT;
    const side = (this.side = ((tileSide(level) + 3 * margin) >> EXPLORED_CELL_SHIFT) + 2);
    this.cells = new Uint8Array(side * side).map((_, i) =>
      Number(land.isExplored(this.firstX + (i % side), this.firstZ + Math.floor(i / side))),
    );
    this.hasAny = this.cells.includes(1);
  }

  /** From 0 to 1. */
  shareAt(x: number, z: number): number {
    const { cells, side } = this;
    const across = ((x - CELL / 2) & (CELL - 1)) / CELL;
    const down = ((z - CELL / 2) & (CELL - 1)) / CELL;
    const column = ((x - CELL / 2) >> EXPLORED_CELL_SHIFT) - this.firstX;
    const at = (((z - CELL / 2) >> EXPLORED_CELL_SHIFT) - this.firstZ) * side + column;
    const upper = cells[at] + (cells[at + 1] - cells[at]) * across;
    const lower = cells[at + side] + (cells[at + side + 1] - cells[at + side]) * across;
    return upper + (lower - upper) * down;
  }
}

/** The paint ends in a ragged wash, as if it had run into the paper. */
function coverOf(share: number, x: number, z: number): number {
  if (share === 1) return 255;
  const ripple =
    Math.sin(x * 0.043 + 2 * Math.sin(z * 0.031)) + Math.sin(z * 0.057 + 2 * Math.sin(x * 0.071));
  return Math.max(0, Math.min(255, (share - 0.17 + ripple * 0.08) * 560));
}

/** Null if none of the tile has been explored. */
export function* surveyTile(land: MapLand, tile: TileAddress): Generator<void, TileSurvey | null> {
  const explored = new ExploredCells(land, tile);
  if (!explored.hasAny) return null;
  const { landscape } = land;
  const survey = new TileSurvey();
  for (let row = 0, at = 0, sampled = 0; row < SURVEY_SIDE; row++) {
    const z = tile.north + ((row - 1) << tile.level);
    for (let column = 0; column < SURVEY_SIDE; column++, at++) {
      const x = tile.west + ((column - 1) << tile.level);
      const share = explored.shareAt(x, z);
      if (share === 0) continue;
      if (++sampled % SLICE === 0) yield;
      const ground = landscape.groundAt(x, z);
      const water = landscape.waterAt(x, z, ground);
      survey.cover[at] = coverOf(share, x, z);
      survey.heights[at] = Math.max(ground, water);
      if (water > ground) {
        survey.isWet[at] = 1;
        survey.colors[at] = waterColor(water - ground);
        continue;
      }
      const color = groundColor(landscape.surfaceAt(x, z, ground), ground);
      const leaves = landscape.canopyAt(x, z, ground);
      survey.isWooded[at] = leaves === AIR ? 0 : 1;
      survey.colors[at] = leaves === AIR ? color : woodColor(color, leaves);
    }
  }
  return survey;
}
