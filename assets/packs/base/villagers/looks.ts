/** A villager's name and figure. Their `look` says who they are and what colour they wear. */

import type { Box, CreatureAccess, Label, ModelPart, TileName } from '../../../scripts/registry/pack-api';
import { pair } from '../modelling/anatomy';
import { say, type TradeName } from './trades';

/** How each is addressed, with * for the surname. The first of each pair is a man. */
const PEOPLE = [
  ['uncle', 'Uncle *', '*大叔'],
  ['lass', 'Miss *', '*姑娘'],
  ['lad', 'Young *', '小*'],
  ['granny', 'Granny *', '*婆婆'],
  ['grandpa', 'Grandpa *', '*老伯'],
  ['auntie', 'Auntie *', '*大婶'],
] as const;
export const LOOKS = 2 * PEOPLE.length;

const SURNAMES = say(
  'Wang Li Zhang Liu Chen Yang Zhao Huang Zhou Wu Xu Sun Hu Zhu Gao Lin He Guo Ma Luo Song Tang Han',
  '王李张刘陈杨赵黄周吴徐孙胡朱高林何郭马罗宋唐韩',
);

const personOf = (look: unknown): (typeof PEOPLE)[number] => PEOPLE[Number(look) % PEOPLE.length];

export const faceOf = (look: unknown): TileName => `${personOf(look)[0]}_face`;

/** A village numbers its residents in a row, so no two of them share a surname. */
export function nameOf(villager: CreatureAccess): Label {
  const [, en, zh] = personOf(villager.state.look);
  const surname = Number(villager.recall('number') ?? 0) % SURNAMES.zh.length;
  return say(en.replace('*', SURNAMES.en.split(' ')[surname]), zh.replace('*', SURNAMES.zh[surname]));
}

const part = (box: Box, skin: TileName): ModelPart => ({ box, skin });

/** What tells the trade from across a lane. */
const KIT: Readonly<Record<TradeName, readonly ModelPart[]>> = {
  farmer: [
    part([-7, 27.5, -7, 7, 28.5, 7], 'trader_hat'),
    part([-3.5, 28.5, -3.5, 3.5, 30.5, 3.5], 'trader_hat'),
  ],
  smith: [
    part([-5, 26, -5, 5, 27.5, 5], 'red_cloth'),
    part([-0.5, 8, 2.5, 0.5, 17, 3.5], 'planks'),
    part([-3, 16, 2.5, 3, 19, 5], 'iron_block'),
  ],
  carpenter: [part([-5, 26, -5, 5, 27.5, 5], 'white_cloth'), part([-9, 15, 2.5, 9, 18, 4], 'planks')],
  herbalist: [part([-3.5, 10, 2.5, 3.5, 19, 7.5], 'wicker'), part([-3.5, 19, 6, 3.5, 26, 6], 'fern')],
  scholar: [
    part([-3.5, 28, -3.5, 3.5, 32, 3.5], 'black_cloth'),
    part([-8, 28.5, 3, 8, 30, 4], 'black_cloth'),
  ],
};

export function drawVillager(trade: TradeName, look: number): ModelPart[] {
  const cloth = look < PEOPLE.length ? 0 : 1;
  const isWoman = look % 2 === 1;
  const hair = personOf(look)[0].startsWith('gran') ? 'white_hair' : 'black_hair';
  const hem = isWoman || trade === 'scholar' ? 3 : 7;
  const head: ModelPart[] = [
    { box: [-4, 20, -4, 4, 28, 4], skin: 'villager_skin', front: faceOf(look) },
    part([-4.5, 27, -4.5, 4.5, 28.5, 4.5], hair),
    part([-4.5, isWoman ? 20 : 22, -1, 4.5, 27, 4.5], hair),
  ];
  // A man's topknot would come through a hat.
  if (isWoman) head.push(part([-2, 23, 4.5, 2, 27, 7], hair));
  else if (trade !== 'farmer' && trade !== 'scholar') head.push(part([-1.5, 28.5, -1, 1.5, 31, 2], hair));
  return head.concat(
    { box: [-4, hem, -2.5, 4, 20, 2.5], skin: `${trade}_back_${cloth}`, front: `${trade}_front_${cloth}` },
    pair({ box: [4, 10, -1.5, 6.5, 19.5, 1.5], skin: `${trade}_sleeve_${cloth}`, swing: -0.6 }),
    pair({ box: [0.5, 0, -1.5, 3.5, hem, 1.5], skin: 'villager_legs', swing: 1 }),
    KIT[trade],
  );
}
