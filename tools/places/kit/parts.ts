/** Doors, windows, stairs and posts. A part of a wall is drawn on a view in which that wall lies along z = 0. */
import { ALONG_X, FRONT, HANGING, type Plan, type Point, type Reach, RIGHT, UPPER, LEFT } from './plan';

/** From one floor to the next. */
export const STOREY = 4;

/** Also keeps the cells before and behind it clear. */
export function addDoor(wall: Plan, x: number, door: string): void {
  wall.put([x, 1, 0], door, FRONT);
  wall.put([x, 2, 0], door, { ...FRONT, ...UPPER });
  wall.fillGaps([x, 1, -1], [x, 2, 1], 'air');
}

export function addShutteredWindow(wall: Plan, x: number, y: number, wood: string): void {
  wall.put([x, y, 0], 'lattice');
  for (const side of [-1, 1]) wall.fillGaps([x + side, y, 1], [x + side, y, 1], `${wood}_shutter`, FRONT);
}

/** Carved panels below and paper above. */
export function addScreens(wall: Plan, from: number, to: number, top = 3): void {
  wall.fill([from, 1, 0], [to, 1, 0], 'panel_screen');
  wall.fill([from, 2, 0], [to, top, 0], 'paper_screen');
}

/** A round opening three blocks across, in a plaster wall at least four high. */
export function addMoonGate(wall: Plan): void {
  wall.fill([-1, 1, 0], [1, 3, 0], 'air');
  wall.both((half) => {
    half.put([1, 1, 0], 'moon_gate', LEFT);
    half.put([1, 3, 0], 'moon_gate', { ...LEFT, ...UPPER });
    half.put([2, 2, 0], 'moon_gate_side', LEFT);
  });
  wall.put([0, 4, 0], 'moon_gate_top');
}

/** An opening of three blocks' width, whose top corners are rounded with `stairs`. */
export function addArch(wall: Plan, height: number, stairs: string, depth = 1): void {
  wall.fill([-1, 1, 1 - depth], [1, height, 0], 'air');
  wall.both((half) => half.fill([1, height, 1 - depth], [1, height, 0], stairs, { ...LEFT, ...UPPER }));
}

/** A round column. It leaves a gap beside a cube, so it stands free or between screens. */
export function addColumn(plan: Plan, x: number, z: number, top: number, color = 'red'): void {
  plan.put([x, 1, z], `${color}_column_base`);
  plan.fill([x, 2, z], [x, top, z], `${color}_column`);
}

export function addCornerPosts(plan: Plan, [x, z]: Reach, bottom: number, top: number, name: string): void {
  plan.quarters((corner) => corner.fill([x, bottom, z], [x, top, z], name));
}

/** A ring of timbers, each lying along its side. */
export function addBeams(plan: Plan, reach: Reach, y: number, name: string): void {
  plan.ring(reach, y, y, name, ALONG_X);
}

export function hangLantern(plan: Plan, at: Point, name = 'red_lantern'): void {
  plan.put(at, name, name === 'palace_lantern' ? {} : HANGING);
}

/** Lays the next floor of a room of this reach, with a flight up to it along the back wall. */
export function addUpperFloor(plan: Plan, [x, z]: Reach, wood: string): void {
  plan.solid([x - 1, z - 1], STOREY, STOREY, `${wood}_planks`);
  const flight = plan.at([x - 2, 0, 1 - z]);
  flight.fill([1, 1, 0], [1, 2, 1], 'air');
  flight.put([0, 1, 1], 'air');
  flight.fill([1 - STOREY, STOREY, 0], [1, STOREY + 1, 0], 'air');
  flight.put([1, STOREY, 0], `${wood}_planks`);
  flight.fill([-STOREY, STOREY + 1, 0], [1 - STOREY, STOREY + 1, 1], 'air');
  for (let step = 0; step < STOREY; step++) {
    if (step > 0) flight.fill([-step, 1, 0], [-step, step, 0], `${wood}_planks`);
    flight.put([-step, step + 1, 0], `${wood}_stairs`, RIGHT);
  }
}

/** Climbs the front of a mast that stands on the origin, through any floors in its way. */
export function addLadder(plan: Plan, top: number, mast: string): void {
  plan.fill([0, 1, 0], [0, top, 0], mast);
  plan.fill([0, 1, 1], [0, top, 1], 'ladder', FRONT);
}

/** A solid platform with steps up its front. Returns a view whose floor is its top. */
export function addPlatform(plan: Plan, reach: Reach, height: number, cube: string, stairs: string): Plan {
  plan.solid(reach, 0, height, cube);
  for (let y = 1; y <= height; y++) {
    const z = reach[1] + 1 - y;
    plan.fill([-1, y, z], [1, height, z], 'air');
    plan.fill([-1, y, z], [1, y, z], stairs, FRONT);
  }
  // The lane needs a level cell to arrive at.
  plan.fill([-1, 0, reach[1] + 1], [1, 0, reach[1] + 1], cube);
  return plan.above(height);
}

/** It is a block and a half high everywhere, so that an automatic jump cannot carry a player over it. */
export function addBattlements(roof: Plan, reach: Reach, cube: string, family: string): void {
  roof.sides(reach, (side, half) => {
    for (let x = -half; x < half; x += 2) {
      side.put([x, 1, 0], cube);
      side.put([x, 2, 0], `${family}_slab`);
      side.put([x + 1, 1, 0], `${family}_wall`);
    }
  });
}

/** A plaque for the name of the place. */
export function addNameBoard(wall: Plan, y: number): void {
  wall.put([0, y, 1], 'plaque', FRONT);
  wall.mark([0, y, 1], 'name');
}

export function addLoot(plan: Plan, at: Point, table: string, container = 'chest'): void {
  plan.put(at, container, FRONT);
  plan.mark(at, 'loot', table);
}
