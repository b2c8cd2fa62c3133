/** What the publisher must supply or confirm. Run `npm run build` after changing it, to bake its letters. */
import type { Label } from '../../registry/definitions/common';

/** Each is shown at start under the healthy-play notice, such as the filing number. */
export const PUBLISHER_LINES: readonly string[] = [];

interface AgeRating {
  readonly age: 8 | 12 | 16;
  /** A tap on the badge shows these one after another. Each has room for 100 Chinese letters. */
  readonly paragraphs: readonly Label[];
}

/** It must be the rating that the game was filed with. Null shows no badge. */
export const AGE_RATING: AgeRating | null = {
  age: 8,
  paragraphs: [
    {
      en: 'A building game for ages 8 and up. It has cartoon fights, no blood and no payments. Children should play with a parent nearby.',
      zh: '本游戏是方块建造类游戏，适合8周岁及以上的用户，建议未成年人在家长监护下使用。游戏中有卡通风格的战斗，没有血腥画面和付费内容。',
    },
  ],
};
