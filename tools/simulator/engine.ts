import { existsSync } from 'node:fs';
import { homedir } from 'node:os';
import { join, resolve } from 'node:path';

export const ENGINE_FOLDER = resolve(process.env.COCOS_BUILD || join(homedir(), '.cache/fangcun/cocos'));

const ENGINE_FILES = [
  'web-mobile/cocos-js/cc.js',
  'wechatgame/cocos-js/cc.js',
  'wechatgame/web-adapter.js',
  'wechatgame/engine-adapter.js',
];

/** Null if a built engine is in place, or else what is missing and how to get it. */
export function explainMissingEngine(): string | null {
  const missing = ENGINE_FILES.filter((file) => !existsSync(join(ENGINE_FOLDER, file)));
  if (missing.length === 0) return null;
  return `No built Cocos engine is in ${ENGINE_FOLDER}: it lacks ${missing.join(', ')}.
To get one, open this project in Cocos Creator 3.8 and build it for Web Mobile and for WeChat Mini Game,
with MD5 Cache and the separate WeChat engine both off (build-configs/ has the settings). Then set
COCOS_BUILD to the project's build folder, or copy its web-mobile and wechatgame folders to the place above.`;
}
