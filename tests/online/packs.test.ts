import { STRINGS } from '../../assets/scripts/ui/strings/strings';
import { QUARRY_PACK } from '../support/quarry-pack';
import { openWindow, useServer } from './devices';

const server = useServer({ entry: 'tests/support/quarry-server.ts' });

const EXTRA = {
  name: 'extra',
  items: [{ name: 'extra:bead', label: { en: 'Bead', zh: '珠子' }, icon: 'coin' }],
  recipes: [['extra:bead', 'stick']],
};
const told = (key, names) => STRINGS[key].en.replace('@', names);

async function invitation() {
  const owner = await openWindow(server, { packs: [QUARRY_PACK] });
  owner.game.teleport(0.5, 64, 0.5);
  owner.game.setBlock(2, 64, 2, 'quarry:ore');
  return { owner, link: await owner.share('invite') };
}

test('a player who lacks a room’s pack, or has another version of it, is told which', async () => {
  const { link } = await invitation();
  const bare = await openWindow(server, { link });
  expect(bare.message()).toBe(told('missingPacks', 'quarry'));
  expect(bare.game.connection().state).toBe('local');
  for (const changes of [{ version: '2' }, { recipes: [['quarry:gem', 'coal']] }]) {
    const other = await openWindow(server, { link, packs: [{ ...QUARRY_PACK, ...changes }] });
    expect(other.message()).toBe(told('differentPacks', 'quarry'));
  }
});

test('a player with more packs plays with the room’s alone, and has their own again at home', async () => {
  const { owner, link } = await invitation();
  const friend = await openWindow(server, { link, packs: [EXTRA, QUARRY_PACK] });
  expect(friend.game.connection().state).toBe('online');
  expect(friend.game.getBlock(2, 64, 2)).toBe('quarry:ore');
  expect(friend.session.game.content.packNames).toEqual(['base', 'quarry']);
  expect(friend.game.names()).not.toContain('extra:bead');
  friend.game.setBlock(3, 64, 2, 'quarry:loam');
  await friend.game.settle();
  await owner.until(() => owner.game.getBlock(3, 64, 2) === 'quarry:loam');

  friend.session.worlds.create({ name: 'Home', seed: '7', preset: 'flat', mode: 'creative' });
  await friend.game.settle();
  expect(friend.game.names()).toContain('extra:bead');
  expect(friend.session.worlds.current.held.state.packs).toEqual(['base', 'extra', 'quarry']);
});

test('an owner whose world needs a pack that the server lacks is told which', async () => {
  const owner = await openWindow(server, { packs: [QUARRY_PACK, EXTRA] });
  await owner.walk('pause', 'share', 'invite');
  expect(owner.message()).toBe(told('notOnServerPacks', 'extra'));
});
