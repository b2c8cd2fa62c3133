/** The crags beyond ring 0. Each shaft is a prism of its true width and height, however far apart the samples are. */
import { AIR } from '../../../scripts/registry/blocks/standard-blocks';
import type { FarShaft } from '../../../scripts/worldgen/far-land';
import { hash } from '../../../scripts/worldgen/seed';
import type { Paints } from '../../../scripts/render/horizon/paints';
import { cellSide, TILE_CORNERS, type TileOrder, tileSide } from '../../../scripts/render/horizon/tiles';
import {
  COLOR_BITS,
  LEVEL,
  packNormal,
  placeAt,
  QUARTERS,
  strataBits,
  type TileQuads,
} from '../../../scripts/render/horizon/vertex';
import type { Crowns } from './crowns';

/** The x of 48 directions, in 256ths. Counter-clockwise from above, a direction's z is the x of the one 12 further on. */
const TURN = 48;
const COSINES = new Int16Array(TURN).map((_, i) => Math.round(256 * Math.cos((2 * Math.PI * i) / TURN)));

/** The rings of a shaft, as 256ths of its radius, and how far each lies below its top, as 256ths of its dome. */
const DOMED = { radii: [256, 184, 88], drops: [256, 116, 24] };
const SMALL_DOME = { radii: [256, 128], drops: [232, 36] };
const FLAT = { radii: [256], drops: [128] };
/** A top that is rounded by less than this many blocks is drawn flat. */
const LEAST_DOME = 8;
/**
 * A dome is small if its height or its radius is at most this many times the tile's `step`, or the second in a distant
 * tile. The ring that it goes without would move its outline by about a pixel.
 */
const SMALL_STEPS = { near: 0.85, distant: 1.5 };
/** A shaft of more than this radius has two more sides, and trees on its shoulders. */
const WIDE = 12;
/** Blocks from the top of a shaft to that of its trees. */
const TREE_HEIGHT = 8;
const PAD_HEIGHT = 2;
const SLICE_SHAFTS = 8;

export class CragShafts {
  private shafts: readonly FarShaft[] = [];
  private ring = 0;
  private smallDome = 0;
  private west = 0;
  private north = 0;
  /** The places of the corners of two rings: the one below, and the one being made. */
  private lower = new Int32Array(9);
  private upper = new Int32Array(9);

  constructor(
    private readonly paints: Paints,
    private readonly quads: TileQuads,
    private readonly crowns: Crowns,
  ) {}

  begin({ ring, tx, tz, step, isDistant }: TileOrder, shafts: readonly FarShaft[]): void {
    this.shafts = shafts;
    this.ring = ring;
    this.smallDome = step * (isDistant ? SMALL_STEPS.distant : SMALL_STEPS.near);
    this.west = tx * tileSide(ring);
    this.north = tz * tileSide(ring);
  }

  /** Those whose middles are in the tile. */
  *addAll(): Generator<void, void> {
    const side = tileSide(this.ring);
    for (let i = 0; i < this.shafts.length; i++) {
      const shaft = this.shafts[i];
      if (isWithin(shaft.x - this.west, 0, side) && isWithin(shaft.z - this.north, 0, side)) this.add(shaft);
      if (i % SLICE_SHAFTS === SLICE_SHAFTS - 1) yield;
    }
  }

  /** Those that reach in over a piece of the tile's edge. Ring 0 draws only its own side of them. */
  addThoseAcross(from: number, to: number): void {
    const cell = cellSide(this.ring);
    const first = Math.min(from, to);
    const runsEast = Math.abs(to - from) === 1;
    const [edgeX, edgeZ] = [
      this.west + (first % TILE_CORNERS) * cell,
      this.north + ((first / TILE_CORNERS) | 0) * cell,
    ];
    const isFarSide = runsEast ? to > from : to < from;
    for (let i = 0; i < this.shafts.length; i++) {
      const shaft = this.shafts[i];
      const along = runsEast ? shaft.x - edgeX : shaft.z - edgeZ;
      const across = runsEast ? shaft.z - edgeZ : shaft.x - edgeX;
      if (isWithin(along, 0, cell) && isWithin(isFarSide ? across : -1 - across, 0, shaft.radius))
        this.add(shaft);
    }
  }

