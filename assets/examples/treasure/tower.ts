/** The level: a pagoda that is full of rock, open at the front like an ant farm. The player digs from top to bottom. */
import { Vec3 } from 'cc';
import type { VoxelWorld } from '../../scripts/components/world/VoxelWorld';

/** The points for each block that may be dug. The pagoda itself may not. */
export const POINTS: Readonly<Record<string, number | undefined>> = {
  sandstone: 0,
  stone: 0,
  copper_ore: 10,
  gold_ore: 25,
  jade_ore: 50,
};

const STOREYS = 8;
/** In blocks. A storey is a floor of tiles with a gap in it, and the rock on top of that. */
const STOREY = 6;
const VAULT = 4;
const TOP = VAULT + STOREYS * STOREY;
/** The rock reaches this far to each side of the middle. */
const HALF = 4;
/** A tower that stands no higher than this has room for its roof under the top of the world. */
const HIGHEST_GROUND = 66;

export class Tower {
  /** Where the player starts, and where the chest stands. */
  readonly start: Vec3;
  readonly vault: Vec3;
  /** The bottoms of the niches that `build` leaves for hourglasses. */
  readonly niches: Vec3[] = [];

  /** The cell in the middle of the ground floor. Every other place in this file is counted from it. */
  private readonly base: Vec3;

  constructor(
    private readonly world: VoxelWorld,
    ground: Vec3,
  ) {
    this.base = new Vec3(
      Math.floor(ground.x),
      Math.min(Math.floor(ground.y), HIGHEST_GROUND),
      Math.floor(ground.z),
    );
    this.start = this.feetAt(0, TOP);
    this.vault = this.feetAt(0, 0);
  }

  /** `random` gives numbers from 0 up to 1. */
  async build(random: () => number): Promise<void> {
    const { world } = this;
    // A fill is spread over frames, which suits a large box. Single blocks are set at once.
    await world.fill(this.cell(-12, 0, -3), this.cell(12, TOP + 8, 28), 'air');
    await world.fill(this.cell(-12, -6, -3), this.cell(12, -1, 28), 'grass');
    await world.fill(this.cell(-HALF, 0, -1), this.cell(HALF, TOP + 2, -1), 'pine_planks');
    this.row(-HALF - 2, HALF + 2, -1, 'stone_bricks', [-1, 0, 1, 2]);
    for (let y = 0; y < TOP + 3; y++)
      for (const x of [-HALF - 1, HALF + 1]) this.row(x, x, y, 'lacquer', [-1, 0]);
    this.buildEaves(TOP + 3);
    for (let step = 1; step <= 3; step++)
      this.row(2 * step - HALF - 3, HALF + 3 - 2 * step, TOP + 3 + step, 'roof_tiles', [-1, 0]);
    this.row(0, 0, TOP + 7, 'gold_block');
    for (let storey = 0; storey < STOREYS; storey++) this.buildStorey(storey, random);
  }

  /** Takes away the lava at and above a place, so that a revived player is not burnt again at once. */
  drainDownTo(y: number): void {
    const from = new Vec3(this.base.x - HALF, y - 1, this.base.z);
    for (const lava of this.world.blocksIn(from, this.cell(HALF, TOP, 4), 'lava'))
      this.world.setBlock(lava, 'air');
  }

  /** Storey 0 is the lowest, which has the best ore. */
  private buildStorey(storey: number, random: () => number): void {
    const floor = VAULT + storey * STOREY;
    const depth = 1 - storey / STOREYS;
    const rock = storey % 2 === 0 ? 'stone' : 'sandstone';
    const pick = (count: number): number => Math.floor(random() * count);
    this.buildEaves(floor);
    for (let y = floor + 1; y < floor + STOREY; y++) {
      for (let x = -HALF; x <= HALF; x++) {
        const ore =
          random() < depth * 0.4 ? 'jade_ore' : random() < 0.3 + depth * 0.4 ? 'gold_ore' : 'copper_ore';
        this.row(x, x, y, random() < 0.17 ? ore : rock);
      }
    }
    // The gaps are on alternate sides, so the way down is a zigzag.
    const side = storey % 2 === 0 ? 1 : -1;
    const gap = side * (2 + pick(2));
    this.row(gap - 1, gap + 1, floor, rock);
    if (storey % 2 === 1) {
      // An hourglass is by a wall, so it is a detour.
      const x = random() < 0.5 ? -HALF : HALF;
      for (const y of [floor + 1, floor + 2]) this.row(x, x, y, 'air');
      this.niches.push(this.feetAt(x, floor + 1));
    }
    if (storey < STOREYS - 1) {
      // Lava waits behind glass, with jade under it as bait.
      const x = Math.min(0, side) + side * pick(2);
      this.row(x, x + 1, floor + 4, 'glass', [1]);
      this.row(x, x + 1, floor + 4, 'lava');
      this.row(x, x + 1, floor + 3, 'jade_ore');
    }
  }

  private buildEaves(y: number): void {
    this.row(-HALF - 3, HALF + 3, y, 'roof_tiles', [-1, 0]);
    for (const x of [-HALF - 3, HALF + 3]) this.row(x, x, y - 1, 'lantern');
  }

  /** The player digs at a depth of 0, and 1 is nearer to the camera. */
  private row(left: number, right: number, y: number, name: string, depths = [0]): void {
    for (const z of depths) for (let x = left; x <= right; x++) this.world.setBlock(this.cell(x, y, z), name);
  }

  private cell(x: number, y: number, z: number): Vec3 {
    return new Vec3(x, y, z).add(this.base);
  }

  private feetAt(x: number, y: number): Vec3 {
    return this.cell(x + 0.5, y, 0.5);
  }
}
