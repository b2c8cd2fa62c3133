/** Whole games race a shown course on a real server. */
import { closeWindows, openWindow, useServer } from '../online/devices';
import { FRAME } from '../support/sessions';
import { buildCourse } from './support';

const server = useServer();
afterAll(closeWindows);

const racesOf = ({ session }) => session.online['loaded'].races;
const boardOf = (window) =>
  window.game.ui().controls.flatMap(({ id, text }) => (/^time\./.test(id) ? text : []));

/** Runs to the finish, with the head wavering as a thumb's does, and gives the steps that the game itself counted. */
async function race(window, held) {
  const { game } = window;
  game.hold({ forward: 0.97, ...held });
  for (let frame = 0; frame < 600 && window.screen() === 'play'; frame++) {
    game.look(Math.sin(frame / 3) * 2.345, -7.7);
    game.frame(frame % 7 ? FRAME : 2.5 * FRAME);
    if (frame % 40 === 0) await game.settle();
  }
  game.hold({});
  await game.settle();
  return racesOf(window).result.steps;
}

test('a builder’s best run goes with the card, and a friend beats its ghost and sends their time back', async () => {
  const owner = await openWindow(server);
  buildCourse(owner.game);
  owner.game.frame(FRAME);
  await owner.walk('tryCourse');
  const built = await race(owner, {});
  await owner.walk('share', 'show', 'send');
  const [card] = owner.outside.cards;
  expect(card.title).toBe(`A race in Fangcun: can you beat ${(built / 60).toFixed(2)} s?`);

  const friend = await openWindow(server, { link: card.url });
  await friend.until(() => racesOf(friend).ghosts.length === 1);
  expect([
    friend.game.player().z,
    friend.session.game.player.movement.flying,
    friend.ids().includes('fly'),
  ]).toEqual([0.5, false, false]);
  const beaten = await race(friend, { sprint: true });
  const names = [friend, owner].map(({ session }) => session.online.profile.account.name);
  expect(beaten).toBeLessThan(built);
  expect(boardOf(friend)).toEqual(
    [beaten, built].map((steps, i) => `${i + 1} ${names[i]} ${(steps / 60).toFixed(2)}`),
  );
  await friend.walk('sendTime');
  expect(friend.outside.cards).toMatchObject([
    { url: card.url, title: expect.stringContaining((beaten / 60).toFixed(2)) },
  ]);

  // Somebody else sees the racer where they are, and cannot open the door for them.
  const other = await openWindow(server, { link: card.url });
  await other.walk('leaveRace');
  await other.until(
    () => (friend.game.frame(FRAME), other.game.players().some(({ self, z }) => !self && z < -14)),
  );
  other.game.look(0, -4);
  other.game.hold({ use: true });
  other.game.frame(FRAME);
  expect(other.game.target()).toMatchObject({ z: -10 });
  await other.game.settle();
  expect([other.game.getState(0, 64, -10).open, other.ids().includes('startRace')]).toEqual([false, true]);

  // A time that could not be sent is kept, and sent again.
  await other.walk('startRace');
  other.network.intercept = ({ method }) =>
    method === 'POST' ? { status: 429, body: '{"fault":"tooFast","message":""}' } : undefined;
  await race(other, { forward: 0.8 });
  other.network.intercept = () => undefined;
  expect(boardOf(other).length).toBe(2);
  await other.walk('retry');
  expect(boardOf(other).length).toBe(3);
  expect(server.process.logs.filter(({ level }) => level !== 'info')).toEqual([]);
});
