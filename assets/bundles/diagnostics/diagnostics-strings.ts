/** No main script may say these, since they are missing until the bundle has come. */
export const DIAGNOSTICS_STRINGS = {
  testChecking: { en: 'Checking features...', zh: '正在检查功能……' },
  testLoading: { en: 'Making the test land...', zh: '正在生成测试地形……' },
  testFlying: { en: 'Test flight: @ s to go', zh: '测试飞行，还剩 @ 秒' },
  testHelp: { en: 'Your world is left as it is', zh: '你的世界不受影响' },
  copyReport: { en: 'Copy report', zh: '复制报告' },
  reportCopied: { en: 'Report copied', zh: '报告已复制' },
  reportTitle: { en: 'Fangcun device test', zh: '方寸世界设备测试' },

  noFlightOnline: {
    en: 'No flight in a shared world. Test in your own world.',
    zh: '联机时不做飞行测试，请进入单人世界再测。',
  },
  noFlightHere: { en: 'No flight: this world cannot be left.', zh: '未做飞行测试：不能离开这个世界。' },
  noFlightFailed: {
    en: 'No flight: saving or making land failed.',
    zh: '未做飞行测试：存档或生成地形失败。',
  },
  rateLine: { en: '@ frames/s, @% late (over @ ms)', zh: '平均每秒 @ 帧，卡顿帧 @%（超过 @ 毫秒）' },
  intervalLine: {
    en: 'Frame ms: median @, 95% @, 99% @, worst @',
    zh: '帧间隔毫秒：中位 @，95% @，99% @，最慢 @',
  },
  scriptLine: {
    en: 'Script ms: median @, 95% @, 99% @, worst @',
    zh: '脚本毫秒：中位 @，95% @，99% @，最慢 @',
  },
  drawLine: { en: 'Draws @ (most @), triangles @ (@)', zh: '绘制 @ 次（最多 @），三角形 @（最多 @）' },
  landLine: { en: 'Land in @ s, radius @, drawn at @', zh: '地形用时 @ 秒，视距 @，分辨率 @' },
  interruptedLine: {
    en: 'Interrupted or turned: @. Best run again.',
    zh: '中断或旋转了 @ 次，建议重测',
  },
  jitLine: { en: 'JIT: @ (@ M loops/s, calls cost @x)', zh: 'JIT：@（每秒 @ 百万次循环，调用耗时 @ 倍）' },
  deviceLine: { en: 'Device: @', zh: '设备：@' },
  wechatLine: { en: 'WeChat @, library @, high performance @', zh: '微信 @，基础库 @，高性能模式：@' },
  screenLine: { en: 'Screen @, pixel ratio @', zh: '屏幕 @，像素比 @' },
  graphicsLine: { en: 'GPU: @', zh: '图形：@' },
  workingLine: { en: 'Working: @', zh: '正常：@' },
  failedLine: { en: 'FAILED @: @', zh: '失败：@（@）' },
  errorLine: { en: 'Error: @', zh: '报错：@' },
  moreErrorsLine: { en: 'Other errors: @', zh: '另有 @ 条报错' },

  downloadsFeature: { en: 'downloads', zh: '分包下载' },
  filesFeature: { en: 'files', zh: '文件读写' },
  soundFeature: { en: 'sound', zh: '声音' },
  fontFeature: { en: 'font', zh: '系统字体' },
  photoFeature: { en: 'photo', zh: '截图' },
  workerFeature: { en: 'worker', zh: '后台线程' },
  graphicsFeature: { en: 'WebGL', zh: 'WebGL' },
  noAnswer: { en: 'no answer', zh: '没有响应' },
  notRunning: { en: 'not running', zh: '没有运行' },
  readBackWrong: { en: 'other bytes were read back', zh: '读出的内容与写入的不同' },
  cameBlank: { en: 'it came out blank', zh: '结果是空白' },
} as const;

declare module '../../scripts/ui/strings/strings' {
  interface StringKeys {
    readonly diagnostics: keyof typeof DIAGNOSTICS_STRINGS;
  }
}
