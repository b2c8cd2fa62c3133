/** The two wings of the house. Each has two rooms behind a veranda, from x = ±1 to ±5 and z = −3 to 1. */
import type { Drawing } from './drawing';
import { addColumn, BACK, FRONT, LEFT, RIGHT, UPPER } from './fittings';

/** The height of a stepped gable, by distance from its middle. */
const GABLE_TOPS = [7, 7, 6, 6, 5, 5];

function addRoofAndGables(wing: Drawing): void {
  wing.symmetry = 'mirrored';
  wing.fill([0, 0, 0], [6, 0, 4], 'grey_bricks');
  wing.fill([0, 4, 4], [5, 4, 4], 'rosewood_timber', { axis: 'x' });
  wing.fill([0, 4, 5], [5, 4, 5], 'grey_glazed_eave', FRONT);
  for (let z = 4; z > 0; z--) {
    const y = z > 2 ? 5 : 6;
    wing.fill([0, y, z], [5, y, z], 'grey_glazed_low_roof', z & 1 ? { ...FRONT, ...UPPER } : FRONT);
  }
  wing.fill([0, 7, 0], [5, 7, 0], 'grey_glazed_ridge');
  GABLE_TOPS.forEach((top, z) => {
    wing.fill([6, z < 5 ? 1 : 4, z], [6, top, z], 'plaster');
    wing.put([6, top + 1, z], 'grey_glazed_coping');
  });
  wing.put([6, 6, 0], 'round_window', RIGHT);
  wing.symmetry = 'none';
}

/** The names are for the left room and the right. */
function addWing(wing: Drawing, names: readonly string[]): void {
  addRoofAndGables(wing);
  wing.fill([-5, 0, -3], [5, 0, 1], 'birch_planks');
  wing.fill([-5, 1, -4], [5, 3, -4], 'plaster');
  wing.fill([0, 1, -3], [0, 4, 2], 'plaster');
  wing.fill([-5, 1, 2], [5, 1, 2], 'panel_screen');
  wing.fill([-5, 2, 2], [5, 3, 2], 'paper_screen');
  wing.fill([-5, 4, 2], [5, 5, 2], 'rosewood_timber', { axis: 'x' });
  wing.fill([-5, 3, 4], [5, 3, 4], 'hanging_fretwork');
  wing.fill([-5, 0, 5], [5, 0, 5], 'grey_brick_slab');
  addColumn(wing, 0, 2, 1, 3);
  wing.fill([-1, 1, 4], [1, 1, 4], 'fretwork_railing');
  wing.put([0, 3, 3], 'small_lantern', { hanging: true });
  wing.put([0, 4, 3], 'rosewood_timber', { axis: 'z' });
  [-1, 1].forEach((side, room) => {
    for (const x of [1, 5]) addColumn(wing, side * x, 4, 1, 3);
    wing.put([side * 3, 3, 4], 'air');
    wing.stack([side * 3, 1, 2], ['air', 'air', 'rosewood_timber']);
    wing.inscribe([side * 3, 3, 3], 'plaque', FRONT, names[room]);
    wing.fill([side * 3, 5, -2], [side * 3, 5, 1], 'rosewood_beam', { axis: 'z' });
    wing.put([side * 3, 4, -1], 'palace_lantern');
    wing.put([side * 5, 3, 5], 'palace_lantern');
    for (const half of [0, 1]) {
      const state = half ? UPPER : {};
      wing.put([side * 6, 2 + half, -1], 'moon_window', { ...FRONT, ...state });
      wing.put([side * 6, 2 + half, 0], 'moon_window', { ...BACK, ...state });
    }
  });
}

function bedroom(wing: Drawing): void {
  for (const x of [-4, -3]) {
    wing.put([x, 1, -3], 'red_bed', { ...FRONT, part: 'head' });
    wing.put([x, 1, -2], 'red_bed', { ...FRONT, part: 'foot' });
  }
  wing.put([-4, 3, -3], 'plum_scroll', FRONT);
  wing.stack([-5, 1, -3], ['drawers', 'candle'], FRONT);
  wing.put([-2, 1, -3], 'floor_lamp');
  wing.stock([-1, 1, -3], 'cabinet', FRONT, ['silk', 'red_cloth', 'coin']);
  wing.put([-1, 2, -3], 'cabinet', FRONT);
  wing.fill([-4, 1, -1], [-3, 1, 0], 'teal_carpet');
  wing.stack([-1, 1, -1], ['desk', 'bronze_mirror'], LEFT);
  wing.put([-2, 1, -1], 'drum_stool');
  wing.put([-1, 1, 0], 'folding_screen', LEFT);
  wing.put([-1, 2, 0], 'folding_screen', { ...LEFT, ...UPPER });
  wing.put([-5, 1, 0], 'display_stand');
  wing.stock([-5, 2, 0], 'celadon_vase', {}, ['peony']);
}

