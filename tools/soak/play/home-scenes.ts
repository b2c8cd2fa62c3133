/** Scenes of animals, villagers, food, gear and storage. */
import type { UiControl } from '../../../assets/scripts/client/script/api';
import { INVENTORY_SLOTS } from '../../../assets/scripts/protocol/player-constants';
import { wornSlotOf } from '../../../assets/scripts/sim/items/inventory';
import { noteGift } from '../checks/census';
import { PLATFORM, TOKEN } from '../soak-pack';
import type { Act, Offset, Scene, Stage } from './stage';

const AHEAD: Offset = [0, 0, -2];
const FOODS = { dog: 'bun', cat: 'raw_fish', hen: 'rice', panda: 'bamboo', goat: 'rice', deer: 'peach' };
const TRADES = ['farmer', 'smith', 'carpenter', 'herbalist', 'scholar'];
const GEAR = ['iron_helmet', 'jade_armour', 'wood_shield', 'crane_charm', 'phoenix_charm', 'turtle_charm'];

/** Hands over tokens, and has the world remember it. */
function giveTokens(stage: Stage): void {
  const count = stage.random.whole(1, 40);
  const left = stage.player.inventory.add(stage.idOf(TOKEN), count);
  noteGift(stage.simulation, TOKEN, count - left);
}

function* taming(stage: Stage): Act<boolean> {
  const [kind, food] = stage.random.pick(Object.entries(FOODS));
  const animal = stage.spawn(kind, AHEAD);
  const access = stage.simulation.systems.creatures.accessTo(animal);
  access.setState({ trust: 2 });
  yield* stage.hold(food, 3);
  yield* stage.aimAt(animal);
  const isTame = yield* stage.until(() => access.state.trust === 3);
  yield* stage.hold(stage.random.pick(['stick', 'stick', 'lead']));
  yield* stage.aimAt(animal);
  yield* stage.tap(/^choice/);
  return isTame;
}

function* trading(stage: Stage): Act<boolean> {
  const villager = stage.spawn(stage.random.pick(TRADES), AHEAD);
  stage.give(20, 'coin', 60);
  stage.give(21, 'air', 0);
  yield* stage.aimAt(villager);
  const before = JSON.stringify(stage.player.inventory.describe());
  if (!(yield* stage.tap('choice.0'))) return false;
  for (let i = 0; i < 4; i++) yield* stage.tap(`choice.${i}`);
  return JSON.stringify(stage.player.inventory.describe()) !== before;
}

function* errand(stage: Stage): Act<boolean> {
  yield* stage.aimAt(stage.spawn(stage.random.pick(TRADES), AHEAD));
  const { version } = stage.player.memory;
  if (yield* stage.tap('choice.1')) yield* stage.tap('choice.0');
  return stage.player.memory.version !== version;
}

function* farming(stage: Stage): Act<boolean> {
  const crop = stage.random.pick(['wheat', 'cabbage', 'radish', 'chilli']);
  yield* stage.hold('iron_hoe');
  yield* stage.use(AHEAD, 0);
  yield* stage.hold(crop, 4);
  yield* stage.use(AHEAD, 0);
  if (!(yield* stage.until(() => stage.blockAt(AHEAD) === `${crop}_plant`, 8))) return false;
  stage.put(AHEAD, `${crop}_plant`, { age: 3 });
  yield* stage.wait(4);
  const before = stage.countOf(crop);
  yield* stage.use(AHEAD, 0.2);
  return yield* stage.until(() => stage.countOf(crop) > before, 8);
}

function* fishing(stage: Stage): Act<boolean> {
  stage.fill([-2, -1, -4], [2, -1, -2], 'water');
  yield* stage.hold('fishing_rod');
  yield* stage.use([0, -1, -3], 0.9);
  const [float] = stage.find('fishing_float');
  if (!float) return false;
  const access = stage.simulation.systems.creatures.accessTo(float);
  access.remember('wait', 1);
  if (!(yield* stage.until(() => access.state.biting, 40))) return false;
  yield* stage.use([0, -1, -3], 0.9);
  return float.isGone && access.state.biting === true;
}

