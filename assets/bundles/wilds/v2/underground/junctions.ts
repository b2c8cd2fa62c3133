/**
 * The underground is a grid of regions, each with one junction. Tunnels run between the junctions of neighbouring
 * regions, and all else stays inside its own region, so a chunk needs the plan of only the region that it lies in.
 */
import { SEA_LEVEL } from '../../../../scripts/worldgen/v1/relief';
import { Dice } from '../../places/dice';
import { hash } from '../../../../scripts/worldgen/seed';
import type { Terrain } from '../../../../scripts/worldgen/v2/terrain';
import {
  DAMP_TUNNEL,
  DARK_TUNNEL,
  DRY_TUNNEL,
  FUNGUS_CAVERN,
  GEODE,
  GROTTO,
  KARST_HALL,
  LAVA_CAVERN,
} from './cave-styles';
import { POOL_TOP } from './hollows';

/** In blocks. It is a whole number of chunks. */
export const REGION_SIDE = 80;
/** The floor of the lowest tunnels, and of those that enter caverns. */
export const LOWEST_FLOOR = POOL_TOP + 2;
const HIGHEST_FLOOR = 26;
/** A mine has a second level above this. */
const HIGHEST_MINE_FLOOR = 18;

/** What a region has at its junction. A ramp, ravine or mine is left out where the surface does not suit it. */
export type Feature = 'cavern' | 'ramp' | 'ravine' | 'mine';

// prettier-ignore
const FEATURES: readonly Feature[] = [
  'cavern', 'cavern', 'cavern', 'cavern', 'ramp', 'ramp', 'ramp', 'ramp', 'ravine', 'ravine', 'mine', 'mine',
];
const CAVERN_STYLES = [GROTTO, GROTTO, FUNGUS_CAVERN, KARST_HALL, GEODE, LAVA_CAVERN];
const TUNNEL_STYLES = [DAMP_TUNNEL, DRY_TUNNEL, DARK_TUNNEL];

export interface Junction {
  /** Its region. */
  readonly rx: number;
  readonly rz: number;
  readonly x: number;
  readonly z: number;
  readonly floor: number;
  readonly ground: number;
  readonly feature: Feature;
  /** Tunnels are level within this many blocks of it. For a cavern it is the greatest radius. */
  readonly radius: number;
  /** The style of its cavern, if it has one, and of its half of each tunnel. */
  readonly cavernStyle: number;
  readonly tunnelStyle: number;
  /** At least one is true, which is enough to join every junction to every other. */
  readonly leadsEast: boolean;
  readonly leadsSouth: boolean;
}

export function regionOf(block: number): number {
  return Math.floor(block / REGION_SIDE);
}

export class Junctions {
  constructor(
    private readonly salt: number,
    private readonly terrain: Terrain,
  ) {}

  /** It costs less than `at`, since it does not look at the land. */
  featureAt(rx: number, rz: number): Feature {
    return new Dice(hash(this.salt, rx, rz)).oneOf(FEATURES);
  }

  at(rx: number, rz: number): Junction {
    const dice = new Dice(hash(this.salt, rx, rz));
    const feature = dice.oneOf(FEATURES);
    const cavernStyle = dice.oneOf(CAVERN_STYLES);
    const isCavern = feature === 'cavern';
    const radius = !isCavern ? 6 : cavernStyle === GEODE ? dice.between(16, 21) : dice.between(25, 32);
    const x = (rx + 0.5) * REGION_SIDE + dice.between(-6, 6);
    const z = (rz + 0.5) * REGION_SIDE + dice.between(-6, 6);
    const ground = this.terrain.groundAt(x, z);
    const highest = feature === 'mine' ? HIGHEST_MINE_FLOOR : HIGHEST_FLOOR;
    const floor = isCavern || ground <= SEA_LEVEL ? LOWEST_FLOOR : dice.between(LOWEST_FLOOR + 2, highest);
    const ways = dice.between(0, 4);
    const tunnelStyle = dice.oneOf(TUNNEL_STYLES);
    const [leadsEast, leadsSouth] = [ways !== 0, ways !== 1];
    return { rx, rz, x, z, floor, ground, feature, radius, cavernStyle, tunnelStyle, leadsEast, leadsSouth };
  }
}
