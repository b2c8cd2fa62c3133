import { AIR } from '../../../registry/blocks/standard-blocks';
import type { Landscape } from '../../../worldgen/landscape';
import { SAND, STONE } from '../../../worldgen/v1/ground';
import { SEA_LEVEL } from '../../../worldgen/v1/relief';
import type { Paints } from '../paints';
import { CANOPY_HEIGHT, type Pit } from '../tile-surface';
import { cellSide, TILE_CORNERS, type TileOrder, tileSide } from '../tiles';

const CORNERS = TILE_CORNERS * TILE_CORNERS;

/** The land at the 9×9 corners of a tile's cells, row by row. Paints are from `paint`. */
export class TileCorners {
  /** The heights that are cut into terraces. They include forests, except on ring 0, which has single trees. */
  readonly heights = new Uint8Array(CORNERS);
  /** The heights that cast shadows. They always include forests, and are never below the sea. */
  readonly skyline = new Uint8Array(CORNERS);
  readonly treads = new Int32Array(CORNERS);
  readonly slopes = new Int32Array(CORNERS);
  readonly cliffs = new Int32Array(CORNERS);
  /** The paint of the sea bed. */
  readonly beds = new Int32Array(CORNERS);

  constructor(
    private readonly landscape: Landscape,
    private readonly paints: Paints,
  ) {}

  surveyRow({ ring, tx, tz }: TileOrder, row: number): void {
    const { landscape, paints } = this;
    const z = tz * tileSide(ring) + row * cellSide(ring);
    for (let column = 0, i = row * TILE_CORNERS; column < TILE_CORNERS; column++, i++) {
      const x = tx * tileSide(ring) + column * cellSide(ring);
      const ground = landscape.groundAt(x, z);
      const canopy = landscape.canopyAt(x, z, ground);
      const showsCanopy = canopy !== AIR && ring > 0;
      const block = showsCanopy ? canopy : ground < SEA_LEVEL ? SAND : landscape.surfaceAt(x, z, ground);
      this.skyline[i] = Math.max(SEA_LEVEL, canopy === AIR ? ground : ground + CANOPY_HEIGHT);
      this.heights[i] = showsCanopy ? ground + CANOPY_HEIGHT : ground;
      this.treads[i] = (canopy === AIR || showsCanopy ? paints.tops : paints.forestFloors)[block];
      this.slopes[i] = paints.slopes[block];
      this.cliffs[i] = (showsCanopy ? paints.slopes : paints.cliffs)[block];
      this.beds[i] = paints.water(SEA_LEVEL - ground);
    }
  }

  /** Whatever is under sea level would be drawn as sea, so a pit stops there. */
  sink({ corner, floor }: Pit): void {
    if (this.heights[corner] < SEA_LEVEL) return;
    this.heights[corner] = Math.min(this.heights[corner], Math.max(SEA_LEVEL, floor));
    this.treads[corner] = this.slopes[corner] = this.cliffs[corner] = this.paints.tops[STONE];
  }
}
