/** Makes build files byte by byte, sharing no code with the readers and writers under test. */
import fc from 'fast-check';
import { existsSync, readFileSync } from 'node:fs';
import { emptyBlueprint } from '../../assets/scripts/protocol/blueprint';
import { BLOCKS } from '../../assets/scripts/registry/blocks/block-table';
import { ITEMS, stackLimit } from '../../assets/scripts/registry/items';
import { sketchBlueprint } from '../../assets/bundles/blueprints/library/sketch';
import { nameCell } from '../../assets/scripts/storage/blueprints/cell-names';
import { buildFaultOf } from '../../assets/scripts/storage/exchange/build-faults';
import { fromRoot } from '../../tools/paths';
import { CONTENT, EVERY_CELL } from '../support/worlds';

/** Why some work was refused and after how many slices, or its value. Any other error is thrown. */
export function attempt<T>(work: Generator<unknown, T, void>) {
  let slices = 0;
  try {
    for (; ; slices++) {
      const slice = work.next();
      if (slice.done) return { value: slice.value, fault: null, slices };
    }
  } catch (error) {
    if (!buildFaultOf(error)) throw error;
    return { value: null as T, fault: buildFaultOf(error), slices };
  }
}

/** Each cell that is not air, as `x,y,z` and its name. */
export function listCells({ width, depth, cells }) {
  const listed: Record<string, string> = {};
  cells.forEach((cell, i) => {
    if (cell)
      listed[[i % width, Math.floor(i / width / depth), Math.floor(i / width) % depth].join()] =
        nameCell(cell);
  });
  return listed;
}

const SAMPLES = fromRoot('../shared/samples');
export const readSample = (name) => readFileSync(`${SAMPLES}/${name}`);

export function describeSamples(name, body) {
  if (existsSync(SAMPLES)) return describe(name, body);
  console.warn(`Skipped "${name}": ../shared/samples is absent.`);
  describe.skip(name, body);
}

export const STARTERS = CONTENT.blueprints.map(sketchBlueprint);

const anyStack = fc
  .record({
    item: fc.constantFrom(...CONTENT.items.slice(1)),
    slot: fc.nat(35),
    count: fc.nat(63),
    wear: fc.nat(999),
  })
  .map(({ item, slot, count, wear }) => ({
    slot,
    name: ITEMS[item].name,
    count: 1 + (count % stackLimit(item)),
    wear,
  }));
const anySide = fc.integer({ min: 1, max: 7 });
const HOLDERS = EVERY_CELL.filter((cell) => BLOCKS[cell].slots);
const anyCell = fc.oneof(fc.constant(0), fc.constantFrom(...EVERY_CELL), fc.constantFrom(...HOLDERS));

export const anyBlueprint = fc
  .tuple(
    fc.tuple(anySide, anySide, anySide),
    fc.array(anyCell, { minLength: 1, maxLength: 343, size: 'large' }),
    fc.uniqueArray(anyStack, { selector: ({ slot }) => slot }),
  )
  .map(([size, cells, stacks]) => {
    const blueprint = emptyBlueprint(...size);
    blueprint.cells.set(cells.slice(0, blueprint.cells.length));
    blueprint.cells.forEach((cell, i) => {
      const { slots } = BLOCKS[cell];
      if (slots && i % 3)
        blueprint.contents.set(
          i,
          stacks.filter(({ slot }) => slot < slots),
        );
    });
    return blueprint;
  });

/** Gives a copy of some bytes with a few of them changed, and perhaps cut short. */
export const anyDamage = fc
  .tuple(
    fc.array(fc.tuple(fc.nat(), fc.integer({ min: 1, max: 255 })), { minLength: 1, maxLength: 4 }),
    fc.option(fc.nat(), { freq: 2 }),
  )
  .map(([flips, cut]) => (bytes: Uint8Array) => {
    const copy = Uint8Array.from(bytes);
    for (const [at, bits] of flips) copy[at % copy.length] ^= bits;
    return cut === null ? copy : copy.subarray(0, cut % copy.length);
  });

