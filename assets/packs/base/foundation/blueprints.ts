/** The starter builds. Each stands on the ground, has its front towards +z, and fits in a link. */

import {
  addBeams,
  addCourse,
  addRoof,
  addSides,
  type BlueprintDefinition,
  type Sketch,
} from '../../../scripts/registry/pack-api';

const FRONT = { facing: '+z' };
const BACK = { facing: '-z' };
const RIGHT = { facing: '+x' };
const LEFT = { facing: '-x' };
const UPPER = { half: 'upper' };

function addColumn(sketch: Sketch, x: number, z: number, bottom: number, top: number): void {
  sketch.fill([x, bottom, z], [x, top, z], 'red_column');
  sketch.put([x, bottom, z], 'red_column_base');
}

function addDoor(sketch: Sketch, z: number): void {
  sketch.put([0, 1, z], 'rosewood_door', FRONT);
  sketch.put([0, 2, z], 'rosewood_door', { ...FRONT, ...UPPER });
  sketch.put([0, 3, z], 'plaster');
}

function cottage(sketch: Sketch): void {
  sketch.symmetry = 'mirrored';
  sketch.fill([0, 0, 0], [4, 0, 3], 'grey_bricks');
  sketch.fill([0, 0, 0], [3, 0, 2], 'planks');
  sketch.fill([0, 1, 3], [4, 3, 3], 'plaster');
  sketch.fill([4, 1, 0], [4, 3, 2], 'plaster');
  sketch.put([4, 2, 0], 'round_window', RIGHT);
  addBeams(sketch, 4, [4, 3], 'rosewood_timber');
  sketch.fill([0, 4, 0], [0, 4, 2], 'rosewood_timber', { axis: 'z' });
  sketch.put([0, 3, 0], 'palace_lantern');
  addRoof(sketch, 4, [4, 3], 'grey_glazed');

  sketch.symmetry = 'none';
  addDoor(sketch, 3);
  sketch.fill([-1, 0, 4], [1, 0, 4], 'grey_brick_stairs', FRONT);
  for (const side of [-1, 1]) {
    sketch.put([side * 2, 2, 3], 'round_window', FRONT);
    sketch.put([side * 4, 3, 4], 'palace_lantern');
    sketch.put([side * 3, 0, 4], 'blossom', { placed: true });
  }
  sketch.put([-3, 1, -2], 'red_bed', { ...FRONT, part: 'head' });
  sketch.put([-3, 1, -1], 'red_bed', { ...FRONT, part: 'foot' });
  sketch.put([-2, 1, -2], 'drawers', FRONT);
  sketch.put([0, 3, -2], 'landscape_scroll', FRONT);
  sketch.put([3, 1, -2], 'stove', FRONT);
  sketch.put([3, 1, 0], 'armchair', FRONT);
  sketch.put([3, 1, 1], 'table');
  sketch.put([3, 2, 1], 'tea_set', LEFT);
  sketch.put([3, 1, 2], 'armchair', BACK);
}

function pavilion(sketch: Sketch): void {
  sketch.symmetry = 'mirrored';
  sketch.fill([0, 0, 0], [3, 0, 3], 'stone_bricks');
  sketch.fill([0, 0, 4], [1, 0, 4], 'stone_brick_stairs', FRONT);
  addColumn(sketch, 2, 2, 1, 4);
  sketch.fill([2, 1, 0], [2, 1, 1], 'fretwork_railing', RIGHT);
  addSides(sketch, 4, [2, 2], 'hanging_fretwork');
  addBeams(sketch, 5, [2, 2], 'painted_beam');
  addRoof(sketch, 5, [2, 2], 'green_glazed');
  sketch.put([3, 4, 3], 'palace_lantern');
  sketch.put([0, 1, 0], 'go_table');
  sketch.put([1, 1, 0], 'drum_stool');
}

