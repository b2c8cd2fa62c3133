/** One message for each `ServerFault`, and for each kind of `PackMismatch`. */
export const SERVER_STRINGS = {
  unreachableServer: {
    en: 'The server cannot be reached. Check your connection. Worlds on this device can still be played.',
    zh: '无法连接服务器，请检查网络。本机的存档仍然可以玩。',
  },
  clientTooOldServer: {
    en: 'Your game is too old for this server. Close it and open it again to update it.',
    zh: '游戏版本过旧，请关闭后重新打开，更新到最新版本。',
  },
  serverTooOldServer: {
    en: 'The server is older than your game, or lacks content that this world needs. Its operator must update it.',
    zh: '服务器版本较旧，或缺少这个世界需要的内容，需要管理员更新。',
  },
  missingPacks: {
    en: 'This world needs packs that your game lacks: @. Play the version of the game that has them.',
    zh: '这个世界需要你的游戏里没有的内容包：@。请使用带有这些内容包的游戏版本。',
  },
  differentPacks: {
    en: 'Your game and the server have different versions of these packs: @. Update your game, or tell the operator.',
    zh: '你的游戏和服务器上这些内容包的版本不同：@。请更新游戏，或联系管理员。',
  },
  notOnServerPacks: {
    en: 'This world needs packs that the server lacks: @. Its operator must add them.',
    zh: '服务器缺少这个世界需要的内容包：@，需要管理员添加。',
  },
  signedOutServer: {
    en: 'The server no longer knows your account. Open an invitation or your profile to start a new one.',
    zh: '服务器上已没有你的账号。打开邀请链接或个人资料即可重新开始。',
  },
  loginFailedServer: { en: 'WeChat could not sign you in. Please try again.', zh: '微信登录失败，请重试。' },
  deadLinkServer: {
    en: 'This link no longer works. Ask your friend for a new one.',
    zh: '这个链接已失效，请朋友重新发一个。',
  },
  badCodeServer: {
    en: 'That code is wrong, used or out of date. Get a new one on your other device.',
    zh: '转移码不正确、已用过或已过期，请在另一台设备上重新获取。',
  },
  roomFullServer: {
    en: 'This world is full. Try again when somebody has left.',
    zh: '这个世界的人数已满，请等有人离开后再试。',
  },
  bannedServer: { en: 'The owner has banned you from this world.', zh: '你已被这个世界的主人封禁。' },
  removedServer: {
    en: 'You are no longer in this world. Ask its owner for a link to come back.',
    zh: '你已不在这个世界里。想再加入，请向主人要链接。',
  },
  deletedServer: { en: 'The owner has deleted or withdrawn this world.', zh: '这个世界已被主人删除或撤回。' },
  forbiddenServer: {
    en: 'You are not allowed to do that in this world.',
    zh: '你在这个世界里没有这项权限。',
  },
  replacedServer: {
    en: 'You have joined this world from another window or device.',
    zh: '你已在另一个窗口或设备上进入这个世界。',
  },
  busyServer: { en: 'The server is busy. Try again in a moment.', zh: '服务器正忙，请稍后再试。' },
  tooFastServer: {
    en: 'That was too many requests. Wait a little, and try again.',
    zh: '操作太频繁，请稍等片刻再试。',
  },
  tooLargeServer: {
    en: 'This world is too large for the server. Your copy is unchanged.',
    zh: '这个世界太大，服务器放不下。本机的存档未被改动。',
  },
  overQuotaServer: {
    en: 'You have as many worlds on the server as it allows. In Worlds, delete or leave one, or delete a snapshot or backup.',
    zh: '你在服务器上的世界已达上限。请到“我的存档”里删除或退出一些世界、快照或云备份。',
  },
  badWorldServer: {
    en: 'The server found this world damaged, and did not take it. Your copy is unchanged.',
    zh: '服务器发现这个世界已损坏，没有接收。本机的存档未被改动。',
  },
  textRefusedServer: {
    en: 'That name cannot be used. Please choose another.',
    zh: '这个名字不能使用，请换一个。',
  },
  badRequestServer: {
    en: 'The server did not understand the game. Close the game and open it again.',
    zh: '服务器无法识别这个请求，请关闭游戏后重新打开。',
  },
  serverErrorServer: {
    en: 'Something went wrong on the server. Please try again.',
    zh: '服务器出了点问题，请重试。',
  },
} as const;
