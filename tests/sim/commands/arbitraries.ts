import fc from 'fast-check';
import { COMMAND_TYPES, type CommandType } from '../../../assets/scripts/protocol/commands';
import { BRUSHES, SHAPES, TOOL_ACTIONS, TOOLS } from '../../../assets/scripts/protocol/tools';
import { WEATHER_CHOICES } from '../../../assets/scripts/protocol/weather';
import { DEFAULT_RULES } from '../../../assets/scripts/protocol/world-rules';
import { blockId } from '../../../assets/scripts/registry/blocks/block-table';
import { AIR } from '../../../assets/scripts/registry/blocks/standard-blocks';
import { CONTENT, EVERY_CELL } from '../../support/worlds';

const between = (min, max) => fc.integer({ min, max });
const mostly = (usual, ...rare) => fc.oneof({ weight: 6, arbitrary: usual }, fc.constantFrom(...rare));
const real = (min, max) => fc.double({ min, max, noNaN: true });

/** Near the origin, and sometimes past the floor, the sky, the loaded land or the border. */
const across = mostly(between(-3, 3), 200, -1000000, 999999, 1000000);
const cell = fc.record({
  x: across,
  y: mostly(between(62, 67), -1, 0, 127, 128, 2000000),
  z: between(-3, 3),
});
const point = fc.record({
  x: mostly(real(-4, 4), 1000000, -1000000),
  y: mostly(real(60, 70), -1000000, 1000000),
  z: real(-4, 4),
});
const LIVELY = [
  'water',
  'lava',
  'sand',
  'chest',
  'furnace',
  'bed',
  'door',
  'wire',
  'battery',
  'piston',
  'powder_keg',
];
const name = fc.oneof(
  fc.constantFrom(...LIVELY),
  fc.constantFrom(...CONTENT.names),
  fc.constantFrom('air', 'marble', '', 'A b'),
);
const slot = mostly(between(0, 4), 23, 24, 35);
const address = fc.record({ slot, at: cell }, { requiredKeys: ['slot'] });
const aim = fc
  .tuple(real(-1, 1), real(-1, -0.05), real(-1, 1))
  .map((way) => way.map((along) => along / Math.hypot(...way)));
const stack = fc.record({ slot, name, count: between(1, 64), wear: mostly(fc.constant(0), 65535) });

/** Its first cell is a chest. */
const blueprintWith = (...rareCells) =>
  fc
    .tuple(
      fc.array(mostly(fc.constantFrom(...EVERY_CELL), ...rareCells), { minLength: 7, maxLength: 7 }),
      fc.array(stack, { maxLength: 2 }),
    )
    .map(([cells, stacks]) => ({
      ...{ width: 2, height: 2, depth: 2 },
      cells: Uint16Array.from([blockId('chest'), ...cells]),
      contents: new Map([[0, stacks]]),
    }));

const block = fc.record({ name, state: mostly(fc.constant({}), { facing: '+x' }, { level: 99 }) });
const pose = fc.record({ turns: between(0, 3), isFlipped: fc.boolean() });
const planeFields = {
  axis: fc.constantFrom('x', 'z'),
  at: mostly(
    between(-6, 6).map((at) => at / 2),
    0.3,
    1000000,
  ),
};
const mirror = fc.option(fc.record(planeFields), { freq: 2 });
const picture = fc
  .uint8Array({ minLength: 6, maxLength: 6 })
  .map((greys) => ({ width: 3, height: 2, greys }));

