/** What is said of inviting, members and the player's profile. */
export const SCREEN_STRINGS = {
  showTitle: { en: 'Show your world', zh: '展示你的世界' },
  inviteTitle: { en: 'Invite friends', zh: '邀请朋友' },
  showCardTitle: { en: 'Come and see what I built in Fangcun', zh: '来方寸世界看看我的作品' },
  inviteCardTitle: { en: 'Come and play with me in Fangcun', zh: '来方寸世界和我一起玩' },
  snapshotHelp: {
    en: 'Friends see a snapshot from your spot, and change nothing. You can withdraw it in Worlds.',
    zh: '朋友会从你站的位置参观这份快照，不会改动任何东西。可以在“我的存档”里撤回。',
  },
  invitationHelp: {
    en: 'Whoever opens the link or scans the code arrives beside you. The world stays open when you leave.',
    zh: '打开链接或扫码的朋友会来到你身边。你离开后，世界依然开放。',
  },
  allowCopy: { en: 'Let them keep a copy', zh: '允许保存副本' },
  newcomersBuild: { en: 'Newcomers can build', zh: '新成员可以建造' },
  renewLink: { en: 'New link', zh: '更换链接' },
  renewQuestion: {
    en: 'Make a new link? The old one stops working. Members stay.',
    zh: '要更换链接吗？旧链接将失效，已加入的成员不受影响。',
  },
  renewSnapshotQuestion: {
    en: 'Make a new link? Those who have the old one can no longer look.',
    zh: '要更换链接吗？持有旧链接的人将无法再参观。',
  },
  linkRenewed: {
    en: 'This is the new link. The old one no longer works.',
    zh: '这是新的链接，旧链接已失效。',
  },
  inviteAgainQuestion: {
    en: 'This is the old copy of a shared world. Invite friends to the shared world, or share this copy as a new one?',
    zh: '这是联机世界留在本机的旧副本。要邀请朋友去联机世界，还是把副本另建为联机世界？',
  },
  shareCopy: { en: 'Share this copy', zh: '另建一个' },
  contacting: { en: 'Contacting the server...', zh: '正在连接服务器……' },
  uploading: { en: 'Uploading the world...', zh: '正在上传世界……' },
  rollingBack: { en: 'Rolling back...', zh: '正在回退……' },
  alreadyOpen: {
    en: 'You are in this world in another window. Move to this window, or join yourself as a guest?',
    zh: '你已在另一个窗口进入这个世界。要换到这个窗口，还是以游客身份加入？',
  },
  playHere: { en: 'Play here', zh: '在这里玩' },
  joinAsGuest: { en: 'Join as a guest', zh: '游客加入' },
  profileNotKept: {
    en: 'This device could not store your account. Get a transfer code in Profile before you leave, or you will lose your worlds on the server.',
    zh: '本机无法保存你的账号。离开前请在“个人资料”里获取转移码，否则将失去服务器上的世界。',
  },
  backedUpOnline: {
    en: 'The backup is on the server. You will find it at the end of your list of worlds.',
    zh: '已备份到服务器，可以在存档列表的末尾找到。',
  },
  backedUpAsGuest: {
    en: 'The backup is on the server, at the end of your list of worlds. To reach it from another device, use a transfer code from Profile.',
    zh: '已备份到服务器，在存档列表的末尾。想在别的设备上使用，请到“个人资料”获取转移码。',
  },
  sendLink: { en: 'Link', zh: '链接' },
  earlierDays: { en: 'Earlier days', zh: '每日存档' },
  copyToDevice: { en: 'Copy to device', zh: '复制到本机' },
  restoreToDevice: { en: 'Restore to this device', zh: '恢复到本机' },
  viewSnapshot: { en: 'Look round', zh: '进入参观' },
  leaveWorld: { en: 'Leave', zh: '退出世界' },
  withdraw: { en: 'Withdraw', zh: '撤回' },
  leaveQuestion: {
    en: 'Leave this world? You will need a link to come back.',
    zh: '要退出这个世界吗？再次加入需要邀请链接。',
  },
  withdrawQuestion: {
    en: 'Withdraw this snapshot? Its link stops working.',
    zh: '要撤回这份快照吗？它的链接将会失效。',
  },
  deleteSharedQuestion: {
    en: 'Delete this world for all its members? It cannot be brought back.',
    zh: '要为所有成员删除这个世界吗？删除后无法找回。',
  },
  deleteBackupQuestion: {
    en: 'Delete this backup from the server? It cannot be brought back.',
    zh: '要从服务器删除这份备份吗？删除后无法找回。',
  },
  daysHelp: {
    en: 'The server keeps the world as it was on each of the last days that it was played.',
    zh: '服务器会为最近玩过的每一天保留一份存档。',
  },
  noDays: {
    en: 'There are none yet. The server keeps one for each day that the world is played.',
    zh: '还没有每日存档。每个玩过的日子，服务器都会保留一份。',
  },
  restoreDayQuestion: {
    en: 'Take the world back to this time, for everybody? The world as it is now is kept in this list.',
    zh: '要让所有人的世界回到这个时间吗？现在的世界会保留在这个列表里。',
  },
  dayRestored: { en: 'The world has gone back', zh: '世界已恢复' },
  isOnline: { en: 'Online', zh: '在线' },
  noMembers: { en: 'Nobody else has joined yet.', zh: '还没有朋友加入。' },
  goneHelp: { en: 'They can come back by the link.', zh: '对方仍可通过链接再次加入。' },
  bannedHelp: { en: 'They cannot come back, even by a new link.', zh: '对方无法再加入，即使有新的链接。' },
  rollBackHelp: { en: 'Roll back what they changed in the last:', zh: '回退对方最近这段时间的改动：' },
  lastMinutes: { en: '10 minutes', zh: '10 分钟' },
  lastHour: { en: '1 hour', zh: '1 小时' },
  lastHours: { en: '6 hours', zh: '6 小时' },
  lastDay: { en: '24 hours', zh: '24 小时' },
  rollBackQuestion: {
    en: 'Roll back their last @? What others have done stays.',
    zh: '要回退对方最近 @的改动吗？其他人的改动不受影响。',
  },
  rolledBack: { en: 'Their changes have been rolled back.', zh: '对方的改动已回退。' },
  removeQuestion: {
    en: 'Remove this player? They can come back until you make a new link.',
    zh: '要移出这位玩家吗？更换链接之前，对方仍可再次加入。',
  },
  ban: { en: 'Ban', zh: '封禁' },
  banQuestion: {
    en: 'Ban this player? They cannot come back until you lift the ban.',
    zh: '要封禁这位玩家吗？解除之前，对方无法再加入。',
  },
  liftBan: { en: 'Lift the ban', zh: '解除封禁' },
  guestProfile: { en: 'Guest profile', zh: '游客资料' },
  anotherName: { en: 'Another name', zh: '换个名字' },
  onlyGeneratedNames: {
    en: 'Typed names cannot be checked here, so names are made up for you. Tap Another name to change yours.',
    zh: '这里无法审核输入的名字，所以名字由系统生成。轻点“换个名字”即可更换。',
  },
  transferHelp: {
    en: 'To be the same player on another device, get a code here and enter it there.',
    zh: '想在另一台设备上使用这个账号，请在这里获取转移码，再到那边输入。',
  },
  guestHelp: {
    en: 'This window is a guest, who is forgotten when you close it.',
    zh: '这个窗口是游客，关闭窗口后不再保留。',
  },
  getCode: { en: 'Get a code', zh: '获取转移码' },
  enterCode: { en: 'Enter a code', zh: '输入转移码' },
  transferCodeHelp: {
    en: 'Enter this code in Profile on your other device within @ minutes. Give it to nobody else: it is the key to your worlds.',
    zh: '请在 @ 分钟内到另一台设备的“个人资料”里输入。不要告诉别人，凭它可以使用你的全部世界。',
  },
  replaceAccountQuestion: {
    en: 'This device will become the other player, and lose its present online worlds and backups. Go on?',
    zh: '本机将换成另一个账号，无法再使用现在的联机世界和云备份。要继续吗？',
  },
  transferred: { en: 'This device now has your account', zh: '账号已转移到本机' },
  stopBeingGuestQuestion: {
    en: 'Go back to your own account? The guest and their bag are forgotten.',
    zh: '要换回自己的账号吗？游客和游客的背包将不再保留。',
  },
  deleteAccountQuestion: {
    en: 'Delete your account, with your shared worlds, snapshots and online backups, for good? Worlds on this device stay.',
    zh: '要永久注销账号，并删除你的联机世界、快照和云备份吗？本机的存档不受影响。',
  },
  accountDeleted: { en: 'Your account has been deleted', zh: '账号已注销' },
} as const;
