/** The words of building from a blueprint in survival mode. */
export const PLAN_STRINGS = {
  planMaterials: { en: 'Materials', zh: '材料' },
  planLocked: { en: 'Locked', zh: '未解锁' },
  planLockedHelp: {
    en: 'A villager who trusts you will teach you this',
    zh: '赢得村民的信任，就能学到这张蓝图',
  },
  planTooLarge: {
    en: 'That is too large to build by hand: the limit is @ a side.',
    zh: '这张蓝图太大了，生存模式下每边最多 @ 格。',
  },
  planEmpty: { en: 'None of its blocks can be had in survival', zh: '这些方块在生存模式里都得不到' },
  planHelp: {
    en: 'Tap the ghost, or hold Build, to fill it from your bag',
    zh: '点虚影或按住“建造”，用背包里的材料填上',
  },
  planFill: { en: 'Build', zh: '建造' },
  planLacks: { en: 'You need more: @', zh: '缺少材料：@' },
  planCloser: { en: 'Go nearer to what is missing', zh: '走近虚影再建，高处要爬上去' },
  planBlocked: { en: 'Dig out the blocks that are marked in red', zh: '先挖掉标红的方块' },
  planFinished: { en: 'It is finished!', zh: '建好了！' },
  planProgress: { en: '@ of @ placed', zh: '已放 @/@' },
  planUnseen: { en: 'Too far away to count what is placed', zh: '离得太远，看不到已放了多少' },
  planWrong: { en: '@ in the way, marked in red', zh: '@ 格挡路（已标红）' },
  planWrongShort: { en: '@ wrong', zh: '@ 格挡路' },
  planLeftOut: { en: '@ left out, such as water or crops', zh: '略去水、庄稼等 @ 格' },
  planCounts: { en: 'Placed @/@ · carried @', zh: '已放 @/@ · 携带 @' },
  planShort: { en: '@ short', zh: '还缺 @' },
  planEnough: { en: 'Enough', zh: '够了' },
  planMove: { en: 'Move it', zh: '换个位置' },
  planHide: { en: 'Hide the ghost', zh: '隐藏虚影' },
  planShow: { en: 'Show the ghost', zh: '显示虚影' },
  planDrop: { en: 'Give it up', zh: '不建了' },
  planDropQuestion: {
    en: 'Take the ghost away? What you have built stays.',
    zh: '要收起虚影吗？已经建好的部分会保留。',
  },
} as const;
