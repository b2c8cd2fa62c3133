import { CHINESE_BLOCKS } from '../../assets/packs/base/chinese/chinese-set';
import { FURNITURE_BLOCKS } from '../../assets/packs/base/furniture/furniture-set';
import { countStates, withState } from '../../assets/scripts/registry/blocks/block-states';
import { blockId, cellOf } from '../../assets/scripts/registry/blocks/block-table';
import { quadsOf, tileInSlot } from '../../assets/scripts/registry/models/cell-model';
import { tileOf } from '../../assets/scripts/registry/tiles';
import { click, countOf, lookAt, slotOf, tapControls } from '../support/actions';
import { FRAME, play } from '../support/sessions';

const GROUND = 64;
const YAW_TO_PLACE = { '+z': 0, '+x': 90, '-z': 180, '-x': 270 };

function take(game, name) {
  if (slotOf(game, name) < 0) game.give(name, 1);
  game.select(slotOf(game, name));
}

/** Places a block by hand from above, on a prop that is then taken away. */
function place(game, name, [x, y, z], facing = '+z') {
  const below = game.getBlock(x, y - 1, z);
  if (below === 'air') game.setBlock(x, y - 1, z, 'stone');
  take(game, name);
  game.teleport(x + 0.5, y + 1.5, z + 0.5);
  game.look(YAW_TO_PLACE[facing], -89);
  click(game, 'use');
  if (below === 'air') game.setBlock(x, y - 1, z, 'air');
}

/** The height of the glazed tiles over a point, in blocks, or null where the sky shows through. */
function roofHeight(game, x, z) {
  let height = null;
  for (const block of game.blocksIn([x, GROUND, z], [x, GROUND + 8, z])) {
    const cell = withState(blockId(block.name), game.getState(block.x, block.y, block.z));
    const [px, pz] = [(x - block.x) * 16, (z - block.z) * 16];
    for (const { corners, normal, slot } of quadsOf(cell)) {
      if (normal[1] <= 0 || tileInSlot(cell, slot) !== tileOf('green_glazed_tiles')) continue;
      for (const [a, b, c] of [corners.slice(0, 3), [corners[0], corners[2], corners[3]]]) {
        const area = (p, q) => (p[0] - px) * (q[2] - pz) - (q[0] - px) * (p[2] - pz);
        const weights = [area(b, c), area(c, a), area(a, b)];
        const total = weights[0] + weights[1] + weights[2];
        if (total === 0 || weights.some((weight) => weight / total < -1e-9)) continue;
        const y = (weights[0] * a[1] + weights[1] * b[1] + weights[2] * c[1]) / total;
        height = Math.max(height ?? 0, block.y + y / 16);
      }
    }
  }
  return height;
}

describe('a roof that is built by hand', () => {
  /** Builds a row for each step in from the edge of a ground plan, where `#` is roofed. */
  async function build(plan) {
    const started = await play();
    const { game } = started;
    const isInside = (x, z) => plan[z]?.[x] === '#';
    const cells = plan.flatMap((row, z) => [...row].map((_, x) => [x, z])).filter(([x, z]) => isInside(x, z));
    const depthAt = (x, z) =>
      [0, 1, 2, 3].find((depth) =>
        [-1, 0, 1].some((dx) =>
          [-1, 0, 1].some((dz) => !isInside(x + dx * (depth + 1), z + dz * (depth + 1))),
        ),
      );
    const depths = new Map(cells.map(([x, z]) => [`${x},${z}`, depthAt(x, z)]));
    const depthOf = (x, z) => depths.get(`${x},${z}`) ?? -1;
    for (const [x, z] of cells) {
      const depth = depthOf(x, z);
      // A slope falls towards the row below it. At an inner corner, that row lies only across the diagonal.
      const ways = { '+z': [0, 1], '-z': [0, -1], '+x': [1, 0], '-x': [-1, 0] };
      const facing = Object.keys(ways).find((way) => depthOf(x + ways[way][0], z + ways[way][1]) < depth);
      place(game, `green_glazed_${['eave', 'roof', 'ridge'][depth]}`, [x, GROUND + 2 + depth, z], facing);
    }
    return { ...started, cells, isInside };
  }

  test.each([
    ['a pavilion', Array(5).fill('#####')],
    ['a hall', Array(5).fill('########')],
    ['two wings', [...Array(5).fill('########'), ...Array(3).fill('#####...')]],
  ])('has no hole and no step in its tiles, over %s', async (_, plan) => {
    const { game, cells, isInside } = await build(plan);
    const faults = [];
    const HAIR = 0.01;
    for (const [x, z] of cells) {
      for (const along of [0.1, 0.35, 0.6, 0.9]) {
        if (roofHeight(game, x + along, z + 0.45) === null) faults.push(`hole at ${x}, ${z}`);
        const seams = [
          isInside(x + 1, z) && [-HAIR, HAIR].map((side) => roofHeight(game, x + 1 + side, z + along)),
          isInside(x, z + 1) && [-HAIR, HAIR].map((side) => roofHeight(game, x + along, z + 1 + side)),
        ];
        if (seams.some((seam) => seam && Math.abs(seam[0] - seam[1]) > 1 / 16))
          faults.push(`step at ${x}, ${z}`);
      }
    }
    expect(faults).toEqual([]);
  });

  test('can be walked up, from the eave to the ridge', async () => {
    const { game, run } = await build(Array(5).fill('########'));
    game.teleport(3.5, GROUND + 3, 4.9);
    game.look(0, 0);
    game.hold({ forward: 1 });
    let highest = 0;
    for (let i = 0; i < 60; i++) {
      run(FRAME);
      highest = Math.max(highest, game.player().y);
    }
    expect(highest).toBeGreaterThanOrEqual(GROUND + 4 + 14 / 16);
  });
});

