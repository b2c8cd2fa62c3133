/** Timber-framed houses in Minecraft's format, as ornate as those that builders trade. */
import alea from 'alea';
import { Schematic } from './schematic';

const WOODS = ['oak', 'spruce', 'birch', 'dark_oak', 'acacia', 'jungle', 'cherry', 'mangrove'];
const STONES = ['cobblestone', 'stone_brick', 'andesite', 'granite', 'brick', 'sandstone', 'deepslate_tile'];
const INFILLS = ['white_terracotta', 'white_wool', 'calcite', 'smooth_sandstone', 'light_gray_concrete'];
const COLORS = ['red', 'blue', 'green', 'yellow', 'light_blue', 'orange'];
const STOREY = 5;
/** Cells between the walls and the edge of the plot. */
const YARD = 3;

const OPPOSITE = { north: 'south', south: 'north', west: 'east', east: 'west' } as const;
type Side = keyof typeof OPPOSITE;

/** A cell of a ring: the side that it is on, and how far along that side. */
type Visit = (x: number, z: number, side: Side, along: number) => void;

/** The state of a fence, wall or pane that runs along a side. */
function runningAlong(side: Side, joined = 'true'): string {
  return side === 'north' || side === 'south'
    ? `east=${joined},west=${joined}`
    : `north=${joined},south=${joined}`;
}

class House {
  readonly schematic: Schematic;
  private readonly random: () => number;
  private readonly width: number;
  private readonly depth: number;
  private readonly storeys: number;
  private readonly wood: string;
  private readonly stone: string;

  constructor(seed: number) {
    this.random = alea(`house ${seed}`);
    this.width = this.pick([19, 19, 23, 27]);
    this.depth = this.pick([19, 19, 23]);
    this.storeys = this.pick([2, 3, 3]);
    this.wood = this.pick(WOODS);
    this.stone = this.pick(STONES);
    this.schematic = new Schematic([this.width, this.storeys * STOREY + this.depth, this.depth]);
    this.addYard();
    for (let storey = 0; storey < this.storeys; storey++) {
      this.addWalls(storey * STOREY);
      this.addTrim(storey * STOREY);
      this.addFurniture(storey * STOREY + 1);
    }
    this.addRoof(this.storeys * STOREY);
    ['lower', 'upper'].forEach((half, i) =>
      this.schematic.put([YARD + 2, 1 + i, YARD], `${this.wood}_door[facing=south,half=${half}]`),
    );
  }

  private pick<T>(choices: readonly T[]): T {
    return choices[Math.floor(this.random() * choices.length)];
  }

  /** Visits the cells that lie `inset` from the edge of the plot. */
  private ring(inset: number, visit: Visit): void {
    const [east, south] = [this.width - 1 - inset, this.depth - 1 - inset];
    for (let z = inset; z <= south; z++) {
      visit(inset, z, 'west', z - YARD);
      visit(east, z, 'east', z - YARD);
    }
    for (let x = inset; x <= east; x++) {
      visit(x, inset, 'north', x - YARD);
      visit(x, south, 'south', x - YARD);
    }
  }

  private addYard(): void {
    this.ring(0, (x, z, side, along) => {
      this.schematic.put([x, 0, z], `${this.stone}_wall[${runningAlong(side, 'low')},up=${along % 4 === 0}]`);
      if (along % 4 === 0) this.schematic.put([x, 1, z], 'lantern[hanging=false]');
    });
    this.ring(1, (x, z) => {
      if (this.random() < 0.6)
        this.schematic.put([x, 0, z], this.pick(['oak_leaves', 'oak_leaves', 'poppy']));
    });
  }

  private addWalls(floor: number): void {
    const { schematic, wood } = this;
    const infill = floor === 0 ? 'stone_bricks' : this.pick(INFILLS);
    const pane = this.pick(['glass_pane', 'glass_pane', `${this.pick(COLORS)}_stained_glass_pane`]);
    schematic.fill(
      [YARD, floor, YARD],
      [this.width - 1 - YARD, floor, this.depth - 1 - YARD],
      `${wood}_planks`,
    );
    this.ring(YARD, (x, z, side, along) => {
      schematic.fill([x, floor + 1, z], [x, floor + 4, z], along % 4 === 0 ? `${wood}_log[axis=y]` : infill);
      if (along % 4 === 2)
        schematic.fill([x, floor + 2, z], [x, floor + 3, z], `${pane}[${runningAlong(side)}]`);
    });
  }

  /** Sills, shutters, a skirt of roof and, upstairs, a balcony. */
  private addTrim(floor: number): void {
    const { schematic, wood, stone } = this;
    this.ring(YARD - 1, (x, z, side, along) => {
      const stairs = (material: string, half: string): string =>
        `${material}_stairs[facing=${OPPOSITE[side]},half=${half}]`;
      schematic.put([x, floor, z], floor === 0 ? stairs(stone, 'bottom') : stairs(wood, 'top'));
      schematic.put([x, floor + 4, z], stairs(wood, along % 2 === 0 ? 'top' : 'bottom'));
      if (along % 4 === 2) schematic.put([x, floor + 1, z], stairs(stone, 'top'));
      if (along % 2 !== 0) schematic.put([x, floor + 2, z], `${wood}_trapdoor[facing=${side},open=true]`);
      if (along % 8 === 0) schematic.put([x, floor + 3, z], 'lantern[hanging=true]');
    });
    if (floor === 0) return;
    this.ring(YARD - 2, (x, z, side) => {
      schematic.put([x, floor, z], `${wood}_slab[type=top]`);
      schematic.put([x, floor + 1, z], `${wood}_fence[${runningAlong(side)}]`);
    });
  }

  private addFurniture(y: number): void {
    const { schematic, wood } = this;
    const color = this.pick(COLORS);
    this.ring(YARD + 1, (x, z, side) => {
      const facing = `facing=${OPPOSITE[side]}`;
      const pieces = [
        `chest[${facing}]`,
        `${wood}_stairs[${facing}]`,
        'bookshelf',
        'barrel',
        'flower_pot',
        'air',
      ];
      schematic.put([x, y, z], this.pick(pieces));
    });
    const [x, z] = [this.width >> 1, this.depth >> 1];
    schematic.fill([x - 2, y, z - 1], [x + 2, y, z + 1], `${color}_carpet`);
    schematic.put([x, y, z], `${wood}_fence`);
    schematic.put([x, y + 1, z], `${wood}_pressure_plate`);
    schematic.put([x, y + 3, z], 'lantern[hanging=true]');
    schematic.put([x + 3, y, z], `${color}_bed[facing=north,part=foot]`);
    schematic.put([x + 3, y, z - 1], `${color}_bed[facing=north,part=head]`);
  }

  /** A hipped roof of stairs, lined with more that are upside down. */
  private addRoof(bottom: number): void {
    const material = this.pick([this.pick(WOODS), this.pick(STONES)]);
    for (let inset = 1; inset <= Math.min(this.width, this.depth) >> 1; inset++) {
      const y = bottom + inset - 1;
      this.ring(inset, (x, z, side) => {
        this.schematic.put([x, y, z], `${material}_stairs[facing=${OPPOSITE[side]},half=bottom]`);
        if (inset > 1 && inset < 4)
          this.schematic.put([x, y - 1, z], `${this.wood}_stairs[facing=${side},half=top]`);
      });
    }
  }
}

/** The bytes of a `.schem` file. The same seed gives the same house. */
export function makeHouseFile(seed: number): Uint8Array {
  return new House(seed).schematic.toFile();
}
