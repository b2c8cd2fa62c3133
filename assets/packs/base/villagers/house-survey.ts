/** Whether the room behind a door is fit to live in. However it is built, a survey reads a bounded number of cells. */

import type { Point3, WorldAccess } from '../../../scripts/registry/pack-api';

const NEEDS = ['door', 'walls', 'roof', 'space', 'bed', 'light'] as const;
export type Need = (typeof NEEDS)[number];

/** In cells. A room with more floor or air than this is taken for the outdoors. */
const LEAST_FLOOR = 6;
const MOST_FLOOR = 200;
const MOST_AIR = 1000;
/** In blocks: from the plaque to the door, from the door to the furthest wall, and from the floor to the roof. */
const DOOR_REACH = 2;
const ROOM_REACH = 20;
const HIGHEST_ROOF = 12;
const LEAST_LIGHT = 8;

const SIDE_X = [1, 0, -1, 0];
const SIDE_Z = [0, 1, 0, -1];

export class Room {
  readonly lacks: Need[];
  /** A bed, and the cell beside it where its owner stands. */
  bed: Point3 | null = null;
  bedside: Point3 | null = null;
  private readonly floor: Point3[] = [];
  private readonly floorKeys = new Set<number>();

  /** `entry` is the cell inside the door, and `doorstep` the one outside it, if there is a door. */
  constructor(
    private readonly world: WorldAccess,
    readonly entry: Point3,
    readonly doorstep: Point3 | null,
  ) {
    const isEnclosed = this.walkFloor();
    const isRoofed = (isEnclosed ? this.floor : [entry]).every((cell) => this.roofOver(cell) > 0);
    const has: Record<Need, boolean> = {
      door: doorstep !== null,
      walls: isEnclosed && (!isRoofed || !this.hasGap()),
      roof: isRoofed,
      space: this.floor.length >= LEAST_FLOOR,
      bed: this.floor.some((cell) => this.findBed(cell)),
      light: this.floor.some((cell) => this.isLit(cell)),
    };
    this.lacks = NEEDS.filter((need) => !has[need]);
  }

  /** Furniture may have been put where somebody used to stand, so the cell over it counts too. */
  holds({ x, y, z }: Point3): boolean {
    return this.isNear(x, y, z) && [y, y + 1].some((level) => this.floorKeys.has(this.keyOf(x, level, z)));
  }

  private isNear(x: number, y: number, z: number): boolean {
    const { entry } = this;
    return Math.max(Math.abs(x - entry.x), Math.abs(y - entry.y), Math.abs(z - entry.z)) <= ROOM_REACH;
  }

  private keyOf(x: number, y: number, z: number): number {
    return ((x & 63) << 12) | ((y & 63) << 6) | (z & 63);
  }

  private isSolid(x: number, y: number, z: number): boolean {
    return this.world.traitsAt(x, y, z)?.isSolid === true;
  }

  /** The y of the first solid cell over a head, or 0. */
  private roofOver({ x, y, z }: Point3): number {
    for (let up = y + 2; up <= y + HIGHEST_ROOF; up++) if (this.isSolid(x, up, z)) return up;
    return 0;
  }

  /** Lists the cells that can be walked to without opening a door. False if they lead outdoors. */
  private walkFloor(): boolean {
    const { world, floor, floorKeys, entry } = this;
    const tread = (x: number, y: number, z: number): boolean => {
      if (floorKeys.has(this.keyOf(x, y, z))) return true;
      if (!world.canStand(x, y, z)) return false;
      floorKeys.add(this.keyOf(x, y, z));
      return floor.push({ x, y, z }) > 0;
    };
    [0, 1, -1].some((rise) => tread(entry.x, entry.y + rise, entry.z));
    for (let i = 0; i < floor.length; i++) {
      const { x, y, z } = floor[i];
      if (floor.length > MOST_FLOOR || !this.isNear(x, y, z)) return false;
      // Where there is no roof yet, a way over the top of a wall is no fault of the wall's.
      if (y > floor[0].y && this.roofOver(floor[i]) === 0) continue;
      for (let side = 0; side < 4; side++) {
        const toX = x + SIDE_X[side];
        const toZ = z + SIDE_Z[side];
        if (tread(toX, y, toZ)) continue;
        if (!this.isSolid(toX, y + 1, toZ) && tread(toX, y - 1, toZ)) continue;
        if (!this.isSolid(x, y + 2, z)) tread(toX, y + 1, toZ);
      }
    }
    return true;
  }

