/** The form in which the rows of glyphs are baked: one letter for each of the commonest rows, and two for any other. */
import { DIGIT_COUNT, FIRST_DIGIT } from '../../core/packed-text';
import { GLYPH_WIDTH } from './glyph-size';

/** The digits that are left once every row has a pair. */
const COMMON_COUNT = DIGIT_COUNT - Math.ceil((1 << GLYPH_WIDTH) / DIGIT_COUNT);

export interface BakedRows {
  readonly common: readonly number[];
  readonly letters: string;
}

export function encodeRows(rows: readonly number[]): BakedRows {
  const counts = new Int32Array(1 << GLYPH_WIDTH);
  for (const row of rows) counts[row]++;
  const common = Array.from(new Set(rows))
    .sort((a, b) => counts[b] - counts[a] || a - b)
    .slice(0, COMMON_COUNT);
  const letter = (digit: number): string => String.fromCharCode(FIRST_DIGIT + digit);
  const write = (row: number): string =>
    common.includes(row)
      ? letter(common.indexOf(row))
      : letter(COMMON_COUNT + Math.floor(row / DIGIT_COUNT)) + letter(row % DIGIT_COUNT);
  return { common, letters: rows.map(write).join('') };
}

export function decodeRows({ common, letters }: BakedRows, count: number): Uint16Array {
  const rows = new Uint16Array(count);
  for (let i = 0, at = 0; i < count; i++) {
    const digit = letters.charCodeAt(at++) - FIRST_DIGIT;
    rows[i] =
      digit < COMMON_COUNT
        ? common[digit]
        : (digit - COMMON_COUNT) * DIGIT_COUNT + letters.charCodeAt(at++) - FIRST_DIGIT;
  }
  return rows;
}