test('a moon gate can be walked through, and a moon window cannot', async () => {
  const { game, run } = await play();
  const reaches = (name, width) => {
    for (let x = -3; x <= 3; x++)
      for (let y = 0; y <= 3; y++)
        game.setBlock(x, GROUND + y, -2, x >= -1 && x < width - 1 && y < width ? 'air' : 'plaster');
    for (const [x, facing] of [
      [-1, '+x'],
      [width - 2, '-x'],
    ]) {
      game.setBlock(x, GROUND, -2, name, { facing, half: 'lower' });
      game.setBlock(x, GROUND + width - 1, -2, name, { facing, half: 'upper' });
    }
    // A little off the middle, as a thumb would steer.
    game.teleport(width / 2 - 1.3, GROUND, 0.5);
    game.look(0, 0);
    game.hold({ forward: 1 });
    run(1500);
    game.hold({});
    return game.player().z < -2;
  };
  expect([reaches('moon_gate', 3), reaches('moon_window', 2)]).toEqual([true, false]);
});

test('a lotus is placed on water, and not on land', async () => {
  const { game } = await play();
  game.setBlock(0, GROUND - 1, -2, 'water');
  take(game, 'lotus');
  const tapGround = (x) => {
    lookAt(game, x, GROUND - 0.55, -2);
    click(game, 'use');
    return game.getBlock(x, GROUND, -2);
  };
  expect([tapGround(2), tapGround(0)]).toEqual(['air', 'lotus']);
});

test('the stove cooks, and gives light while it does', async () => {
  const started = await play();
  const { game, run } = started;
  game.setBlock(0, GROUND + 1, -2, 'stove');
  for (const name of ['raw_meat', 'planks']) game.give(name, 1);
  click(game, 'use');
  tapControls(started, 'slot.0', 'slot.1');
  run(2000);
  await game.settle();
  expect(game.getLight(0, GROUND + 1, -1).block).toBe(8);
  run(12000, 250);
  tapControls(started, 'store.2');
  expect([countOf(game, 'roast_meat'), game.getState(0, GROUND + 1, -2).lit]).toEqual([1, false]);
});

test.each(['cabinet', 'drawers', 'bookcase', 'cupboard', 'storage_jar', 'steamer'])(
  'a tap opens the %s',
  async (name) => {
    const { game } = await play();
    game.setBlock(0, GROUND, -2, name);
    lookAt(game, 0, GROUND - 0.3, -2);
    click(game, 'use');
    expect(game.ui().screen).toBe('container');
  },
);

test('no piece has more than 64 quads, nor a straight slope more than 10', () => {
  const tooMany = [...CHINESE_BLOCKS, ...FURNITURE_BLOCKS].flatMap(({ name, corners }) => {
    const block = blockId(name);
    const counts = Array.from(
      { length: countStates(block) },
      (_, state) => quadsOf(cellOf(block, state)).length,
    );
    return Math.max(...counts) > 64 || (corners && counts[0] > 10) ? [name] : [];
  });
  expect(tooMany).toEqual([]);
});
