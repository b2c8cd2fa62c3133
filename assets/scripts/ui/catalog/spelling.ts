/** Compares what a player typed with one name, in English, in Chinese or in pinyin. */
import { PINYIN } from '../../baked/pinyin';

/** The most letters of a term that are compared, since each has a bit in a mask. */
export const LONGEST_TERM = 30;

const FULL_WIDTH_OFFSET = 0xfee0;
const TONED_VOWELS = ['aāáǎà', 'eēéěè', 'iīíǐì', 'oōóǒò', 'uūúǔùüǖǘǚǜ'];
/** Spaces and punctuation, in ASCII and as Chinese keyboards give them. */
const SEPARATORS = /[^a-z0-9\u00c0-\u1fff\u3040-\ud7ff]+/;

/** Splits text into words, without capitals, tone marks or full-width letters. */
export function wordsOf(text: string): string[] {
  return text
    .replace(/[\uff01-\uff5e]/g, (wide) => String.fromCharCode(wide.charCodeAt(0) - FULL_WIDTH_OFFSET))
    .toLowerCase()
    .replace(/[\u0300-\u036f]/g, '')
    .replace(
      /[\u00e0-\u01dc]/g,
      (toned) => TONED_VOWELS.find((vowels) => vowels.includes(toned))?.[0] ?? toned,
    )
    .split(SEPARATORS)
    .filter((word) => word !== '');
}

/** Spells typed pinyin as the baked readings are: with `u` for the `v` that keyboards use for ü, and without tone numbers. */
export function asPinyin(term: string): string {
  return term.replace(/([ln])v/g, '$1u').replace(/([a-z])[1-5]/g, '$1');
}

/** By letter, the ways to write it: itself, its syllables, and those that many speakers do not tell from them. */
let spellings: Map<string, string[]> | null = null;

function readSpellings(): Map<string, string[]> {
  const table = new Map<string, string[]>();
  for (const row of PINYIN.split(' ')) {
    const letters = row.replace(/[a-z]/g, '');
    const syllable = row.slice(0, -letters.length);
    const otherStart = syllable.replace(
      /^([zcs])(h?)/,
      (_, first: string, h: string) => first + (h ? '' : 'h'),
    );
    const ways = [syllable, otherStart].map((way) => way.replace(/([ei]n)$/, '$1g'));
    for (const letter of letters.split('')) table.set(letter, (table.get(letter) ?? [letter]).concat(ways));
  }
  return table;
}

export function spellingsOf(letter: string): readonly string[] {
  spellings ??= readSpellings();
  return spellings.get(letter) ?? [letter];
}

/** Where in a name a term may lie: over all of it, at its start, anywhere in it, or with letters left out. */
export type Span = 'whole' | 'start' | 'part' | 'scattered';

/**
 * Whether a term spells a Chinese name, given as the spellings of each of its letters. A letter may be typed as itself
 * or as any beginning of its syllable, so `楼梯`, `louti`, `lt` and `楼t` all spell 楼梯.
 */
export function spells(term: string, name: readonly (readonly string[])[], span: Span): boolean {
  const end = 1 << term.length;
  // Bit n is set if the letters of the name so far can account for the first n letters of the term.
  let reached = 1;
  for (let i = 0; i < name.length; i++) {
    const ways = name[i];
    let next = span === 'scattered' ? reached : span === 'part' ? 1 : 0;
    for (let at = 0; at < term.length && reached >> at !== 0; at++) {
      if (((reached >> at) & 1) === 0) continue;
      for (let way = 0; way < ways.length; way++)
        for (let n = 0; n < ways[way].length && ways[way][n] === term[at + n]; n++) next |= 2 << (at + n);
    }
    reached = next;
    if (reached === 0 || (span !== 'whole' && reached & end)) break;
  }
  return (reached & end) !== 0;
}

/** Whether a word is the term but for one letter that is wrong, missing, extra or swapped with the next. */
export function isMistyped(term: string, word: string): boolean {
  if (Math.abs(term.length - word.length) > 1) return false;
  let same = 0;
  while (same < term.length && term[same] === word[same]) same++;
  const [a, b] = [term.slice(same), word.slice(same)];
  return a.slice(1) === b.slice(1) || a.slice(1) === b || a === b.slice(1) || a === b[1] + b[0] + b.slice(2);
}
