import fc from 'fast-check';
import { GAME_PACKS } from '../../assets/packs/game-packs';
import { BASE_TILE_COLORS, TILES } from '../../assets/scripts/baked/tiles';
import { UP } from '../../assets/scripts/core/faces';
import { blockId } from '../../assets/scripts/registry/blocks/block-table';
import { faceColor } from '../../assets/scripts/registry/blocks/block-traits';
import { Content } from '../../assets/scripts/registry/content';
import { MAX_TILES, TILE_COLORS, tileOf } from '../../assets/scripts/registry/tiles';
import { UNIFORM, Uniforms } from '../../assets/scripts/render/shaders/uniforms';
import { tileX, tileY } from '../../assets/scripts/render/atlas';
import { CELL_MESHES } from '../../assets/scripts/render/meshing/models/cell-mesh';
import { Atlas, buildAtlas, writeAtlasUniforms } from '../../assets/scripts/render/textures/atlas-builder';
import { makeMipLevels } from '../../assets/scripts/render/textures/mip-levels';
import { rebuild } from '../support/quads';
import { play } from '../support/sessions';
import { pixelsOf, texture } from '../support/textures';
import { range } from '../support/worlds';

const [GREEN, MAGENTA] = [
  [0, 255, 0, 255],
  [255, 0, 255, 255],
];
const colorsOf = (atlas, tile, level) => [...new Set(pixelsOf(atlas, tile, level).map(String))];
const label = { en: 'Test', zh: '测试' };

beforeAll(() => new Content(GAME_PACKS));

test('the atlas has only the rows that it needs', () => {
  const { width, height } = buildAtlas();
  expect([width, height]).toEqual([1024, Math.ceil(BASE_TILE_COLORS.length / 64) * 24]);
});

test('a cut-out tile keeps its share of solid pixels, and gets no dark fringe', () => {
  const atlas = buildAtlas();
  const solidShare = (level) =>
    pixelsOf(atlas, TILES.tall_grass, level).filter((pixel) => pixel[3] > 127).length / (256 >> (2 * level));
  for (const level of [1, 2]) expect(solidShare(level)).toBeCloseTo(solidShare(0), 1);
  for (const level of range(0, 4))
    expect(pixelsOf(atlas, TILES.tall_grass, level).every(([, green]) => green > 100)).toBe(true);
});

test('a mip pixel is the mean of what shows of the four above it', () => {
  const byte = fc.integer({ min: 0, max: 255 });
  const pixel = fc.tuple(byte, byte, byte, fc.constantFrom(80, 200, 255));
  fc.assert(
    fc.property(fc.array(pixel, { minLength: 4, maxLength: 4 }), (four) => {
      const [level] = makeMipLevels(new Int32Array(Uint8Array.from(four.flat()).buffer), 2);
      const sum = (of) => four.reduce((total, each) => total + of(each), 0);
      const weight = sum((each) => each[3]);
      const mean = [0, 1, 2].map((channel) => sum((each) => each[channel] * each[3]) / weight);
      expect([...new Uint8Array(level.buffer)]).toEqual([...mean, weight / 4].map(Math.round));
    }),
  );
});

test('a texture of 32 pixels keeps them all, and the other tiles look as they did', () => {
  const plain = buildAtlas();
  const checked = texture(32, (x, y) => ((x + y) % 2 ? GREEN : MAGENTA));
  const fine = buildAtlas(new Map([['bricks', checked]]));
  expect([fine.width, fine.height]).toEqual([plain.width * 2, plain.height * 2]);
  expect(pixelsOf(fine, TILES.bricks).flat()).toEqual([...checked.pixels]);
  for (const level of range(1, 5)) expect(colorsOf(fine, TILES.bricks, level)).toEqual(['128,128,128,255']);
  for (const level of range(0, 4))
    expect(pixelsOf(fine, TILES.tall_grass, level + 1)).toEqual(pixelsOf(plain, TILES.tall_grass, level));
  const icon = pixelsOf(plain, TILES.icon_bag);
  expect(pixelsOf(fine, TILES.icon_bag)).toEqual(
    range(0, 1023).map((i) => icon[(i >> 6) * 16 + ((i & 31) >> 1)]),
  );
});

test('a replaced texture colours the far view, until a game starts without it', () => {
  const uniforms = new Uniforms();
  writeAtlasUniforms(uniforms, buildAtlas(new Map([['sand', texture(16, () => GREEN)]])));
  expect(faceColor(blockId('sand'), UP)).toBe(0x00ff00);
  expect([...uniforms.values.subarray(UNIFORM.sandColor, UNIFORM.sandColor + 3)]).toEqual([0, 1, 0]);
  buildAtlas();
  expect(faceColor(blockId('sand'), UP)).toBe(BASE_TILE_COLORS[TILES.sand]);
});

// Last, since it uses up every tile number.
test('the last of 4,096 tiles is meshed, and stays green among magenta ones at every level', async () => {
  const names = range(1, MAX_TILES - TILE_COLORS.length).map((i) => `full:t${i}`);
  const last = names[names.length - 1];
  const textures = Object.fromEntries(names.map((name) => [name, 'a.png']));
  const blocks = names
    .slice(-66)
    .map((name) => ({ name, label, hardness: 1, light: 9, tiles: { side: name } }));
  const { session, game } = await play({ packs: [{ name: 'full', textures, blocks }] });
  game.setBlock(3, 64, 3, last);
  await game.settle();
  for (const style of ['detailed', 'simple']) {
    const quads = rebuild(session.clientWorld.world, 0, 0, style).solid.filter(({ glowing }) => glowing);
    expect(quads.map(({ tile, face }) => [tile, face]).sort()).toEqual(
      [0, 1, 2, 4, 5].map((face) => [4095, face]),
    );
  }

  const [green, magenta] = [GREEN, MAGENTA].map((color) => texture(16, () => color));
  const atlas = buildAtlas(new Map(names.map((name) => [name, name === last ? green : magenta])));
  expect([atlas.width, atlas.height, tileOf(last)]).toEqual([1024, 1536, 4095]);
  for (const level of range(0, 4)) {
    expect(colorsOf(atlas, 4095, level)).toEqual([String(GREEN)]);
    for (const beside of [4094, 4095 - 64]) expect(colorsOf(atlas, beside, level)).toEqual([String(MAGENTA)]);
  }
  expect(() => new Content([...GAME_PACKS, { name: 'more', textures: { 'more:a': 'a.png' } }])).toThrow(
    'The pack "more" has a bad "textures". It adds 1, but the atlas has room for 0 more.',
  );
});

test('a tile that is only on a model gets its mip levels when that is first meshed', () => {
  const atlas = new Atlas();
  const smallest = ({ pixels, width }) =>
    new Int32Array(pixels.buffer)[tileY(TILES.door_lower, 4) * width + tileX(TILES.door_lower, 4)];
  expect(smallest(atlas.bitmap)).toBe(0);
  CELL_MESHES.of(blockId('door'));
  atlas.prepareModelTiles();
  expect([smallest(atlas.bitmap), atlas.bitmap.version > 0]).toEqual([smallest(buildAtlas()), true]);
  expect(smallest(atlas.bitmap)).not.toBe(0);
});
