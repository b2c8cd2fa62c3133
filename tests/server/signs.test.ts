/** The words on signs, from a real room to a mock of WeChat's check, and in the worlds that are downloaded. */
import { finish } from '../../assets/scripts/core/finish';
import { unseal } from '../../assets/scripts/storage/record';
import { ChunkCodec } from '../../assets/scripts/storage/worlds/chunk-codec';
import { forkServer, stopServers, temporaryFolder } from '../support/servers';
import { backupFile, chunkOf, openBackup } from './support/backups';
import { setBlock, startBot, stopBots } from './support/bots';
import { Caller, eventually, newFriend, newGuest, newWorld } from './support/clients';
import { mockWeChat, WECHAT_APP } from './support/wechat-mock';

let wechat;
let server;
const login = (openid) =>
  new Caller(server).signIn('loginWeChat', { language: 'zh', code: wechat.codeFor(openid) });
const fileWith = (...texts) =>
  backupFile({}, [chunkOf(5, -7, { name: 'oak_sign', texts: texts.map((text, cell) => [cell, text]) })]);

async function downloaded(caller, world) {
  const { chunks } = openBackup(await caller.call('downloadWorld', [world.id]));
  const contents = chunks.map(({ record }) =>
    new ChunkCodec(128).readContents(finish(unseal('chunk', record))),
  );
  return contents.flatMap(({ texts = [] }) => texts.map(([, text]) => text));
}

beforeAll(async () => {
  wechat = await mockWeChat();
  server = await forkServer({ dataDir: temporaryFolder(), wechat: { ...WECHAT_APP, apiUrl: wechat.url } });
});
beforeEach(() => void (wechat.checks.length = 0));
afterEach(stopBots);
afterAll(async () => {
  await stopServers();
  wechat.close();
});

test('typed words are checked with the writer’s WeChat account, or else with the owner’s', async () => {
  const owner = await login('ann');
  const world = await owner.upload('shared');
  const friend = await login('bob');
  await friend.call('acceptLink', [world.link], {});
  const guest = await newFriend(server, world);
  const [ann, bob, cat] = await Promise.all([owner, friend, guest].map((each) => startBot([each], world)));
  wechat.checks.length = 0;
  const signs = [0, 1, 2].map((x) => ({ x, y: 64, z: -2 }));
  for (const at of signs) setBlock(ann, at, 'oak_sign');
  await eventually(() => expect(ann.isSettled).toBe(true));
  const typed = [
    [bob, 'Risky tea'],
    [bob, '茶馆'],
    [cat, 'Inn'],
  ] as const;
  for (const [i, [bot, text]] of typed.entries()) {
    bot.game.send({ type: 'writeSign', at: signs[i], text });
    await eventually(() => expect(wechat.checks).toHaveLength(i + 1));
  }
  const shown = () => signs.map((at) => ann.game.simulation.systems.exhibits.at(at)?.text);
  await eventually(() => expect(shown()).toEqual([undefined, '茶馆', 'Inn']));
  expect(await downloaded(owner, world)).toEqual(['茶馆', 'Inn']);
  expect(wechat.checks.slice(0, 3).map(({ openid, content }) => `${openid} ${content}`)).toEqual([
    'bob Risky tea',
    'bob 茶馆',
    'ann Inn',
  ]);
});

test('a stranger’s copy has only the words that pass, and an owner who is not on WeChat gets them all', async () => {
  const { owner, world } = await newWorld(server, 'snapshot', fileWith('Fine', 'Risky'), {
    allowsCopy: true,
  });
  const [browser, phone] = [await newGuest(server), await login('dan')];
  for (const visitor of [browser, phone]) await visitor.call('acceptLink', [world.link], {});
  expect(await downloaded(browser, world)).toEqual([]);
  expect([await downloaded(phone, world), await downloaded(phone, world)]).toEqual([['Fine'], ['Fine']]);
  expect(wechat.checks.map(({ openid }) => openid)).toEqual(['dan', 'dan']);
  expect(await downloaded(owner, world)).toEqual(['Fine', 'Risky']);
});

test('a stranger’s copy keeps every pet, but only the names that pass', async () => {
  const creatures = ['Lucky', 'Risky dog'].map((name) => ({
    kind: 'dog',
    x: 81,
    y: 64,
    z: -110,
    yaw: 0,
    health: 5,
    name,
  }));
  const { world } = await newWorld(server, 'snapshot', backupFile({}, [chunkOf(5, -7, { creatures })]), {
    allowsCopy: true,
  });
  const phone = await login('eve');
  await phone.call('acceptLink', [world.link], {});
  const [{ record }] = openBackup(await phone.call('downloadWorld', [world.id])).chunks;
  const contents = new ChunkCodec(128).readContents(finish(unseal('chunk', record)));
  expect(contents.creatures.map(({ name }) => name)).toEqual(['Lucky', undefined]);
});

test('a stranger’s copy has none of the text that its owner’s player remembers', async () => {
  const memory = { errand_smith_name: 'Risky|Risky', trust_smith: 3 };
  const players = [{ ...openBackup(backupFile()).state.players[0], memory }];
  const { owner, world } = await newWorld(server, 'snapshot', backupFile({ players }), { allowsCopy: true });
  const phone = await login('fay');
  await phone.call('acceptLink', [world.link], {});
  const memoryFor = async (caller) =>
    openBackup(await caller.call('downloadWorld', [world.id])).state.players[0].memory;
  expect([await memoryFor(phone), await memoryFor(owner)]).toEqual([{ trust_smith: 3 }, memory]);
});

test('an owner’s download fails rather than lose unchecked words, and their backup is left as it is', async () => {
  const owner = await login('eve');
  const world = await owner.upload('shared', fileWith('Mine'));
  wechat.mishaps.push(-1);
  expect(await owner.outcome('downloadWorld', [world.id])).toBe('busy');
  expect(await downloaded(owner, world)).toEqual(['Mine']);
  expect(await downloaded(owner, await owner.upload('backup', fileWith('Risky')))).toEqual(['Risky']);
});
