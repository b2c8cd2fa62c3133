/** Fits a sign's words to its board, as large as they will go. */

/** A letter's picture in the glyph texture. `top` is pixels down from the middle of the line. */
export interface SignLetter {
  readonly text: string;
  readonly x: number;
  readonly y: number;
  readonly w: number;
  readonly h: number;
  readonly top: number;
  readonly advance: number;
  readonly isColored: boolean;
}

export interface Lettering {
  /** Pixels from one line to the next. */
  readonly lineHeight: number;
  readonly lines: readonly (readonly SignLetter[])[];
}

/** The top left corner of a letter, in pixels right and down from the middle of the board. */
export interface SetLetter {
  readonly letter: SignLetter;
  readonly x: number;
  readonly y: number;
}

/** A word with more letters than this may be broken anywhere. */
const LONGEST_WORD = 14;
/** A typed line is broken only if that makes the letters at least this much larger. */
const WORTH_WRAPPING = 1.5;
const SHRINK = 0.93;
/** Scripts without spaces, between any two letters of which a line may end. */
const IDEOGRAPH = /^[\u2e80-\ud7ff\uf900-\ufaff\uff00-\uffef]/;
const CLOSING_MARK = /^[,.!?:;)\u3001\u3002\u300b\u300d\uff01\uff09\uff0c\uff1a\uff1b\uff1f]/;

const widthOf = (letters: readonly SignLetter[]): number =>
  letters.reduce((sum, { advance }) => sum + advance, 0);

function splitWords(line: readonly SignLetter[]): SignLetter[][] {
  const words: SignLetter[][] = [];
  line.forEach((letter, i) => {
    const word = words[words.length - 1];
    const before = line[i - 1]?.text ?? ' ';
    const mayBreak = [before, letter.text].some((text) => text === ' ' || IDEOGRAPH.test(text));
    if (i === 0 || word.length >= LONGEST_WORD || (mayBreak && !CLOSING_MARK.test(letter.text)))
      words.push([letter]);
    else word.push(letter);
  });
  return words;
}

function wrap(lines: readonly SignLetter[][][], width: number): SignLetter[][] {
  const rows: SignLetter[][] = [];
  for (const words of lines) {
    let used = Infinity;
    for (const word of words) {
      if (word[0].text !== ' ' && used + widthOf(word) > width) {
        rows.push([]);
        used = 0;
      }
      rows[rows.length - 1]?.push(...word);
      used += widthOf(word);
    }
  }
  return rows.map((row) => (row[row.length - 1].text === ' ' ? row.slice(0, -1) : row));
}

/** `scale` is the board's units for each pixel. A line is never higher than `tallest`, in those units. */
export function layOutSign(
  { lines, lineHeight }: Lettering,
  width: number,
  height: number,
  tallest: number,
): { scale: number; letters: SetLetter[] } {
  const scaleOf = (rows: Lettering['lines']): number =>
    Math.min(
      tallest / lineHeight,
      height / (rows.length * lineHeight),
      ...rows.map((row) => width / widthOf(row)),
    );
  const words = lines.map(splitWords);
  let rows = lines;
  for (
    let scale = tallest / lineHeight;
    scale > scaleOf(lines) * WORTH_WRAPPING && rows === lines;
    scale *= SHRINK
  ) {
    const wrapped = wrap(words, width / scale);
    if (scaleOf(wrapped) >= scale) rows = wrapped;
  }
  const letters: SetLetter[] = [];
  rows.forEach((row, i) => {
    let x = -widthOf(row) / 2;
    for (const letter of row) {
      if (letter.text !== ' ')
        letters.push({ letter, x, y: (i + 0.5 - rows.length / 2) * lineHeight + letter.top });
      x += letter.advance;
    }
  });
  return { scale: scaleOf(rows), letters };
}
