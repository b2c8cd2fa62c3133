/** The words of links, pictures and photo mode. The rest of sharing's come with the bundle of blueprints. */
export const SHARING_STRINGS = {
  blueprints: { en: 'Blueprints', zh: '蓝图' },
  blueprint: { en: 'Blueprint', zh: '蓝图' },
  standIns: { en: 'Replaced or left out: @', zh: '有 @ 种被替换或未导入' },
  refusedFault: {
    en: 'That needs your permission. Try again and agree, or allow it in Settings, in the menu at the top right.',
    zh: '这需要你的授权。请重试并同意，或在右上角菜单的“设置”里允许。',
  },
  fromAlbum: { en: 'From the album', zh: '从相册选择' },
  fromChat: { en: 'From a chat', zh: '从聊天中选择' },
  pictureTooLarge: {
    en: 'That picture is too large: the limit is 16 MB.',
    zh: '图片太大了，不能超过 16 MB。',
  },
  pictureUnreadable: {
    en: 'That picture could not be read. Try a PNG or a JPEG.',
    zh: '无法读取这张图片，请换一张 PNG 或 JPEG 图片。',
  },
  share: { en: 'Share', zh: '分享' },
  send: { en: 'Send', zh: '发给朋友' },
  previewNote: {
    en: 'This is a preview, and what you build is not kept. Tap the bar at the bottom to open the game.',
    zh: '这是预览，建造的内容不会保留。点击底部栏进入游戏。',
  },
  copyLink: { en: 'Copy link', zh: '复制链接' },
  cardTitle: { en: 'Come and see this place in Fangcun', zh: '来方寸世界看看这个地方' },
  attach: { en: 'Attach', zh: '附上蓝图' },
  linkCopied: { en: 'The link is copied. Paste it to a friend.', zh: '链接已复制，粘贴给朋友吧。' },
  copyByHand: { en: 'Copying was refused. Copy the text by hand.', zh: '无法自动复制，请手动复制文字。' },
  notSent: { en: 'It could not be sent. Please try again.', zh: '未能发送，请重试。' },
  visitName: { en: 'From a friend', zh: '朋友的分享' },
  arrivedByLink: {
    en: 'A new world, at the spot your friend shared',
    zh: '这是新世界，你已来到朋友分享的地方',
  },
  damagedLink: {
    en: 'That share is damaged or cut short, so it was not opened. Ask for it to be sent again.',
    zh: '这个分享已损坏或不完整，未能打开。请让对方重新发送。',
  },
  newerLink: {
    en: 'That share is from a newer version. Update the game to open it.',
    zh: '这个分享来自更新的版本，请更新游戏后再打开。',
  },
  photo: { en: 'Photo mode', zh: '拍照模式' },
  takePhoto: { en: 'Take a photo', zh: '拍照' },
} as const;
