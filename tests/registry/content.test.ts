import fc from 'fast-check';
import { GAME_PACKS } from '../../assets/packs/game-packs';
import { describeState, withProperty } from '../../assets/scripts/registry/blocks/block-states';
import { blockId, BLOCKS, cellOf, findBlock } from '../../assets/scripts/registry/blocks/block-table';
import { IS_SOLID } from '../../assets/scripts/registry/blocks/block-traits';
import { IdAllocator, MOST_IDS } from '../../assets/scripts/registry/blocks/id-allocator';
import { STANDARD_BLOCKS, UNLOADED } from '../../assets/scripts/registry/blocks/standard-blocks';
import { checkArtReferences } from '../../assets/scripts/registry/checks/art-checks';
import { checkPackDefinitions } from '../../assets/scripts/registry/checks/define-pack';
import { checkReferences } from '../../assets/scripts/registry/checks/references';
import { Content } from '../../assets/scripts/registry/content';
import { UNKNOWN_LABEL } from '../../assets/scripts/registry/definitions/common';
import { MOST_PLACEHOLDERS } from '../../assets/scripts/registry/registration';
import { yieldsOf } from '../../assets/scripts/sim/blocks/block-breaker';
import { blockName, CONTENT, EVERY_BLOCK, EVERY_CELL, range } from '../support/worlds';

const LABEL = { en: 'Test', zh: '测试' };
const block = (name, more = {}) => ({ name, label: LABEL, tiles: { side: 'stone' }, hardness: 1, ...more });
const withPack = (pack) => new Content([...GAME_PACKS, pack]);

test('the game has at least 20 blocks, with distinct names and drops that exist', () => {
  expect(new Set(EVERY_BLOCK.map(blockName)).size).toBe(EVERY_BLOCK.length);
  expect(EVERY_BLOCK.length).toBeGreaterThan(20);
  expect(EVERY_CELL).not.toContain(UNLOADED);
  for (const cell of EVERY_CELL) for (const [name] of yieldsOf(cell)) expect(CONTENT.names).toContain(name);
});

test('the blocks of the land have their fixed ids, and share their low bytes with no other block', () => {
  expect(STANDARD_BLOCKS.map((name) => CONTENT.blockId(name))).toEqual(range(0, STANDARD_BLOCKS.length - 1));
  expect(EVERY_BLOCK.filter((id) => id > 255 && (id & 255) < STANDARD_BLOCKS.length)).toEqual([]);
});

test("a pack's ore needs no high byte, so the land that has it takes no more memory", () => {
  const ores = [{ block: 'deep:ore', perChunk: 1, heights: [5, 20] }];
  const content = withPack({ name: 'deep', blocks: [block('deep:brick'), block('deep:ore')], ores });
  expect(content.blockId('deep:ore')).toBeLessThan(256);
});

test('the base pack passes the checks that it is spared at each start', () => {
  expect(() => {
    checkPackDefinitions(GAME_PACKS[0]);
    checkReferences(GAME_PACKS, true);
    checkArtReferences(GAME_PACKS, true);
  }).not.toThrow();
});

test('every cell is found again by its name and state, and one property changes alone', () => {
  for (const cell of EVERY_CELL) {
    const state = describeState(cell);
    expect(CONTENT.storedCell(blockName(cell), state)).toBe(cell);
    for (const { name, values } of BLOCKS[cell].states)
      for (const value of values) {
        const [found, wanted] = [describeState(withProperty(cell, name, value)), { ...state, [name]: value }];
        // `expect` is too slow for the hundreds of thousands that pass.
        if (JSON.stringify(found) !== JSON.stringify(wanted)) expect(found).toEqual(wanted);
      }
  }
});

test('ids never overlap, and only blocks of the same traits share a low byte', () => {
  const request = fc.tuple(fc.constantFrom(1, 1, 2, 16, 100, 256), fc.constantFrom('a', 'b', 'c', null));
  fc.assert(
    fc.property(fc.array(request, { minLength: 130, maxLength: 200 }), (requests) => {
      const allocator = new IdAllocator();
      const ids = [];
      const traitsByLowByte = new Map();
      requests.forEach(([count, traits], i) => {
        const first = allocator.allocate(`block_${i}`, count, traits);
        ids.push(...range(0, count - 1).map((state) => cellOf(first, state)));
        const own = traits ?? i;
        expect(traitsByLowByte.get(first & 255) ?? own).toBe(own);
        traitsByLowByte.set(first & 255, own);
      });
      expect(new Set(ids).size).toBe(ids.length);
      expect(ids.filter((id) => id >= MOST_IDS || (id & 255) === UNLOADED)).toEqual([]);
    }),
    { numRuns: 20 },
  );
});

test('running out of ids names the block that did not fit', () => {
  const allocator = new IdAllocator();
  const room = UNLOADED - STANDARD_BLOCKS.length;
  expect(() => range(0, room).forEach((i) => allocator.allocate(`big_${i}`, 256, 'cube'))).toThrow(
    `no room for "big_${room}"`,
  );
});

test('a pack keeps its ids from one world to the next, and is in no world that lacks it', () => {
  const pack = { name: 'moon', blocks: [block('moon:rock')], recipes: [['2 moon:rock', 'planks']] };
  const [first, second] = [withPack(pack), withPack(pack)];
  expect(second.blockId('moon:rock')).toBe(first.blockId('moon:rock'));
  expect(first.recipes.at(-1).takes[0].choices.map(blockName)).toEqual([
    'planks',
    ...GAME_PACKS[0].substitutes.planks,
  ]);
  expect(() => CONTENT.blockId('moon:rock')).toThrow('no block or item named "moon:rock"');
  expect(BLOCKS[CONTENT.storedCell('moon:rock', {})].label).toBe(UNKNOWN_LABEL);
});

test('two packs that use one name in different worlds each get their own block', () => {
  const [soft, hard] = [1, 9].map((hardness) => ({
    name: 'nuts',
    blocks: [block('nuts:nut', { hardness })],
  }));
  const hardnessIn = (pack) =>
    [withPack(pack).blockId('nuts:nut'), blockId('nuts:nut')].map((id) => BLOCKS[id].hardness);
  expect([soft, hard, soft].map(hardnessIn)).toEqual([
    [1, 1],
    [9, 9],
    [1, 1],
  ]);
});

test.each([
  ['an unknown block', 'meteor', { heat: 3 }],
  ['an unknown property', 'log', { axis: 'x', mossy: true }],
  ['an unknown value', 'clock', { steps: 100 }],
  ['the name of an item', 'stick', {}],
])('%s in a save becomes a solid placeholder that keeps its name and state', (_, name, state) => {
  const cell = CONTENT.storedCell(name, state);
  expect([blockName(cell), describeState(cell), IS_SOLID[cell], yieldsOf(cell)]).toEqual([
    name,
    state,
    1,
    [],
  ]);
  expect([EVERY_CELL.includes(cell), CONTENT.storedCell(name, state)]).toEqual([false, cell]);
  expect(findBlock(name)).not.toBe(cell);
});

test('a save cannot use up the ids with placeholders', () => {
  const strangers = () => range(0, MOST_PLACEHOLDERS).forEach((i) => CONTENT.storedCell(`stranger_${i}`, {}));
  expect(strangers).toThrow(`more than ${MOST_PLACEHOLDERS} kinds of unknown`);
  expect(blockName(withPack({ name: 'late', blocks: [block('late:block')] }).blockId('late:block'))).toBe(
    'late:block',
  );
});
