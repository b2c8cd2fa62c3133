import fc from 'fast-check';
import { unpackText } from '../../assets/scripts/core/packed-text';
import { decodeRows, encodeRows } from '../../assets/scripts/ui/drawing/baked-glyphs';
import { packText } from '../../tools/bake/pack-text';

test.each(['', 'a', 'ab'.repeat(9000), '方寸\x7f世界 \x7f\x7f'.repeat(40)])(
  'packed text comes back whole (%#)',
  (text) => expect(unpackText(packText(text))).toBe(text),
);

test('any text of repeated words comes back whole', () => {
  const word = fc.string({ unit: fc.constantFrom('a', 'b', '#', '\x7f', '寸', '🍵') });
  fc.assert(
    fc.property(fc.array(fc.tuple(word, fc.nat(60))), (words) => {
      const text = words.map(([letters, count]) => letters.repeat(count)).join('');
      expect(unpackText(packText(text))).toBe(text);
    }),
    { seed: 1, numRuns: 60 },
  );
});

test('repeats are left out', () => expect(packText('abc'.repeat(1000)).letters.length).toBeLessThan(150));

test('every row that a glyph can have comes back', () => {
  const rows = Array.from({ length: 4096 }, (_, i) => i);
  expect(Array.from(decodeRows(encodeRows(rows), rows.length))).toEqual(rows);
});
