import { readRunLog } from '../../assets/bundles/online/courses/rules/run-log';
import { replayRun } from '../../server/courses/replay-run';
import { surveyCourse } from '../../server/courses/course-survey';
import { openBackup } from '../server/support/backups';
import { seededRandom } from '../support/rooms';
import { play } from '../support/sessions';

test('a wild run over generated land takes the very same path on the server', async () => {
  const { game, session } = await play({ preset: 'normal', mode: 'creative' });
  const random = seededRandom('run');
  const [x, y, z] = ['x', 'y', 'z'].map((axis) => Math.floor(game.player()[axis]));
  await game.fill([x, y, z], [x + 3, y + 2, z], 'air');
  await game.fill([x, y - 1, z], [x + 3, y - 1, z], 'stone');
  game.setBlock(x, y, z, 'course_start');
  game.setBlock(x + 3, y, z, 'course_finish');
  game.teleport(x + 0.5, y, z + 0.5);
  game.frame(17);
  const { races } = session.online['loaded'];
  races.start();
  await game.settle();

  for (let leg = 0; leg < 30; leg++) {
    game.look(60 + random() * 60, random() * 100 - 50);
    game.hold({
      forward: 0.5 + random() / 2,
      right: random() - 0.5,
      jump: random() < 0.7,
      sprint: random() < 0.7,
    });
    for (let frame = 0; frame < 10; frame++) game.frame(5 + random() * 60);
  }
  expect(x - game.player().x).toBeGreaterThan(20);
  races.race.goBack();
  game.hold({});
  game.frame(40);
  await game.settle();
  game.look(270, 0);
  game.hold({ forward: 1 });
  for (let frame = 0; frame < 30; frame++) game.frame(40);
  const { run, log, course } = races.race;

  let shown;
  session.worlds.pack(session.worlds.currentId, (_, file) => (shown = openBackup(file)));
  await session.worlds.finish();
  const { content } = session.game;
  const readChunk = async (cx, cz) =>
    shown.chunks.find((each) => each.cx === cx && each.cz === cz)?.record ?? null;
  expect(surveyCourse(shown, content.roles.course)).toEqual(course);
  const again = await replayRun({ content, state: shown.state, course, readChunk }, readRunLog(log.bytes));
  expect([again.steps, again.path, again.movement.snapshot()]).toEqual([
    run.steps,
    run.path,
    run.movement.snapshot(),
  ]);
});
