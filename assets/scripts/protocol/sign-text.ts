/** What a sign may say. */
import * as v from 'valibot';

const MOST_SIGN_LINES = 4;
/** In characters, of which an emoji may take several. */
export const LONGEST_SIGN = 120;
/** In UTF-16 units, before it is tidied. */
export const LONGEST_TYPED_SIGN = 1000;

/** Controls, marks of direction and the like. The joiners that emoji and some scripts need are not among them. */
// eslint-disable-next-line no-control-regex
const INVISIBLE = /[\u0000-\u001f\u007f-\u009f\u00ad\u200b\u200e\u200f\u202a-\u202e\u2060-\u206f\ufeff]/g;

function isWholeCharacter(character: string): boolean {
  return character.length > 1 || character < '\ud800' || character > '\udfff';
}

/** Trimmed lines with nothing invisible in them, cut between whole characters. It may come out empty. */
export function tidySignText(typed: string): string {
  const lines = Array.from(typed)
    .filter(isWholeCharacter)
    .join('')
    .split(/[\n\r\u2028\u2029]/)
    .map((line) => line.replace(/\t/g, ' ').replace(INVISIBLE, '').replace(/\s+/g, ' ').trim())
    .filter((line) => line !== '');
  const text = lines.map((line, i) => (i === 0 ? '' : i < MOST_SIGN_LINES ? '\n' : ' ') + line).join('');
  return Array.from(text).slice(0, LONGEST_SIGN).join('').trim();
}

export const SIGN_TEXT = v.pipe(v.string(), v.maxLength(2 * LONGEST_SIGN));

/** A phone's keyboard gives one line, so there a line break is typed as two spaces. */
export function fromOneLine(typed: string): string {
  return tidySignText(typed.replace(/[ \u3000]{2,}/g, '\n'));
}

export function toOneLine(text: string): string {
  return text.replace(/\n/g, '  ');
}

/** In characters. */
export const LONGEST_PET_NAME = 12;

export function tidyPetName(typed: string): string {
  return Array.from(tidySignText(typed).replace(/\n/g, ' ')).slice(0, LONGEST_PET_NAME).join('').trim();
}
