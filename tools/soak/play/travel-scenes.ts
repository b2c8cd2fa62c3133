/** Scenes of getting about, of fighting and of racing. */
import type { UiControl } from '../../../assets/scripts/client/script/api';
import { WEATHER_CHOICES } from '../../../assets/scripts/protocol/weather';
import type { Creature } from '../../../assets/scripts/sim/entities/creature';
import { distanceBetween } from '../../../assets/scripts/voxel/coordinates';
import { noteGift } from '../checks/census';
import { PONY } from '../soak-pack';
import type { Act, Offset, Scene, Stage } from './stage';

const AHEAD: Offset = [0, 0, -2];
const GUARDIANS = ['clay_general', 'nine_tails', 'thunder_duke', 'candle_dragon'];

function* rideOff(stage: Stage): Act<boolean> {
  if (!(yield* stage.until(() => stage.player.movement.mount !== 0))) return false;
  yield* stage.walk(25);
  return true;
}

function* riding(stage: Stage): Act<boolean> {
  const mount = stage.spawn(stage.random.pick(['horse', 'buffalo']), AHEAD);
  stage.simulation.systems.creatures.accessTo(mount).setState({ trust: 3, saddled: true, order: 'stay' });
  yield* stage.hold('stick');
  yield* stage.aimAt(mount);
  yield* stage.tap('choice.0');
  return yield* rideOff(stage);
}

function* pony(stage: Stage): Act<boolean> {
  noteGift(stage.simulation, PONY, 1);
  yield* stage.aimAt(stage.spawn(PONY, AHEAD));
  return yield* rideOff(stage);
}

function* boating(stage: Stage): Act<boolean> {
  stage.fill([-4, -1, -5], [4, -1, -2], 'water');
  yield* stage.hold('boat');
  yield* stage.use([0, -1, -3], 0.9);
  return yield* rideOff(stage);
}

function* gliding(stage: Stage): Act<boolean> {
  yield* stage.hold('kite');
  yield* stage.moveTo(stage.pointAt([0, 14, 0]));
  const isGliding = yield* stage.until(() => stage.player.movement.gliding);
  yield* stage.walk(20);
  return isGliding;
}

function* waystones(stage: Stage): Act<boolean> {
  for (const x of [-3, 3]) stage.put([x, 0, 0], 'waystone');
  yield* stage.hold('stick');
  yield* stage.use([-3, 0, 0]);
  stage.session.ui.screens.open('play');
  yield* stage.use([3, 0, 0]);
  const from = { ...stage.player.movement.body };
  return (yield* stage.tap(/^choice/)) && distanceBetween(from, stage.player.movement.body) > 2;
}

function* places(stage: Stage): Act<boolean> {
  const kinds = stage.simulation.environment.landscape.places?.kinds ?? [];
  const place = kinds.length > 0 && stage.game.locate(stage.random.pick(kinds));
  if (!place) return false;
  const { length } = stage.player.exploration.found;
  yield* stage.moveTo({ x: place.x + 0.5, y: place.y, z: place.z + 0.5 });
  return yield* stage.until(() => stage.player.exploration.found.length > length, 40);
}

function* weather(stage: Stage): Act<boolean> {
  const kind = stage.random.pick(WEATHER_CHOICES.filter((each) => each !== 'auto'));
  stage.simulation.environment.rules.chosenWeather = kind;
  return yield* stage.until(() => stage.game.weather() === kind);
}

function* map(stage: Stage): Act<boolean> {
  const { ui } = stage.session;
  ui.input.key(true, 'KeyM');
  ui.input.key(false, 'KeyM');
  const find = (): UiControl | undefined => stage.game.ui().controls.find(({ id }) => id === 'chart');
  yield* stage.until(find);
  const chart = find();
  if (!chart) return false;
  const before = stage.player.exploration.pins;
  const [x, y] = [chart.x + chart.w * stage.random.between(0.2, 0.8), chart.y + chart.h * 0.3];
  yield* stage.wait(5);
  for (const phase of ['down', 'up'] as const) ui.input.touch(phase, 9, x, y);
  yield* stage.tap(/pin/i);
  return stage.player.exploration.pins !== before;
}

