import { packFingerprint } from '../../assets/bundles/online/wire/pack-match';

const PACK = {
  name: 'stable',
  items: [{ name: 'boots', worn: { on: 'body', perks: { speed: 0.2 } } }],
  creatures: [{ kind: 'mule', states: [{ name: 'coat', values: [0, 1] }], mount: { speed: 6 } }],
  effects: [{ name: 'brisk', perks: { speed: 0.2 } }],
};

test.each([
  ['items', { worn: { on: 'body', perks: { speed: 0.5 } } }],
  ['items', { glider: 'mule' }],
  ['creatures', { states: [{ name: 'coat', values: [0, 1, 2] }] }],
  ['creatures', { mount: { speed: 9 } }],
  ['effects', { perks: { jump: 1 } }],
])('a pack is another version when its %s differ in %j', (list, change) => {
  const printWith = (fields) =>
    packFingerprint({ ...PACK, [list]: [{ ...PACK[list][0], ...fields }] } as never);
  expect(printWith(change)).not.toBe(printWith({}));
  expect(printWith({ label: { en: 'Other', zh: '别的' } })).toBe(printWith({}));
});
