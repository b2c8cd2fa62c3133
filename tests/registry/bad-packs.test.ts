import fc from 'fast-check';
import { MOON_PACK } from '../../assets/examples/moon/moon-pack';
import { BASE_PACK } from '../../assets/packs/base/base-pack';
import { GAME_PACKS } from '../../assets/packs/game-packs';
import { FACING, flag, FLUID_LEVEL, MOUNTING } from '../../assets/scripts/registry/definitions/properties';
import { findBlock } from '../../assets/scripts/registry/blocks/block-table';
import { checkStateFunctions } from '../../assets/scripts/registry/checks/state-functions';
import { Content } from '../../assets/scripts/registry/content';
import { box } from '../../assets/scripts/registry/pack-api';
import { replaced } from '../sim/commands/arbitraries';
import { CONTENT } from '../support/worlds';

const LABEL = { en: 'Test', zh: '测试' };
const JELLY = { name: 'test:jelly', label: LABEL, tiles: { side: 'stone' }, hardness: 1 };
const SPOON = { name: 'test:spoon', label: LABEL, icon: 'stick' };
const SLUG = { ...CONTENT.creature('boar'), kind: 'test:slug' };
const SLAB = [0, 0, 0, 16, 8, 16] as const;
const FLOW = { delay: 1, thickness: 1 };

const fail = () => {
  throw new Error('Planned fault');
};
const load = (pack) => new Content([...GAME_PACKS, pack]);
const pack = (lists) => ({ name: 'test', ...lists });
const jelly = (changes) => pack({ blocks: [{ ...JELLY, ...changes }] });
const spoon = (changes) => pack({ items: [{ ...SPOON, ...changes }] });
const slug = (changes) => pack({ creatures: [{ ...SLUG, ...changes }] });

test('the definitions that these tests spoil are good', () => {
  const content = load(pack({ blocks: [JELLY], items: [SPOON], creatures: [SLUG] }));
  expect([content.names.includes('test:jelly'), content.names.at(-1), content.creature('test:slug')]).toEqual(
    [true, 'test:spoon', SLUG],
  );
});

