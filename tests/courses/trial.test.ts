/** A builder tries a course in their own world. */
import { nextMarks } from '../../assets/bundles/online/courses/race-hud';
import { tapControls } from '../support/actions';
import { play } from '../support/sessions';
import { buildCourse } from './support';

async function onTheStart(change = null, mode = 'creative') {
  const started = await play({ mode });
  const { game, session, run } = started;
  buildCourse(game);
  change?.(game);
  run(50);
  tapControls(started, 'tryCourse');
  await game.settle();
  const { races } = session.online['loaded'];
  const walk = (ms, held = {}) => {
    game.hold({ forward: 1, ...held });
    run(ms);
    game.hold({});
  };
  return { ...started, races, walk, ids: () => game.ui().controls.map(({ id }) => id) };
}

test('the clock waits for the first move, a door opens and shuts again, and the next run has a ghost', async () => {
  const trial = await onTheStart();
  const { game, races, walk, run } = trial;
  run(500);
  expect(races.race.run.steps).toBe(0);
  expect(trial.ids().filter((id) => /^(fly|slot|bag|undo)/.test(id))).toEqual([]);
  walk(2300);
  expect([races.race.run.order, game.getState(0, 64, -10).open]).toEqual([[0], true]);
  walk(2200);
  expect([game.ui().screen, game.getState(0, 64, -10).open]).toEqual(['times', false]);
  // Fifteen blocks at 4.3 a second, and a moment to get up to speed.
  expect(races.result.steps).toBe(212);

  tapControls(trial, 'raceAgain');
  walk(1000, { sprint: true });
  expect(races.ghosts.map(({ z }) => Math.round(z))).toEqual([-4]);
  expect(game.player().z).toBeLessThan(-4.8);
});

test('a racer cannot fly, dig or be moved, and is saved where the race began', async () => {
  const trial = await onTheStart();
  const { game, session, walk, run } = trial;
  game.look(0, -80);
  walk(300, { dig: true });
  game.fly(true);
  game.teleport(0.5, 70, -15.5);
  run(100);
  const { y, z } = game.player();
  const { flying } = session.game.player.movement;
  expect([y, Math.round(z), flying, game.getBlock(0, 63, -1)]).toEqual([64, -1, false, 'grass']);
  expect(session.game.player.describe()).toMatchObject({ x: 0.5, y: 64, z: 0.5 });
  tapControls(trial, 'leaveRace');
  run(50);
  expect([game.player().z, trial.ids().includes('tryCourse')]).toEqual([0.5, true]);
});

test('lava and the button each lead back to the last checkpoint, unhurt and with the clock running', async () => {
  const trial = await onTheStart((game) => game.setBlock(0, 63, -8, 'lava'), 'survival');
  const { game, races, walk, run } = trial;
  let furthest = 0;
  for (let i = 0; i < 40; i++) {
    walk(100, { forward: 0.5 });
    furthest = Math.min(furthest, game.player().z);
  }
  expect([furthest < -7, game.player().z > -6.5, game.player().health]).toEqual([true, true, 20]);
  walk(300, { forward: 0, right: 1 });
  const { steps } = races.race.run;
  tapControls(trial, 'toCheckpoint');
  run(50);
  expect([game.player().x, game.player().z, races.race.run.steps > steps]).toEqual([0.5, -4.5, true]);
});

test('the finish counts only after every checkpoint, and the pointer follows the best run or else the nearest', async () => {
  const { races, walk } = await onTheStart((game) => {
    game.setBlock(8, 64, -5, 'course_checkpoint');
    game.setBlock(-20, 64, -5, 'course_checkpoint');
  });
  walk(4500);
  expect([races.race.run.isFinished, races.race.run.checkpointsLeft]).toEqual([false, [1, 2]]);
  expect([[], [0, 2, 1]].map((order) => nextMarks(races.race, order)[0].x)).toEqual([8, -20]);
});

test('a start with no finish begins no race', async () => {
  const { races } = await onTheStart((game) => game.setBlock(0, 64, -16, 'air'));
  expect(races.race).toBeNull();
});
