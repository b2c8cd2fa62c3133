/** Seeing and signalling to friends, by touch, with whole games against one room. */
import { TILES } from '../../assets/scripts/baked/tiles';
import { OWNER } from '../../assets/scripts/protocol/player-constants';
import { JOINTS } from '../../assets/scripts/render/players/solids';
import { SIGNAL_BURST } from '../../assets/scripts/sim/players/social-limits';
import { overlaps } from '../../assets/scripts/ui/free-space';
import { STRINGS } from '../../assets/scripts/ui/strings/strings';
import { distanceBetween } from '../../assets/scripts/voxel/coordinates';
import { hesitate, paintedTexts, tapControls } from '../support/actions';
import { TestRoom } from '../support/rooms';
import { begin } from '../support/sessions';

async function together(options = {}) {
  const room = new TestRoom({ mode: 'creative', ...options });
  const [mei, bo] = [await room.addSession(OWNER), await room.addSession('bo', 'visitor')];
  for (const { session } of [mei, bo]) session.resize(844, 390, 2);
  const put = async (id, x, y, z) => {
    room.simulation.placeAt(room.player(id), { x, y, z, yaw: 0, pitch: 0 });
    await room.runUntil(
      () => mei.session.game.online.friends[0]?.z === z && mei.session.game.online.friends[0].x === x,
    );
    await room.run(300);
  };
  await put('bo', 1.5, 64, -4.5);
  return { room, mei, bo, put };
}

/** The words on the labels that are shown. */
function labelTexts({ session, game }) {
  const { labels } = session.ui.layers;
  const spies = (['text', 'playerText'] as const).map((method) => jest.spyOn(labels['sketcher'], method));
  labels.forget();
  game.frame(0);
  const texts = spies.flatMap((spy) => spy.mock.calls.map(([text]) => text));
  for (const spy of spies) spy.mockRestore();
  return texts.filter((text) => text !== '');
}

test('a friend has a figure and a name, and a marker with their distance when hidden or far', async () => {
  const { room, mei, put } = await together();
  await room.run(7000);
  const { layer } = mei.session.renderer.players;
  expect([layer.drawCount, labelTexts(mei)]).toEqual([1, ['bo']]);
  mei.fill([-2, 64, -2], [3, 67, -2], 'glass');
  expect(labelTexts(mei)).toEqual(['bo']);
  mei.fill([-2, 64, -3], [3, 67, -3], 'stone');
  expect(labelTexts(mei)).toEqual(['5 blocks', 'bo']);
  await put('bo', 0.5, 64, -700);
  expect([layer.drawCount, labelTexts(mei)]).toEqual([0, ['700 blocks', 'bo']]);
  mei.game.look(180, 0);
  expect(labelTexts(mei)).toEqual([]);
});

test('labels follow the camera without anything being painted again', async () => {
  const { room, mei } = await together();
  mei.session.ui.screens.change({ hintsSeen: true });
  await room.run(7000);
  const { hotbar, panels, labels } = mei.session.ui.layers;
  const begins = [hotbar, panels, labels['sketcher']].map(({ batch }) => jest.spyOn(batch, 'begin'));
  const { x } = labels.placed[0];
  let yaw = 0;
  await room.run(300, () => mei.game.look(++yaw, 0));
  expect(labels.placed[0].x).toBeGreaterThan(x + 50);
  for (const begin of begins) expect(begin).not.toHaveBeenCalled();
});

test('the labels of a crowd are few and never overlap', async () => {
  const { room, mei } = await together();
  for (let i = 0; i < 30; i++) {
    const profile = { id: `guest ${i}`, name: `Guest ${i}`, look: i % 8, role: 'visitor' };
    const friend = { ...mei.session.game.online.friends[0], profile, x: (i % 6) - 2, z: -6 - i };
    mei.session.game.online['figures'].friends.push(friend);
  }
  mei.session.game.online['figures'].movePlayers = () => undefined;
  await room.run(7000);
  const { placed } = mei.session.ui.layers.labels;
  expect(placed.length).toBeGreaterThan(3);
  expect(placed.length).toBeLessThanOrEqual(10);
  expect(placed.filter((a) => placed.some((b) => a !== b && overlaps(a, b)))).toEqual([]);
});

test('a phrase is read in each reader’s language, and goes after a while', async () => {
  const { room, mei, bo } = await together({ roundTripMs: 200 });
  mei.session.ui.screens.change({ language: 'zh' });
  tapControls(bo, 'friends', 'sayThanks');
  await room.run(500);
  expect(bo.game.ui().screen).toBe('play');
  expect(labelTexts(bo)).toContain('Thank you!');
  // It is both over the speaker and in the news.
  expect(labelTexts(mei).filter((text) => text === '谢谢你！')).toHaveLength(2);
  await room.run(7000);
  expect(labelTexts(mei)).toEqual(['bo']);
});

test('a wave moves the waver’s figure on a friend’s screen, and too many are refused in words', async () => {
  const { room, mei, bo } = await together();
  const { angles } = mei.session.renderer.players.animatorOf(mei.session.game.online.friends[0]);
  for (let i = 0; i <= SIGNAL_BURST; i++) tapControls(bo, 'friends', 'wave');
  await room.run(500);
  expect(angles[2 * JOINTS.indexOf('leftArm') + 1]).toBeLessThan(-1.4);
  expect(paintedTexts(bo)).toContain(STRINGS.tooOften.en);
});

