import { GAME_PACKS } from '../../assets/packs/game-packs';
import { TILES } from '../../assets/scripts/baked/tiles';
import { AXIS, FACING, flag, turned } from '../../assets/scripts/registry/definitions/properties';
import { UP } from '../../assets/scripts/core/faces';
import { perform } from '../../assets/scripts/core/work';
import { countStates, describeState } from '../../assets/scripts/registry/blocks/block-states';
import { BLOCKS, cellOf } from '../../assets/scripts/registry/blocks/block-table';
import { EMISSION, faceTile, IS_OPAQUE, IS_SOLID } from '../../assets/scripts/registry/blocks/block-traits';
import { definePack } from '../../assets/scripts/registry/checks/define-pack';
import { Content } from '../../assets/scripts/registry/content';
import { packWorld, readBackup, writeBackup } from '../../assets/scripts/storage/worlds/backup';
import { WorldLibrary } from '../../assets/scripts/storage/worlds/world-library';
import { castRay, RayHit } from '../../assets/scripts/voxel/raycast';
import { bruteForceFaces, meshedFaces } from '../render/faces';
import { drawnColumns, rebuild, staleColumns } from '../support/quads';
import { blockName, emptyWorld, EVERY_CELL, fill, lightUp, range, wrongLight } from '../support/worlds';
import { FRAME } from '../support/sessions';
import { FlakyStore, openOn } from '../support/stores';

const TILE_NAMES = Object.keys(TILES);
const tileOf = (i) => TILE_NAMES[i % TILE_NAMES.length];

/** Kinds of block take these in turn. Each also has its own tiles, and every seventh gives light. */
const FAMILIES = [
  {},
  { states: [AXIS] },
  { form: 'glass' },
  { form: 'leaves', states: [flag('lit')] },
  { form: 'plant', passable: true },
  { form: 'boxes', states: [FACING], shape: (state) => [turned([0, 0, 0, 16, 8, 5], state)] },
];
const DEFINITIONS = range(0, 999).map((i) => ({
  name: `many:block_${i}`,
  label: { en: `Block ${i}`, zh: `方块${i}` },
  tiles: { side: tileOf(i), top: tileOf(i + 1) },
  hardness: 1,
  light: i % 7 === 0 ? 1 + (i % 15) : 0,
  ...FAMILIES[i % FAMILIES.length],
}));
const MANY = definePack({ name: 'many', blocks: DEFINITIONS as never });
const EXTENDED = new Content([...GAME_PACKS, MANY]);

/** One of each kind, in the last of its states. They fill a chessboard pattern in chunk (0, 0). */
const PIECES = DEFINITIONS.map(({ name }, i) => {
  const block = EXTENDED.blockId(name);
  const cell = cellOf(block, countStates(block) - 1);
  const [y, z] = [70 + (i >> 7), (i >> 3) & 15];
  return { name, cell, state: describeState(cell), at: [2 * (i & 7) + ((y + z) & 1), y, z] as const };
});

function builtWorld() {
  const world = emptyWorld();
  fill(world, [-16, 80, -16], [31, 80, 31], 'stone');
  const engine = lightUp(world);
  for (const { at, cell } of PIECES) world.setCell(...at, cell);
  engine.settle();
  return world;
}

test('1,000 more kinds get ids of their own, and the tables of hot loops are right from the low byte alone', () => {
  expect(new Set([...EVERY_CELL, ...PIECES.map(({ cell }) => cell)]).size).toBe(EVERY_CELL.length + 1000);
  for (const { cell, name } of PIECES) {
    const { form, passable } = BLOCKS[cell];
    expect([blockName(cell), IS_OPAQUE[cell & 255], IS_SOLID[cell & 255]]).toEqual([
      name,
      Number(form === 'cube'),
      Number(!passable),
    ]);
  }
});

test('they are lit as a full computation says, whether placed one by one or loaded with their chunk', () => {
  const world = builtWorld();
  expect(wrongLight(world, -1, 1)).toEqual([]);
  expect(PIECES.map(({ cell }) => EMISSION[cell])).toEqual(DEFINITIONS.map(({ light }) => light));
  lightUp(world);
  expect(wrongLight(world, -1, 1)).toEqual([]);
});

