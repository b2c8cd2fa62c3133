/** Answers questions about Minecraft's blocks from the baked table, which is parsed when it is first needed. */
import type { Box } from '../../../../scripts/registry/definitions/common';
import type { NamedState } from '../../../../scripts/storage/blueprints/cell-names';
import { MINECRAFT_JSON } from '../../baked/minecraft';
import {
  type BlockRow,
  type Material,
  MATERIALS,
  type MinecraftTable,
  NAME,
  type Property,
  RENAMED,
} from './table-types';

/** One state of one block of Java Edition. */
export interface JavaState {
  /** Without `minecraft:`. */
  readonly name: string;
  /** Every property that the block has. */
  readonly state: Readonly<Record<string, string>>;
  /** Blocks of a family have the same properties and shapes, as all buttons do. */
  readonly family: number;
  /** What is drawn, to an eighth of a cell. */
  readonly boxes: readonly Box[];
  /** As `passagesThrough` gives them. */
  readonly passages: number;
  readonly isSolid: boolean;
  /** The mean of its textures as 0xRRGGBB, and the share of its faces that they cover. */
  readonly color: number;
  readonly opacity: number;
  readonly glows: boolean;
  readonly material: Material;
  /** It is drawn as upright sheets. */
  readonly isPlant: boolean;
}

interface Index {
  readonly table: MinecraftTable;
  readonly rows: Map<string, BlockRow>;
  readonly bedrock: Map<string, number[]>;
}

let index: Index | null = null;

function load(): Index {
  if (index) return index;
  const table = JSON.parse(MINECRAFT_JSON) as MinecraftTable;
  const rows = new Map(table.blocks.map((row): [string, BlockRow] => [row[0], row]));
  const bedrock = new Map(
    table.bedrockBlocks.map((row): [string, number[]] => [row[0], row.slice(1) as number[]]),
  );
  return (index = { table, rows, bedrock });
}

export function withoutNamespace(name: string): string {
  return name.replace(/^minecraft:/, '');
}

export function isWholeCube({ boxes }: JavaState): boolean {
  return boxes.length === 1 && boxes[0].join() === '0,0,0,16,16,16';
}

function propertiesOf(row: BlockRow): Property[] {
  const { properties, families } = load().table;
  return families[row[1]][0].map((place) => properties[place]);
}

function describe(properties: readonly Property[], number: number): Record<string, string> {
  const state: Record<string, string> = {};
  for (let i = properties.length - 1; i >= 0; i--) {
    const [name, values] = properties[i];
    state[name] = values[number % values.length];
    number = Math.floor(number / values.length);
  }
  return state;
}

function readBoxes(shape: string): Box[] {
  return (shape.match(/.{6}/g) ?? []).map(
    (box) => box.split('').map((digit) => 2 * Number(digit)) as unknown as Box,
  );
}

function stateOf(row: BlockRow, given: NamedState['state']): JavaState {
  const { families, forms, shapes } = load().table;
  const [name, family, defaultState, color, opacityPercent, light, material, isPlant] = row;
  const properties = propertiesOf(row);
  const state = describe(properties, defaultState);
  let number = 0;
  for (const [key, values] of properties) {
    if (values.includes(given[key] ?? '')) state[key] = given[key] as string;
    number = number * values.length + values.indexOf(state[key]);
  }
  const [shape, passages, isSolid] = forms[families[family][1][number] ?? families[family][1][0]];
  return {
    name,
    state,
    family,
    boxes: readBoxes(shapes[shape]),
    passages,
    isSolid: isSolid === 1,
    color,
    opacity: opacityPercent / 100,
    glows: 'lit' in state ? state.lit === 'true' : light > 1,
    material: MATERIALS[material],
    isPlant: isPlant === 1,
  };
}

/** Properties that are missing or wrong take their defaults. Null for a name that Minecraft lacks. */
export function findJavaState({ name, state }: NamedState): JavaState | null {
  const bare = withoutNamespace(name);
  const row = load().rows.get(RENAMED.get(bare) ?? bare);
  return row ? stateOf(row, state) : null;
}

/** For a block of a mod: Minecraft's of the same name, or else its first with just those properties, or else stone. */
export function guessJavaState({ name, state }: NamedState): JavaState {
  const namesake = findJavaState({ name: name.slice(name.indexOf(':') + 1), state });
  if (namesake) return namesake;
  const { table, rows } = load();
  const count = Object.keys(state).length;
  const fits = (place: number): boolean =>
    table.properties[place][1].includes(state[table.properties[place][0]] ?? '');
  const family =
    count < 2 ? -1 : table.families.findIndex(([own]) => own.length === count && own.every(fits));
  const row = family < 0 ? rows.get('stone') : table.blocks.find((each) => each[1] === family);
  return stateOf(row as BlockRow, state);
}

/** From the numbers of Java Edition before 1.13. A data value that means nothing gives the block's first state. */
export function fromOldId(id: number, data: number): NamedState {
  const { oldBlocks, blocks } = load().table;
  const known = oldBlocks[id]?.[data] ?? oldBlocks[id]?.find((each) => each !== null);
  if (!known) return { name: `unknown:${id}`, state: {} };
  const row = blocks[known[0]];
  return { name: `minecraft:${row[0]}`, state: describe(propertiesOf(row), known[1]) };
}

/** The number that a block had before 1.13, by the name that it had then. */
export function oldBlockId(name: string): number | undefined {
  return numberOf(load().table.oldBlockNames, name);
}

export function oldItemId(name: string): number | undefined {
  return numberOf(load().table.oldItemNames, name) ?? oldBlockId(name);
}

function numberOf(numbers: MinecraftTable['oldBlockNames'], name: string): number | undefined {
  const number = numbers[withoutNamespace(name)];
  return typeof number === 'number' ? number : undefined;
}

/** The damage of a tool is its wear, and that of most other items is their kind. */
export function fromOldItemId(id: number, damage: number): string {
  const { oldItems } = load().table;
  const name = oldItems[`${id}:${damage}`] ?? oldItems[`${id}:0`];
  return name ? `minecraft:${name}` : `unknown:${id}`;
}

export function fromBedrock({ name, state }: NamedState): NamedState {
  const { table, bedrock } = load();
  const java: Record<string, string> = {};
  let javaName = name;
  for (const place of bedrock.get(withoutNamespace(name)) ?? []) {
    const [target, keys, results] = table.bedrockRules[place];
    const result = results[keys.map((key) => state[key]).join()];
    if (typeof result !== 'string') continue;
    if (target === NAME) javaName = `minecraft:${result}`;
    else java[target] = result;
  }
  return { name: javaName, state: java };
}
