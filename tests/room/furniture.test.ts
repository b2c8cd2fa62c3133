import { type Blueprint, emptyBlueprint } from '../../assets/scripts/protocol/blueprint';
import { POSE_FLAGS } from '../../assets/scripts/protocol/online/pose-flags';
import { OWNER } from '../../assets/scripts/protocol/player-constants';
import { propertyOf } from '../../assets/scripts/registry/blocks/block-states';
import { Replay } from '../../tools/replay/replay';
import { hashWorld } from '../../tools/replay/world-hash';
import { placeAt } from '../support/headless';
import { ask, messagesOf, rollBack, roomWith, setBlock, SLOW, tap } from '../support/room-play';
import { differingChunks } from '../support/rooms';
import { CONTENT } from '../support/worlds';

const SIGN = [0, 64, -2];
const shownTo = (bot, at = SIGN) => bot.game.simulation.systems.exhibits.at(placeAt(at));

async function write(room, bot, text) {
  await ask(room, bot, { type: 'writeSign', at: placeAt(SIGN), text });
  await room.run(300);
}

test('friends see signs, shelves, sitting, joins and a switch of mode, and all of it replays', async () => {
  const journal = [];
  const {
    room,
    bots: [owner, bob],
  } = await roomWith({ mode: 'creative', ...SLOW, record: (entry) => journal.push(entry) }, OWNER, 'bob');
  await setBlock(room, owner, SIGN, 'oak_sign');
  await write(room, owner, '茶馆');
  await write(room, bob, 'Rude');
  expect(shownTo(owner).text).toBe('Rude');
  await rollBack(room, owner.game, 'bob');
  await room.run(500);
  expect(shownTo(bob).text).toBe('茶馆');

  await setBlock(room, owner, [4, 64, -2], 'flower_pot');
  await ask(room, bob, { type: 'takeFromPalette', item: 'peony' });
  await tap(room, bob, 'use', [4, 63.7, -2]);
  await room.run(200);
  expect(shownTo(owner, [4, 64, -2]).items).toEqual(['peony']);

  // Bob's fence reshapes the owner's, who can undo it all the same.
  await setBlock(room, owner, [3, 64, 3], 'oak_fence');
  await ask(room, bob, { type: 'takeFromPalette', item: 'oak_fence' });
  await tap(room, bob, 'use', [4, 63.49, 3]);
  const isJoined = () => propertyOf(room.simulation.world.getCell(4, 64, 3), 'west');
  expect(isJoined()).toBe(true);
  await ask(room, owner, { type: 'undo' });
  expect(isJoined()).toBe(false);

  await setBlock(room, owner, [6, 64, 0], 'bench');
  await room.run(300);
  await tap(room, bob, 'use', [6, 63.8, 0]);
  await ask(room, owner, { type: 'setMode', mode: 'survival' });
  await room.run(1500);
  expect(owner.game.online.friends[0].flags & POSE_FLAGS.seated).not.toBe(0);
  expect([bob.body.x, bob.game.mode, room.store.state.mode]).toEqual([6.5, 'survival', 'survival']);
  expect([differingChunks(room, owner.game), differingChunks(room, bob.game)]).toEqual([[], []]);
  const replay = new Replay(journal, CONTENT, room.simulation.steps);
  while (!replay.isOver) replay.advance(0.1);
  expect(hashWorld(replay.simulation)).toBe(hashWorld(room.simulation));
});

describe('the words on a sign', () => {
  async function screened(screenText) {
    const {
      room,
      bots: [owner],
    } = await roomWith({ mode: 'creative', screenText }, OWNER);
    const phone = await room.addBot('phone', undefined, undefined, { needsScreening: true });
    await setBlock(room, owner, SIGN, 'oak_sign');
    const copied = async () => [
      ...(
        (await ask(room, phone, { type: 'copy', from: placeAt(SIGN), to: placeAt(SIGN) })) as Blueprint
      ).texts.values(),
    ];
    return { room, owner, copied, seen: () => [shownTo(owner)?.text, shownTo(phone)?.text] };
  }

  test.each([
    ['has no check', undefined],
    ['gets no verdict', () => Promise.reject(new Error('Busy'))],
  ])('are blank on WeChat if the server %s', async (_, screenText) => {
    const { room, owner, copied, seen } = await screened(screenText);
    await write(room, owner, 'Hello');
    expect([seen(), await copied()]).toEqual([['Hello', undefined], []]);
  });

  test('reach everybody once they pass, are checked only once, and reach nobody if refused', async () => {
    const checks = [];
    const { room, owner, copied, seen } = await screened(
      async (text) => checks.push(text) && text !== 'Risky',
    );
    await write(room, owner, 'Hello');
    await room.run(1000);
    room.crash();
    await room.run(4000);
    expect([seen(), await copied(), checks]).toEqual([['Hello', 'Hello'], ['Hello'], ['Hello']]);
    await write(room, owner, 'Risky');
    expect([seen(), await copied()]).toEqual([[undefined, undefined], []]);
    expect(messagesOf(owner)).toContain('signRefused');
  });

  test('are checked on behalf of a viewer on WeChat, if neither their writer nor the owner is', async () => {
    const { room, owner, seen } = await screened(async (_, ids) => (ids.includes('phone') ? true : null));
    await write(room, owner, 'Hello');
    await room.run(500);
    expect(seen()).toEqual(['Hello', 'Hello']);
  });

  test.each([
    ['Hello', ['Hello'], false],
    ['Risky', [], true],
  ])('are checked for a copy, though nobody has been near: %s', async (text, kept, isTold) => {
    const {
      room,
      bots: [owner],
    } = await roomWith({ mode: 'creative', screenText: async (words) => words !== 'Risky' }, OWNER);
    const at = placeAt([200, 64, 0]);
    const cells = Uint16Array.of(CONTENT.blockId('oak_sign'));
    await ask(room, owner, {
      type: 'paste',
      at,
      blueprint: { ...emptyBlueprint(1, 1, 1), cells, texts: new Map([[0, text]]) },
    });
    const copy = (await ask(room, owner, { type: 'copy', from: at, to: at })) as Blueprint;
    await room.run(300);
    expect([[...copy.texts.values()], messagesOf(owner).includes('signsLeftOut')]).toEqual([kept, isTold]);
  });
});
