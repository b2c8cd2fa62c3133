/** Mending tools and armour, for less than it takes to make them anew. */

import {
  type BlockAccess,
  box,
  type Choice,
  type Label,
  type PlayerAccess,
} from '../../../scripts/registry/pack-api';
import { facingPiece } from '../modelling/piece';

/** By the first word of a thing's name: what mends it, and how many of that when it is quite worn out. */
const REPAIR_COSTS: Readonly<
  Record<string, readonly [item: string, most: number, label: Label] | undefined>
> = {
  stone: ['cobblestone', 2, { en: 'cobblestone', zh: '圆石' }],
  iron: ['iron_ingot', 2, { en: 'iron', zh: '铁锭' }],
  jade: ['jade', 2, { en: 'jade', zh: '玉石' }],
  ancient: ['copper_ingot', 6, { en: 'copper', zh: '铜锭' }],
  padded: ['white_cloth', 2, { en: 'white cloth', zh: '白布' }],
};
const PLAIN_REPAIR_COST = ['stick', 3, { en: 'sticks', zh: '木棍' }] as const;

const TITLE = { en: 'Anvil', zh: '铁砧' };
const WHAT_TO_MEND = { en: 'Tap a thing to make it as good as new.', zh: '点一下，就能把它修好。' };
const NOTHING_TO_MEND = { en: 'Nothing that you carry is worn.', zh: '身上没有需要修理的东西。' };

function offerMending(anvil: BlockAccess, player: PlayerAccess): void {
  const choices = player.listWornOut().map(({ slot, name, worn }): Choice => {
    const [material, most, label] = REPAIR_COSTS[name.split('_')[0]] ?? PLAIN_REPAIR_COST;
    const count = Math.ceil(worn * most);
    const left = Math.floor((1 - worn) * 100);
    return {
      item: name,
      label: { en: `${left}% left: ${count} ${label.en}`, zh: `剩 ${left}%，需${label.zh} ${count}` },
      isLocked: player.bag.count(material) < count,
      act(): void {
        // The bag may have changed while the screen was open.
        const isSame = player
          .listWornOut()
          .some((each) => each.slot === slot && each.name === name && each.worn <= worn);
        if (isSame && player.bag.take(material, count)) {
          player.mend(slot);
          anvil.playSound('clang');
        }
        offerMending(anvil, player);
      },
    };
  });
  player.talk({ title: TITLE, text: choices.length > 0 ? WHAT_TO_MEND : NOTHING_TO_MEND, choices });
}

export const ANVIL = facingPiece({
  name: 'anvil',
  ...TITLE,
  group: 'tools',
  tile: 'anvil_iron',
  sound: 'metal',
  hardness: 2,
  boxes: [[1, 0, 3, 15, 14, 13]],
  draw: () => [
    box([3, 0, 3, 13, 6, 13], { sides: 'log', top: 'log_top', bottom: 'log_top' }),
    box([4, 6, 5, 12, 8, 11], '#side'),
    box([6, 8, 6, 10, 11, 10], '#side'),
    box([4, 11, 5, 15, 14, 11], '#side'),
    box([1, 12, 7, 4, 14, 9], '#side'),
  ],
  onUse: offerMending,
});
