/** For the parts of the game that are downloaded when first used. */
export const BUNDLE_STRINGS = {
  downloading: { en: 'Downloading...', zh: '正在下载……' },
  retry: { en: 'Try again', zh: '重试' },
  importersNotLoaded: {
    en: 'The import and export tools could not be downloaded. Check your connection and try again.',
    zh: '导入导出工具下载失败。请检查网络后重试。',
  },
  exampleNotLoaded: {
    en: 'The example world could not be downloaded. Check your connection and try again.',
    zh: '电路示例下载失败。请检查网络后重试。',
  },
  garden: { en: 'Garden', zh: '园林示例' },
  gardenName: { en: 'Lotus garden', zh: '听荷小园' },
  gardenNotLoaded: {
    en: 'The garden could not be downloaded. Check your connection and try again.',
    zh: '园林示例下载失败。请检查网络后重试。',
  },
  onlineNotLoaded: {
    en: 'Online play could not be downloaded. Check your connection and try again.',
    zh: '联机功能下载失败。请检查网络后重试。',
  },
  blueprintsNotLoaded: {
    en: 'Blueprints and sharing could not be downloaded. Check your connection and try again.',
    zh: '蓝图和分享功能下载失败。请检查网络后重试。',
  },
  deviceTest: { en: 'Device test', zh: '设备测试' },
  diagnosticsNotLoaded: {
    en: 'The device test could not be downloaded. Check your connection and try again.',
    zh: '设备测试下载失败。请检查网络后重试。',
  },
  noLandFault: {
    en: 'This kind of land could not be downloaded. Check your connection and try again. No world has been changed.',
    zh: '这种地形下载失败。请检查网络后重试。存档未被改动。',
  },
} as const;
