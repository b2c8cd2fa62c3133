/** Writes what piece-packing.ts reads. It is apart so that the worker does not carry it. */
import type { SketchSize } from '../../definitions/sketch';
import {
  COPY_KINDS,
  copyDistances,
  DIGITS,
  LAST_DIGITS,
  LEADING_DIGITS,
  type PieceCells,
} from './piece-packing';

export function packPiece({ palette, entries }: PieceCells, size: SketchSize): string {
  const numbers = [palette.length];
  for (const [block, state] of palette) numbers.push(block, state);
  const distances = copyDistances(size);
  for (let at = 0; at < entries.length;) {
    let code = entries[at] * 2;
    let longest = 0;
    for (let kind = 0; kind < COPY_KINDS; kind++) {
      let end = at;
      while (end < entries.length && entries[end] === entries[end - distances[kind]]) end++;
      if (end - at <= longest) continue;
      longest = end - at;
      code = (longest * COPY_KINDS + kind) * 2 + 1;
    }
    numbers.push(code);
    at += Math.max(1, longest);
  }
  return numbers.map(writeNumber).join('');
}

function writeNumber(number: number): string {
  let text = DIGITS[number % LAST_DIGITS];
  for (let left = Math.floor(number / LAST_DIGITS); left > 0; left = Math.floor((left - 1) / LEADING_DIGITS))
    text = DIGITS[LAST_DIGITS + ((left - 1) % LEADING_DIGITS)] + text;
  return text;
}
