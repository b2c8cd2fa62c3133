import { OWNER } from '../../assets/scripts/protocol/player-constants';
import { Bot } from '../../tools/bots/bot';
import { farTop } from '../support/far';
import { staleColumns } from '../support/quads';
import { differingChunks, TestRoom } from '../support/rooms';
import { FRAME } from '../support/sessions';
import { CONTENT, wrongLight } from '../support/worlds';

const set = ({ game }, x, y, z, block, state = {}) =>
  game.send({ type: 'setBlock', at: { x, y, z }, block, state });

test('a friend’s fill and flood are lit and meshed like one’s own', async () => {
  const room = new TestRoom({ mode: 'creative', roundTripMs: 100 });
  const ann = await room.addBot(OWNER);
  const { session, game, showEverything } = await room.addSession('bob');
  showEverything();
  ann.game.send({
    type: 'fill',
    from: { x: -20, y: 68, z: -20 },
    to: { x: 20, y: 72, z: 20 },
    block: 'bricks',
  });
  await room.run(1000);
  set(ann, 5, 64, 5, 'lantern');
  set(ann, -9, 66, -9, 'water');
  await room.run(6000);
  expect([game.getBlock(-20, 72, 20), game.getBlock(-6, 64, -9), game.getLight(5, 65, 5).block]).toEqual([
    'bricks',
    'water',
    14,
  ]);
  expect([
    differingChunks(room, session.game),
    wrongLight(session.clientWorld.world, -2, 1),
    staleColumns(session),
  ]).toEqual([[], [], []]);
});

test('land that was built on far away is there on arrival, and on the horizon before that', async () => {
  const room = new TestRoom({ mode: 'creative' });
  const ann = await room.addBot(OWNER);
  ann.game.send({
    type: 'fill',
    from: { x: 304, y: 64, z: 0 },
    to: { x: 319, y: 100, z: 15 },
    block: 'bricks',
  });
  await room.run(3000);
  const { session, game } = await room.addSession('bob');
  game.look(-90, 0);
  await room.run(2000);
  const topAt = (cx) => farTop(session, cx * 16 + 8.4, 8.6);
  expect([topAt(19), topAt(20)]).toEqual([101, -Infinity]);
  ann.game.send({
    type: 'fill',
    from: { x: 320, y: 64, z: 0 },
    to: { x: 335, y: 100, z: 15 },
    block: 'bricks',
  });
  await room.runUntil(() => topAt(20) === 101, 6000);
  ann.game.send({ type: 'undo' });
  // A chunk that keeps changing is sent once in ten seconds.
  await room.runUntil(() => topAt(20) === -Infinity, 12000);
  expect(topAt(19)).toBe(101);
  ann.game.send({ type: 'redo' });
  room.player('bob').movement.teleport(300, 64, 8);
  await room.run(3000);
  expect([
    game.getBlock(304, 100, 0),
    game.getBlock(335, 64, 15),
    differingChunks(room, session.game),
  ]).toEqual(['bricks', 'bricks', []]);
});

test('only changed chunks cost bytes, and before walking only those near by', async () => {
  const bytesToWalk = async (side) => {
    const room = new TestRoom({ mode: 'creative' });
    const ann = await room.addBot(OWNER);
    for (let x = -side; x < side; x += 128)
      ann.game.send({
        type: 'fill',
        from: { x, y: 50, z: -side },
        to: { x: Math.min(x + 127, side), y: 50, z: side - 1 },
        block: 'bricks',
      });
    await room.runUntil(() => ann.isSettled);
    await room.run(2000);
    const bob = await room.waitFor(Bot.join(room.time, room.joinAs('bob'), CONTENT));
    while (!bob.hasArrived) await room.run(FRAME, () => bob.frame(FRAME, 25));
    return bob.online.room.bytesReceived;
  };
  const [none, near, wide] = [await bytesToWalk(0), await bytesToWalk(64), await bytesToWalk(128)];
  expect([none < 3000, near > 2 * none, Math.abs(wide - near) < 50]).toEqual([true, true, true]);
});