const join = (...parts) => Buffer.concat(parts.flat().map((part) => Buffer.from(part)));
const little = (...values) => Buffer.from(Int32Array.from(values).buffer);
const big = (...values) => little(...values).swap32();
const chunk = (id, ...parts) => join(id, little(join(...parts).length, 0), ...parts);
const dictionary = (pairs) =>
  join(
    little(Object.keys(pairs).length),
    Object.entries<string>(pairs)
      .flat()
      .map((text) => join(little(text.length), text)),
  );

export const vox = {
  chunk,
  file: (...chunks) => join('VOX ', little(150), 'MAIN', little(0, join(...chunks).length), ...chunks),
  model: (size, voxels) =>
    join(chunk('SIZE', little(...size)), chunk('XYZI', little(voxels.length), Buffer.from(voxels.flat()))),
  palette: (...colors) =>
    chunk('RGBA', big(...Array.from({ length: 256 }, (_, i) => ((colors[i] ?? 0) << 8) | 255))),
  transform: (id, child, frame = {}, { layer = 0, ...attributes }: Record<string, unknown> = {}) =>
    chunk('nTRN', little(id), dictionary(attributes), little(child, -1, layer, 1), dictionary(frame)),
  group: (id, children) => chunk('nGRP', little(id), dictionary({}), little(children.length, ...children)),
  shape: (id, model) => chunk('nSHP', little(id), dictionary({}), little(1, model), dictionary({})),
  material: (id, attributes) => chunk('MATL', little(id), dictionary(attributes)),
  layer: (id, attributes) => chunk('LAYR', little(id), dictionary(attributes), little(-1)),
};

const short = (value) => big(value).subarray(2);
const nbtText = (text) => join(short(Buffer.byteLength(text)), text);

/** A value written as it is, such as one that lies about its length. */
export class RawTag {
  constructor(
    readonly tag: number,
    readonly payload: Buffer,
  ) {}
}
export const shortTag = (value) => new RawTag(2, short(value));
export const claimedBytes = (length) => new RawTag(7, big(length));
export const claimedList = (tag, length) => new RawTag(9, join(Buffer.from([tag]), big(length)));

function toTag(value): RawTag {
  if (value instanceof RawTag) return value;
  if (typeof value === 'number') return new RawTag(3, big(value));
  if (typeof value === 'string') return new RawTag(8, nbtText(value));
  if (value instanceof Uint8Array) return new RawTag(7, join(big(value.length), value));
  if (value instanceof Int32Array) return new RawTag(11, big(value.length, ...value));
  if (Array.isArray(value)) {
    const items = value.map(toTag);
    return new RawTag(
      9,
      join(
        claimedList(items[0]?.tag ?? 0, items.length).payload,
        items.map(({ payload }) => payload),
      ),
    );
  }
  return new RawTag(
    10,
    join(
      Object.entries(value).map(([name, field]) => nbt(field, name)),
      Buffer.alloc(1),
    ),
  );
}

export function nbt(value, name = ''): Buffer {
  const { tag, payload } = toTag(value);
  return join(Buffer.from([tag]), nbtText(name), payload);
}

export const sides = (width, height, depth) => ({
  Width: shortTag(width),
  Height: shortTag(height),
  Length: shortTag(depth),
});

/** `names` has a block state for each cell. Not gzipped. */
export function schem(version, [width, height, depth], names: string[], entities = [], more = {}) {
  const kinds = [...new Set(names)];
  const Palette = Object.fromEntries(kinds.map((name, i) => [name, i]));
  const data = Uint8Array.from(
    names.flatMap((name) => {
      const index = kinds.indexOf(name);
      return index < 128 ? [index] : [index | 128, index >> 7];
    }),
  );
  const head = { Version: version, ...sides(width, height, depth), ...more };
  if (version < 3)
    return nbt(
      { ...head, Palette, BlockData: data, [version === 1 ? 'TileEntities' : 'BlockEntities']: entities },
      'Schematic',
    );
  const BlockEntities = entities.map(({ Pos, Id, ...Data }) => ({ Pos, Id, Data }));
  return nbt({ Schematic: { ...head, Blocks: { Palette, Data: data, BlockEntities } } });
}