// prettier-ignore
test.each([
  ['Each pack must be an object, not undefined', undefined],
  ['One pack needs the field "name"', {}],
  ['The pack "My Pack" has a bad "name". It must be 1 to 32 lower-case', { name: 'My Pack' }],
  ['The pack "base" is defined twice', { name: 'base' }],
  ['The pack "test" has the field "block", which is not one of name, version', pack({ block: [] })],
  ['The pack "test" has a bad "blocks". Expected a list', pack({ blocks: JELLY })],
  ['Each block must be an object, not jelly', pack({ blocks: ['jelly'] })],

  ['The block "Jelly" has a bad "name". A name is 1 to 64 lower-case', jelly({ name: 'Jelly' })],
  ['The block "stone" has a bad "name". It must begin with the pack\'s name, as in "test:stone"', jelly({ name: 'stone' })],
  ['The block "other:jelly" has a bad "name"', jelly({ name: 'other:jelly' })],
  ['The block "test:" has a bad "name"', jelly({ name: 'test:' })],
  ['The block or item "test:jelly" is defined twice', pack({ blocks: [JELLY], items: [{ ...SPOON, name: JELLY.name }] })],
  ['The block "test:jelly" has a bad "tiles.tpo". There is no such field', jelly({ tiles: { side: 'stone', tpo: 'dirt' } })],
  ['has a bad "tiles" in the state {"ripe":true}. It threw: Planned fault', jelly({ states: [flag('ripe')], tiles: ({ ripe }) => (ripe ? fail() : JELLY.tiles) })],
  ['The block "test:jelly" has a bad "tiles"', jelly({ tiles: () => undefined })],
  ['The creature "test:slug" has a bad "modelIn" in the state {"wet":true}. It threw: Planned fault', slug({ states: [flag('wet')], modelIn: ({ wet }) => (wet ? fail() : []) })],
  ['The creature "test:slug" has a bad "modelIn"', slug({ modelIn: () => [{ skin: 'stone' }] })],
  ['has a bad "shape". It threw: Planned fault', jelly({ shape: fail })],
  ['has a bad "yields". It threw: Planned fault', jelly({ yields: fail })],
  ['has a bad "yields". Invalid', jelly({ yields: () => [['stick', 1.5]] })],
  ['refers to the item "air"', jelly({ yields: () => [['air']] })],
  ['has a bad "part.setting". It threw: Planned fault', jelly({ part: { terminals: {}, setting: fail } })],
  ['has a bad "part.rule"', jelly({ part: { terminals: {}, rule: 1 } })],
  ['has a bad "part.dial.describe"', jelly({ states: [flag('on')], part: { terminals: {}, dial: { property: 'on', describe: String } } })],
  ['The block "test:jelly" needs the field "hardness"', jelly({ hardness: undefined })],
  ['The block "test:jelly" has the field "onuse", which is not one of', jelly({ onuse: () => null })],
  ['The block "test:jelly" has a bad "label.zh"', jelly({ label: { en: 'Jelly' } })],
  ['The block "test:jelly" has a bad "light"', jelly({ light: 16 })],
  ['The block "test:jelly" has a bad "form"', jelly({ form: 'ball' })],
  ['The block "test:jelly" has a bad "slots"', jelly({ slots: 37 })],
  ['The block "test:jelly" has a bad "yields"', jelly({ yields: [['stick']] })],
  ['The block "test:jelly" has a bad "tiles". Expected { side }', jelly({ tiles: 'stone' })],
  ['"tiles" in the block "test:jelly". Neither the game nor the "textures" of a pack has "jam"', jelly({ tiles: { side: 'stone', top: 'jam' } })],
  ['of a pack has "constructor"', jelly({ tiles: () => ({ side: 'constructor' }) })],
  ['The block "test:jelly" has a bad "icon". The game has no texture named "jam"', jelly({ icon: 'jam' })],
  ['The block "test:jelly" has 512 states, but must have 1 to 256', jelly({ states: [...'abcdefghi'].map(flag) })],
  ['The block "test:jelly" has 0 states', jelly({ states: [{ name: 'size', values: [] }] })],
  ['The block "test:jelly" has two properties of one name', jelly({ states: [FACING, MOUNTING] })],
  ['The block "test:jelly" lists a value of "size" twice', jelly({ states: [{ name: 'size', values: [1, '1'] }] })],
  ['The block "test:jelly" has a bad "states.0.values.0"', jelly({ states: [{ name: 'size', values: ['a,b'] }] })],
  ['or up to 24 high, not [[0,0,0,16,25,16]]', jelly({ collision: () => [[0, 0, 0, 16, 25, 16]] })],
  ['has a bad "model". It must be a list of quads', jelly({ model: () => undefined })],
  ['It holds 0, which is no quad', jelly({ model: () => [[0, 0, 0, 16, 8, 16]] })],
  ['The corner [21,0,16] must be in whole numbers', jelly({ model: () => box([0, 0, 0, 21, 8, 16]) })],
  ['has a bad "farModel". The corner [16,0.5,16]', jelly({ form: 'boxes', farModel: () => box([0, 0.5, 0, 16, 8, 16]) })],
  ['four pairs of whole numbers from 0 to 16', jelly({ model: () => box(SLAB, 'stone', { area: [0, 0, 17, 16] }) })],
  ['It has 258 quads, but may have 256', jelly({ model: () => Array(43).fill(box(SLAB)) })],
  ['has a bad "model" in the block "test:jelly". Neither the game', jelly({ model: () => box(SLAB, 'test:nothing') })],
  ['has a model, so its form must be "boxes"', jelly({ form: 'cube', model: () => box(SLAB) })],
  ['is translucent, so its form must be "glass" or "boxes"', jelly({ translucent: true })],
  ['has no state facing=up, which its "iconState" names', jelly({ states: [FACING], iconState: { facing: 'up' } })],
  ['The block "test:jelly" has a bad "family.form"', jelly({ family: { material: 'jelly' } })],
  ['"test:jelly" has a bad "shape". It must be a list of boxes', jelly({ shape: () => [[0, 0, 0, 16, 17, 16]] })],
  ['in whole numbers from 0 to 16, not [0,0,0,16,8,16]', jelly({ shape: () => [0, 0, 0, 16, 8, 16] })],
  ['in whole numbers from 0 to 16, not [[0,9,0,16,8,16]]', jelly({ shape: () => [[0, 9, 0, 16, 8, 16]] })],
  ['must have both the form "fluid" and the field "fluid"', jelly({ form: 'fluid' })],
  ['is a fluid, so its states must be [FLUID_LEVEL]', jelly({ form: 'fluid', fluid: FLOW })],
  ['has the form "fluid", so it must be passable', jelly({ form: 'fluid', fluid: FLOW, states: [FLUID_LEVEL] })],
  ['The block "test:jelly" smelts, so it must have 3 slots', jelly({ smelts: true })],
  ['The block "test:jelly" needs the property "half"', jelly({ support: 'half' })],
  ['The block "test:jelly" needs the property "lit"', jelly({ part: { terminals: {}, shows: 'lit' } })],
  ['The block "test:jelly" has a bad "part.terminals.sides"', jelly({ part: { terminals: { sides: 'input' } } })],
  ['has a bad "yields". Expected a list such as', jelly({ yields: () => ['stick'] })],
  ['The block "test:jelly" refers to the item "jam", which no pack defines', jelly({ states: [flag('ripe')], yields: ({ ripe }) => [[ripe ? 'jam' : 'stick']] })],

  ['The item "test:spoon" needs the field "icon"', spoon({ icon: undefined })],
  ['The item "test:spoon" refers to the block "stick", which no pack defines', spoon({ places: 'stick' })],
  ['The item "test:spoon" has a bad "tool.grade"', spoon({ tool: { suits: [] } })],

  ['The creature "test:slug" is defined twice', pack({ creatures: [SLUG, SLUG] })],
  ['The creature "boar" has a bad "kind"', slug({ kind: 'boar' })],
  ['The creature "test:slug" has a bad "yields.0"', slug({ yields: ['stick'] })],
  ['The creature "test:slug" has a bad "height"', slug({ height: Infinity })],
  ['The creature "test:slug" has a bad "model.0.skin"', slug({ model: [{ box: [0, 0, 0, 1, 1, 1], skin: 'slime' }] })],
  ['The creature "test:slug" refers to the block "slime"', slug({ habitat: { light: 'day', on: ['slime'], herd: 1 } })],

  ['["2 stick","jam"] refers to the item "jam", which no pack defines', pack({ recipes: [['2 stick', 'jam']] })],
  ['A recipe lists what it makes and then what it takes, unlike ["stick"]', pack({ trades: [['stick']] })],
  ['A recipe lists what it makes and then what it takes, unlike "stick"', pack({ recipes: ['stick', 'log'] })],
  ['An amount is written as in "4 planks" or "stick", not as "0 coal"', pack({ fuels: ['0 coal'] })],
  ['The goal "test:eat" refers to the item "jam"', pack({ goals: [{ name: 'test:eat', label: LABEL, item: 'jam' }] })],
  ['It refers to the item "twig"', pack({ substitutes: { stick: ['twig'] } })],
  ['It refers to the creature "test:slug"', pack({ roles: { hutKeeper: 'test:slug' } })],
  ['Each goal must be an object, not null', pack({ goals: [null] })],
  ['The goal "test:eat" has a bad "label.zh"', pack({ goals: [{ name: 'test:eat', label: { en: 'Eat' }, item: 'bun' }] })],
  ['It has a bad "blueprints.0.draw". Planned fault', pack({ blueprints: [{ id: 'test:hut', label: LABEL, size: [1, 1, 1], draw: fail }] })],
  ['It has a bad "fuels". An amount is written', pack({ fuels: [8] })],
])('%s', (message, bad) => {
  expect(() => load(bad)).toThrow(message);
  if (bad?.name === 'test') expect(() => load(bad)).toThrow(/^The pack "test" /);
});

