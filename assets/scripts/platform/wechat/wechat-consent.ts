import type { Reply } from '../../ports/files';

export type Fail = (result: { errMsg: string }) => void;

/** For the `fail` of a call that the player may back out of or refuse. */
export function failureOf(reply: Reply<never>): Fail {
  return ({ errMsg }) => {
    if (/cancel/i.test(errMsg)) return;
    reply(Object.assign(new Error(errMsg), { refused: /deny|denied|auth|privacy/i.test(errMsg) }));
  };
}

/** Chat files, the album and the clipboard are private data. Consent is asked at first use, and no earlier. */
export function withConsent(reply: Reply<never>, act: (fail: Fail) => void): void {
  const fail = failureOf(reply);
  if (wx.requirePrivacyAuthorize) wx.requirePrivacyAuthorize({ success: () => act(fail), fail });
  else act(fail);
}
