import fc from 'fast-check';
import { ByteReader } from '../../assets/scripts/core/bytes/byte-reader';
import { ByteWriter, varintLength } from '../../assets/scripts/core/bytes/byte-writer';
import { encodeJson, parseJson } from '../../assets/scripts/core/bytes/json-bytes';

const DAMAGED = new Error('Damaged');
const readerOf = (bytes) => new ByteReader(bytes, () => DAMAGED);

/** By the name that both the reader and the writer give it, the values of each kind of field. */
const FIELDS = {
  byte: fc.nat(255),
  bigUint16: fc.nat(65535),
  bigInt32: fc.integer(),
  littleInt32: fc.integer(),
  varint: fc.oneof(fc.nat(300), fc.nat(2 ** 28 - 1)),
  text: fc.string({ unit: 'binary-ascii', maxLength: 400, size: 'max' }),
};
const anyFields = fc.array(
  fc.oneof(
    ...Object.entries(FIELDS).map(([kind, values]) =>
      fc.tuple(fc.constant(kind), values as fc.Arbitrary<unknown>),
    ),
  ),
  { minLength: 1, maxLength: 30 },
);

const write = (fields) =>
  fields.reduce((writer, [kind, value]) => writer[kind](value), new ByteWriter()).drain();
const read = (reader, fields) => fields.map(([kind, value]) => [kind, reader[kind](value.length)]);

test('what is written is read back, from anywhere in a larger buffer', () => {
  fc.assert(
    fc.property(anyFields, fc.nat(9), (fields, offset) => {
      const bytes = write(fields);
      const reader = readerOf(Uint8Array.of(...Array(offset).fill(7), ...bytes, 7).subarray(offset, -1));
      expect([read(reader, fields), reader.at]).toEqual([fields, bytes.length]);
    }),
  );
});

test('bytes that are cut anywhere give the reader’s own error', () => {
  fc.assert(
    fc.property(anyFields, fc.nat(), (fields, cut) => {
      const bytes = write(fields);
      fc.pre(bytes.length > 0);
      expect(() => read(readerOf(bytes.subarray(0, cut % bytes.length)), fields)).toThrow(DAMAGED);
    }),
  );
});

test('any bytes are read or refused, and the reader never passes their end', () => {
  fc.assert(
    fc.property(fc.uint8Array({ maxLength: 60 }), anyFields, (bytes, fields) => {
      const reader = readerOf(bytes);
      try {
        for (const [kind, value] of read(reader, fields))
          if (kind === 'varint') expect(value).toBeGreaterThanOrEqual(0);
      } catch (error) {
        expect(error).toBe(DAMAGED);
      }
      expect(reader.at).toBeLessThanOrEqual(bytes.length);
    }),
    { numRuns: 500 },
  );
});

test('a varint is LEB128 of at most four bytes, and its length is known beforehand', () => {
  expect([...write([['varint', 624485]])]).toEqual([0xe5, 0x8e, 0x26]);
  expect(() => readerOf(Uint8Array.of(128, 128, 128, 128, 1)).varint()).toThrow(DAMAGED);
  for (const value of [0, 127, 128, 16383, 16384, 2 ** 21 - 1, 2 ** 21, 2 ** 28 - 1])
    expect(varintLength(value)).toBe(write([['varint', value]]).length);
});

test('a negative length is refused', () => {
  expect(() => readerOf(new Uint8Array(4)).advance(-1)).toThrow(DAMAGED);
});

describe('JSON as bytes', () => {
  // Single UTF-16 units, so that half of a surrogate pair turns up too.
  const anyText = fc.string({ unit: fc.nat(0xffff).map((unit) => String.fromCharCode(unit)) });

  test('comes back the same, and is printable ASCII, so that a zero byte can end it', () => {
    fc.assert(
      fc.property(fc.oneof(fc.jsonValue({ stringUnit: 'binary' }), anyText), (value) => {
        const bytes = encodeJson(value);
        expect(JSON.stringify(parseJson(bytes))).toBe(JSON.stringify(value));
        expect(bytes.filter((byte) => byte < 32 || byte > 126)).toHaveLength(0);
      }),
      { numRuns: 300, examples: [['方寸 🌸'.repeat(20000)]] },
    );
  });

  test('is refused wherever it is cut', () => {
    fc.assert(
      fc.property(fc.jsonValue(), fc.nat(), (value, cut) => {
        const bytes = encodeJson([value]);
        expect(() => parseJson(bytes.subarray(0, cut % bytes.length))).toThrow(/JSON/);
      }),
    );
  });
});
