import type { Reply } from '../../ports/files';

export type Fail = (result: { errMsg: string }) => void;

/** The publisher has left something out in WeChat's console, so agreeing again would not help the player. */
const NOT_SET_UP = /not declared|go to mp|no privacy api permission|privacy api banned/i;
const REFUSED = /deny|denied|auth|privacy/i;

/** Makes the `fail` callback for a call that the player may cancel or refuse. Cancelling gives no reply. */
export function failureOf(reply: Reply<never>): Fail {
  return ({ errMsg }) => {
    if (/cancel/i.test(errMsg)) return;
    const isSetUp = !NOT_SET_UP.test(errMsg);
    if (!isSetUp) console.warn(`The game's privacy settings are incomplete (see docs/wechat.md): ${errMsg}`);
    reply(Object.assign(new Error(errMsg), { refused: isSetUp && REFUSED.test(errMsg) }));
  };
}

/** Chat files, the album and the clipboard are private data. Consent is asked at first use, and no earlier. */
export function withConsent(reply: Reply<never>, act: (fail: Fail) => void): void {
  const fail = failureOf(reply);
  if (wx.requirePrivacyAuthorize) wx.requirePrivacyAuthorize({ success: () => act(fail), fail });
  else act(fail);
}
