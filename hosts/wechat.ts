/** The entry point of the mini-game that is built without the editor. */
import { ScreenWatcher } from '../assets/scripts/client/screen-watcher';
import { connectWeChatInput } from '../assets/scripts/platform/wechat/wechat-input';
import { WECHAT_PACK_FILES } from '../assets/scripts/platform/wechat/wechat-pack-files';
import { WeChatPlatform } from '../assets/scripts/platform/wechat/wechat-platform';
import { readScreenSize } from '../assets/scripts/platform/wechat/wechat-screen';
import { runHost } from './host';
import { loadSubpackage } from './wechat-bundles';

runHost({
  platform: new WeChatPlatform(loadSubpackage),
  // The first canvas is the screen.
  canvas: wx.createCanvas(),
  packFiles: WECHAT_PACK_FILES,
  connect(session, _, gl) {
    const screen = new ScreenWatcher(session, readScreenSize);
    // Android knows its true size only from the second frame.
    requestAnimationFrame(() => screen.check());
    wx.onWindowResize?.(() => screen.check());
    connectWeChatInput(session.ui.input);
    // WeChat has no event for a lost context, and no way to get one back.
    setInterval(() => gl.isContextLost?.() && session.saveAndRestart(), 1000);
  },
});
