/**
 * Baked text whose repeats are written as references to what came before. It is nearly as small as Deflate in base64,
 * and cheap to undo without JIT, since there are no bits to unpick and the engine does the copying.
 * tools/bake/pack-text.ts writes it.
 */

/**
 * Begins a reference. Four digits follow, lowest first, for `distance * LONGEST_REPEAT + length`. A distance of 0
 * stands for the mark itself.
 */
export const REPEAT_MARK = 127;
export const REPEAT_DIGITS = 4;
export const LONGEST_REPEAT = 256;
/** The digits are the letters from `#` to `~`, which take one byte in a script. */
export const FIRST_DIGIT = 35;
export const DIGIT_COUNT = 92;

export interface PackedText {
  /** That of the whole text. */
  readonly length: number;
  readonly letters: string;
}

const LETTERS_AT_ONCE = 4096;

/** The text's character codes. */
export function unpackCodes({ length, letters }: PackedText): Uint16Array {
  const codes = new Uint16Array(length);
  for (let at = 0, end = 0; end < length;) {
    const code = letters.charCodeAt(at++);
    if (code !== REPEAT_MARK) {
      codes[end++] = code;
      continue;
    }
    let value = 0;
    for (let i = REPEAT_DIGITS - 1; i >= 0; i--)
      value = value * DIGIT_COUNT + letters.charCodeAt(at + i) - FIRST_DIGIT;
    at += REPEAT_DIGITS;
    const count = value % LONGEST_REPEAT;
    const start = end - (value - count) / LONGEST_REPEAT;
    if (start === end) codes[end] = REPEAT_MARK;
    else codes.copyWithin(end, start, start + count);
    end += count;
  }
  return codes;
}

export function unpackText(packed: PackedText): string {
  const codes = unpackCodes(packed);
  let text = '';
  for (let start = 0; start < codes.length; start += LETTERS_AT_ONCE)
    text += String.fromCharCode.apply(
      null,
      codes.subarray(start, start + LETTERS_AT_ONCE) as unknown as number[],
    );
  return text;
}
