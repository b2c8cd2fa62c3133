import alea from 'alea';
import { OWNER } from '../../assets/scripts/protocol/player-constants';
import { blockId, BLOCKS } from '../../assets/scripts/registry/blocks/block-table';
import { itemId } from '../../assets/scripts/registry/items';
import { distanceBetween } from '../../assets/scripts/voxel/coordinates';
import { countBlocks } from '../support/room-play';
import { differingChunks, TestRoom } from '../support/rooms';
import { FRAME } from '../support/sessions';

const SLOW = { roundTripMs: 200, jitterMs: 50 };
const nameAt = ({ game }, x, y, z) => BLOCKS[game.getCell(x, y, z)].name;
const countOf = ({ inventory }, name) => inventory.countOf(itemId(name));
const give = (room, id, name, count) => room.player(id).inventory.add(itemId(name), count);

async function twoPlayers(options = {}) {
  const room = new TestRoom({ ...SLOW, ...options });
  const [ann, bob] = [await room.addBot(OWNER), await room.addBot('bob')];
  room.player(OWNER).movement.teleport(0.5, 64, 0.5);
  room.player('bob').movement.teleport(4.5, 64, 0.5);
  await room.run(1000);
  ann.online.predictor.body.largestCorrection = bob.online.predictor.body.largestCorrection = 0;
  return { room, ann, bob };
}

test('a step and a placed block show in their own frame, and a friend sees the block soon after', async () => {
  const { room, ann, bob } = await twoPlayers({ mode: 'creative' });
  ann.look(0, -40);
  ann.intent.usePressed = true;
  ann.intent.right = 1;
  await room.run(FRAME);
  expect([nameAt(ann, 0, 64, -2), nameAt(bob, 0, 64, -2), ann.body.x > 0.5]).toEqual(['grass', 'air', true]);
  await room.run(330);
  expect([nameAt(ann, 0, 64, -2), nameAt(bob, 0, 64, -2)]).toEqual(['grass', 'grass']);
  expect(bob.events).toContainEqual({ type: 'built', at: { x: 0, y: 64, z: -2 }, block: blockId('grass') });
  expect(ann.events.filter(({ type }) => type === 'placed' || type === 'built')).toHaveLength(1);
});

test('a minute of running, jumping, digging and building over hills needs no correction', async () => {
  const room = new TestRoom({ ...SLOW, preset: 'normal', seed: 'hills' });
  const ann = await room.addBot(OWNER);
  room.simulation.environment.rules.peaceful = true;
  give(room, OWNER, 'planks', 64);
  await room.run(1000);
  ann.online.predictor.body.largestCorrection = 0;
  const start = { ...ann.body };
  const random = alea('walk');
  let yaw = 0;
  await room.run(60000, () => {
    ann.look((yaw += random() * 6 - 3), -60 * random());
    if (random() > 0.05) return;
    const [sprint, jump, dig, usePressed] = [0.5, 0.3, 0.3, 0.3].map((chance) => random() < chance);
    Object.assign(ann.intent, {
      forward: random() * 1.2 - 0.1,
      right: random() - 0.5,
      sprint,
      jump,
      dig,
      usePressed,
    });
  });
  expect(distanceBetween(start, ann.body)).toBeGreaterThan(20);
  expect(countOf(ann.game.player, 'planks')).toBeLessThan(50);
  expect(ann.online.predictor.body.largestCorrection).toBe(0);
  expect(differingChunks(room, ann.game)).toEqual([]);
});

test('a tower built underfoot while jumping needs no correction, nor does a door that is opened on the run', async () => {
  const { room, ann } = await twoPlayers({ mode: 'creative' });
  ann.look(0, -90);
  Object.assign(ann.intent, { jump: true, use: true });
  await room.run(4000);
  expect(ann.body.y).toBeGreaterThan(68);
  Object.assign(ann.intent, { jump: false, use: false });
  expect(ann.online.predictor.body.largestCorrection).toBe(0);

  for (const [y, half] of [
    [64, 'lower'],
    [65, 'upper'],
  ])
    ann.game.send({ type: 'setBlock', at: { x: 8, y, z: -2 }, block: 'door', state: { half } });
  ann.game.send({ type: 'teleport', to: { x: 8.5, y: 64, z: -0.5 } });
  await room.run(1000);
  ann.look(0, 0);
  Object.assign(ann.intent, { forward: 1, usePressed: true });
  await room.run(1500);
  expect([ann.body.z < -4, ann.online.predictor.body.largestCorrection]).toEqual([true, 0]);
});

test('a block that the room refuses vanishes, with its light, and the item comes back', async () => {
  const room = new TestRoom(SLOW);
  const { game, session } = await room.addSession(OWNER);
  const bob = await room.addBot('bob');
  give(room, OWNER, 'lantern', 1);
  game.teleport(15.5, 64, 0.5);
  room.player('bob').movement.teleport(15.5, 64, -5.5);
  await room.run(1000);
  // Only the room knows yet that Bob stands where the lantern is to go, at the border of a chunk.
  room.player('bob').movement.teleport(15.5, 64, -1.5);
  game.look(0, -40);
  game.hold({ use: true });
  await room.run(100);
  game.hold({});
  expect([game.getBlock(15, 64, -2), game.inventory()[0], game.getLight(16, 64, -2).block]).toEqual([
    'lantern',
    null,
    14,
  ]);
  await room.run(1000);
  expect([game.getBlock(15, 64, -2), game.inventory()[0]]).toEqual(['air', { name: 'lantern', count: 1 }]);
  expect([14, 16].map((x) => game.getLight(x, 64, -2).block)).toEqual([0, 0]);
  expect([nameAt(bob, 15, 64, -2), differingChunks(room, session.game)]).toEqual(['air', []]);
});

