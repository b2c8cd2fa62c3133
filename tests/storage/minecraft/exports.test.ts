/** Every export is read by a reader that is not ours. */
import { validateBytes } from 'gltf-validator';
import minecraftData from 'minecraft-data';
import { gunzipSync, gzipSync } from 'node:zlib';
import { PNG } from 'pngjs';
import readVox from 'vox-reader';
import { readBuild, writeBuild } from '../../../assets/bundles/importers/builds';
import { finish } from '../../../assets/scripts/core/finish';
import { emptyBlueprint } from '../../../assets/scripts/protocol/blueprint';
import { blockId, BLOCKS } from '../../../assets/scripts/registry/blocks/block-table';
import { faceColor } from '../../../assets/scripts/registry/blocks/block-traits';
import { buildAtlas } from '../../../assets/scripts/render/textures/atlas-builder';
import { parseCellName, splitName } from '../../../assets/scripts/storage/blueprints/cell-names';
import { EVERY_CELL } from '../../support/worlds';
import { attempt, listCells, STARTERS } from '../build-files';
import { pnbt, Schematic } from './prismarine';

const write = (blueprint, format) => Buffer.from(finish(writeBuild(blueprint, format)));

function rowOf(...names) {
  const blueprint = emptyBlueprint(names.length, 1, 1);
  blueprint.cells.set(names.map(parseCellName));
  return blueprint;
}

const EVERYTHING = emptyBlueprint(256, 1, Math.ceil(EVERY_CELL.length / 256));
EVERYTHING.cells.set(EVERY_CELL);

describe('a .schem', () => {
  test('gives every block all of the properties that it has in 1.20.4, and no other', async () => {
    const { Palette } = pnbt.simplify((await pnbt.parse(write(EVERYTHING, 'schem'))).parsed);
    const { blocksByName } = minecraftData('1.20.4');
    expect(Object.keys(Palette).length).toBeGreaterThan(200);
    for (const { name, state } of Object.keys(Palette).map(splitName)) {
      const { states } = blocksByName[name.replace('minecraft:', '')];
      expect([name, Object.keys(state)]).toEqual([name, states.map((each) => each.name).sort()]);
      for (const each of states) expect(each.values ?? ['true', 'false']).toContain(state[each.name]);
    }
  });

  test('has dry stairs and a bed with a part and a facing', async () => {
    const read = await Schematic.read(write(rowOf('plank_stairs[facing=+x,half=upper]', 'bed'), 'schem'));
    const [stairs, bed] = [0, 1].map((x) => read.getBlock(read.start().offset(x, 0, 0)).getProperties());
    expect(stairs).toEqual({ facing: 'west', half: 'top', shape: 'straight', waterlogged: false });
    expect(bed).toEqual({ facing: 'north', part: 'head', occupied: false });
  });

  test('of 12,288 full chests is about as small as zlib makes it, and opens', () => {
    const blueprint = emptyBlueprint(64, 3, 64);
    blueprint.cells.fill(blockId('chest'));
    const stacks = Array.from({ length: BLOCKS[blockId('chest')].slots }, (_, slot) => ({
      slot,
      name: 'cobblestone',
      count: 64,
      wear: 0,
    }));
    blueprint.cells.forEach((_, i) => blueprint.contents.set(i, stacks));
    const file = write(blueprint, 'schem');
    expect(file.length).toBeLessThan(1.25 * gzipSync(gunzipSync(file)).length);
    const { contents } = finish(readBuild(file)).blueprint;
    expect([contents.size, contents.get(12287)]).toEqual([12288, stacks]);
  });
});

test('a .vox has each block in its place and colour', () => {
  const [cottage] = STARTERS;
  const { size, xyzi, rgba } = readVox(write(cottage, 'vox'));
  expect(size).toMatchObject({ x: cottage.width, y: cottage.depth, z: cottage.height });
  const colors = xyzi.values.map(({ x, y, z, i }) => {
    const { r, g, b } = rgba.values[i - 1];
    return [[x, z, cottage.depth - 1 - y].join(), (r << 16) | (g << 8) | b];
  });
  const expected = Object.entries(listCells(cottage)).map(([at, name]) => [
    at,
    faceColor(BLOCKS[parseCellName(name)].id, 2),
  ]);
  expect(Object.fromEntries(colors)).toEqual(Object.fromEntries(expected));
});

