/** Gathers what the importers know of Minecraft's blocks. */
import {
  GRID,
  passagesThrough,
  type Voxels,
  voxelsOf,
} from '../../../assets/bundles/importers/minecraft/data/shapes';
import {
  type BlockRow,
  type Family,
  type Material,
  MATERIALS,
  type MinecraftTable,
  type Property,
  type StateForm,
} from '../../../assets/bundles/importers/minecraft/data/table-types';
import type { Box } from '../../../assets/scripts/registry/definitions/common';
import { bakeBedrock } from './bedrock';
import { isSheets, modelsOf, type State, type Surface, surfaceOf, voxelise } from './models';
import { parseJavaState, parseState, Pool, readData, readVersioned } from './source-data';

const JAVA_VERSION = '26.1';

interface JavaBlock {
  readonly name: string;
  readonly material: string;
  readonly transparent: boolean;
  readonly emitLight: number;
  readonly defaultState: number;
  readonly minStateId: number;
  readonly maxStateId: number;
  readonly states: readonly { name: string; values?: string[] }[];
}

const BLOCKS = readVersioned<JavaBlock[]>('pc', JAVA_VERSION, 'blocks');
const COLLISIONS = readVersioned<{
  blocks: Record<string, number | number[]>;
  shapes: Record<number, number[][]>;
}>('pc', JAVA_VERSION, 'blockCollisionShapes');
const TINTS = readVersioned<{ constant: { data: { keys: string[]; color: number }[] } }>(
  'pc',
  JAVA_VERSION,
  'tints',
);

/** The tints that depend on the place, as they are on the plains. */
const [GRASS, FOLIAGE, WATER, REDSTONE] = [0x91bd59, 0x77ab2f, 0x3f76e4, 0xb00000];

function tintOf(name: string): number {
  const constant = TINTS.constant.data.find(({ keys }) => keys.includes(name));
  if (constant) return constant.color & 0xffffff;
  if (/^water|^bubble/.test(name)) return WATER;
  if (/^pale_|^cherry|azalea|^stonecutter|^lava|^snow|^powder/.test(name)) return 0xffffff;
  if (name === 'redstone_wire') return REDSTONE;
  return /leaves|vine/.test(name) ? FOLIAGE : GRASS;
}

function propertiesOf({ states }: JavaBlock): Property[] {
  return states.map(({ name, values = ['true', 'false'] }) => [name, values]);
}

function describe(properties: readonly Property[], state: number): State {
  const described: Record<string, string> = {};
  for (const [name, values] of properties.toReversed()) {
    described[name] = values[state % values.length];
    state = Math.floor(state / values.length);
  }
  return described;
}

/** Covers the voxels with boxes, each grown as far as it goes along x, then z, then y. */
function writeShape(voxels: Voxels): string {
  let text = '';
  for (let at = 0; at < voxels.length; at++) {
    while (voxels[at] !== 0) {
      const [y0, z0] = [Math.floor(at / GRID), at % GRID];
      const x0 = 31 - Math.clz32(voxels[at] & -voxels[at]);
      let [x1, y1, z1] = [x0, y0 + 1, z0 + 1];
      while ((voxels[at] >> x1) & 1) x1++;
      const row = (1 << x1) - (1 << x0);
      const rowsAt = (y: number): Voxels => voxels.subarray(y * GRID + z0, y * GRID + z1);
      while (z1 < GRID && (voxels[y0 * GRID + z1] & row) === row) z1++;
      while (y1 < GRID && rowsAt(y1).every((bits) => (bits & row) === row)) y1++;
      for (let y = y0; y < y1; y++) for (let z = z0; z < z1; z++) voxels[y * GRID + z] &= ~row;
      text += [x0, y0, z0, x1, y1, z1].join('');
    }
  }
  return text;
}

/** These have collision boxes, but nothing is drawn. */
const INVISIBLE = ['barrier', 'moving_piston'];

/** A few blocks are drawn by code and have no model, so their collision boxes serve. */
function shapeOf(name: string, state: State, collision: readonly Box[]): string {
  // A giant mushroom is drawn as six sheets.
  if (/^mushroom_stem$|_mushroom_block$/.test(name)) return writeShape(voxelsOf(collision));
  const voxels = new Uint8Array(GRID * GRID);
  for (const placed of modelsOf(name, state)) voxelise(placed).forEach((row, i) => (voxels[i] |= row));
  return writeShape(voxels) || (INVISIBLE.includes(name) ? '' : writeShape(voxelsOf(collision)));
}

