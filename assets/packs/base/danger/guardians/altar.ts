/** Where guardians are woken. Tombs and temples have altars of their realm, and a crafted one goes by its height. */

import {
  type BlockAccess,
  type BlockDefinition,
  type Choice,
  type CreatureDefinition,
  cross,
  type Label,
  type PlayerAccess,
  WHOLE_TILE,
} from '../../../../scripts/registry/pack-api';
import { piece } from '../../modelling/piece';
import { lathe, lid, ring } from '../../modelling/solids';
import { across } from '../../points';
import { visualEffect, countUp } from '../attacks';
import { crossed } from '../shapes';
import { bindToAltar, hasRoom, HEADROOM, spotsAround } from './arena';
import type { Legend, Realm } from './legend';
import { collectReward, sayFarewell, victoriesOf } from './rewards';
import { DRAGON, DUKE } from './summit-guardians';
import { FOX, GENERAL } from './tomb-guardians';

/** In the order in which a player meets them. */
export const LEGENDS: readonly Legend[] = [GENERAL, FOX, DUKE, DRAGON];

/** A crafted altar answers at or below the first y, and at or above the second. */
export const DEEP = 30;
export const HIGH = 80;
/** Blocks within which only one guardian is awake at a time. */
const QUIET_REACH = 40;

const TITLE = { en: 'Guardians’ altar', zh: '守护者祭坛' };
const TEXTS = {
  story: {
    en: 'The Candle Dragon opens his eyes for day, and shuts them for night. Now a nightmare holds him, and spirits walk in the dark.\nThree seals can wake him. Two guardians keep theirs under the earth, and one on a summit.',
    zh: '烛龙睁眼为昼，闭眼为夜。如今他困在噩梦里，妖怪便趁夜出没。\n三枚印能唤醒他：两枚在地下，一枚在山巅，各有守护者看管。',
  },
  after: {
    en: 'The Candle Dragon is awake. The guardians would still enjoy a bout, and have more charms to give.',
    zh: '烛龙已经醒来。守护者们还想和你切磋，也还有别的护符相赠。',
  },
  asleep: {
    en: 'Guardians wake only in survival mode, with Peaceful off',
    zh: '守护者只在生存模式、关闭和平时才会醒来',
  },
  fixed: { en: 'This altar cannot be moved', zh: '这座祭坛搬不动' },
  fight: { en: 'Fight', zh: '开始挑战' },
  wait: { en: 'Not yet', zh: '再准备一下' },
} as const;

function realmOf({ state, y }: BlockAccess): Realm | null {
  if (state.realm !== 'none') return state.realm as Realm;
  return y <= DEEP ? 'earth' : y >= HIGH ? 'sky' : null;
}

function isBusy({ world, x, y, z }: BlockAccess): boolean {
  return world
    .creaturesNear(x, y, z, QUIET_REACH)
    .some((each) => LEGENDS.some(({ kind }) => kind === each.kind));
}

/** Why no guardian can be woken here, if that is so. */
function findObstacle(altar: BlockAccess, player: PlayerAccess): Label | null {
  const { world, y } = altar;
  const realm = realmOf(altar);
  if (!realm)
    return {
      en: `The altar is silent. Set it ${y - DEEP} blocks deeper, or ${HIGH - y} higher`,
      zh: `祭坛没有回应。要再往下 ${y - DEEP} 格，或往上 ${HIGH - y} 格`,
    };
  if (world.isPeaceful || player.mode !== 'survival') return TEXTS.asleep;
  if (hasRoom(world, altar, realm)) return null;
  return {
    en: `Clear a level floor of 9×9 round it, ${HEADROOM[realm]} blocks high`,
    zh: `祭坛周围要有 9×9 的平地，${HEADROOM[realm]} 格高`,
  };
}

function middleOf({ x, y, z }: BlockAccess): { x: number; y: number; z: number } {
  return { x: x + 0.5, y: y + 0.25, z: z + 0.5 };
}