/** For each type of command, its fields. Nearly all of them pass the schema, though the rules may refuse them. */
export const FIELDS: Record<CommandType, Record<string, fc.Arbitrary<unknown>>> = {
  input: { forward: real(-8, 8), right: real(-1, 1), held: between(0, 255), pressed: between(0, 127), aim },
  look: { yaw: real(-1e300, 1e300), pitch: real(-200, 200) },
  fly: { on: fc.boolean() },
  configure: { autoJump: fc.boolean(), canMove: fc.boolean(), canBuild: mostly(fc.constant(true), false) },
  select: { slot: between(0, 8) },
  moveStack: { from: address, to: address },
  sendStack: { from: address, to: fc.option(cell, { nil: undefined }), onlyHalf: fc.boolean() },
  sortStacks: { at: fc.option(cell, { nil: undefined }) },
  quickStack: { at: cell },
  choose: { talk: between(0, 2), choice: between(0, 5) },
  nameCreature: { creature: between(0, 5), name: fc.string({ unit: 'binary', maxLength: 30 }) },
  splitStack: { slot },
  throwStack: { slot },
  craft: { recipe: mostly(between(0, CONTENT.recipes.length - 1), CONTENT.recipes.length) },
  trade: { trade: between(0, CONTENT.trades.length) },
  takeFromPalette: { item: name },
  writeSign: { at: cell, text: fc.string({ unit: 'binary' }) },
  setMode: { mode: fc.constantFrom('creative', 'creative', 'survival') },
  adjustPart: { at: cell, change: fc.constantFrom('turn', 'more', 'less') },
  placeBlock: { at: cell, block },
  setPlan: { plan: fc.option(fc.record({ blueprint: name, at: cell, turns: between(0, 3) })) },
  chooseTool: { tool: fc.constantFrom(...TOOLS) },
  useTool: { action: fc.oneof(fc.constant('commit'), fc.constantFrom(...TOOL_ACTIONS)) },
  adjustTool: { setting: fc.constantFrom('lift', 'liftFirstCorner', 'resize'), by: fc.constantFrom(-1, 1) },
  holdBlueprint: { blueprint: blueprintWith(AIR), toPaste: fc.boolean() },
  holdRelief: { picture },
  readSelection: {},
  undo: {},
  redo: {},
  cancel: {},
  buildShape: {
    shape: fc.constantFrom(...SHAPES),
    from: cell,
    to: cell,
    radius: between(1, 3),
    block,
    replaces: fc.option(block),
    mirror,
  },
  pasteBuild: { blueprint: blueprintWith(AIR, 0xffff), at: cell, pose, mirror },
  moveBuild: { from: cell, to: cell, at: cell, pose },
  stampRelief: {
    picture,
    at: cell,
    side: between(1, 8),
    rise: mostly(between(1, 4), 1024),
    turns: between(0, 3),
  },
  dab: {
    ...{ brush: fc.constantFrom(...BRUSHES), at: cell, radius: between(1, 3), startsStroke: fc.boolean() },
    ...{ level: mostly(between(62, 66), 0, 256), coat: block, mirror },
  },
  setMirror: { plane: fc.option(fc.record({ ...planeFields, x: across, y: between(62, 67), z: across })) },
  setBlock: {
    at: cell,
    block: name,
    state: mostly(fc.constant({}), { facing: '+x' }, { level: 99 }, { lit: null }),
  },
  fill: { from: cell, to: cell, block: name },
  paste: { blueprint: blueprintWith(AIR, 0xffff), at: cell },
  copy: { from: cell, to: cell },
  say: { phrase: between(0, 11) },
  point: { at: point },
  standAt: { at: point },
  goTo: { player: fc.constantFrom('owner', 'nobody') },
  setPin: { x: across, z: across, symbol: between(0, 5) },
  removePin: { x: across, z: across },
  setGuide: { to: mostly(fc.record({ x: across, z: across }), null, 'home') },
  teleport: { to: point },
  give: { item: name, count: mostly(between(0, 70), Number.MAX_SAFE_INTEGER) },
  spawn: { kind: fc.constantFrom('duck', 'skitter', 'trader', 'dragon'), at: point },
  hurt: { points: between(1, 20) },
  setHealth: { health: between(0, 20) },
  setTime: { hour: real(0, 24) },
  setWeather: { weather: fc.constantFrom(...WEATHER_CHOICES) },
  setRules: {
    rules: fc.dictionary(
      fc.constantFrom(...Object.keys(DEFAULT_RULES)),
      mostly(real(0, 40), 0, 10000, true),
      { maxKeys: 2, noNullPrototype: true },
    ),
  },
};

export const commandOf = (type) =>
  fc.record({ type: fc.constant(type), ...FIELDS[type] }, { noNullPrototype: true });

/** Input is what makes a player act, so it comes more often than the rest. */
export const anyCommand = fc.oneof(
  { weight: 6, arbitrary: commandOf('input') },
  ...COMMAND_TYPES.map(commandOf),
);

const junk = fc.oneof(
  fc.anything({
    withTypedArray: true,
    withMap: true,
    withBigInt: true,
    withNullPrototype: true,
    maxDepth: 1,
  }),
  fc.constantFrom(NaN, Infinity, -1, 0.5, 1e9, null, undefined, '1', '__proto__', 'constructor'),
);

/** Puts `value` in place of one field, however deep. Each number of `path` picks a field at one level. */
export function replaced(whole, [pick, ...path], value) {
  const keys = whole && typeof whole === 'object' && !ArrayBuffer.isView(whole) ? Object.keys(whole) : [];
  if (pick === undefined || keys.length === 0) return value;
  const key = keys[pick % keys.length];
  return Object.assign(Array.isArray(whole) ? [...whole] : { ...whole }, {
    [key]: replaced(whole[key], path, value),
  });
}

/** Anything at all, or a command with one field replaced by that. */
export const damagedCommand = fc
  .tuple(anyCommand, fc.array(fc.nat(9), { maxLength: 3 }), junk)
  .map(([command, path, value]) => replaced(command, path as [number], value));
