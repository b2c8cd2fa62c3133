/** WeChat's own dialog, which needs neither the game's renderer nor its choice of language. */
export function showNotice(title: string, content: string): void {
  // A call with no callback returns a promise, which nothing would catch.
  wx.showModal({ title, content, showCancel: false, fail: () => undefined });
}

export function askForNewerWeChat(): void {
  showNotice('请更新微信 Update WeChat', '此功能需要较新版本的微信。This needs a newer version of WeChat.');
}