test('a tap marks a place for everybody, near or on the horizon, but a drag or the sky does not', async () => {
  const { room, mei, bo } = await together();
  const pins = () => bo.session.ui.screens.activity.pins;
  const touch = async (x, y, dx = 0) => {
    hesitate(mei);
    mei.input.touch('down', 1, x, y);
    mei.input.touch('up', 1, x + dx, y);
    await room.run(200);
  };
  tapControls(mei, 'friends', 'point');
  await touch(422, 100);
  expect(paintedTexts(mei)).toContain(STRINGS.pointAtLand.en);
  await touch(422, 300, 40);
  expect([pins(), mei.game.ui().screen]).toEqual([[], 'point']);
  mei.game.look(0, -45);
  await room.run(50);
  await touch(422, 195);
  expect(mei.game.ui().screen).toBe('play');
  expect(pins()).toMatchObject([
    { x: 0.5, y: expect.closeTo(64, 1), z: expect.closeTo(-1.12, 1), profile: { id: OWNER } },
  ]);
  // It is behind the friend, so it waits at the edge of their screen.
  expect(labelTexts(bo)).toContain('4 blocks');

  mei.game.look(90, -0.2);
  await room.run(50);
  mei.input.key(true, 'KeyP');
  await room.run(200);
  expect(pins()).toMatchObject([{ x: expect.closeTo(-465, -1.3), y: 64 }]);
  await room.run(16000);
  expect(pins()).toEqual([]);
});

test('the map shows a friend and their mark, and follows them', async () => {
  const { room, mei, bo, put } = await together();
  await put('bo', 81.5, 64, -4.5);
  tapControls(mei, 'map');
  while (mei.session.maps.step());
  const { panels } = mei.session.ui.layers;
  const [portrait, icon] = [jest.spyOn(panels, 'portrait'), jest.spyOn(panels, 'icon')];
  await room.run(500);
  const [, x] = portrait.mock.lastCall;
  bo.session.game.send({ type: 'point', at: { x: 50, y: 64, z: 50 } });
  await put('bo', 161.5, 64, -4.5);
  expect(portrait.mock.lastCall[1]).toBeCloseTo(x + 80, 0);
  expect(icon.mock.calls.map(([tile]) => tile)).toContain(TILES.icon_pin);
});

test.each(['creative', 'survival'])('in %s a tap in the panel goes to a far friend', async (mode) => {
  const { room, mei, put } = await together({ mode, roundTripMs: 200 });
  await put('bo', 400.5, 64, -300.5);
  tapControls(mei, 'friends', 'tab.friendsTab', 'goTo.bo');
  await room.run(3000);
  expect(distanceBetween(mei.game.player(), room.player('bo').movement.body)).toBeLessThan(4);
  expect(distanceBetween(mei.game.player(), room.player(OWNER).movement.body)).toBeLessThan(0.1);
});

test('players are told who joins and leaves, but not who was there already, nor of their own lost link', async () => {
  const { room, mei, bo } = await together();
  const news = ({ session }) =>
    session.ui.screens.activity.news.map(({ profile, text }) => `${profile.id} ${text}`);
  expect([news(mei), news(bo)]).toEqual([['bo friendJoined'], []]);
  await room.run(7000);
  room.links.get(OWNER)();
  await room.run(4000);
  expect([mei.session.game.online.state, news(mei), news(bo)]).toEqual(['online', [], []]);
  bo.session.worlds.leave();
  await room.runUntil(() => news(mei).length > 0, 120000);
  expect(labelTexts(mei)).toEqual(['has left', 'bo']);
});

test.each([
  [568, 320],
  [844, 390],
  [320, 568],
])('at %i×%i the friends button and panel fit, and only in a room', async (width, height) => {
  const { mei } = await together();
  const capsule = { id: 'capsule', x: width - 97, y: 8, w: 87, h: 32 };
  mei.platform.safeArea = { left: 0, right: 0, top: 0, bottom: 0, capsule };
  mei.session.resize(width, height, 2);
  for (const id of ['slot.0', 'friends', 'tab.friendsTab', 'point']) {
    tapControls(mei, id);
    const rects = mei.game.ui().controls.concat(capsule as never);
    expect(
      rects.filter(
        (a) =>
          a.x < 0 || a.x + a.w > width || a.y + a.h > height || rects.some((b) => a !== b && overlaps(a, b)),
      ),
    ).toEqual([]);
  }
  expect(
    begin()
      .game.ui()
      .controls.map(({ id }) => id),
  ).not.toContain('friends');
});

test.each([
  ['creative', ['fly', 'buildTools', 'undo']],
  ['survival', []],
])(
  'in %s a visitor can fly but has no tools, and the buttons change with their role',
  async (mode, asBuilder) => {
    const { room, bo } = await together({ mode });
    const offered = () =>
      ['fly', 'buildTools', 'undo'].filter((id) =>
        bo.game.ui().controls.some((control) => control.id === id),
      );
    expect(offered()).toEqual(['fly']);
    room.world.updateProfile({ ...bo.session.game.online.self, role: 'builder' });
    await room.run(500);
    expect(offered()).toEqual(asBuilder);
  },
);

test('a guest is not told what the world remembers', async () => {
  const room = new TestRoom();
  room.simulation.environment.memory.remember('password', 'sesame');
  const { session } = await room.addSession('bo', 'visitor');
  expect(session.game.simulation.environment.memory.describe()).toBeUndefined();
});
