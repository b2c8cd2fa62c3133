/** Villagers of five trades. docs/villagers.md describes them. */

import type { CreatureDefinition, RecipeRow, SourceDefinition } from '../../../scripts/registry/pack-api';
import type { Feature } from '../feature';
import { listNotes, PAY, rowOf } from './errands';
import { checkLodging, DOOR_PLAQUE } from './lodging';
import { drawVillager, LOOKS } from './looks';
import { PLANS } from './plans';
import { followRoutine, RUN } from './routine';
import { cellOf, spotText } from '../points';
import { Meeting } from './talk';
import { say, type Trade, TRADES } from './trades';

function villagerOf(trade: Trade, index: number): CreatureDefinition {
  const { kind, label, about } = trade;
  return {
    kind,
    label,
    about,
    temper: 'trader',
    halfWidth: 0.3,
    height: 1.8,
    health: 20,
    speed: RUN,
    opensDoors: true,
    voice: 'hum',
    yields: [],
    states: [{ name: 'look', values: Array.from({ length: LOOKS }, (_, look) => look) }],
    model: drawVillager(kind, index),
    modelIn: ({ look }) => drawVillager(kind, Number(look)),
    onSpawn(villager) {
      const number = Math.floor(villager.world.random() * 10000);
      villager.setState({ look: number % LOOKS });
      villager.remember('number', number);
      villager.remember('home', spotText(cellOf(villager)));
    },
    onUse: (player, _, villager) => new Meeting(villager, player, trade).begin(),
    onUpdate(villager) {
      followRoutine(villager);
      checkLodging(villager);
    },
  };
}

function sourceOf({ label, goods }: Trade): SourceDefinition {
  return { where: label, rows: ([] as RecipeRow[]).concat(...goods) };
}

export const VILLAGERS: Feature = {
  blocks: [DOOR_PLAQUE],
  creatures: TRADES.map(villagerOf),
  recipes: [['door_plaque', '2 planks', 'stick']],
  sources: TRADES.map(sourceOf).concat({
    where: say('Errands for villagers', '替村民跑腿'),
    rows: TRADES.reduce<RecipeRow[]>(
      (rows, { wants }) => rows.concat(wants.map(rowOf)),
      [[`${PAY.message} coin`]],
    ),
  }),
  collections: [
    { label: say('Villagers', '村民'), creatures: TRADES.map(({ kind }): string => kind).concat('trader') },
  ],
  blueprints: PLANS,
  notes: listNotes,
  goals: [
    {
      name: 'villager',
      item: 'tea_set',
      deed: 'base:met_villager',
      place: 'village',
      label: say('Find a village, and talk to someone', '找到村庄，和村民聊聊'),
      hint: say('At noon they gather in the square. Tap one', '中午大家都在广场上，点一下就能交谈'),
    },
    {
      name: 'lodger',
      item: 'door_plaque',
      deed: 'base:housed',
      label: say('Build a house for a villager', '盖一间房，请村民来住'),
      hint: say(
        'Craft a door plaque and hang it by the door. It says what is lacking',
        '合成门牌挂在门边，它会告诉你还缺什么',
      ),
    },
    {
      name: 'errand',
      item: 'writing_set',
      deed: 'base:errand',
      label: say('Do an errand for a villager', '替村民办一件差事'),
      hint: say('Ask if you can help. The journal keeps the errand', '问问“要帮忙吗”，接下的差事会记在这里'),
    },
    {
      name: 'trust',
      item: 'coin',
      deed: 'base:trusted',
      label: say('Earn three stars from one trade', '赢得一个行当的三星信任'),
      hint: say('Four errands open its best goods', '办完四件差事，就能买到最好的货'),
    },
  ],
};