  private add(shaft: FarShaft): void {
    const { quads } = this;
    const { radius, dome } = shaft;
    const bits = hash(0, shaft.x, shaft.z);
    const sides = (this.ring > 1 ? 4 : 6) + (radius > WIDE ? 2 : 0);
    const { radii, drops } =
      dome < LEAST_DOME ? FLAT : Math.min(dome, radius) <= this.smallDome ? SMALL_DOME : DOMED;
    const look = this.paints.tops[shaft.surface] | strataBits(shaft.rock);
    const middle = placeAt((shaft.x - this.west) * QUARTERS, (shaft.z - this.north) * QUARTERS);
    // A polygon is wider than the circle that it stands for at its corners, and narrower between.
    const quarters = radius * QUARTERS + (((radius * 12) / (sides * sides - 6)) | 0) * 2;
    let bottom = shaft.bottom;
    for (let ring = 0; ring < radii.length; ring++) {
      const top = Math.max(bottom, shaft.top + 1 - ((dome * drops[ring]) >> 8));
      this.placeRing(middle, (quarters * radii[ring]) >> 8, sides, bits);
      const run = ring === 0 ? 0 : (radius * (radii[ring - 1] - radii[ring])) >> 8;
      this.addWalls(ring === 0 ? this.upper : this.lower, sides, bottom, top, run, look);
      if (ring === 1 && radius > WIDE)
        for (let i = 0; i < sides; i += 2) this.addTree(shaft, this.upper[i], top, bits >> i);
      bottom = top;
    }
    for (let i = 1; i < sides - 1; i += 2) {
      for (let corner = 0; corner < 4; corner++)
        quads.corner(
          this.upper[corner === 0 ? 0 : i + corner - 1],
          look | bottom,
          (look & COLOR_BITS) | LEVEL,
        );
    }
    this.addTree(shaft, middle + (bits & 15) - 8, bottom, bits >> 8);
  }

  private placeRing(middle: number, quarters: number, sides: number, bits: number): void {
    const places = this.lower;
    this.lower = this.upper;
    this.upper = places;
    for (let i = 0; i < sides; i++) {
      const way = (bits & 15) + (i * TURN) / sides;
      const reach = (quarters * (29 + ((bits >> (4 + 3 * i)) & 7))) >> 5;
      places[i] =
        middle + ((reach * COSINES[way % TURN]) >> 8) + (((reach * COSINES[(way + 12) % TURN]) >> 8) << 16);
    }
    places[sides] = places[0];
  }

  /** From a ring at `bottom` up to the last that was placed, which is `run` blocks further in. */
  private addWalls(
    feet: Int32Array,
    sides: number,
    bottom: number,
    top: number,
    run: number,
    look: number,
  ): void {
    const { quads, upper } = this;
    const rise = top - bottom;
    for (let i = 0; i < sides && rise + run > 0; i++) {
      const east = (feet[i] >> 16) - (feet[i + 1] >> 16);
      const south = (feet[i + 1] & 65535) - (feet[i] & 65535);
      const up = run * Math.max(Math.abs(east), Math.abs(south));
      const side = (look & COLOR_BITS) | packNormal(east * rise, up, south * rise);
      quads.corner(feet[i], look | bottom, side);
      quads.corner(feet[i + 1], look | bottom, side);
      quads.corner(upper[i + 1], look | top, side);
      quads.corner(upper[i], look | top, side);
    }
  }

  private addTree({ canopy, radius }: FarShaft, place: number, ground: number, bits: number): void {
    if (canopy === AIR) return;
    const top = ground + TREE_HEIGHT - (bits & 3);
    const half = 12 + ((bits >> 2) & 7);
    // A crag's tree is a flat pad against the sky. From ring 2 its trunk would be thinner than a pixel.
    if (this.ring > 1 || radius > WIDE)
      return this.crowns.add(place, ground, top - 1, half, canopy, bits >> 5);
    this.crowns.add(place, top - PAD_HEIGHT, top, half, canopy, bits >> 5);
    this.crowns.add(place, ground - 1, top - PAD_HEIGHT, 3, canopy, 3);
  }
}

function isWithin(value: number, first: number, end: number): boolean {
  return value >= first && value < end;
}
