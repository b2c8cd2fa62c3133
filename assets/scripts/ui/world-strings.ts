/** What is said of worlds: their screens, and what can go wrong with storing them. */
export const WORLD_STRINGS = {
  worlds: { en: 'Worlds', zh: '我的存档' },
  playing: { en: 'Playing', zh: '正在游玩' },
  manage: { en: 'Manage', zh: '管理' },
  enter: { en: 'Play', zh: '进入世界' },
  newWorld: { en: 'New world', zh: '新建世界' },
  example: { en: 'Example', zh: '电路示例' },
  exampleName: { en: 'Circuit court', zh: '电路小院' },
  create: { en: 'Create', zh: '创建' },
  defaultName: { en: 'New world', zh: '新的世界' },
  unnamed: { en: 'Unnamed world', zh: '未命名的世界' },
  name: { en: 'Name', zh: '名称' },
  seed: { en: 'Seed', zh: '种子' },
  randomSeed: { en: 'Random', zh: '随机' },
  mode: { en: 'Mode', zh: '模式' },
  survival: { en: 'Survival', zh: '生存' },
  creative: { en: 'Creative', zh: '创造' },
  preset: { en: 'Land', zh: '地形' },
  normal: { en: 'Hills', zh: '山水' },
  flat: { en: 'Flat', zh: '平地' },
  rename: { en: 'Rename', zh: '改名' },
  copy: { en: 'Copy', zh: '复制' },
  backUp: { en: 'Back up', zh: '备份' },
  restore: { en: 'Restore a backup', zh: '从备份恢复' },
  delete: { en: 'Delete', zh: '删除' },
  deleteQuestion: {
    en: 'Delete this world? It cannot be brought back.',
    zh: '要删除这个世界吗？删除后无法找回。',
  },
  newerLabel: { en: 'From a newer version', zh: '来自更新的版本' },
  damagedLabel: { en: 'Cannot be read', zh: '无法读取' },

  notSaved: { en: 'Not saved. Trying again', zh: '保存失败，正在重试' },
  notSavedFull: { en: 'Not saved: storage is full', zh: '保存失败：存储空间已满' },
  noStorage: {
    en: 'This browser does not allow storage, so worlds last only until you leave. Back up any that you want to keep.',
    zh: '此浏览器不允许存储，离开后世界将会消失。想保留的世界请先备份。',
  },
  updateQuestion: {
    en: 'A new version is ready. Save and restart now?',
    zh: '新版本已就绪，现在保存并重启吗？',
  },
  update: { en: 'Restart', zh: '重启' },
  fullFault: {
    en: 'Storage is full. Delete a world, or free some space, and try again.',
    zh: '存储空间已满。请删除一个世界或清理空间后重试。',
  },
  failedFault: {
    en: 'Storage could not be read or written. Please try again.',
    zh: '存储读写失败，请重试。',
  },
  newerFault: {
    en: 'This world is from a newer version. Update the game to open it; it has been left untouched.',
    zh: '这个世界来自更新的版本，请更新游戏后再打开。存档未被改动。',
  },
  damagedFault: {
    en: 'This world is damaged and cannot be opened. It has been left untouched.',
    zh: '这个世界已损坏，无法打开。存档未被改动。',
  },
  lockedFault: {
    en: 'This world is open in another window. Close it there first.',
    zh: '这个世界已在另一个窗口中打开，请先关闭那个窗口。',
  },
  notBackupFault: {
    en: 'That file is not a Fangcun backup. Nothing was changed.',
    zh: '这个文件不是方寸世界的备份。存档未被改动。',
  },
  emptyFileFault: { en: 'That file is empty. Nothing was changed.', zh: '这个文件是空的。存档未被改动。' },
  cutShortFault: {
    en: 'That file is cut short; try sending it again. Nothing was changed.',
    zh: '这个文件不完整，请重新发送。存档未被改动。',
  },
  damagedFileFault: {
    en: 'That file is damaged. Nothing was changed.',
    zh: '这个文件已损坏。存档未被改动。',
  },
  tooLargeFault: {
    en: 'A backup may be at most 64 MB. Nothing was changed.',
    zh: '备份文件不能超过 64 MB。存档未被改动。',
  },
  lastSaveLoss: {
    en: 'The last save was cut short or damaged, so the one before it was opened. The last few seconds of play are lost.',
    zh: '最后一次保存不完整或已损坏，已打开前一次保存。最后几秒的进度丢失了。',
  },
  olderLoss: {
    en: 'The land around @ was damaged, and has gone back to an earlier save.',
    zh: '@ 附近的存档已损坏，已退回较早的一次保存。',
  },
  resetLoss: {
    en: 'The land around @ was damaged, and what was built there is lost.',
    zh: '@ 附近的存档已损坏，那里的建造丢失了。',
  },
} as const;
