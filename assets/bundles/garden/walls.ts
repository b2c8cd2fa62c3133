/** The walls and what is built into them: the gatehouse, the moon gate and the covered walk. */
import { addBeams, addRoof } from '../../scripts/registry/makers/sketch-makers';
import type { Drawing } from './drawing';
import { addColumn, BACK, FRONT, LEFT, RIGHT, UPPER } from './fittings';

export const WALLS = { west: -21, east: 21, north: -40, south: 20 };

/** The wall between the garden and the court. */
const COURT_WALL = -10;
const SCREEN_WALL = 15;

type Spot = readonly [x: number, z: number];

function addWall(grounds: Drawing, [x0, z0]: Spot, [x1, z1]: Spot, height: number): void {
  grounds.fill([x0, 0, z0], [x1, height - 1, z1], 'plaster');
  grounds.fill([x0, height, z0], [x1, height, z1], 'grey_glazed_coping');
}

/** The four corners of a round opening in a wall that runs along x. (x, y) is its lowest corner. */
function addRound(drawing: Drawing, [x, y, z]: readonly number[], span: number, name: string): void {
  const far = span - 1;
  drawing.fill([x, y, z], [x + far, y + far, z], 'air');
  drawing.put([x, y, z], name, RIGHT);
  drawing.put([x + far, y, z], name, LEFT);
  drawing.put([x, y + far, z], name, { ...RIGHT, ...UPPER });
  drawing.put([x + far, y + far, z], name, { ...LEFT, ...UPPER });
}

function addMoonGate(grounds: Drawing, x: number, z: number): void {
  addRound(grounds, [x - 1, 0, z], 3, 'moon_gate');
  grounds.put([x - 2, 1, z], 'moon_gate_side', RIGHT);
  grounds.put([x + 2, 1, z], 'moon_gate_side', LEFT);
  grounds.put([x, 3, z], 'moon_gate_top');
}

export function addWalls(grounds: Drawing): void {
  const { west, east, north, south } = WALLS;
  for (const x of [west, east]) addWall(grounds, [x, north], [x, south], 3);
  addWall(grounds, [west, north], [east, north], 3);
  addWall(grounds, [west, south], [-4, south], 3);
  addWall(grounds, [4, south], [east, south], 3);
  for (const x of [-16, -12, -8, 8, 12, 16]) grounds.put([x, 1, south], 'round_window', FRONT);

  addWall(grounds, [-7, COURT_WALL], [7, COURT_WALL], 4);
  addMoonGate(grounds, 0, COURT_WALL);
  for (const x of [-6, 5]) addRound(grounds, [x, 1, COURT_WALL], 2, 'moon_window');
  for (const x of [-3, 3]) grounds.put([x, 0, COURT_WALL + 1], 'stone_lantern');

  addWall(grounds, [-3, SCREEN_WALL], [3, SCREEN_WALL], 4);
  grounds.fill([-3, 0, SCREEN_WALL], [3, 0, SCREEN_WALL], 'carved_stone');
  for (const x of [-3, 3]) grounds.fill([x, 1, SCREEN_WALL], [x, 3, SCREEN_WALL], 'grey_bricks');
  grounds.inscribe([0, 2, SCREEN_WALL + 1], 'plaque', FRONT, '福');
  grounds.put([0, 2, SCREEN_WALL - 1], 'landscape_scroll', BACK);
}

export function drawGatehouse(house: Drawing): void {
  house.symmetry = 'mirrored';
  house.fill([0, -1, 0], [3, -1, 2], 'stone_bricks');
  house.fill([2, 0, 0], [3, 3, 0], 'grey_bricks');
  house.fill([0, 3, 0], [1, 4, 0], 'rosewood_timber', { axis: 'x' });
  house.put([2, 4, 0], 'grey_bricks');
  addColumn(house, 3, 1, 0, 3);
  addBeams(house, 4, [3, 1], 'painted_beam');
  addRoof(house, 4, [3, 1], 'grey_glazed');
  house.put([2, 3, 1], 'palace_lantern');
  house.symmetry = 'none';
  ['方', '寸', '园'].forEach((letter, i) => house.inscribe([i - 1, 3, 1], 'plaque', FRONT, letter));
  for (const x of [-2, 2]) house.put([x, 0, 2], 'stone_lion', FRONT);
}

/** It runs along x, and is open at its ends and in one bay of its front. */
export function drawCoveredWalk(walk: Drawing): void {
  walk.symmetry = 'mirrored';
  walk.fill([0, -1, 0], [10, -1, 2], 'grey_bricks');
  walk.fill([0, 3, 2], [9, 3, 2], 'hanging_fretwork');
  for (const x of [2, 6, 10]) addColumn(walk, x, 2, 0, 3);
  addBeams(walk, 4, [10, 2], 'rosewood_timber');
  addRoof(walk, 4, [10, 2], 'grey_glazed');
  for (const x of [2, 10]) walk.put([x, 3, 3], 'palace_lantern');
  walk.fill([6, 4, 0], [6, 4, 1], 'rosewood_timber', { axis: 'z' });
  walk.put([6, 3, 0], 'palace_lantern');
  walk.symmetry = 'none';
  for (const x of [-8, 0, 8]) walk.fill([x - 1, 0, 2], [x + 1, 0, 2], 'fretwork_railing');
  walk.fill([-5, 0, 2], [-3, 0, 2], 'fretwork_railing');
  for (const x of [-4, 4]) walk.fill([x - 1, 0, -2], [x + 1, 0, -2], 'bench', FRONT);
}
