/** Generates the real chunks of a place, and looks in them for what a player would see as a fault. */
import { finish } from '../../../assets/scripts/core/finish';
import { DOWN, FACE_X, FACE_Y, FACE_Z, SIDES } from '../../../assets/scripts/core/faces';
import { propertyOf } from '../../../assets/scripts/registry/blocks/block-states';
import { BLOCKS } from '../../../assets/scripts/registry/blocks/block-table';
import {
  fluidIn,
  IS_FLOODABLE,
  IS_FLUID,
  IS_OPAQUE,
  IS_SOLID,
} from '../../../assets/scripts/registry/blocks/block-traits';
import { AIR, UNLOADED } from '../../../assets/scripts/registry/blocks/standard-blocks';
import { fluidFor } from '../../../assets/scripts/sim/blocks/fluids';
import { isSupported } from '../../../assets/scripts/sim/blocks/support';
import { ErrorGuard } from '../../../assets/scripts/sim/error-guard';
import type { Place as Cell } from '../../../assets/scripts/voxel/coordinates';
import { World } from '../../../assets/scripts/voxel/world';
import { type Area, isInAny, isWithin, widen } from '../../../assets/scripts/worldgen/area';
import { BlockLookup } from '../../../assets/bundles/wilds/places/drawing/block-lookup';
import {
  cellOfPiece,
  isInTheOpen,
  type Parts,
  pavingTop,
  type Placement,
  topOf,
} from '../../../assets/bundles/wilds/places/plan/parts';
import type { Site } from '../../../assets/bundles/wilds/places/site';
import type { TerrainGenerator } from '../../../assets/scripts/worldgen/terrain-generator';
import { isReached, type Reached, walkFrom } from './walker';

export const FAULTS = [
  'afloat',
  'buried',
  'cut',
  'exposed',
  'door',
  'path',
  'stranded',
  'water',
  'unsupported',
] as const;

export interface Fault extends Cell {
  readonly kind: (typeof FAULTS)[number];
  readonly what: string;
}

/** Blocks round a place's parts that are looked at. */
const MARGIN = 4;
/** A place from which fewer columns of untouched land can be walked to is stranded. */
const LEAST_OPEN_LAND = 8;

/** Blocks that a temple's steps must climb. */
const LEAST_STAIRWAY = 12;

const blocks = new BlockLookup({});

export class Inspection {
  readonly world = new World(256);
  readonly parts: Parts;
  doors = 0;
  private readonly areas: Area[];
  private faults: Fault[] = [];

  constructor(
    private readonly generator: TerrainGenerator,
    private readonly site: Site,
  ) {
    const { placements, pavings, bridges } = (this.parts = site.partsAtOnce());
    this.areas = [...placements, ...pavings, ...bridges].map(({ area }) => area);
    for (const { west, north, east, south } of this.areas.map((area) => widen(area, MARGIN)))
      for (let cz = north >> 4; cz <= south >> 4; cz++)
        for (let cx = west >> 4; cx <= east >> 4; cx++) this.load(cx, cz);
  }

  /** At most one of each kind for each piece or path. */
  findFaults(): Fault[] {
    const { world, site, parts } = this;
    const near = new Set(this.areas.flatMap((area) => columnsOf(widen(area, MARGIN)).map(String)));
    const isNear = (x: number, z: number): boolean => near.has(`${x},${z}`);
    const [strolled, scrambled] = [false, true].map((mayJump) =>
      walkFrom(world, site.place, mayJump, isNear),
    );
    this.faults = [];
    this.doors = 0;
    for (const placement of parts.placements) {
      if (isInTheOpen(placement)) this.inspectPiece(placement, scrambled);
      else this.inspectCover(placement);
    }
    for (const area of this.areas) {
      this.inspectSurroundings(widen(area, 1));
      if (!isWithin(widen(area, 1), site.place.area))
        this.report('cut', { ...site.place, x: area.west, z: area.north }, 'out of its area');
    }
    this.inspectPaths(strolled);
    const openLand = [...scrambled.keys()]
      .map((key) => key.split(',').map(Number))
      .filter(([x, z]) => !isInAny(this.areas, x, z));
    if (parts.pavings.length > 0 && openLand.length < LEAST_OPEN_LAND)
      this.report('stranded', site.place, site.rule.name);
    const levels = parts.pavings.map(({ level }) => level);
    if (site.rule.layout === 'summit' && Math.max(...levels) - Math.min(...levels) < LEAST_STAIRWAY)
      this.report('stranded', site.place, 'no steps up');
    return this.faults;
  }

  private load(cx: number, cz: number): void {
    if (this.world.chunkAt(cx, cz)) return;
    const chunk = this.world.createChunk(cx, cz);
    finish(this.generator.generate(chunk));
    this.world.add(chunk);
  }

