import type { Label } from '../../registry/definitions/common';
import { SYNONYMS } from '../strings/bag-strings';
import { asPinyin, isMistyped, LONGEST_TERM, spellingsOf, spells, wordsOf } from './spelling';

/** The most letters that a player can type into a search. */
export const LONGEST_SEARCH = 40;

/** Shorter terms would be found inside too many words, or one slip away from too many. */
const SHORTEST_INNER_TERM = 3;
const SHORTEST_MISTYPED_TERM = 4;

export interface Searchable {
  readonly label: Label;
  /** More English words that it answers to. */
  readonly keywords: string;
}

interface Indexed {
  /** The English name with no spaces. */
  readonly english: string;
  /** Its words and the keywords, each with a space before it. */
  readonly words: string;
  /** What is left of the name from each of its words on, with no spaces but one before each, as in ` trapdoor door`. */
  readonly endings: string;
  /** The Chinese name, and the ways to spell each of its letters. */
  readonly letters: string;
  readonly chinese: readonly (readonly string[])[];
}

interface Term {
  /** Without a plural's ending. */
  readonly english: string;
  readonly pinyin: string;
}

function termOf(word: string): Term {
  const english = word.length > 3 ? word.replace(/(ch|sh|x)es$|([^s])s$/, '$1$2') : word;
  return { english, pinyin: asPinyin(word).slice(0, LONGEST_TERM) };
}

/** Whether a term begins at one of a name's words or Chinese letters. */
function matches({ english, pinyin }: Term, name: Indexed): boolean {
  return name.endings.includes(` ${english}`) || spells(pinyin, name.chinese, 'part');
}

function matchesInside(term: Term, name: Indexed): boolean {
  const isLong = term.english.length >= SHORTEST_INNER_TERM;
  // One who types 红玻璃 means 红色玻璃 as surely as anything else.
  const isChinese = /[^a-z0-9]/.test(term.pinyin);
  return (
    matches(term, name) ||
    name.words.includes(isLong ? term.english : ` ${term.english}`) ||
    (isChinese && spells(term.pinyin, name.chinese, 'scattered'))
  );
}

function matchesLoosely(term: Term, name: Indexed): boolean {
  const isLong = term.english.length >= SHORTEST_MISTYPED_TERM;
  return (
    matchesInside(term, name) ||
    spells(term.pinyin, name.chinese, 'scattered') ||
    (isLong && name.words.split(' ').some((word) => isMistyped(term.english, word)))
  );
}

function begins({ english, pinyin }: Term, name: Indexed): boolean {
  return name.english.startsWith(english) || spells(pinyin, name.chinese, 'start');
}

/**
 * From 0, the best: the phrase is the whole name, is the Chinese letters that end it (which say what kind of thing it
 * is), begins it, lies in it, or only its first word begins it.
 */
function rankOf(phrase: Term, first: Term, name: Indexed): number {
  const { english, pinyin } = phrase;
  if (name.english === english || name.english === `${english}s` || spells(pinyin, name.chinese, 'whole'))
    return 0;
  if (name.letters.endsWith(english)) return 1;
  if (begins(phrase, name)) return 2;
  return matches(phrase, name) ? 3 : begins(first, name) ? 4 : 5;
}

/** Finds things by their English name, their Chinese name or its pinyin, whichever language the game is in. */
export class SearchIndex {
  private readonly names: readonly Indexed[];

  constructor(things: readonly Searchable[]) {
    this.names = things.map(({ label, keywords }) => {
      const words = wordsOf(label.en);
      const letters = wordsOf(label.zh).join('');
      return {
        english: words.join(''),
        words: ` ${words.join(' ')} ${keywords.replace(/[_:]/g, ' ')}`,
        endings: words.map((_, i) => ` ${words.slice(i).join('')}`).join(''),
        letters,
        chinese: letters.split('').map(spellingsOf),
      };
    });
  }

  /**
   * Returns the places of the things that match every word, in any order, and then of those that match its synonyms.
   * Only if there are none does it allow for slips and for syllables that were left out.
   */
  find(typed: string): number[] {
    const words = wordsOf(typed.slice(0, LONGEST_SEARCH));
    if (words.length === 0) return [];
    const asTyped = words.join(' ');
    const reworded = SYNONYMS.reduce((text, [others, ours]) => text.replace(others, ` ${ours} `), asTyped);
    const found = this.ranked(words).concat(reworded === asTyped ? [] : this.ranked(wordsOf(reworded)));
    if (found.length > 0) return Array.from(new Set(found));
    // Any other everyday word that ends in 子 is found without it.
    const terms = wordsOf(reworded.replace(/(\S)子/g, '$1')).map(termOf);
    this.names.forEach(
      (name, place) => terms.every((term) => matchesLoosely(term, name)) && found.push(place),
    );
    return found;
  }

  private ranked(words: readonly string[]): number[] {
    const terms = words.map(termOf);
    const phrase = termOf(words.join(''));
    const ranks: number[][] = [[], [], [], [], [], []];
    this.names.forEach((name, place) => {
      if (terms.every((term) => matchesInside(term, name))) ranks[rankOf(phrase, terms[0], name)].push(place);
    });
    return ranks.reduce((better, next) => better.concat(next));
  }
}
