/**
 * How animals are fed, tamed, led, bred and ridden. What a tap does goes only by an animal's state, which every player's
 * game knows, so a friend sees the right answer at once.
 */

import type { Choice, CreatureAccess, PlayerAccess } from '../../../scripts/registry/pack-api';
import { spendHeld } from '../spend-held';
import { type Animal, FULL_TRUST, isTame } from './animal-kind';

/** Seconds. A heart shows for the first, and a meal brings a young one `MEAL_GROWTH` nearer to being grown. */
export const FOND_TIME = 3;
const COURTING_TIME = 30;
const MEAL_GROWTH = 60;
const GIFT_TIME = 120;

const TEXTS = {
  trusting: { en: 'It trusts you a little more', zh: '它和你更亲近了' },
  tamed: { en: 'It is tame, and follows you. Tap it to name it', zh: '驯服了！它会跟着你，点它可以起名字' },
  courting: {
    en: 'Feed another tame one near it, and they will have young',
    zh: '再喂旁边一只驯服的同类，它们就会生宝宝',
  },
  led: { en: 'It follows you. Tap it to take the lead off', zh: '牵好了。再点它一下就能解开' },
  saddled: { en: 'Tap it to ride', zh: '点它就能骑上去' },
  notYet: { en: 'Only a tame, grown one takes a saddle', zh: '驯服并长大以后才能上鞍' },
  content: { en: 'It leans into your hand.', zh: '它蹭了蹭你的手。' },
  needsSaddle: { en: 'Ride (needs a saddle)', zh: '骑乘（需要鞍）' },
  ride: { en: 'Ride', zh: '骑乘' },
  name: { en: 'Give it a name', zh: '起名字' },
  follow: { en: 'Follow me', zh: '跟着我' },
  stay: { en: 'Stay here', zh: '留在这里' },
  roam: { en: 'Go and play', zh: '自己去玩' },
} as const;

function showHeart(creature: CreatureAccess): void {
  creature.setState({ fond: true });
  creature.remember('fond', FOND_TIME);
}

export function feed(creature: CreatureAccess, player: PlayerAccess, { voice, health, gift }: Animal): void {
  const { state, world } = creature;
  // While the heart shows it is still chewing, so a double tap costs one meal.
  if (state.fond) return;
  spendHeld(player);
  player.playSound('eat');
  creature.playSound(voice);
  creature.heal(health);
  showHeart(creature);
  if (state.young) {
    creature.remember('youth', Math.max(1, Number(creature.recall('youth') ?? 0) - MEAL_GROWTH));
  } else if (isTame(state)) {
    if (gift && world.time >= Number(creature.recall('giftAt') ?? 0)) {
      creature.remember('giftAt', Math.ceil(world.time) + GIFT_TIME);
      world.drop(creature.x, creature.y + 0.5, creature.z, gift[0], gift[1]);
    }
    if (creature.recall('resting')) return;
    creature.remember('courting', COURTING_TIME);
    creature.remember('keeper', player.id);
    player.tell(TEXTS.courting);
  } else if (state.trust === FULL_TRUST - 1) {
    creature.setState({ trust: FULL_TRUST, order: state.order === 'led' ? 'led' : 'follow' });
    creature.remember('keeper', player.id);
    player.tell(TEXTS.tamed);
    player.did('base:tamed');
  } else {
    creature.setState({ trust: Number(state.trust) + 1 });
    player.tell(TEXTS.trusting);
  }
}

/** A tap with anything but food in hand. */
export function tapAnimal(creature: CreatureAccess, player: PlayerAccess, animal: Animal): void {
  const { state } = creature;
  creature.playSound(animal.voice);
  if (state.order === 'led') {
    creature.setState({ order: 'roam' });
    if (player.mode === 'survival') player.give('lead');
  } else if (player.held === 'lead') {
    spendHeld(player);
    giveOrder(creature, player, 'led');
    player.tell(TEXTS.led);
  } else if (player.held === 'saddle' && animal.mount && !state.saddled) {
    if (!isTame(state) || state.young) return player.tell(TEXTS.notYet);
    spendHeld(player);
    creature.setState({ saddled: true });
    player.tell(TEXTS.saddled);
  } else if (isTame(state)) {
    offerOrders(creature, player, animal);
  } else {
    player.tell(animal.craving);
  }
}

/** Any player may give one, and is then whom it follows. */
function giveOrder(creature: CreatureAccess, player: PlayerAccess, order: string): void {
  // Somebody else may have put a lead on it while this player was choosing.
  if (creature.state.order === 'led') return;
  creature.setState({ order });
  creature.remember('keeper', player.id);
}

function offerOrders(
  creature: CreatureAccess,
  player: PlayerAccess,
  { label, mount, portrait }: Animal,
): void {
  const { order, saddled } = creature.state;
  const isMine = creature.recall('keeper') === player.id;
  const orders = (['follow', 'stay', 'roam'] as const)
    .filter((each) => each !== order || (each === 'follow' && !isMine))
    .map((each): Choice => ({ label: TEXTS[each], act: () => giveOrder(creature, player, each) }));
  const ride = (): void => {
    giveOrder(creature, player, 'roam');
    creature.setState({ fond: false });
    if (player.ride(creature)) player.did('base:rode');
  };
  const riding: Choice[] = mount
    ? [{ label: saddled ? TEXTS.ride : TEXTS.needsSaddle, item: 'saddle', isLocked: !saddled, act: ride }]
    : [];
  creature.stay();
  player.talk({
    title: label,
    portrait,
    text: TEXTS.content,
    choices: riding.concat(orders, { label: TEXTS.name, act: () => player.askName(creature) }),
  });
}
