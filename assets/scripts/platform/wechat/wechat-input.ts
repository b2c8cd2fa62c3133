import type { InputSink, PointerPhase } from '../../ports/input';
import { readSystem } from './wechat-screen';

/** Feeds WeChat's events to the game. On Cocos the engine does this, and makes the same choice. */
export function connectWeChatInput(sink: InputSink): void {
  // On Windows the mouse fires touch events too, so only one of the two kinds is listened to.
  if (readSystem().platform === 'windows') {
    wx.onMouseDown(({ button, x, y }) => sink.mouseButton(true, button, x, y));
    wx.onMouseUp(({ button, x, y }) => sink.mouseButton(false, button, x, y));
    wx.onMouseMove(({ x, y, movementX, movementY }) => sink.mouseMove(x, y, movementX, movementY));
    wx.onWheel(({ deltaY }) => sink.wheel(deltaY));
    wx.onKeyDown(({ code }) => sink.key(true, code));
    wx.onKeyUp(({ code }) => sink.key(false, code));
    return;
  }
  const deliver =
    (phase: PointerPhase) =>
    ({ changedTouches }: WechatMinigame.OnTouchStartListenerResult): void => {
      for (const touch of changedTouches) sink.touch(phase, touch.identifier, touch.clientX, touch.clientY);
    };
  wx.onTouchStart(deliver('down'));
  wx.onTouchMove(deliver('move'));
  wx.onTouchEnd(deliver('up'));
  wx.onTouchCancel(deliver('cancel'));
}