function collisionOf(name: string, state: number): Box[] {
  // Its boxes hold only a body that stands on top of it.
  if (name === 'scaffolding') return [];
  const ids = COLLISIONS.blocks[name];
  const boxes = COLLISIONS.shapes[typeof ids === 'number' ? ids : ids[state]];
  return boxes.map((box) => box.map((side) => side * 16) as unknown as Box);
}

/** The game dyes banners and shulker boxes as it draws them, so they take the colour of their wool. */
function colorOf(name: string, state: State): Surface {
  const wool = name.replace(/_(wall_banner|banner|shulker_box)$/, '_wool');
  return surfaceOf(modelsOf(wool, state), tintOf(name)) ?? { color: 0x808080, opacity: 1 };
}

function materialOf({ material }: JavaBlock): Material {
  if (/plant|leaves|wool|hoe/.test(material)) return 'soft';
  if (/pickaxe|wooden_tool/.test(material)) return 'stone';
  return material.includes('axe') ? 'wood' : material.includes('shovel') ? 'soil' : 'other';
}

function bakeJava(): Pick<MinecraftTable, 'properties' | 'shapes' | 'forms' | 'families' | 'blocks'> {
  const [properties, shapes] = [new Pool<Property>(), new Pool<string>()];
  const [forms, families] = [new Pool<StateForm>(), new Pool<Family>()];
  const blocks = BLOCKS.map((block): BlockRow => {
    const { name, minStateId, maxStateId, defaultState } = block;
    const own = propertiesOf(block);
    const stateForms = Array.from({ length: maxStateId - minStateId + 1 }, (_, state) => {
      const boxes = collisionOf(name, state);
      const shape = shapes.placeOf(shapeOf(name, describe(own, state), boxes));
      return forms.placeOf([shape, passagesThrough(boxes), Number(boxes.length > 0)]);
    });
    const family = families.placeOf([
      own.map((property) => properties.placeOf(property)),
      new Set(stateForms).size === 1 ? [stateForms[0]] : stateForms,
    ]);
    const first = defaultState - minStateId;
    const models = modelsOf(name, describe(own, first));
    const { color, opacity } = colorOf(name, describe(own, first));
    const isPlant = models.length > 0 && models.every(isSheets) && collisionOf(name, first).length === 0;
    const material = MATERIALS.indexOf(materialOf(block));
    return [
      name,
      family,
      first,
      color,
      block.transparent ? Math.round(opacity * 100) : 100,
      block.emitLight,
      material,
      Number(isPlant),
    ];
  });
  return {
    properties: properties.values,
    shapes: shapes.values,
    forms: forms.values,
    families: families.values,
    blocks,
  };
}

function bakeOldIds(): Pick<MinecraftTable, 'oldBlocks' | 'oldItems'> {
  const legacy = readData<Record<'blocks' | 'items', Record<string, string>>>('pc/common/legacy');
  const oldBlocks: Record<string, [number, number][]> = {};
  for (const [key, text] of Object.entries(legacy.blocks)) {
    // The list has the names of 1.13, and 1.14 gave this one to another block.
    const { name, state } = parseJavaState(text.replace(':stone_slab', ':smooth_stone_slab'));
    const place = BLOCKS.findIndex((block) => block.name === name);
    const block = BLOCKS[place];
    const defaults = describe(propertiesOf(block), block.defaultState - block.minStateId);
    const number = propertiesOf(block).reduce(
      (sum, [property, values]) =>
        sum * values.length +
        values.indexOf(values.includes(state[property]) ? state[property] : defaults[property]),
      0,
    );
    const [id, data] = key.split(':');
    (oldBlocks[id] ??= [])[Number(data)] = [place, number];
  }
  const items = Object.entries(legacy.items).map(([key, text]) => [key, parseState(text).name] as const);
  return { oldBlocks, oldItems: Object.fromEntries(items) };
}

function bakeOldNames(file: 'blocks' | 'items', firstId: number): Record<string, number> {
  const listed = readVersioned<{ id: number; name: string }[]>('pc', '1.12.2', file);
  return Object.fromEntries(listed.filter(({ id }) => id >= firstId).map(({ id, name }) => [name, id]));
}

export function bakeTable(): MinecraftTable {
  const oldNames = { oldBlockNames: bakeOldNames('blocks', 0), oldItemNames: bakeOldNames('items', 256) };
  return { ...bakeJava(), ...bakeOldIds(), ...oldNames, ...bakeBedrock() };
}