describe('a .glb', () => {
  const validate = (blueprint) => validateBytes(new Uint8Array(write(blueprint, 'glb')));

  test.each([
    ['every cell', EVERYTHING],
    ['a cottage', STARTERS[0]],
    ['only air', rowOf('air')],
  ])('of %s passes Khronos’s validator', async (_, blueprint) => {
    const { issues } = await validate(blueprint);
    expect(issues.messages.filter(({ severity }) => severity < 2)).toEqual([]);
  });

  test.each([
    [['stone', 'dirt'], 20],
    [['glass', 'glass'], 20],
    [['stone', 'glass'], 22],
    [['fern'], 4],
    [['red_glass', 'red_glass'], 20],
    [['red_glass', 'blue_glass'], 24],
    [['chain'], 4],
  ])('of %j has %i triangles', async (names, triangles) => {
    expect((await validate(rowOf(...names))).info.totalTriangleCount).toBe(triangles);
  });

  test('shows each face’s own tile, and faces outwards', () => {
    const file = write(rowOf('grass'), 'glb');
    const binary = 28 + file.readUInt32LE(12);
    const { bufferViews, images } = JSON.parse(file.toString('utf8', 20, binary - 8));
    const { byteOffset, byteLength } = bufferViews[images[0].bufferView];
    const { width, data } = PNG.sync.read(
      file.subarray(binary + byteOffset, binary + byteOffset + byteLength),
    );
    for (let face = 0; face < 6; face++) {
      const float = (corner, i) => file.readFloatLE(binary + ((face * 4 + corner) * 8 + i) * 4);
      expect(float(0, 3 + (face >> 1))).toBe(face & 1 ? -1 : 1);
      const [left, top] = [6, 7].map((i) => Math.min(float(0, i), float(2, i)) * width);
      let green = 0;
      for (let i = 0; i < 256; i++) green += data[((top + (i >> 4)) * width + left + (i & 15)) * 4 + 1] / 256;
      expect(Math.abs(green - ((faceColor(blockId('grass'), face) >> 8) & 255))).toBeLessThan(6);
    }
  });

  const parse = (file) => JSON.parse(file.toString('utf8', 20, 20 + file.readUInt32LE(12)));

  test.each([
    ['red_glass_pane', ['see-through']],
    ['glass_pane', ['cut-out']],
    ['small_lantern', ['solid', 'glowing']],
    ['water', ['liquid']],
  ])('gives %s the materials %j', (name, materials) => {
    expect(parse(write(rowOf(name), 'glb')).materials.map((each) => each.name)).toEqual(materials);
  });

  test('has the slope of a roof, and the plant in a pot', async () => {
    const file = write(rowOf('grey_glazed_roof'), 'glb');
    const upward = (vertex) => file.readFloatLE(28 + file.readUInt32LE(12) + (vertex * 8 + 4) * 4);
    const normals = Array.from({ length: parse(file).accessors[0].count }, (_, vertex) => upward(vertex));
    expect(normals).toContainEqual(expect.closeTo(Math.SQRT1_2, 1));

    const pot = rowOf('flower_pot');
    const triangles = async () => (await validate(pot)).info.totalTriangleCount;
    const empty = await triangles();
    pot.contents.set(0, [{ slot: 0, name: 'fern', count: 1, wear: 0 }]);
    expect(await triangles()).toBe(empty + 4);
  });

  test('has the finer texture that a pack gave the running game', () => {
    const pixels = new Uint8Array(32 * 32 * 4).map((_, i) => [i >> 7, 200, 30, 255][i & 3]);
    const atlas = buildAtlas(new Map([['dirt', { width: 32, height: 32, pixels, version: 0 }]]));
    const file = Buffer.from(finish(writeBuild(rowOf('dirt'), 'glb', undefined, { atlas })));
    // Making an atlas sets the tiles' colours, which this puts back.
    buildAtlas();
    const { width, data } = PNG.sync.read(
      file.subarray(file.indexOf('\x89PNG', 0, 'latin1'), file.indexOf('IEND') + 8),
    );
    const at = ((16 + 21) * width + 30) * 4;
    expect([width, ...data.subarray(at, at + 4)]).toEqual([64, 21, 200, 30, 255]);
  });

  test('is refused if it would have too many faces', () => {
    const blueprint = emptyBlueprint(63, 63, 63);
    blueprint.cells.forEach((_, i, cells) => (cells[i] = i & 1 ? blockId('stone') : 0));
    expect(attempt(writeBuild(blueprint, 'glb')).fault).toEqual({ code: 'resultTooLarge', megabytes: 64 });
  });
});