/** A tower is built, and looked back at from beyond the chunks. */
function* skyline(stage: Stage): Act<boolean> {
  stage.fill([3, 0, 3], [5, 13, 5], 'bricks');
  const tower = stage.pointAt([4, 8, 4]);
  yield* stage.wait(30);
  const [x, z] = [Math.floor(tower.x), Math.floor(tower.z) + 150];
  yield* stage.moveTo({
    x: x + 0.5,
    y: stage.simulation.environment.landscape.groundAt(x, z) + 1,
    z: z + 0.5,
  });
  stage.lookAt(tower);
  return yield* stage.until(() => stage.session.renderer.far.quadsDrawn > 0, 250);
}

function* archery(stage: Stage): Act<boolean> {
  const quarry = stage.spawn(stage.random.pick(['boar', 'nian', 'hill_imp', 'stone_spirit']), [0, 0, -5]);
  const { health } = quarry;
  stage.give(20, 'arrow', 9);
  yield* stage.hold('bow');
  for (let i = 0; i < 6 && !quarry.isGone; i++) yield* stage.aimAt(quarry);
  return stage.countOf('arrow') < 9 || quarry.health < health;
}

/** True once either side has been hurt. */
function* fight(stage: Stage, kind: string, blows: number): Act<boolean> {
  const enemy = stage.find(kind).at(0);
  if (!enemy) return false;
  const { health } = enemy;
  yield* stage.hold('jade_sword');
  for (let i = 0; i < blows && !enemy.isGone; i++) yield* stage.aimAt(enemy, 'dig');
  return enemy.health < health || stage.player.vitals.health < 20;
}

function* enemies(stage: Stage): Act<boolean> {
  const { creatures } = stage.simulation.environment.content;
  const { kind } = stage.random.pick(creatures.filter((each) => each.temper === 'enemy' && !each.isGuardian));
  stage.spawn(kind, AHEAD);
  return yield* fight(stage, kind, 10);
}

function* guardians(stage: Stage): Act<boolean> {
  const findAwake = (): Creature | undefined => GUARDIANS.flatMap((kind) => stage.find(kind)).at(0);
  stage.put(AHEAD, 'guardian_altar', { realm: stage.random.pick(['earth', 'earth', 'sky']) });
  yield* stage.hold('stick');
  yield* stage.use(AHEAD, 0.2);
  // A guardian that is still locked does nothing when it is tapped.
  for (const id of ['choice.1', 'choice.0', 'choice.0']) if (!findAwake()) yield* stage.tap(id);
  const guardian = findAwake();
  if (!guardian) return false;
  yield* stage.wait(30);
  // A whole fight would take minutes, and its end has the rewards.
  guardian.health = Math.min(guardian.health, 6);
  yield* fight(stage, guardian.definition.kind, 20);
  return true;
}

function* course(stage: Stage): Act<boolean> {
  stage.put([0, 0, 0], 'course_start', { facing: '-z' });
  stage.put([0, 0, -2], 'course_checkpoint');
  stage.put([0, 0, -5], 'course_finish');
  if (!(yield* stage.tap('tryCourse'))) return false;
  yield* stage.until(() => stage.session.game.driver, 100);
  stage.game.look(0, 0);
  stage.game.hold({ forward: 1 });
  const isFinished = yield* stage.until(() => stage.screen === 'times', 60);
  stage.game.hold({});
  yield* stage.tap('leaveRace');
  return isFinished;
}

export const TRAVEL_SCENES: Readonly<Record<string, Scene>> = {
  ...{ riding, pony, boating, gliding, waystones, places, weather, map, skyline },
  ...{ archery, enemies, guardians, course },
};
