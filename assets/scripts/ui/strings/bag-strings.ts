/** What is said about finding, choosing and crafting items. */
export const BAG_STRINGS = {
  everything: { en: 'All', zh: '全部' },
  recent: { en: 'Recent', zh: '最近' },
  noRecent: { en: 'What you take or place is kept here', zh: '拿过、放过的方块会留在这里' },
  search: { en: 'Search', zh: '搜索' },
  searchTitle: { en: 'Search by name', zh: '搜索：中文、拼音、首字母或英文' },
  nothingFound: { en: 'Nothing by that name. Try fewer letters', zh: '没有找到，少输几个字试试' },
  noRecipeFound: { en: 'Nothing by that name can be crafted', zh: '没有找到可以合成的' },
  nothingToCraft: { en: 'Nothing here can be crafted', zh: '这一类没有可合成的东西' },
  previousPage: { en: 'Previous', zh: '上一页' },
  variants: { en: 'Forms and colours', zh: '款式和颜色' },
  familyForms: { en: 'Form', zh: '款式' },
  familyMaterials: { en: 'Material or colour', zh: '材质和颜色' },
  familyMore: { en: '@ and more', zh: '@等' },
  familyReady: { en: '@ of @ can be made', zh: '可合成 @ 种，共 @ 种' },
  craftAmount: { en: 'Make', zh: '每次' },
  wholeStack: { en: 'Stack', zh: '一组' },
  notCarried: { en: 'There is none of that in your bag', zh: '背包里没有这个' },
  notPickable: { en: 'That cannot be held', zh: '这个不能拿在手上' },
} as const;

/** Other words that players search by, in English, Chinese and pinyin, each with the word that the game uses. */
export const SYNONYMS: readonly (readonly [others: RegExp, ours: string])[] = [
  [/wool|羊毛|yang ?mao/, 'cloth'],
  [/concrete|混凝土|hun ?ning ?tu|水泥|shui ?ni/, 'plaster'],
  [/terracotta|陶瓦|tao ?wa|陶土/, 'clay'],
  [/台阶|tai ?jie/, 'slab'],
  [/staircases?|steps|阶梯|jie ?ti/, 'stairs'],
  [/railings?|篱笆|li ?ba\b|围栏|wei ?lan|栏杆|lan ?gan|shan ?lan/, 'fence'],
  [/pickaxes?|镐子/, 'pick'],
  [/\brugs?\b/, 'carpet'],
  [/gray/, 'grey'],
  [/wooden/, 'wood'],
];