  private report(kind: Fault['kind'], { x, y, z }: Cell, what: string): void {
    if (!this.faults.some((fault) => fault.kind === kind && fault.what === what))
      this.faults.push({ kind, x, y, z, what });
  }

  private inspectPiece(placement: Placement, reached: Reached): void {
    const { piece, floor } = placement;
    const [reachX, height, reachZ] = piece.size;
    const { entries, cells } = finish(blocks.modelOf(placement));
    for (let up = 0, index = 0; up < height; up++) {
      for (let along = -reachZ; along <= reachZ; along++) {
        for (let across = -reachX; across <= reachX; across++, index++) {
          const at = cellOfPiece(placement, across, up, along);
          const found = this.world.getCell(at.x, at.y, at.z);
          const drawn = cells[entries[index]];
          if (drawn === AIR) {
            const isOpen = piece.footing !== 'none' && at.y > floor;
            if (isOpen && IS_OPAQUE[found])
              this.report('buried', at, `${piece.name} in ${BLOCKS[found].name}`);
            continue;
          }
          if (found !== drawn) this.report('cut', at, `${piece.name} by ${BLOCKS[found].name}`);
          if (up === 0 && IS_SOLID[drawn] && !this.isGrounded(at)) this.report('afloat', at, piece.name);
          if (
            BLOCKS[drawn].support !== 'half' ||
            propertyOf(drawn, 'half') !== 'lower' ||
            propertyOf(drawn, 'open') === undefined
          )
            continue;
          this.doors++;
          if (!isReached(reached, at)) this.report('door', at, piece.name);
        }
      }
    }
  }

  /** A tomb's rooms are tried by `TombRaider`. Here they only have to stay under the ground. */
  private inspectCover(placement: Placement): void {
    const y = topOf(placement);
    const built = this.parts.placements.filter(isInTheOpen).map(({ area }) => area);
    for (const [x, z] of columnsOf(placement.area))
      if (this.generator.landscape.groundAt(x, z) < y && !isInAny(built, x, z))
        this.report('exposed', { x, y, z }, placement.piece.name);
  }

  /** Whether it is solid under a cell, all the way into the land. */
  private isGrounded({ x, y, z }: Cell): boolean {
    const lowest = Math.min(y - 1, this.generator.landscape.groundAt(x, z));
    for (let below = y - 1; below >= lowest; below--)
      if (!IS_SOLID[this.world.getCell(x, below, z)]) return false;
    return true;
  }

  /** Every paving can be walked onto without a jump. */
  private inspectPaths(reached: Reached): void {
    for (const paving of this.parts.pavings) {
      const tops = columnsOf(paving.area).map(([x, z]) => ({ x, y: pavingTop(paving, x, z) + 1, z }));
      if (!tops.some((top) => isReached(reached, top))) this.report('path', tops[0], this.site.rule.name);
    }
  }

  private inspectSurroundings(area: Area): void {
    const { world } = this;
    for (const [x, z] of columnsOf(area)) {
      const ground = this.generator.landscape.groundAt(x, z);
      for (let y = ground - 12, top = world.chunkAt(x >> 4, z >> 4)?.height ?? 0; y < top; y++) {
        const cell = world.getCell(x, y, z);
        if (BLOCKS[cell].support && !isSupported(world, x, y, z, cell))
          this.report('unsupported', { x, y, z }, BLOCKS[cell].name);
        if (IS_FLUID[fluidIn(cell)] && this.wouldFlow(x, y, z))
          this.report('water', { x, y, z }, this.site.rule.name);
      }
    }
  }

  /** Whether the rule of fluids would change a wet cell, or a dry one that it touches. */
  private wouldFlow(x: number, y: number, z: number): boolean {
    const { world } = this;
    const cell = world.getCell(x, y, z);
    if (IS_FLUID[cell] && fluidFor(world, x, y, z, GUARD) !== cell) return true;
    return [DOWN, ...SIDES].some((face) => {
      const [toX, toY, toZ] = [x + FACE_X[face], y + FACE_Y[face], z + FACE_Z[face]];
      const next = world.getCell(toX, toY, toZ);
      const isDry = next !== UNLOADED && IS_FLOODABLE[next] !== 0 && !IS_FLUID[fluidIn(next)];
      return isDry && fluidFor(world, toX, toY, toZ, GUARD) !== AIR;
    });
  }
}

const GUARD = new ErrorGuard((error) => {
  throw error;
});

function columnsOf({ west, north, east, south }: Area): [x: number, z: number][] {
  const columns: [number, number][] = [];
  for (let z = north; z <= south; z++) for (let x = west; x <= east; x++) columns.push([x, z]);
  return columns;
}