function teaRoom(wing: Drawing): void {
  wing.fill([2, 1, -2], [4, 1, 0], 'green_carpet');
  wing.stack([3, 1, -2], ['table', 'tea_set'], FRONT);
  wing.put([2, 1, -2], 'armchair', RIGHT);
  wing.put([4, 1, -2], 'armchair', LEFT);
  for (const x of [2, 4]) wing.put([x, 3, -3], x === 2 ? 'bamboo_scroll' : 'landscape_scroll', FRONT);
  wing.stack([1, 1, -3], ['display_stand', 'bonsai'], FRONT);
  wing.stack([5, 1, -3], ['cupboard', 'porcelain_vase'], FRONT);
  wing.stack([1, 1, 0], ['desk', 'zither'], RIGHT);
  wing.put([2, 1, 0], 'floor_cushion');
  wing.put([5, 1, 0], 'go_table');
  for (const z of [-1, 1]) wing.put([5, 1, z], 'floor_cushion');
}

function study(wing: Drawing): void {
  for (const x of [1, 5]) wing.stack([x, 1, -3], ['drawers', 'bookcase', 'bookcase'], FRONT);
  wing.stack([1, 1, -1], ['bookcase', 'bookcase'], RIGHT);
  wing.put([1, 1, 0], 'drawers', RIGHT);
  wing.stock([1, 2, 0], 'curio_shelf', RIGHT, ['porcelain_vase', 'jade', 'feather']);
  wing.put([3, 3, -3], 'landscape_scroll', FRONT);
  wing.put([3, 1, -3], 'armchair', FRONT);
  wing.put([2, 1, -3], 'floor_lamp');
  wing.stack([3, 1, -2], ['desk', 'writing_set'], BACK);
  wing.stack([4, 1, -2], ['desk', 'incense_burner'], BACK);
  wing.fill([2, 1, -1], [4, 1, 0], 'blue_carpet');
  wing.stack([5, 1, 0], ['display_stand', 'bonsai'], LEFT);
  wing.put([5, 1, 1], 'porcelain_vase');
}

function kitchen(wing: Drawing): void {
  wing.fill([-5, 0, -3], [-1, 0, 1], 'flagstone');
  wing.put([-5, 1, -3], 'water_jar');
  wing.put([-4, 1, -3], 'stove', FRONT);
  wing.stock([-4, 2, -3], 'steamer', {}, ['bun', 'bun', 'rice_ball']);
  wing.put([-3, 1, -3], 'stove', FRONT);
  wing.put([-2, 1, -3], 'table');
  wing.stock([-2, 2, -3], 'wall_shelf', FRONT, ['roast_meat', 'bun']);
  wing.stock([-2, 3, -3], 'wall_shelf', FRONT, ['peach', 'rice_ball']);
  wing.stack([-1, 1, -3], ['cupboard', 'cupboard'], FRONT);
  wing.stock([-1, 1, -1], 'storage_jar', LEFT, ['rice']);
  wing.stack([-1, 1, 0], ['cupboard', 'storage_jar'], LEFT);
  wing.put([-1, 1, 1], 'log', { axis: 'x' });
  wing.stack([-5, 1, 0], ['table', 'tea_set'], RIGHT);
  wing.put([-5, 1, -1], 'bench', FRONT);
  wing.put([-5, 1, 1], 'bench', BACK);
}

export function drawWestWing(wing: Drawing): void {
  addWing(wing, ['卧房\nBedroom', '茶室\nTea room']);
  bedroom(wing);
  teaRoom(wing);
}

export function drawEastWing(wing: Drawing): void {
  addWing(wing, ['厨房\nKitchen', '书斋\nStudy']);
  kitchen(wing);
  study(wing);
}
