/** A pack with every kind of land feature. Its mill is lopsided and wider than a chunk's half, so turns and seams show. */
import { definePack, FACING, type Pack } from '../../assets/scripts/registry/pack-api';

const label = { en: 'Test', zh: '测试' };
const block = (name, more = {}) => ({ name, label, tiles: { side: 'stone' }, hardness: 1, ...more }) as const;
const sprout = (name) => block(name, { form: 'plant', passable: true, group: 'plants' });

export const MILL: Pack['structures'][number] = {
  name: 'quarry:mill',
  size: [5, 6, 3],
  spacing: 48,
  chests: [
    {
      at: [3, 1, -2],
      loot: [
        ['quarry:gem', 3],
        ['coal', 2, 0.5],
        ['stick', 1, 0],
      ],
    },
  ],
  draw(sketch) {
    sketch.fill([-5, 0, -3], [5, 3, 3], 'bricks');
    sketch.fill([-4, 1, -2], [4, 2, 2], 'air');
    sketch.fill([1, 1, 3], [1, 2, 3], 'air');
    sketch.put([3, 1, -2], 'chest');
    sketch.put([0, 4, 0], 'quarry:vane', { facing: '+z' });
  },
};

export const QUARRY_PACK = definePack({
  name: 'quarry',
  blocks: [
    block('quarry:ore'),
    block('quarry:loam'),
    block('quarry:vane', { states: [FACING], form: 'boxes', shape: () => [[4, 0, 4, 12, 16, 12]] }),
    ...['quarry:herb', 'quarry:cap', 'quarry:kelp', 'quarry:cane'].map(sprout),
  ],
  items: [{ name: 'quarry:gem', label, icon: 'coin' }],
  ores: [
    { block: 'quarry:ore', perChunk: 4.5, heights: [10, 30] },
    { block: 'quarry:loam', perChunk: 20, heights: [42, 60], size: 20, replaces: ['grass'] },
  ],
  plants: [
    { block: 'quarry:herb', perChunk: 2, clump: 4 },
    { block: 'quarry:cane', perChunk: 30, on: ['quarry:loam'], tall: [2, 3] },
    { block: 'quarry:cap', perChunk: 8, on: ['stone'], place: 'cave' },
    { block: 'quarry:kelp', perChunk: 4, on: ['sand', 'gravel'], place: 'underwater' },
  ],
  structures: [
    MILL,
    {
      name: 'quarry:vault',
      size: [2, 4, 2],
      spacing: 64,
      sink: 9,
      draw(sketch) {
        sketch.fill([-2, 0, -2], [2, 3, 2], 'plaster');
        sketch.fill([-1, 1, -1], [1, 2, 1], 'air');
      },
    },
  ],
});