function gate(sketch: Sketch): void {
  sketch.symmetry = 'mirrored';
  addRoof(sketch, 5, [6, 0], 'yellow_glazed');
  sketch.fill([0, 5, 0], [2, 6, 1], 'air');
  sketch.put([3, 6, 0], 'yellow_glazed_ridge', { east: true });
  addBeams(sketch, 5, [6, 0], 'painted_beam');
  sketch.fill([0, 5, 0], [1, 5, 0], 'hanging_fretwork');
  addColumn(sketch, 2, 0, 0, 5);
  addColumn(sketch, 6, 0, 0, 4);
  sketch.fill([3, 4, 0], [5, 4, 0], 'hanging_fretwork');
  for (const y of [6, 7, 8]) addBeams(sketch, y, [2, 0], 'painted_beam');
  sketch.fill([0, 7, 1], [2, 7, 1], 'bracket', FRONT);
  sketch.put([0, 6, 1], 'plaque', FRONT);
  addRoof(sketch, 8, [2, 0], 'yellow_glazed');
  sketch.put([4, 4, 1], 'palace_lantern');
  sketch.put([2, 0, 1], 'stone_lion', FRONT);
}

/** It runs along x, and climbs by half blocks. */
function bridge(sketch: Sketch): void {
  sketch.symmetry = 'mirrored';
  const reach = 8;
  for (let x = 0; x <= reach; x++) {
    const halves = Math.min(reach, reach + 1 - x);
    const deck = halves >> 1;
    const arch = reach / 2 - Math.max(1, x);
    sketch.fill([x, Math.max(0, arch), 0], [x, deck - 1, 2], 'stone_bricks');
    if (x > 1 && arch >= 0)
      sketch.fill([x, arch, 0], [x, arch, 2], 'stone_brick_stairs', { ...LEFT, ...UPPER });
    if (halves & 1) sketch.fill([x, deck, 0], [x, deck, 2], 'stone_brick_slab');
    sketch.put([x, deck, 2], 'red_glazed_low_roof', halves & 1 ? { ...RIGHT, ...UPPER } : RIGHT);
  }
  sketch.put([0, reach / 2, 2], 'lacquer');
  sketch.put([0, reach / 2 + 1, 2], 'small_lantern');
}

function pagoda(sketch: Sketch): void {
  sketch.symmetry = 'mirrored';
  sketch.fill([0, 0, 0], [4, 0, 4], 'stone_bricks');
  [3, 2, 2, 1].forEach((reach, storey) => {
    const floor = storey * 5;
    sketch.fill([0, floor + 1, 0], [reach, floor + 5, reach], 'plaster');
    sketch.fill([0, floor + 1, 0], [reach - 1, floor + 4, reach - 1], 'air');
    sketch.fill([reach, floor + 1, reach], [reach, floor + 4, reach], 'lacquer');
    sketch.put([0, floor + 3, reach], 'round_window', FRONT);
    sketch.put([reach, floor + 3, 0], 'round_window', RIGHT);
    sketch.put([reach, floor + 4, reach + 1], 'bracket', FRONT);
    sketch.put([reach + 1, floor + 4, reach], 'bracket', RIGHT);
    addBeams(sketch, floor + 5, [reach, reach], 'painted_beam');
    sketch.put([0, floor + 4, 0], 'palace_lantern');
    sketch.put([reach + 1, floor + 4, reach + 1], 'palace_lantern');
    addCourse(sketch, floor + 5, [reach + 1, reach + 1], 'blue_glazed_eave');
    if (storey !== 1) addCourse(sketch, floor + 6, [reach, reach], 'blue_glazed_roof');
  });
  sketch.put([0, 22, 0], 'lacquer');
  addRoof(sketch, 22, [0, 0], 'blue_glazed');

  sketch.symmetry = 'none';
  addDoor(sketch, 3);
  sketch.fill([-1, 0, 5], [1, 0, 5], 'stone_brick_stairs', FRONT);
  sketch.put([0, 1, -2], 'lacquer');
  sketch.put([0, 2, -2], 'incense_burner', FRONT);
}

export const STARTER_BLUEPRINTS: readonly BlueprintDefinition[] = [
  { id: 'cottage', label: { en: 'Cottage', zh: '小屋' }, size: [5, 8, 4], draw: cottage },
  { id: 'pavilion', label: { en: 'Pavilion', zh: '凉亭' }, size: [3, 9, 4], draw: pavilion },
  { id: 'gate', label: { en: 'Gate arch', zh: '牌坊' }, size: [7, 10, 1], draw: gate },
  { id: 'bridge', label: { en: 'Arched bridge', zh: '拱桥' }, size: [8, 6, 2], draw: bridge },
  { id: 'pagoda', label: { en: 'Pagoda', zh: '宝塔' }, size: [4, 24, 5], draw: pagoda },
];