  /** Whether an opening two blocks high leads out, as over a fence. A smaller one is a window. */
  private hasGap(): boolean {
    const stack = this.floor.slice();
    const seen = new Set<number>();
    let air = 0;
    const spread = (x: number, y: number, z: number): void => {
      const key = this.keyOf(x, y, z);
      if (seen.has(key) || this.floorKeys.has(key)) return;
      seen.add(key);
      if (!this.isSolid(x, y, z) && !this.isSolid(x, y + 1, z)) stack.push({ x, y, z });
    };
    for (let cell = stack.pop(); cell; cell = stack.pop()) {
      const { x, y, z } = cell;
      if (++air > MOST_AIR || !this.isNear(x, y, z)) return true;
      if (!this.isSolid(x, y, z)) spread(x, y - 1, z);
      for (let side = 0; side < 4; side++) spread(x + SIDE_X[side], y, z + SIDE_Z[side]);
      // Upwards is tried first, so that once outdoors it soon leaves the room's reach.
      spread(x, y + 1, z);
    }
    return false;
  }

  private findBed(cell: Point3): boolean {
    const { x, y, z } = cell;
    const side = SIDE_X.findIndex((east, i) => this.world.traitsAt(x + east, y, z + SIDE_Z[i])?.isBed);
    if (side < 0) return false;
    this.bed = { x: x + SIDE_X[side], y, z: z + SIDE_Z[side] };
    this.bedside = cell;
    return true;
  }

  /** By a lamp between the floor and the roof, or at head height beside it, as on a cupboard. */
  private isLit(cell: Point3): boolean {
    const { x, y, z } = cell;
    const isLamp = (atX: number, atY: number, atZ: number): boolean =>
      (this.world.traitsAt(atX, atY, atZ)?.light ?? 0) >= LEAST_LIGHT;
    for (let up = Math.max(y + 1, this.roofOver(cell)); up >= y - 1; up--) if (isLamp(x, up, z)) return true;
    return SIDE_X.some((east, side) => isLamp(x + east, y + 1, z + SIDE_Z[side]));
  }
}

/** The lower half of the nearest door. A gate will not do. */
function findDoor(world: WorldAccess, plaque: Point3): Point3 | null {
  let nearest: Point3 | null = null;
  let least = Infinity;
  for (let y = plaque.y - DOOR_REACH; y <= plaque.y; y++) {
    for (let z = plaque.z - DOOR_REACH; z <= plaque.z + DOOR_REACH; z++) {
      for (let x = plaque.x - DOOR_REACH; x <= plaque.x + DOOR_REACH; x++) {
        const distance = Math.abs(x - plaque.x) + Math.abs(z - plaque.z);
        if (distance >= least || !world.traitsAt(x, y, z)?.isDoor) continue;
        if (world.blockAt(x, y, z)?.state.half === 'lower') [nearest, least] = [{ x, y, z }, distance];
      }
    }
  }
  return nearest;
}

/** Surveys the side of the door that is more like a house. With no door, that is the room behind the plaque's wall. */
export function surveyHouse(world: WorldAccess, plaque: Point3): Room {
  const door = findDoor(world, plaque);
  const from = door ?? plaque;
  const facing = String(world.blockAt(from.x, from.y, from.z)?.state.facing);
  const [east, south] = facing.endsWith('x') ? [1, 0] : [0, 1];
  const along = (blocks: number, y = from.y): Point3 => ({
    x: from.x + east * blocks,
    y,
    z: from.z + south * blocks,
  });
  if (!door) return new Room(world, along(facing.startsWith('-') ? 2 : -2, from.y - 1), null);

  // A plaque usually hangs outside, so the other side is tried first.
  const inwards = (door.x - plaque.x) * east + (door.z - plaque.z) * south < 0 ? -1 : 1;
  const behind = new Room(world, along(inwards), along(-inwards));
  if (behind.lacks.length === 0) return behind;
  const before = new Room(world, along(-inwards), along(inwards));
  return before.lacks.length < behind.lacks.length ? before : behind;
}
