import { VoxelWorld } from '../../scripts/components/world/VoxelWorld';

const WORDS = {
  title: { en: 'Treasure Dig', zh: '宝塔挖宝' },
  rules: {
    en: 'Dig down to the chest in time.\nGrab ore, and mind the lava!',
    zh: '限时挖到塔底的宝箱。\n多挖矿石，小心岩浆！',
  },
  start: { en: 'Dig!', zh: '开挖！' },
  paused: { en: 'Paused', zh: '已暂停' },
  resume: { en: 'Go on', zh: '继续' },
  late: { en: 'Time is up!', zh: '时间到！' },
  burnt: { en: 'Too hot!', zh: '烫到了！' },
  won: { en: 'Treasure!', zh: '挖到宝了！' },
  score: { en: 'Score', zh: '得分' },
  best: { en: 'Best', zh: '最高分' },
  again: { en: 'New tower', zh: '再来一座' },
  revive: { en: 'Watch a video to go on', zh: '看视频复活' },
  revived: { en: 'Revived!', zh: '复活了！' },
  waiting: { en: 'Fetching the video…', zh: '视频加载中…' },
  skipped: { en: 'Watch it to the end to go on.', zh: '看完视频才能复活。' },
  unavailable: { en: 'There is no video just now.', zh: '暂时没有视频。' },
};

export type Word = keyof typeof WORDS;

/** In the language that the player has chosen. */
export function say(word: Word): string {
  return WORDS[word][VoxelWorld.current.language];
}
