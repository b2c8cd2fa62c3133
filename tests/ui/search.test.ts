import fc from 'fast-check';
import { pinyin } from 'pinyin-pro';
import { ITEMS } from '../../assets/scripts/registry/items';
import { catalogOf } from '../../assets/scripts/ui/catalog/catalog';
import { SearchIndex } from '../../assets/scripts/ui/catalog/search-index';
import { CONTENT } from '../support/worlds';

const search = (typed) =>
  catalogOf(CONTENT)
    .search(typed)
    .map((item) => ITEMS[item].name);

test.each([
  [
    'red_glass',
    ['红色玻璃', '红玻璃', '玻璃 红色', '红色，玻璃', '红boli', 'hongseboli', 'hongboli', 'hong se bo li'],
  ],
  [
    'red_glass',
    [
      "hong'se'bo'li",
      'hong\u2006se\u2006bo\u2006li',
      'hóngsè bōli',
      'hong2se4bo1li5',
      'ＨＯＮＧ　ＳＥ　ＢＬ',
    ],
  ],
  [
    'red_glass',
    ['Red Glass', '  red  glass ', 'glass red', 'redglass', 'red_glass', 'red galss', 'red 玻璃'],
  ],
  ['green_cloth', ['lvsebuliao', 'lüse buliao', 'luse bu', 'green wool', '绿色羊毛', 'lvse yangmao']],
  ['stone_bricks', ['shizhuan', 'sizuan', 'shizhu', 'stone brick', 'stonebricks']],
  ['lantern', ['denglong', 'denlong', 'lanterns', 'latern']],
  ['torch', ['torches', 'huoba', '火把']],
  ['grey_cloth', ['gray cloth']],
  ['birch_stairs', ['bhmlt', 'baihua lt', '白桦楼梯', 'birch stair']],
])('%s comes first for %j', (name, queries) => {
  expect(queries.map((typed) => [typed, search(typed)[0]])).toEqual(queries.map((typed) => [typed, name]));
});

test('a search finds nothing else', () => {
  expect(search('red glass')).toEqual(['red_glass', 'red_glass_pane']);
  expect(search('火把')).toEqual(['torch']);
  expect(['', '  ', '.*', '(', 'qqqq', '🌸', '龘'].flatMap(search)).toEqual([]);
});

test('every item is found by both its names, by its pinyin and by its initials', () => {
  const lost = CONTENT.palette.flatMap((item) => {
    const { label } = ITEMS[item];
    const syllables = pinyin(label.zh, { toneType: 'none', type: 'array', v: true });
    const index = new SearchIndex([{ label, keywords: '' }]);
    return [label.en, label.zh, syllables.join(''), syllables.map((each) => each[0]).join('')].filter(
      (typed) => index.find(typed).length === 0,
    );
  });
  expect(lost).toEqual([]);
});

test('a name with letters that have no baked reading is found by those letters', () => {
  const index = new SearchIndex([{ label: { en: 'Dragon', zh: '龘石' }, keywords: '' }]);
  expect(['龘', '龘shi', 'shi'].map((typed) => index.find(typed))).toEqual([[0], [0], [0]]);
});

test('whatever is typed, each thing is found at most once', () => {
  const index = new SearchIndex(
    CONTENT.palette.slice(0, 60).map((item) => ({ label: ITEMS[item].label, keywords: '' })),
  );
  const piece = fc.oneof(
    fc.string({ unit: 'binary' }),
    fc.constantFrom('s', 'shi', '石', ' ', 'wool', 's'.repeat(45)),
  );
  fc.assert(
    fc.property(fc.array(piece, { maxLength: 5 }), (pieces) => {
      const found = index.find(pieces.join(''));
      expect(new Set(found).size).toBe(found.length);
    }),
    { seed: 17, numRuns: 200 },
  );
});

test.each([
  ['椅子', 'armchair'],
  ['yizi', 'armchair'],
  ['桌子', 'table'],
  ['柜子', 'cabinet'],
  ['架子', 'wall_shelf'],
  ['牌子', 'oak_sign'],
  ['狮子', 'stone_lion'],
  ['坛子', 'storage_jar'],
  ['屋檐', 'green_glazed_eave'],
  ['屋顶', 'green_glazed_roof'],
  ['瓦片', 'roof_tiles'],
  ['窗户', 'round_window'],
  ['木头', 'planks'],
  ['家具', 'desk'],
])('the everyday word %s finds %s', (typed, name) => {
  expect(search(typed)).toContain(name);
});

test('a Chinese noun lists things of that kind first, and the common one before circuit parts', () => {
  expect(search('百叶窗').slice(0, 3)).toEqual(['oak_shutter', 'birch_shutter', 'pine_shutter']);
  expect(search('门')[0]).toBe('door');
  expect(search('门').indexOf('birch_door')).toBeLessThan(search('门').indexOf('and_gate'));
  expect(search('花').indexOf('bellflower')).toBeLessThan(search('花').indexOf('granite'));
});
