import { food, item, type SourceDefinition } from '../../../scripts/registry/pack-api';
import type { Feature } from '../feature';
import { defineAnimal } from './define-animal';
import { FARM_ANIMALS } from './farm-animals';
import { WILD_ANIMALS } from './wild-animals';

const KINDS = WILD_ANIMALS.concat(FARM_ANIMALS);

export const ANIMALS: Feature = {
  creatures: KINDS.map(defineAnimal),
  items: [
    food('egg', 'Egg', '鸡蛋', 2),
    food('milk', 'Milk', '水牛奶', 3),
    {
      ...item('lead', 'Lead', '牵绳'),
      group: 'tools',
      about: { en: 'Tap any animal with it, and it follows you', zh: '拿着它点任何动物，都能牵着走' },
    },
    {
      ...item('saddle', 'Saddle', '鞍'),
      group: 'tools',
      single: true,
      about: { en: 'Tap a tame horse or buffalo with it', zh: '拿着它点驯服的马或水牛' },
    },
  ],
  recipes: [
    ['lead', '3 reeds'],
    ['lead', '2 silk'],
    ['saddle', '2 white_cloth', '2 planks', 'copper_ingot'],
  ],
  sources: KINDS.filter(({ gift }) => gift).map(({ label, gift = [] }): SourceDefinition => ({
    where: { en: `Feed a tame ${label.en.toLowerCase()}`, zh: `喂驯服的${label.zh}` },
    rows: [[`${gift[1]} ${gift[0]}`]],
  })),
  collections: [{ label: { en: 'Animals', zh: '动物' }, creatures: KINDS.map(({ kind }) => kind) }],
  goals: [
    {
      name: 'tame',
      item: 'rice',
      deed: 'base:tamed',
      label: { en: 'Feed an animal three times, to tame it', zh: '喂动物三次，驯服它' },
      hint: {
        en: 'Tap one to hear what it likes. Tall grass gives rice',
        zh: '点一下动物，就知道它爱吃什么。野草里有稻谷',
      },
    },
    {
      name: 'ride',
      item: 'saddle',
      deed: 'base:rode',
      label: { en: 'Saddle a horse or a buffalo, and ride', zh: '给马或水牛上鞍，骑上去' },
      hint: {
        en: 'They graze on open grass. Tame one with rice first',
        zh: '它们在开阔的草地上。先用稻谷驯服',
      },
    },
    {
      name: 'breed',
      item: 'egg',
      deed: 'base:bred',
      label: { en: 'Raise a young animal', zh: '养出一只动物宝宝' },
      hint: { en: 'Feed two tame ones of a kind, side by side', zh: '把两只驯服的同类放在一起，各喂一次' },
    },
  ],
};
