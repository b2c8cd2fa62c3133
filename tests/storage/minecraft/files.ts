/** Makes Minecraft's files with prismarine-nbt, which shares nothing with the readers under test. */
import { readMinecraft } from '../../../assets/bundles/importers/formats/minecraft-reader';
import { findJavaState } from '../../../assets/bundles/importers/minecraft/data/java-blocks';
import { finish } from '../../../assets/scripts/core/finish';
import { splitName } from '../../../assets/scripts/storage/blueprints/cell-names';
import { isGzip, Source } from '../../../assets/scripts/storage/exchange/source';
import { pnbt } from './prismarine';

function toTag(value) {
  if (typeof value === 'number') return pnbt.int(value);
  if (typeof value === 'string') return pnbt.string(value);
  if (value instanceof Int8Array) return pnbt.byteArray([...value]);
  if (value instanceof BigInt64Array)
    return pnbt.longArray([...value].map((long) => [Number(long >> 32n), Number(BigInt.asIntN(32, long))]));
  if (!Array.isArray(value))
    return pnbt.comp(Object.fromEntries(Object.entries(value).map(([name, field]) => [name, toTag(field)])));
  const items = value.map(toTag);
  return { type: 'list', value: { type: items[0]?.type ?? 'end', value: items.map((item) => item.value) } };
}

const write = (value, order = 'big') => pnbt.writeUncompressed({ ...toTag(value), name: '' }, order as 'big');
const vector = ([x, y, z]) => ({ x, y, z });
const javaEntry = (text) => ({ Name: splitName(text).name, Properties: splitName(text).state });

/** `names` has a block state for each cell, x fastest, then z, then y. */
export function region(position, size, names: string[], TileEntities = []) {
  const palette = [...new Set(['minecraft:air', ...names])];
  const bits = Math.max(2, Math.ceil(Math.log2(palette.length)));
  const all = names.reduce((sum, name, i) => sum | (BigInt(palette.indexOf(name)) << BigInt(i * bits)), 0n);
  const length = Math.ceil((names.length * bits) / 64);
  const BlockStates = BigInt64Array.from({ length }, (_, i) => BigInt.asIntN(64, all >> BigInt(64 * i)));
  return {
    BlockStates,
    Position: vector(position),
    Size: vector(size),
    BlockStatePalette: palette.map(javaEntry),
    TileEntities,
  };
}

export const litematic = (...regions) => write({ Version: 6, Regions: { ...regions } });

export const oldLitematic = (only) => write({ Version: 4, MinecraftDataVersion: 1343, Regions: { only } });

/** Each block is a place, a state and perhaps a block entity. */
export function structure(size, blocks, more = {}) {
  const palette = [...new Set(blocks.map(([, name]) => name))];
  const listed = blocks.map(([pos, name, nbt]) => ({
    pos,
    state: palette.indexOf(name),
    ...(nbt && { nbt }),
  }));
  return write({ blocks: listed, palette: palette.map(javaEntry), size, ...more });
}

/** Each cell is an id and a data value. */
export function schematic([Width, Height, Length], cells, TileEntities = [], more = {}) {
  const [Blocks, Data] = [0, 1].map((part) => Int8Array.from(cells, (cell) => cell[part]));
  return write({ Width, Height, Length, Materials: 'Alpha', Blocks, Data, TileEntities, ...more });
}

/** Each cell is a name and its states, or null for a void, z fastest, then y, then x. */
export function mcstructure(size, cells, entities = {}, flooded = []) {
  const palette = [...cells.map((cell) => cell ?? ['air']), ['water', { liquid_depth: 0 }]];
  const data = Object.entries(entities).map(([at, entity]) => [at, { block_entity_data: entity }]);
  const layers = [
    cells.map((cell, i) => (cell ? i : -1)),
    cells.map((_, i) => (flooded.includes(i) ? cells.length : -1)),
  ];
  const block_palette = palette.map(([name, states = {}]) => ({ name: `minecraft:${name}`, states }));
  const palettes = { default: { block_palette, block_position_data: Object.fromEntries(data) } };
  return write(
    { format_version: 1, size, structure: { block_indices: layers, palette: palettes } },
    'little',
  );
}

/** The form that all formats share, with a way to look at its cells. */
export function readShared(file, isBedrock = false) {
  const { build } = finish(
    readMinecraft(new Source(file, isGzip(file) ? 'gzip' : 'none'), isBedrock, () => {}),
  );
  const at = (x, y, z) => {
    const { name, state } = findJavaState(build.palette[build.cells[build.indexOf(x, y, z)]]);
    return { name, ...state };
  };
  return { build, at };
}
