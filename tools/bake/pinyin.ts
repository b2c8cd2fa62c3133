import { pinyin } from 'pinyin-pro';

const HAN = /[\u4e00-\u9fff]/;

/** Without tones, and with `u` for `ü`, as the search spells what is typed. */
function readingsOf(text: string): string[] {
  return pinyin(text, { toneType: 'none', type: 'array' }).map((syllable) => syllable.replace('ü', 'u'));
}

/**
 * The readings of some letters, as in `ba八把 bai白`. Each letter has its usual reading, and any other that it has in
 * one of the `names`.
 */
export function bakePinyin(letters: string, names: readonly string[]): string {
  const lettersBySyllable = new Map<string, Set<string>>();
  for (const text of [...letters, ...names]) {
    const syllables = readingsOf(text);
    [...text].forEach((letter, i) => {
      if (!HAN.test(letter) || !/^[a-z]+$/.test(syllables[i])) return;
      lettersBySyllable.set(
        syllables[i],
        (lettersBySyllable.get(syllables[i]) ?? new Set<string>()).add(letter),
      );
    });
  }
  return [...lettersBySyllable]
    .map(([syllable, read]) => syllable + [...read].join(''))
    .sort()
    .join(' ');
}