test('a lever that a friend flips lights the wire and the lamp, for one who joins later too', async () => {
  const room = new TestRoom({ mode: 'creative' });
  const ann = await room.addBot(OWNER);
  const bob = await room.addSession('bob');
  ann.game.send({ type: 'teleport', to: { x: 0.5, y: 64, z: 0.5 } });
  room.player('bob').movement.teleport(5.5, 64, 5.5);
  ['lever', 'wire', 'wire', 'lamp'].forEach((block, i) =>
    set(ann, 0, 64, -2 - i, block, block === 'lever' ? { facing: '+y' } : {}),
  );
  const look = ({ game, session }) => {
    const { board } = session.game.simulation.systems.circuits;
    return [
      game.getState(0, 64, -4).live,
      board.glow[board.partAt(0, 64, -4).slot],
      game.getState(0, 64, -5).lit,
    ];
  };
  await room.run(1000);
  expect(look(bob)).toEqual([false, 0, false]);
  ann.look(0, -37);
  ann.intent.usePressed = true;
  await room.run(1000);
  expect(look(bob)).toEqual([true, 255, true]);
  const cat = await room.addSession('cat');
  await room.run(500);
  expect(look(cat)).toEqual([true, 255, true]);
  ann.intent.usePressed = true;
  await room.run(1000);
  expect([look(bob), look(cat)]).toEqual([
    [false, 0, false],
    [false, 0, false],
  ]);
});

test('a creature is struck where the player sees it, and what it drops is picked up', async () => {
  const room = new TestRoom({ roundTripMs: 200, jitterMs: 50 });
  const ann = await room.addBot(OWNER);
  ann.game.send({ type: 'spawn', kind: 'boar', at: { x: 0.5, y: 64, z: -2 } });
  await room.run(600);
  const { creatures } = ann.game.simulation.systems;
  expect(creatures.list.map(({ definition }) => definition.kind)).toEqual(['boar']);
  await room.run(30000, () => {
    const prey = creatures.list[0]?.body;
    Object.assign(ann.intent, { dig: false, forward: 0 });
    if (!prey) return;
    const [dx, dz] = [prey.x - ann.body.x, prey.z - ann.body.z];
    ann.look((Math.atan2(-dx, -dz) * 180) / Math.PI, (Math.atan2(-1.2, Math.hypot(dx, dz)) * 180) / Math.PI);
    Object.assign(ann.intent, {
      dig: Math.hypot(dx, dz) < 4,
      forward: Number(Math.hypot(dx, dz) > 2),
      sprint: true,
    });
  });
  expect([creatures.list, room.simulation.systems.creatures.list, ann.game.player.inventory.isEmpty]).toEqual(
    [[], [], false],
  );
});

test('a fall, a death and the waking after it are the room’s, and the client shows each', async () => {
  const room = new TestRoom({ roundTripMs: 200 });
  const ann = await room.addBot(OWNER);
  const { vitals, respawn } = ann.game.player;
  ann.game.send({ type: 'give', item: 'coal', count: 5 });
  ann.game.send({ type: 'teleport', to: { x: 9.5, y: 70, z: 0.5 } });
  await room.runUntil(() => vitals.health < 20);
  expect([vitals.health, vitals.lastHarm, vitals.sinceHurt < 0.1]).toEqual([17, 'fall', true]);
  ann.game.send({ type: 'teleport', to: { x: 9.5, y: 120, z: 0.5 } });
  await room.runUntil(() => vitals.health === 0);
  await room.run(4000);
  expect([vitals.health, ann.body.x, ann.game.player.inventory.isEmpty, respawn.keepsakes]).toEqual([
    20,
    0.5,
    true,
    [{ x: 9, y: 64, z: 0 }],
  ]);
});

test('the hour is the room’s, and goes on behind a menu', async () => {
  const room = new TestRoom();
  const ann = await room.addBot(OWNER);
  const { session, game } = await room.addSession('bob');
  session.ui.screens.open('pause');
  ann.game.send({ type: 'setTime', hour: 20 });
  room.player('bob').movement.teleport(3.5, 66, 0.5);
  await room.run(5000);
  expect([
    Math.abs(game.time() - room.simulation.environment.hour) < 0.01,
    game.time() > 20.09,
    game.player().y,
  ]).toEqual([true, true, 64]);
});

test('a snapshot is never written', async () => {
  const room = new TestRoom({ kind: 'snapshot' });
  const bob = await room.addBot('bob');
  bob.intent.forward = 1;
  await room.run(40000);
  await room.world.close('busy', true);
  expect([bob.online.self.role, room.store.commits]).toEqual(['visitor', 0]);
});

test('a script sets a block that it can see, although the room keeps less land loaded than that', async () => {
  const room = new TestRoom();
  const { game } = await room.addSession(OWNER);
  game.setBlock(85, 70, 0, 'bricks');
  await room.run(2000);
  const isLoaded = room.simulation.world.chunkAt(5, 0) !== null;
  expect([game.getBlock(85, 70, 0), room.store.chunks.has('5,0'), isLoaded]).toEqual(['bricks', true, false]);
});