function wake(altar: BlockAccess, player: PlayerAccess, { kind }: Legend): void {
  // A friend may have woken one, or taken the altar away, while the screen was open.
  if (altar.name !== 'guardian_altar' || isBusy(altar) || findObstacle(altar, player)) return;
  const { x, y, z } = spotsAround(altar.world, middleOf(altar), 4, 3).reduce((far, spot) =>
    across(spot, player) > across(far, player) ? spot : far,
  );
  const guardian = altar.world.spawn(x, y, z, kind);
  if (!guardian) return;
  bindToAltar(guardian, middleOf(altar));
  guardian.face(player.x, player.z);
  altar.world.puff(x, y + 1, z, 'gold_block');
  altar.playSound('gong');
}

function offer(altar: BlockAccess, player: PlayerAccess, legend: Legend): Choice {
  const { label, portrait, challenge, about, prizes } = legend;
  const first = LEGENDS.find(({ kind }) => legend.after.includes(kind) && victoriesOf(player, kind) === 0);
  if (first)
    return {
      isLocked: true,
      item: prizes[0],
      label: { en: `First the ${first.label.en}`, zh: `先战胜${first.label.zh}` },
    };
  const text = { en: `${challenge.en}\n${about.en}.`, zh: `${challenge.zh}\n${about.zh}。` };
  const choices = [
    { label: TEXTS.fight, item: 'iron_sword', act: () => wake(altar, player, legend) },
    { label: TEXTS.wait },
  ];
  return {
    label,
    item: prizes[victoriesOf(player, legend.kind) % prizes.length],
    act: () => player.talk({ title: label, portrait, text, choices }),
  };
}

function useAltar(altar: BlockAccess, player: PlayerAccess): void {
  const { world } = altar;
  // In a fight, a blow that misses must not open a screen.
  if (isBusy(altar)) return;
  const won = LEGENDS.find((legend) => collectReward(world, player, legend));
  if (won) {
    won.onVictory?.(world, middleOf(altar));
    return sayFarewell(player, won);
  }
  const obstacle = findObstacle(altar, player);
  if (obstacle) return player.tell(obstacle);
  player.talk({
    title: TITLE,
    portrait: 'altar_disc',
    text: victoriesOf(player, DRAGON.kind) > 0 ? TEXTS.after : TEXTS.story,
    choices: LEGENDS.filter(({ realm }) => realm === realmOf(altar)).map((legend) =>
      offer(altar, player, legend),
    ),
  });
}

/** It is low enough to walk over, so that it is in nobody's way in a fight. */
export const ALTAR: BlockDefinition = piece({
  name: 'guardian_altar',
  ...TITLE,
  group: 'tools',
  tile: 'old_bronze',
  sound: 'stone',
  hardness: 10,
  light: 14,
  states: [{ name: 'realm', values: ['none', 'earth', 'sky'] }],
  boxes: [[1, 0, 1, 15, 16, 15]],
  collision: () => [[1, 0, 1, 15, 3, 15]],
  draw: () => [
    // prettier-ignore
    lathe(8, [[8, 0], [8, 1], [7, 3]], '#side'),
    lid(ring(8, [7, 3]), 'altar_top', { glows: true }),
    cross([2, 5, 2, 14, 20, 14], 'altar_disc', { area: WHOLE_TILE, glows: true }),
  ],
  onUse: useAltar,
  onPlace(altar, player) {
    const obstacle = findObstacle(altar, player);
    if (obstacle && player.mode === 'survival') player.tell(obstacle);
  },
  canBreak(altar, player) {
    if (player.mode === 'creative') return true;
    if (altar.state.realm !== 'none' && !isBusy(altar)) player.tell(TEXTS.fixed);
    return altar.state.realm === 'none' && !isBusy(altar);
  },
});

/** It rises from a beaten guardian and speaks a moment later, so that a last blow does not land on the screen of words. */
export const PARTING_SPIRIT: CreatureDefinition = {
  ...visualEffect(
    'parting_spirit',
    { en: 'Guardian’s seal', zh: '守护者之印' },
    crossed('altar_disc', 14, 14),
  ),
  hovers: 2,
  onUpdate(spirit) {
    const { world, x, y, z } = spirit;
    const legend = LEGENDS.find(({ kind }) => kind === spirit.recall('of'));
    if (countUp(spirit, 'age') < 3) return;
    spirit.remove();
    for (const player of world.playersNear(x, y, z, 24))
      if (legend && victoriesOf(player, legend.kind) > 0) sayFarewell(player, legend);
  },
};
