/** The main hall, with two tiers of eaves and a row of paper windows between them. */
import { addBeams, addCourse, addRoof } from '../../scripts/registry/makers/sketch-makers';
import type { Drawing } from './drawing';
import { addColumn, FRONT, LEFT, RIGHT } from './fittings';

const GLAZE = 'yellow_glazed';

function addFrame(hall: Drawing): void {
  hall.symmetry = 'mirrored';
  hall.fill([0, 0, 0], [8, 0, 5], 'stone_bricks');
  hall.fill([0, 0, 0], [6, 0, 3], 'planks');
  hall.fill([0, 1, 4], [7, 3, 4], 'plaster');
  hall.fill([7, 1, 0], [7, 3, 3], 'plaster');
  hall.put([7, 2, 0], 'round_window', RIGHT);
  for (const y of [4, 5]) addBeams(hall, y, [7, 4], 'painted_beam');
  addCourse(hall, 5, [8, 5], `${GLAZE}_eave`);
  addCourse(hall, 6, [7, 4], `${GLAZE}_roof`);
  hall.put([8, 4, 5], 'palace_lantern');
  hall.fill([4, 5, 0], [4, 5, 3], 'painted_beam', { axis: 'z' });
  hall.put([4, 4, 2], 'palace_lantern');

  addBeams(hall, 6, [6, 3], 'lacquer');
  hall.fill([0, 7, 3], [5, 8, 3], 'paper_screen');
  hall.fill([6, 7, 0], [6, 8, 2], 'paper_screen');
  for (const x of [2, 6]) hall.fill([x, 7, 3], [x, 8, 3], 'red_column');
  for (const y of [9, 10]) addBeams(hall, y, [6, 3], 'painted_beam');
  addRoof(hall, 10, [6, 3], GLAZE);
  hall.put([7, 9, 4], 'palace_lantern');
  hall.fill([0, 9, 0], [0, 9, 2], 'painted_beam', { axis: 'z' });
  hall.fill([0, 5, 0], [0, 8, 0], 'chain');
  hall.put([0, 4, 0], 'palace_lantern');
  hall.symmetry = 'none';
}

function addFront(hall: Drawing): void {
  hall.fill([-7, 4, 5], [7, 4, 5], 'bracket', FRONT);
  hall.fill([-6, 9, 4], [6, 9, 4], 'bracket', FRONT);
  hall.fill([-6, 1, 4], [6, 1, 4], 'panel_screen');
  hall.fill([-6, 2, 4], [6, 3, 4], 'paper_screen');
  hall.fill([-1, 1, 4], [1, 3, 4], 'air');
  for (const x of [-2, 2]) addColumn(hall, x, 4, 1, 3);
  // The corners are square, since a round column leaves a gap beside a wall of cubes.
  for (const x of [-7, 7]) hall.stack([x, 1, 4], ['lacquer', 'lacquer', 'lacquer']);
  hall.put([-1, 3, 4], 'corner_brace', RIGHT);
  hall.put([1, 3, 4], 'corner_brace', LEFT);
  ['听', '荷', '堂'].forEach((letter, i) => hall.inscribe([i - 1, 4, 5], 'plaque', FRONT, letter));
  hall.fill([-1, 0, 6], [1, 0, 6], 'stone_brick_stairs', FRONT);
  for (const x of [-2, 2]) {
    hall.put([x, 0, 6], 'stone_lion', FRONT);
    hall.put([x * 2, 8, 4], 'palace_lantern');
    hall.put([x * 1.5, 3, 5], 'palace_lantern');
  }
}

/** The host's table stands against the back wall, and the guests' chairs face each other across the carpet. */
function furnish(hall: Drawing): void {
  hall.fill([-1, 1, -1], [1, 1, 3], 'red_carpet');
  hall.fill([-2, 1, -3], [2, 1, -3], 'table');
  hall.put([0, 2, -3], 'incense_burner', FRONT);
  ['plum_scroll', 'landscape_scroll', 'bamboo_scroll'].forEach((name, i) =>
    hall.put([i - 1, 3, -3], name, FRONT),
  );
  hall.stack([0, 1, -2], ['table', 'tea_set'], FRONT);
  for (const side of [-1, 1]) {
    const inwards = side < 0 ? RIGHT : LEFT;
    hall.put([side, 1, -2], 'armchair', FRONT);
    hall.put([side * 2, 2, -3], 'porcelain_vase');
    hall.put([side * 3, 1, -3], 'floor_lamp');
    for (const z of [-1, 1]) hall.put([side * 3, 1, z], 'armchair', inwards);
    hall.stock([side * 3, 1, 0], 'low_table', {}, [side < 0 ? 'peach' : 'bun']);
    for (const x of [4, 5]) {
      hall.put([side * x, 1, -3], 'folding_screen', FRONT);
      hall.put([side * x, 2, -3], 'folding_screen', { ...FRONT, half: 'upper' });
    }
    for (const z of [-3, 3]) hall.stack([side * 6, 1, z], ['display_stand', 'bonsai'], inwards);
    for (const z of [-1, 1]) {
      hall.put([side * 6, 1, z], 'drawers', inwards);
      hall.stock([side * 6, 2, z], 'curio_shelf', inwards, ['jade', 'celadon_vase', 'gold_ingot']);
    }
    hall.put([side * 6, 1, 0], 'desk', inwards);
    hall.stock([side * 6, 2, 0], 'celadon_vase', {}, ['peony']);
  }
}

export function drawHall(hall: Drawing): void {
  addFrame(hall);
  addFront(hall);
  furnish(hall);
}
