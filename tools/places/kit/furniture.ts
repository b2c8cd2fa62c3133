/** Puts furniture round the walls of a room of any size, and keeps its doorways and stairs clear. */
import { addLoot, hangLantern, STOREY } from './parts';
import { ALONG_Z, FRONT, LEFT, type Plan, type Reach, UPPER } from './plan';

/** Stands on the origin's floor, with its back to a wall at z = −1. */
export type Fixture = (spot: Plan) => void;

export interface Furnishing {
  /** From the middle of the back wall outwards, to the right and the left by turns. */
  readonly back: readonly Fixture[];
  /** Each from the back corner forwards, for as long as there is room. */
  readonly left: readonly Fixture[];
  readonly right: readonly Fixture[];
  /** In the middle of a room that has space to walk round it. */
  readonly middle?: Fixture;
  readonly carpet?: string;
  readonly lantern?: string;
}

/** The furniture that looks the same from every side, and so has no `facing`. */
const FRONTLESS =
  /^(table|low_table|go_table|drum_stool|floor_cushion|display_stand|floor_lamp|water_jar|steamer|candle|thatch|carved_stone)$|_(vase|cloth|block|planks|slab|lantern|bricks)$/;

/** Things on top of one another, from the floor up. */
export function stack(...names: string[]): Fixture {
  return (spot) =>
    names.forEach((name, i) => spot.put([0, 1 + i, 0], name, FRONTLESS.test(name) ? {} : FRONT));
}

/** A container that is filled from a loot table, and what stands on it. The floor before it is kept clear. */
export function store(container: string, table: string, ...onTop: string[]): Fixture {
  return (spot) => {
    addLoot(spot, [0, 1, 0], table, container);
    spot.fillGaps([0, 1, 1], [0, 1, 1], 'air');
    stack(...onTop)(spot.above(1));
  };
}

/** For a side wall, along which it lies. It is home to someone of a trade, by default of any, or with null to nobody. */
export function bed(color: string, trade?: string | null): Fixture {
  return (spot) => {
    spot.put([0, 1, 0], `${color}_bed`, { ...LEFT, part: 'head' });
    spot.put([-1, 1, 0], `${color}_bed`, { ...LEFT, part: 'foot' });
    spot.fillGaps([-1, 1, 1], [-1, 1, 1], 'air');
    if (trade !== null) spot.mark([-1, 1, 1], 'home', trade);
  };
}

/** Hangs a scroll over a fixture, unless a window is there. */
export function under(scroll: string, fixture: Fixture): Fixture {
  return (spot) => {
    fixture(spot);
    if (!/lattice|window|screen/.test(spot.nameAt([0, 3, -1]) ?? 'window'))
      spot.fillGaps([0, 3, 0], [0, 3, 0], `${scroll}_scroll`, FRONT);
  };
}

/** Marks where someone works, in front of a fixture. */
export function workplace(fixture: Fixture): Fixture {
  return (spot) => {
    fixture(spot);
    spot.mark([0, 1, 1], 'work');
  };
}

export const foldingScreen: Fixture = (spot) => {
  spot.put([0, 1, 0], 'folding_screen', FRONT);
  spot.put([0, 2, 0], 'folding_screen', { ...FRONT, ...UPPER });
};

function lineSideWall(room: Plan, [x, z]: Reach, fixtures: readonly Fixture[]): void {
  let next = 0;
  for (let along = -z; along <= z && next < fixtures.length; along++)
    if (room.isEmpty([-x, 1, along])) fixtures[next++](room.at([-x, 0, along], 1));
}

/** A room that is open to its roof gets a tie beam for each lantern to hang from. */
function light(room: Plan, [x, z]: Reach, lantern: string): void {
  for (const along of x > 4 ? [-3, 3] : [0]) {
    room.fillGaps([along, STOREY, -z], [along, STOREY, z], 'sandalwood_timber', ALONG_Z);
    hangLantern(room, [along, STOREY - 1, 0], lantern);
  }
}

/** `reach` is that of the walls. */
export function furnish(room: Plan, reach: Reach, furnishing: Furnishing): void {
  const { back, left, right, middle, carpet, lantern = 'small_lantern' } = furnishing;
  const [x, z] = [reach[0] - 1, reach[1] - 1];
  lineSideWall(room, [x, z], left);
  lineSideWall(room.mirrored(), [x, z], right);
  back.slice(0, 2 * x - 1).forEach((fixture, i) => {
    const along = i & 1 ? (i + 1) / 2 : -i / 2;
    if (room.isEmpty([along, 1, -z])) fixture(room.at([along, 0, -z]));
  });
  if (middle && x > 2 && z > 1) middle(room);
  if (carpet) room.fillGaps([-1, 1, 1 - z], [1, 1, z - 1], `${carpet}_carpet`);
  light(room, [x, z], lantern);
}
