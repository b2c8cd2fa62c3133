import type { FarLand } from '../../worldgen/far-land';
import { FELLED, type Landmark, PIT, readLandmarks } from '../../worldgen/landmarks';
import type { Landscape } from '../../worldgen/landscape';
import { Paints } from './paints';
import { Terracer } from './terraces/terracer';
import { innerCornerAt, type Pit, type TileSurface } from './tile-surface';
import {
  cellSide,
  patchesPerSide,
  TILE_CELLS,
  TILE_CORNERS,
  type TileMesh,
  type TileOrder,
  tileSide,
} from './tiles';
import { TreeMesher } from './trees';
import { TileQuads } from './vertex';

/** The step from corner to corner along each side of a patch, counter-clockwise from the south side. */
const SIDE_STEPS = [1, -TILE_CORNERS, -1, TILE_CORNERS];

/** Beyond this ring a cell is too wide to stand for a pit. */
const LAST_RING_WITH_PITS = 1;

type ReliefMaker = (land: FarLand, paints: Paints, quads: TileQuads) => TileSurface;

let makeRelief: ReliefMaker | null = null;

/** Only `wilds` has cliffs, so their mesher comes in its bundle. */
export function provideRelief(maker: ReliefMaker): void {
  makeRelief = maker;
}

/** Makes the mesh of a horizon tile. What it makes is good until its next use. */
export class TileBuilder {
  private readonly quads = new TileQuads();
  private readonly trees = new TreeMesher(this.quads);
  /** Made for the first tile, since the first frames need none. */
  private surface: TileSurface | null = null;

  constructor(private readonly landscape: Landscape) {}

  *build(order: TileOrder): Generator<void, TileMesh> {
    const { quads } = this;
    const { ring } = order;
    const surface = (this.surface ??= this.createSurface());
    const west = order.tx * tileSide(ring);
    const north = order.tz * tileSide(ring);
    const landmarks = readLandmarks(order.landmarks);
    const pits = landmarks.filter(({ kind }) => kind === PIT && ring <= LAST_RING_WITH_PITS);
    const felled = landmarks.filter(({ kind }) => kind === FELLED);
    quads.begin(west, north);
    yield* surface.survey(
      order,
      pits.map((pit) => placePit(pit, west, north, ring)),
    );

    const across = patchesPerSide(ring);
    const cells = TILE_CELLS / across;
    const starts = [0];
    const firstCorner = (patch: number): number =>
      (((patch / across) | 0) * TILE_CORNERS + (patch % across)) * cells;
    for (let patch = 0; patch < across * across; patch++) {
      const first = firstCorner(patch);
      for (let i = 0; i < cells * cells; i++) {
        surface.addCell(first + ((i / cells) | 0) * TILE_CORNERS + (i % cells));
        if (((patch * cells * cells + i) & 7) === 7) yield;
      }
      if (ring === 0) this.addTrees(west, north, patch, felled);
      else if (surface.addFeatures) yield* surface.addFeatures();
      starts.push(quads.count);
    }
    for (let patch = 0; patch < across * across; patch++) {
      let corner = firstCorner(patch) + cells * TILE_CORNERS;
      for (const stride of SIDE_STEPS) {
        for (let i = 0; i < cells; i++) surface.addSkirt(corner, (corner += stride));
        starts.push(quads.count);
      }
      if ((patch & 7) === 7) yield;
    }
    // Ring 0's skirts are no higher than its surface. They also hide the sides of pits that are dug beside it.
    const { top, bottom } = quads.heightRange(ring === 0 ? starts[across * across] : quads.count);
    const heights = surface.skyline;
    return {
      words: quads.words,
      starts: new Int32Array(starts),
      heights,
      top,
      bottom: ring === 0 ? 0 : bottom,
    };
  }

  /** Terraces suit low hills. Land with cliffs would need too many of them. */
  private createSurface(): TileSurface {
    const { landscape, quads } = this;
    const paints = new Paints();
    if (!landscape.far) return new Terracer(landscape, paints, quads);
    if (!makeRelief) throw new Error('The horizon of "wilds" is in a bundle that has not been loaded.');
    return makeRelief(landscape.far, paints, quads);
  }

  /** `west` and `north` are the tile's corner. */
  private addTrees(west: number, north: number, patch: number, felled: readonly Landmark[]): void {
    const trees = this.landscape.treesIn(west + (patch & 3) * 16, north + (patch >> 2) * 16, 16);
    for (const tree of trees) {
      if (felled.some((mark) => mark.west === tree.x && mark.north === tree.z)) continue;
      this.trees.add(tree, tree.x - west, tree.z - north, trees.length);
    }
  }
}

function placePit(pit: Landmark, west: number, north: number, ring: number): Pit {
  const x = (pit.west + pit.east + 1) / 2 - west;
  const z = (pit.north + pit.south + 1) / 2 - north;
  return { corner: innerCornerAt(x, z, cellSide(ring)), floor: pit.bottom };
}
