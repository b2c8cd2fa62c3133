/** The words of blueprints, files, sharing and photo mode. They are part of `STRINGS`. */
export const SHARING_STRINGS = {
  blueprints: { en: 'Blueprints', zh: '蓝图' },
  blueprint: { en: 'Blueprint', zh: '蓝图' },
  blockTotal: { en: '@ blocks', zh: '共 @ 个方块' },
  useBlueprint: { en: 'Build with it', zh: '开始建造' },
  importFile: { en: 'Import a file', zh: '导入建筑文件' },
  pasteCode: { en: 'Paste a code', zh: '粘贴分享码' },
  pasteHere: { en: 'Paste the code here', zh: '把分享码粘贴到这里' },
  voxExport: { en: 'Save .vox', zh: '导出 .vox' },
  schemExport: { en: 'Save .schem', zh: '导出 .schem' },
  glbExport: { en: 'Save .glb', zh: '导出 .glb' },
  deleteBlueprintQuestion: {
    en: 'Delete this blueprint? It cannot be brought back.',
    zh: '要删除这张蓝图吗？删除后无法找回。',
  },
  importing: { en: 'Importing...', zh: '正在导入……' },
  exporting: { en: 'Exporting...', zh: '正在导出……' },
  exported: { en: 'The file is made', zh: '文件已导出' },
  keeping: { en: 'Keeping the blueprint...', zh: '正在保存蓝图……' },
  packing: { en: 'Getting it ready...', zh: '正在准备分享……' },
  kept: { en: 'Kept in Blueprints', zh: '已存入蓝图' },
  keptForCreative: {
    en: 'Kept in Blueprints. Open a creative world to build with it.',
    zh: '已存入蓝图。进入创造模式的世界就能用它建造。',
  },
  heldNotKept: {
    en: 'The blueprint is in your hand, but it could not be stored.',
    zh: '蓝图已拿在手上，但未能保存。',
  },
  heldNotKeptFull: {
    en: 'The blueprint is in your hand, but was not kept: storage is full.',
    zh: '蓝图已拿在手上，但存储空间已满，未能保存。',
  },
  standIns: { en: 'Replaced or left out: @', zh: '有 @ 种被替换或未导入' },
  leftOut: { en: 'Left out', zh: '未导入' },
  backupQuestion: {
    en: 'That file is a world backup. Restore it as a new world?',
    zh: '这个文件是世界的备份。要把它恢复成一个新世界吗？',
  },

  foreignFormatBuild: {
    en: 'That file is @. Only .vox, .schem, .schematic, .litematic, .nbt and .mcstructure builds can be imported.',
    zh: '无法导入这种文件：@。只支持 .vox、.schem、.schematic、.litematic、.nbt 和 .mcstructure 建筑文件。',
  },
  nbtFormat: { en: 'Minecraft data that holds no build', zh: '不含建筑的 Minecraft 数据' },
  gltfFormat: { en: 'a glTF model', zh: 'glTF 模型' },
  qubicleFormat: { en: 'a Qubicle model', zh: 'Qubicle 模型' },
  zipFormat: { en: 'a zip archive', zh: 'zip 压缩包' },
  pngFormat: { en: 'a PNG picture', zh: 'PNG 图片' },
  jpegFormat: { en: 'a JPEG picture', zh: 'JPEG 图片' },
  backupFormat: { en: 'a world backup', zh: '世界备份' },
  textFormat: { en: 'plain text', zh: '纯文本' },
  unknownFormatBuild: {
    en: 'That file is not a .vox, .schem, .schematic, .litematic, .nbt or .mcstructure build.',
    zh: '这不是 .vox、.schem、.schematic、.litematic、.nbt 或 .mcstructure 建筑文件。',
  },
  schemVersionBuild: {
    en: 'That .schem is of version @. Only versions 1 to 3 can be imported.',
    zh: '这个 .schem 是第 @ 版，只能导入第 1 到 3 版。',
  },
  fileTooLargeBuild: { en: 'That file is too large: the limit is @ MB.', zh: '文件太大了，不能超过 @ MB。' },
  resultTooLargeBuild: {
    en: 'That build is too large: its file would pass the limit of @ MB.',
    zh: '建筑太大了，生成的文件会超过 @ MB。',
  },
  buildTooLargeBuild: {
    en: 'That build is too large: it is @, and the limit is @ a side.',
    zh: '建筑太大了：尺寸是 @，而每边最多 @ 格。',
  },
  inflatesTooFarBuild: {
    en: 'That file is too large: it unpacks to more than a build of its size can need.',
    zh: '文件解压后太大，超出了这个尺寸的建筑所需。',
  },
  tooManyPartsBuild: {
    en: 'That file is too large: it has more parts than a build can need.',
    zh: '文件里的部件太多，无法导入。',
  },
  nothingVisibleBuild: {
    en: 'That file holds no visible model or blocks.',
    zh: '这个文件里没有可见的模型或方块。',
  },
  newerBlueprintBuild: {
    en: 'That blueprint is from a newer version. Update the game to use it.',
    zh: '这张蓝图来自更新的版本，请更新游戏后再用。',
  },
  damagedBlueprint: { en: 'That blueprint is damaged and cannot be used.', zh: '这张蓝图已损坏，无法使用。' },
  deletedBlueprint: {
    en: 'That blueprint was deleted in another window.',
    zh: '这张蓝图已在另一个窗口中被删除。',
  },
  noCodeBuild: {
    en: 'No share code was found. Copy the whole message, which has FCBP in it, and try again.',
    zh: '没有找到分享码。请先复制含有 FCBP 的整条消息，再试一次。',
  },
  codeCutShortBuild: {
    en: 'That share code is cut short. Copy all of it and try again.',
    zh: '分享码不完整，请复制全部内容后再试。',
  },
  damagedCodeBuild: {
    en: 'That share code is damaged. Ask for it to be sent again.',
    zh: '分享码已损坏，请让对方重新发送。',
  },
  codeTooLongBuild: {
    en: 'That text is too long: a share code has at most @ characters.',
    zh: '文字太长了，分享码最多 @ 个字符。',
  },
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
  copyLink: { en: 'Copy link', zh: '复制链接' },
  copyCode: { en: 'Copy code', zh: '复制分享码' },
  savePicture: { en: 'Save photo', zh: '保存图片' },
  cardTitle: { en: 'Come and see this place in Fangcun', zh: '来方寸世界看看这个地方' },
  shareHelp: {
    en: 'Your friend lands on this spot, in a new world with the same land.',
    zh: '朋友会来到地形相同的新世界，就站在你这个位置。',
  },
  noneCargo: {
    en: 'Buildings travel only as blueprints.',
    zh: '建筑不会跟过去，除非附上它的蓝图。',
  },
  attach: { en: 'Attach', zh: '附上蓝图' },
  attachNothing: { en: 'No blueprint', zh: '不附蓝图' },
  changeAttachment: { en: 'Change', zh: '更换' },
  heldBlueprint: { en: 'In your hand', zh: '手上的建筑' },
  inLinkCargo: {
    en: 'This blueprint goes with it, ready to build:',
    zh: '会一起带上这张蓝图，打开就能建造：',
  },
  asCodeCargo: {
    en: 'The blueprint is too large to go with it. Copy its code and send that as a message.',
    zh: '蓝图较大，请复制分享码，另外发给朋友。',
  },
  tooLargeCargo: {
    en: 'The blueprint is too large even for a code. Share it in parts, or as a file.',
    zh: '蓝图太大，分享码也装不下。可以分块分享，或导出成文件。',
  },
  linkCopied: { en: 'The link is copied. Paste it to a friend.', zh: '链接已复制，粘贴给朋友吧。' },
  codeCopied: {
    en: 'The code is copied. Your friend pastes it in Blueprints.',
    zh: '分享码已复制。朋友在“蓝图”里粘贴即可。',
  },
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
  pictureSaved: { en: 'The photo is saved', zh: '图片已保存' },
  pictureNotSaved: {
    en: 'The photo could not be saved. Free some space and try again.',
    zh: '图片未能保存，请清理空间后重试。',
  },
} as const;
