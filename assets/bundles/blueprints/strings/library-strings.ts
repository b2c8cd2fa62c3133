/** The words of the library, of build files and of the share screen. */
export const LIBRARY_STRINGS = {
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
  keptForSurvival: {
    en: 'Kept in Blueprints. Choose it there to place its ghost.',
    zh: '已存入蓝图。在蓝图里选它，就能摆出虚影来建造。',
  },
  heldNotKept: {
    en: 'The blueprint is in your hand, but it could not be stored.',
    zh: '蓝图已拿在手上，但未能保存。',
  },
  heldNotKeptFull: {
    en: 'The blueprint is in your hand, but was not kept: storage is full.',
    zh: '蓝图已拿在手上，但存储空间已满，未能保存。',
  },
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
  copyCode: { en: 'Copy code', zh: '复制分享码' },
  savePicture: { en: 'Save photo', zh: '保存图片' },
  shareHelp: {
    en: 'Your friend lands on this spot, in a new world with the same land.',
    zh: '朋友会来到地形相同的新世界，就站在你这个位置。',
  },
  noneCargo: {
    en: 'Buildings travel only as blueprints.',
    zh: '建筑不会跟过去，除非附上它的蓝图。',
  },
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
  codeCopied: {
    en: 'The code is copied. Your friend pastes it in Blueprints.',
    zh: '分享码已复制。朋友在“蓝图”里粘贴即可。',
  },
  pictureSaved: { en: 'The photo is saved', zh: '图片已保存' },
  pictureNotSaved: {
    en: 'The photo could not be saved. Free some space and try again.',
    zh: '图片未能保存，请清理空间后重试。',
  },
} as const;
