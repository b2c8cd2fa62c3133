import { PUBLISHER_LINES } from './publisher';

/** The notice that a game in mainland China must show at start. Its wording is official. */
export const HEALTH_NOTICE: readonly string[] = [
  '健康游戏忠告',
  '抵制不良游戏，拒绝盗版游戏。注意自我保护，谨防受骗上当。',
  '适度游戏益脑，沉迷游戏伤身。合理安排时间，享受健康生活。',
  ...PUBLISHER_LINES,
];

/** The words on the badge of the age rating. */
export const AGE_CAPTION = '适龄提示';
