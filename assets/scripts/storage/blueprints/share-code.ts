/**
 * A blueprint's bytes as letters and digits alone. No chat program or URL changes those, and a reader can
 * drop everything else. The bytes give their own length, so the code needs no mark at its end.
 */
import type { Blueprint } from '../../protocol/blueprint';
import type { Work } from '../../core/work';
import { BLUEPRINT_MAGIC, declaredLength, decodeBlueprint, encodeBlueprint } from './blueprint-codec';
import { buildFaultOf, refuse } from '../exchange/build-faults';
import { ByteWriter } from '../../core/bytes/byte-writer';
import { inSlices, progressStage, UNWATCHED, type OnProgress } from '../../core/slices';

const LONGEST_SHARE_CODE = 100000;
/** It leaves room for an address and a seed within the 2,000 characters that every browser takes. */
export const LONGEST_LINK_CODE = 1000;
/** Room for a gap after every letter, and for chat. */
export const LONGEST_TEXT = 10 * LONGEST_SHARE_CODE;
/** Places in one text that may look like the start of a code. */
const MOST_TRIES = 16;

const DIGITS = '0123456789ABCDEFGHIJKLMNOPQRSTUVWXYZabcdefghijklmnopqrstuvwxyz';
const GROUP_BYTES = 5;
const GROUP_DIGITS = 7;
const GROUPS_A_SLICE = 256;
const FULL_WIDTH_OFFSET = 0xfee0;

const groupsFor = (length: number): number => Math.ceil((length - BLUEPRINT_MAGIC.length) / GROUP_BYTES);

/** Null if the code would be longer than `longest`. */
function* toDigits(blueprint: Blueprint, longest: number, onProgress: OnProgress): Work<string | null> {
  // Nobody screens a code, so players' words stay out of it.
  const bytes = yield* encodeBlueprint({ ...blueprint, texts: undefined }, progressStage(onProgress, 0, 0.9));
  const groups = groupsFor(bytes.length);
  if (BLUEPRINT_MAGIC.length + groups * GROUP_DIGITS > longest) return null;
  let code = BLUEPRINT_MAGIC;
  yield* inSlices(groups, GROUPS_A_SLICE, progressStage(onProgress, 0.9, 1), (start, end) => {
    for (let group = start; group < end; group++) {
      const first = BLUEPRINT_MAGIC.length + group * GROUP_BYTES;
      let value = 0;
      for (let i = GROUP_BYTES - 1; i >= 0; i--) value = value * 256 + (bytes[first + i] ?? 0);
      for (let i = 0; i < GROUP_DIGITS; i++, value = Math.floor(value / 62)) code += DIGITS[value % 62];
    }
  });
  return code;
}

export function* toShareCode(blueprint: Blueprint, onProgress = UNWATCHED): Work<string> {
  const code = yield* toDigits(blueprint, LONGEST_SHARE_CODE, onProgress);
  if (code === null) throw refuse({ code: 'codeTooLong', limit: LONGEST_SHARE_CODE });
  return code;
}

/** The same code, to go into a query as it is, or null if it is too long. `fromShareCode` reads it. */
export function toLinkCode(blueprint: Blueprint, longest = LONGEST_LINK_CODE): Work<string | null> {
  return toDigits(blueprint, longest, UNWATCHED);
}

/** Finds the first good code in any text. */
export function* fromShareCode(text: string, onProgress = UNWATCHED): Work<Blueprint> {
  if (text.length > LONGEST_TEXT) throw refuse({ code: 'codeTooLong', limit: LONGEST_SHARE_CODE });
  let letters = '';
  yield* inSlices(text.length, 2048, UNWATCHED, (start, end) => {
    letters += text
      .slice(start, end)
      .replace(/[\uff10-\uff5a]/g, (wide) => String.fromCharCode(wide.charCodeAt(0) - FULL_WIDTH_OFFSET))
      .replace(/[^0-9A-Za-z]+/g, '');
  });

  let code: 'noCode' | 'codeCutShort' | 'damagedCode' = 'noCode';
  let at = letters.indexOf(BLUEPRINT_MAGIC);
  for (let tries = 0; at >= 0 && tries < MOST_TRIES; tries++) {
    try {
      const bytes = yield* fromDigits(letters.slice(at + BLUEPRINT_MAGIC.length));
      const blueprint = yield* decodeBlueprint(bytes, onProgress);
      // A code that was made by other means may have words in it all the same.
      blueprint.texts.clear();
      return blueprint;
    } catch (error) {
      const cause = buildFaultOf(error)?.code;
      if (cause === undefined || cause === 'newerBlueprint') throw error;
      code = cause === 'cutShort' ? 'codeCutShort' : 'damagedCode';
    }
    at = letters.indexOf(BLUEPRINT_MAGIC, at + 1);
  }
  throw refuse({ code });
}

function* fromDigits(digits: string): Work<Uint8Array> {
  const length = declaredLength(yield* readGroups(digits, groupsFor(12)));
  if (length > LONGEST_SHARE_CODE) throw refuse({ code: 'damagedCode' });
  return yield* readGroups(digits, groupsFor(length));
}

function* readGroups(digits: string, groups: number): Work<Uint8Array> {
  if (groups * GROUP_DIGITS > digits.length) throw refuse({ code: 'cutShort' });
  const writer = new ByteWriter().text(BLUEPRINT_MAGIC);
  yield* inSlices(groups, GROUPS_A_SLICE, UNWATCHED, (start, end) => {
    for (let group = start; group < end; group++) {
      let value = 0;
      for (let i = GROUP_DIGITS - 1; i >= 0; i--)
        value = value * 62 + DIGITS.indexOf(digits[group * GROUP_DIGITS + i]);
      for (let i = 0; i < GROUP_BYTES; i++, value = Math.floor(value / 256)) writer.byte(value % 256);
    }
  });
  return writer.drain();
}