test('they are meshed with their own tiles and shapes, near and far', () => {
  const world = builtWorld();
  expect(meshedFaces(world)).toEqual(bruteForceFaces(world));
  const [near, far] = ['detailed', 'simple'].map((style) => rebuild(world, 0, 0, style).solid);
  const quadsAt = (quads, at) =>
    quads.filter(({ cell }) => cell[0] === at[0] && cell[1] === at[1] && cell[2] === at[2]);
  let farTops = 0;
  PIECES.forEach(({ at, cell }, i) => {
    const { form } = BLOCKS[cell];
    const tiles = quadsAt(near, at)
      .map(({ tile }) => tile)
      .sort();
    const [side, top] = [TILES[tileOf(i)], TILES[tileOf(i + 1)]];
    expect(tiles).toEqual([side, side, side, side, ...(form === 'plant' ? [] : [top, top])].sort());
    for (const { tile } of quadsAt(far, at).filter(({ face }) => form === 'cube' && face === UP)) {
      expect(tile).toBe(faceTile(cell, UP));
      farTops++;
    }
  });
  expect(farTops).toBeGreaterThan(300);
});

test('rays hit them, and tell which kind they are', () => {
  const world = builtWorld();
  const hit = new RayHit();
  for (const { name, at } of PIECES) {
    const ray = { x: at[0] + 0.9, y: at[1] + 0.25, z: at[2] + 0.5, dx: 0, dy: -1, dz: 0 };
    expect(castRay(world, ray, 1, hit) && blockName(hit.block)).toBe(name);
  }
});

describe('in a game', () => {
  const found = ({ game }) =>
    PIECES.map(({ at }) => ({ name: game.getBlock(...at), state: game.getState(...at) }));
  const EXPECTED = PIECES.map(({ name, state }) => ({ name, state }));

  async function savedGame(options = {}) {
    const first = await openOn(new FlakyStore(), { mode: 'creative', packs: [MANY], ...options });
    for (const { at, name, state } of PIECES) first.game.setBlock(...at, name, state);
    await first.game.save();
    return first.store.afterRestart();
  }

  async function expectWhole(opened, warnings = []) {
    opened.showEverything();
    opened.game.frame(FRAME);
    await opened.game.settle();
    expect(found(opened)).toEqual(EXPECTED);
    expect(drawnColumns(opened.session).get('0,0').solid.length).toBeGreaterThan(5000);
    expect(staleColumns(opened.session)).toEqual([]);
    expect(wrongLight(opened.session.clientWorld.world, -1, 1, 15)).toEqual([]);
    expect(opened.platform.warnings).toEqual(warnings);
  }

  test('they are saved, and come back meshed and lit', async () => {
    const again = await openOn(await savedGame(), { packs: [MANY] });
    await expectWhole(again);
    expect(again.game.getLight(...PIECES[14].at).block).toBe(15);
  });

  test('without their pack they stand as placeholders, through a save and a backup, until it is back', async () => {
    const without = await openOn(await savedGame());
    await expectWhole(without, [expect.stringContaining('lacks: many')]);
    const tiles = drawnColumns(without.session)
      .get('0,0')
      .solid.filter(({ cell }) => cell[1] >= 70)
      .map(({ tile }) => tile);
    expect([new Set(tiles), without.game.getLight(...PIECES[14].at).block]).toEqual([
      new Set([TILES.unknown]),
      0,
    ]);
    without.game.setBlock(0, 90, 0, 'bricks');
    await without.game.close();

    const library = new WorldLibrary(without.store.afterRestart());
    const held = await perform(library.open((await perform(library.list()))[0].id, () => undefined));
    const backup = await perform(writeBackup(await perform(packWorld(held.files, held.state))));
    const restored = new FlakyStore();
    await perform(new WorldLibrary(restored).add(await perform(readBackup(backup)), null));

    const back = await openOn(restored, { packs: [MANY] });
    await expectWhole(back);
    expect([back.game.getBlock(0, 90, 0), back.game.getLight(...PIECES[14].at).block]).toEqual([
      'bricks',
      15,
    ]);
  });
});
