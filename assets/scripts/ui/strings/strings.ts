import type { Label } from '../../registry/definitions/common';
import { BAG_STRINGS } from './bag-strings';
import { BUNDLE_STRINGS } from './bundle-strings';
import { CIRCUIT_STRINGS } from './circuit-strings';
import { FRIEND_STRINGS } from './friend-strings';
import { MAP_STRINGS } from './map-strings';
import { ONLINE_STRINGS } from './online-strings';
import { PLAY_STRINGS } from './play-strings';
import { SHARING_STRINGS } from './sharing-strings';
import { SURVIVAL_STRINGS } from './survival-strings';
import { TOOL_STRINGS } from './tool-strings';
import { WEATHER_STRINGS } from './weather-strings';
import { WORLD_STRINGS } from './world-strings';

const MAIN_STRINGS = {
  ...PLAY_STRINGS,
  ...MAP_STRINGS,
  ...BAG_STRINGS,
  ...SURVIVAL_STRINGS,
  ...CIRCUIT_STRINGS,
  ...TOOL_STRINGS,
  ...SHARING_STRINGS,
  ...WORLD_STRINGS,
  ...WEATHER_STRINGS,
  ...BUNDLE_STRINGS,
  ...ONLINE_STRINGS,
  ...FRIEND_STRINGS,
  title: { en: 'Fangcun', zh: '方寸世界' },
  pause: { en: 'Pause', zh: '暂停' },
  resume: { en: 'Resume', zh: '继续游戏' },
  close: { en: 'Close', zh: '关闭' },
  next: { en: 'Next', zh: '下一页' },

  peaceful: { en: 'Peaceful', zh: '和平模式' },

  move: { en: 'Move', zh: '移动' },
  jump: { en: 'Jump', zh: '跳跃' },
  sneak: { en: 'Sneak', zh: '潜行' },
  rise: { en: 'Up', zh: '上升' },
  descend: { en: 'Down', zh: '下降' },
  fly: { en: 'Fly', zh: '飞行' },
  dig: { en: 'Dig', zh: '挖掘' },
  place: { en: 'Place', zh: '放置' },

  scheme: { en: 'Controls', zh: '操作' },
  tap: { en: 'Tap', zh: '点按' },
  crosshair: { en: 'Crosshair', zh: '准星' },
  quality: { en: 'Quality', zh: '画质' },
  auto: { en: 'Auto', zh: '自动' },
  low: { en: 'Low', zh: '低' },
  mid: { en: 'Mid', zh: '中' },
  high: { en: 'High', zh: '高' },
  language: { en: 'Language', zh: '语言' },
  zh: { en: '中文', zh: '中文' },
  en: { en: 'English', zh: 'English' },
  autoJump: { en: 'Auto-jump', zh: '自动跳跃' },
  batterySaver: { en: 'Battery', zh: '省电模式' },
  overlay: { en: 'Stats', zh: '性能信息' },

  tapHelp: { en: 'Hold to dig, tap to place', zh: '长按挖掘，轻点放置' },
  crosshairHelp: { en: 'Aim, then press dig or place', zh: '对准方块，按挖掘或放置' },
  walkHelp: { en: 'Slide a thumb on the ring to walk', zh: '拇指在圆环上滑动来行走' },
  lookHelp: { en: 'Drag the view to look around', zh: '拖动画面，环顾四周' },
  mouseHelp: { en: 'Click to look around', zh: '点击画面，环顾四周' },
  keysHelp: { en: 'WASD walks, E opens the bag', zh: 'WASD 行走，E 打开背包' },
  buttonsHelp: { en: 'Left button digs, right places', zh: '左键挖掘，右键放置' },
  rotate: { en: 'Turn your phone sideways', zh: '横屏游玩更顺手' },

  back: { en: 'Back', zh: '返回' },
  ok: { en: 'OK', zh: '确定' },
  cancel: { en: 'Cancel', zh: '取消' },
  done: { en: 'Done', zh: '完成' },
  reset: { en: 'Reset', zh: '重置' },
  settings: { en: 'Settings', zh: '设置' },
  controlsTab: { en: 'Controls', zh: '操作' },
  viewTab: { en: 'View', zh: '画面' },
  otherTab: { en: 'Other', zh: '其他' },
  sensitivity: { en: 'Sensitivity', zh: '灵敏度' },
  leftHanded: { en: 'Left-handed', zh: '左手布局' },
  arrange: { en: 'Move and resize buttons', zh: '调整按钮位置和大小' },
  arrangeHelp: { en: 'Drag a button to move it', zh: '拖动按钮来移动它' },
  viewAngle: { en: 'View angle', zh: '视野角度' },
  cameraBob: { en: 'Camera bob', zh: '视角摇晃' },
  volume: { en: 'Volume', zh: '音量' },
  musicVolume: { en: 'Music', zh: '音乐' },
  vibration: { en: 'Vibration', zh: '振动' },

  frameStats: { en: 'frame @ ms  script @, worst @', zh: '每帧 @ 毫秒  脚本 @，最慢 @' },
  drawStats: { en: 'draws @  triangles @', zh: '绘制 @ 次  三角形 @' },
  queueStats: {
    en: 'queues: jobs @  horizon @  light @  patches @',
    zh: '队列：任务 @  远景 @  光照 @  修补 @',
  },
  memoryStats: { en: 'memory: meshes @ MB  blocks @ MB', zh: '内存：网格 @ MB  方块 @ MB' },
  viewStats: { en: 'radius @  worker @', zh: '视距 @  后台线程 @' },
  on: { en: 'on', zh: '开' },
  off: { en: 'off', zh: '关' },

  working: { en: 'Working...', zh: '处理中……' },
  settingsNotKept: { en: 'Settings could not be stored', zh: '设置未能保存' },
  separator: { en: '·', zh: '·' },
} as const;

/** A bundle that brings words of its own declares their keys here. */
export interface StringKeys {
  readonly main: keyof typeof MAIN_STRINGS;
}

export type StringKey = StringKeys[keyof StringKeys];

/**
 * Everything the interface says, apart from the words of packs. A bundle adds its own as it runs. The font baker takes
 * its letters from here.
 */
export const STRINGS = MAIN_STRINGS as Readonly<Record<StringKey, Label>>;

/** Puts each value in place of the next `@`. */
export function fillIn(text: string, ...values: (string | number)[]): string {
  let next = 0;
  return text.replace(/@/g, () => String(values[next++]));
}
