import type { InputSink, PointerPhase } from '../../ports/input';
import { hearsMouse } from './wechat-system';

/** WeChat repeats a held key with no sign that it is a repeat. Returns a function that stops listening. */
export function listenToKeys(key: (down: boolean, code: string) => void): () => void {
  const held = new Set<string>();
  const press = ({ code }: { code: string }): void => {
    if (held.has(code)) return;
    held.add(code);
    key(true, code);
  };
  const release = ({ code }: { code: string }): void => {
    held.delete(code);
    key(false, code);
  };
  // A key that is let go while the game is hidden is never reported.
  const forget = (): void => held.clear();
  wx.onKeyDown(press);
  wx.onKeyUp(release);
  wx.onHide(forget);
  return () => {
    wx.offKeyDown(press);
    wx.offKeyUp(release);
    wx.offHide(forget);
  };
}

/** Feeds WeChat's events to the game. On Cocos the engine does this, and makes the same choice. */
export function connectWeChatInput(sink: InputSink): void {
  if (hearsMouse()) listenToKeys((down, code) => sink.key(down, code));
  // The mouse fires touch events too, so only one of the two kinds is listened to.
  if (hearsMouse() && wx.onMouseDown) {
    wx.onMouseDown(({ button, x, y }) => sink.mouseButton(true, button, x, y));
    wx.onMouseUp(({ button, x, y }) => sink.mouseButton(false, button, x, y));
    wx.onMouseMove(({ x, y, movementX, movementY }) => sink.mouseMove(x, y, movementX, movementY));
    wx.onWheel?.(({ deltaY }) => sink.wheel(deltaY));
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