test('whatever one field of the example pack is spoilt with, it loads or is refused by name', () => {
  const junk = fc.constantFrom(null, undefined, NaN, -1, 1e9, '', 'junk', true, [], [null], [[]], {}, fail);
  const refusals = [];
  fc.assert(
    fc.property(fc.array(fc.nat(99), { minLength: 1, maxLength: 5 }), junk, (path, value) => {
      const spoilt = { ...replaced(MOON_PACK, path as [number], value), name: 'moon' };
      try {
        load(spoilt);
      } catch (error) {
        refusals.push(error.message);
      }
    }),
    { numRuns: 250 },
  );
  const isVague = (message) =>
    !/^The pack "moon" /.test(message) || /Cannot read|not iterable|not a function/.test(message);
  expect([refusals.length > 100, refusals.filter(isVague)]).toEqual([true, []]);
});

test('the functions of the base pack’s blocks pass the checks that other packs get as they load', () => {
  expect(() => BASE_PACK.blocks.forEach(checkStateFunctions)).not.toThrow();
});

test('packs without the blocks of the land are refused, before any of theirs is registered', () => {
  expect(() => new Content([jelly({ name: 'test:lonely' })])).toThrow(
    'The land refers to the block "bedrock"',
  );
  expect(findBlock('test:lonely')).toBeUndefined();
});

test('a second definition of a block of the land is refused, since generators hold its id', () => {
  const remade = { ...BASE_PACK, blocks: BASE_PACK.blocks.map((block) => ({ ...block })) };
  expect(() => new Content([remade])).toThrow('The block "grass" is one that the land is made of');
});
