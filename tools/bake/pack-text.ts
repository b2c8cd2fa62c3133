import {
  DIGIT_COUNT,
  FIRST_DIGIT,
  LONGEST_REPEAT,
  type PackedText,
  REPEAT_DIGITS,
  REPEAT_MARK,
} from '../../assets/scripts/core/packed-text';

/** A shorter repeat is no longer than its reference. */
const SHORTEST_REPEAT = REPEAT_DIGITS + 2;
const FURTHEST = Math.floor(DIGIT_COUNT ** REPEAT_DIGITS / LONGEST_REPEAT) - 1;
const MOST_TRIES = 200;

function reference(distance: number, length: number): string {
  const value = distance * LONGEST_REPEAT + length;
  const digits = Array.from(
    { length: REPEAT_DIGITS },
    (_, i) => FIRST_DIGIT + (Math.floor(value / DIGIT_COUNT ** i) % DIGIT_COUNT),
  );
  return String.fromCharCode(REPEAT_MARK, ...digits);
}

/** The reverse of `unpackText`. */
export function packText(text: string): PackedText {
  const starts = new Map<string, number[]>();
  const keyAt = (at: number): string => text.slice(at, at + SHORTEST_REPEAT);
  let letters = '';
  for (let at = 0; at < text.length;) {
    let best = { distance: 0, length: 1 };
    for (const start of starts.get(keyAt(at))?.slice(-MOST_TRIES) ?? []) {
      const distance = at - start;
      // A repeat is copied in one go, so it may not overlap its source.
      const most = Math.min(LONGEST_REPEAT - 1, distance);
      let length = 0;
      while (length < most && text[start + length] === text[at + length]) length++;
      if (length >= SHORTEST_REPEAT && length > best.length && distance <= FURTHEST)
        best = { distance, length };
    }
    const isLiteral = best.length === 1 && text.charCodeAt(at) !== REPEAT_MARK;
    letters += isLiteral ? text[at] : reference(best.distance, best.length);
    for (const end = at + best.length; at < end; at++) {
      const others = starts.get(keyAt(at));
      if (others) others.push(at);
      else starts.set(keyAt(at), [at]);
    }
  }
  return { length: text.length, letters };
}