function* cooking(stage: Stage): Act<boolean> {
  stage.put(AHEAD, 'wok');
  stage.give(20, 'tea_leaves', 8);
  stage.give(21, 'air', 0);
  yield* stage.wait(4);
  yield* stage.use(AHEAD);
  const { version } = stage.player.inventory;
  const isCooked = (yield* stage.tap('choice.0')) && stage.player.inventory.version !== version;
  stage.session.ui.screens.open('play');
  yield* stage.hold(stage.random.pick(['mooncake', 'green_tea', 'steamed_crab', 'hotpot']));
  yield* stage.use([0, 6, -1]);
  return isCooked && stage.player.gear.effects.length > 0;
}

function* gear(stage: Stage): Act<boolean> {
  const name = stage.random.pick(GEAR);
  const slot = wornSlotOf(stage.idOf(name));
  stage.give(0, name);
  yield* stage.wait(4);
  for (const id of ['bag', 'slot.0', `worn.${slot - INVENTORY_SLOTS}`]) yield* stage.tap(id);
  return stage.player.inventory.items[slot] === stage.idOf(name);
}

function* stashing(stage: Stage): Act<boolean> {
  stage.put(AHEAD, 'chest');
  const chest = stage.containerAt(AHEAD);
  chest?.put(5, stage.idOf('coal'), 3);
  chest?.put(7, stage.idOf(TOKEN), 1);
  noteGift(stage.simulation, TOKEN, chest ? 1 : 0);
  stage.give(20, 'coal', 9);
  giveTokens(stage);
  yield* stage.wait(4);
  yield* stage.use(AHEAD);
  const isDone = (yield* stage.tap('quickStack')) && (yield* stage.tap('sortStacks'));
  return isDone && (chest?.countOf(stage.idOf('coal')) ?? 0) >= 12 && chest?.counts[0] !== 0;
}

/** Tokens go round through chests that may lie in two chunks, while the game is saved. */
function* chutes(stage: Stage): Act<boolean> {
  stage.put([3, 1, -2], 'chest');
  stage.put([0, 0, -2], 'chest');
  for (const x of [1, 2, 3]) stage.put([x, 0, -2], 'chute', { facing: '-x' });
  const source = stage.containerAt([3, 1, -2]);
  source?.add(stage.idOf(TOKEN), 200);
  noteGift(stage.simulation, TOKEN, source?.countOf(stage.idOf(TOKEN)) ?? 0);
  giveTokens(stage);
  return yield* stage.until(() => stage.containerAt(AHEAD)?.isEmpty === false, 60);
}

function* journal(stage: Stage): Act<boolean> {
  stage.session.ui.input.key(true, 'KeyJ');
  stage.session.ui.input.key(false, 'KeyJ');
  const isOpen = yield* stage.until(() => stage.screen === 'journal');
  for (let i = 0; i < 4 && isOpen; i++) yield* stage.tap(/^(?!back)/);
  return isOpen;
}

function* blueprint(stage: Stage): Act<boolean> {
  const { sharing, ui } = stage.session;
  stage.lookAt(stage.pointAt([0, 0, -3]));
  yield* stage.hold('planks', 20);
  sharing.blueprints.browse();
  yield* stage.until(() => stage.screen === 'blueprints');
  sharing.blueprints.use(sharing.blueprints.list.find(({ id }) => id.endsWith(PLATFORM))?.id ?? '');
  yield* stage.tap('tool.commit');
  const find = (): UiControl | undefined => stage.game.ui().controls.find(({ id }) => id === 'plan.fill');
  yield* stage.until(find);
  const button = find();
  if (!button) return false;
  yield* stage.walk(3);
  const before = stage.countOf('planks');
  ui.input.touch('down', 9, button.x + button.w / 2, button.y + button.h / 2);
  const isBuilt = yield* stage.until(() => stage.countOf('planks') < before - 2);
  ui.input.touch('up', 9, 0, 0);
  return isBuilt;
}

export const HOME_SCENES: Readonly<Record<string, Scene>> = {
  ...{ taming, trading, errand, farming, fishing, cooking },
  ...{ gear, stashing, chutes, journal, blueprint },
};
