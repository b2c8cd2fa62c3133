import {
  type BlockAccess,
  type BlockDefinition,
  box,
  cube,
  FACING,
  type PlayerAccess,
  turnModel,
} from '../../../scripts/registry/pack-api';
import { MENU } from './dishes';

const TITLE = { en: 'Wok', zh: '炒锅' };
const PROMPT = { en: 'Tap a dish to cook it. Each gives an effect', zh: '点一道菜就能下锅，每道菜都有功效' };

function canCook({ bag }: PlayerAccess, trade: readonly string[]): boolean {
  return trade.slice(1).every((amount) => {
    const words = amount.split(' ');
    return bag.count(words[words.length - 1]) >= (words.length > 1 ? Number(words[0]) : 1);
  });
}

/** What the player can cook comes first. */
function showMenu(wok: BlockAccess, player: PlayerAccess): void {
  const ready = MENU.filter(({ trade }) => canCook(player, trade));
  const act = (): void => {
    wok.playSound('hiss');
    player.did('base:cooked');
  };
  const cards = ready.concat(MENU.filter((card) => !ready.includes(card)));
  player.talk({
    title: TITLE,
    portrait: 'wok',
    text: PROMPT,
    choices: cards.map((card) => ({ ...card, act })),
  });
}

export const WOK: BlockDefinition = {
  ...cube('wok', TITLE.en, TITLE.zh, 1.5),
  group: 'tools',
  icon: 'wok',
  states: [FACING],
  shape: () => [[1, 0, 1, 15, 14, 15]],
  model: (state) =>
    turnModel(
      [
        box([2, 0, 2, 14, 9, 14], { all: 'wok_stand', front: 'wok_fire' }),
        box([3, 9, 3, 13, 11, 13], { all: 'wok_iron', top: null }),
        box([1, 11, 1, 15, 13, 15], { all: 'wok_iron', top: 'wok_top' }),
        box([1, 13, 1, 15, 14, 2], 'wok_iron'),
        box([1, 13, 14, 15, 14, 15], 'wok_iron'),
        box([1, 13, 2, 2, 14, 14], 'wok_iron'),
        box([14, 13, 2, 15, 14, 14], 'wok_iron'),
        box([15, 12, 7, 20, 14, 9], 'log'),
      ],
      state,
    ),
  light: 8,
  onUse: showMenu,
};