test('no block is shown where a friend is seen to stand', async () => {
  const { room, ann } = await twoPlayers({ mode: 'creative' });
  room.player('bob').movement.teleport(0.5, 64, -1.5);
  await room.run(1000);
  ann.look(0, -40);
  ann.intent.usePressed = true;
  await room.run(FRAME);
  expect(nameAt(ann, 0, 64, -2)).toBe('air');
});

test('of two players who fill one cell at once, one keeps their block and the other their item', async () => {
  const { room, ann, bob } = await twoPlayers();
  give(room, OWNER, 'planks', 1);
  give(room, 'bob', 'bricks', 1);
  room.player('bob').movement.teleport(0.5, 64, -3.5);
  await room.run(1000);
  ann.look(0, -40);
  bob.look(180, -40);
  ann.intent.usePressed = bob.intent.usePressed = true;
  await room.run(FRAME);
  expect([nameAt(ann, 0, 64, -2), nameAt(bob, 0, 64, -2)]).toEqual(['planks', 'bricks']);
  await room.run(1000);
  expect([differingChunks(room, ann.game), differingChunks(room, bob.game)]).toEqual([[], []]);
  for (const [bot, name] of [
    [ann, 'planks'],
    [bob, 'bricks'],
  ]) {
    expect(countBlocks(room, [-8, 64, -8], [8, 79, 8], name) + countOf(bot.game.player, name)).toBe(1);
  }
});

test('a dug block stays dug while older news of its chunk arrives', async () => {
  const { room, ann, bob } = await twoPlayers({ mode: 'creative' });
  bob.game.send({
    type: 'fill',
    from: { x: 0, y: 50, z: -16 },
    to: { x: 15, y: 55, z: -1 },
    block: 'bricks',
  });
  await room.run(100);
  ann.look(0, -40);
  ann.intent.digPressed = true;
  const seen = new Set();
  await room.run(FRAME);
  await room.run(1500, () => void seen.add(nameAt(ann, 0, 63, -2)));
  expect([[...seen], nameAt(ann, 0, 55, -2), nameAt(bob, 0, 63, -2)]).toEqual([['air'], 'bricks', 'air']);
});

test('steps that were on their way do not undo a teleport by the room', async () => {
  const { room, ann } = await twoPlayers();
  ann.look(0, 0);
  ann.intent.forward = 1;
  await room.run(500);
  room.player(OWNER).movement.teleport(20.5, 64, 20.5);
  await room.runUntil(() => ann.body.x > 20);
  const xs = new Set();
  await room.run(1000, () => void xs.add(ann.body.x));
  expect([[...xs], ann.online.predictor.body.largestCorrection]).toEqual([[20.5], 0]);
});

test('a speed that the world’s rules allow is not corrected, and a faster one is', async () => {
  const { room, ann, bob } = await twoPlayers();
  ann.game.send({ type: 'setRules', rules: { walkSpeed: 12 } });
  await room.run(1000);
  bob.game.simulation.environment.rules.walkSpeed = 24;
  for (const bot of [ann, bob]) {
    bot.look(0, 0);
    bot.intent.forward = 1;
  }
  await room.run(2000);
  ann.intent.forward = bob.intent.forward = 0;
  await room.run(1500);
  expect([ann.body.z < -20, ann.online.predictor.body.largestCorrection]).toEqual([true, 0]);
  expect(bob.body.z).toBeCloseTo(ann.body.z, 6);
});

test('a client that sends steps too fast gets no further than the steps that it had saved', async () => {
  const { room, ann } = await twoPlayers();
  ann.look(0, 0);
  ann.intent.forward = 1;
  await room.run(6000, () => void [1, 2, 3].forEach(() => ann.frame(FRAME, 8)));
  // Six seconds have passed, and at most five can be saved up.
  expect(-room.player(OWNER).movement.body.z).toBeLessThan((6 * 1.02 + 5) * 4.3);
});

test('a friend who walks steadily is seen to walk steadily', async () => {
  const { room, ann, bob } = await twoPlayers();
  ann.look(0, 0);
  ann.intent.forward = 1;
  await room.run(1500);
  const speeds = [];
  await room.run(8000, () => void speeds.push(bob.online.friends[0].speed));
  expect(Math.min(...speeds)).toBeGreaterThan(4.3 * 0.8);
  expect(Math.max(...speeds)).toBeLessThan(4.3 * 1.2);
  ann.intent.forward = 0;
  await room.run(1500);
  expect(distanceBetween(bob.online.friends[0], ann.body)).toBeLessThan(0.02);
});
