import { CLIENT_CODEC } from '../../assets/bundles/online/wire/client-messages';
import { serverFaultOf } from '../../assets/scripts/protocol/online/membership';
import { readPoses, writeGone, writePose } from '../../assets/bundles/online/wire/poses';
import { SERVER_CODEC } from '../../assets/bundles/online/wire/server-messages';
import { WireIds } from '../../assets/bundles/online/wire/wire-ids';
import { BLOCKS } from '../../assets/scripts/registry/blocks/block-table';
import { Content } from '../../assets/scripts/registry/content';
import { UNKNOWN_LABEL } from '../../assets/scripts/registry/definitions/common';
import { concatBytes } from '../../assets/scripts/storage/record';
import { seededRandom } from '../support/rooms';
import { CONTENT } from '../support/worlds';

const random = seededRandom('messages');
const count = (bits = 28) => Math.floor(random() * 2 ** Math.ceil(random() * bits));
const integer = () => count(27) * (random() < 0.5 ? -1 : 1) + 0;
const float = () => Math.fround((random() - 0.5) * 720);
const list = (make) => Array.from({ length: count(5) }, make);
const bytes = () => Uint8Array.from(list(() => count(8)));
const place = () => ({ x: integer(), y: integer(), z: integer() });
const column = () => ({ cx: integer(), cz: integer() });

const FROM_CLIENT = {
  hello: () => ({ hello: { rules: count(), content: count(), client: `方${count()}`, welcomes: count() } }),
  step: () => ({}),
  look: () => ({ yaw: float(), pitch: float() }),
  input: () => ({
    forward: float(),
    right: float(),
    held: count(8),
    pressed: count(7),
    aim: list(float),
    creature: count(),
  }),
  command: () => ({
    fields: { type: 'teleport', to: { x: random(), y: -1e-9, z: 1e6 } },
    attachment: bytes(),
    wantsReply: count(1),
  }),
  request: () => ({ request: { type: 'rollBack', player: '🌸', minutes: random() } }),
  check: () => ({ sum: count(14) }),
  watchChunk: column,
  unwatchChunk: column,
  watchLandmarks: () => ({ reach: count() }),
  watchBuilds: () => ({ rx: column().cx, rz: column().cz }),
  unwatchBuilds: () => ({ rx: column().cx, rz: column().cz }),
  leave: () => ({}),
  gotReply: () => ({ action: count() }),
  watchContainer: place,
};
const FROM_SERVER = {
  welcome: () => ({ welcome: { state: { name: '"\u0000\n世界' }, received: count() } }),
  acknowledge: () => ({ action: count() }),
  reply: () => ({ reply: { action: count(), outcome: -1 }, attachment: bytes() }),
  body: () => ({ action: count(), numbers: list(() => (random() - 0.5) * 2e6).concat(-0) }),
  bag: () => ({ selected: count(3), slots: list(() => count()) }),
  status: () => ({ status: { health: random(), bed: null } }),
  hour: () => ({ hour: float(), day: count() }),
  container: () => ({ container: { at: place(), stacks: [] } }),
  roster: () => ({ roster: list(() => ({ name: `名${count()}` })) }),
  poses: () => ({ numbers: list(integer) }),
  event: () => ({ event: { type: 'exploded', at: place() } }),
  broke: () => ({ ...place(), block: count(16) }),
  built: () => ({ ...place(), block: count(16) }),
  chunk: () => ({ ...column(), record: bytes() }),
  cells: () => ({ ...column(), cells: list(() => count(16)) }),
  section: () => ({ ...column(), level: count(4), runs: list(() => count(12)) }),
  power: () => ({ ...column(), parts: list(() => count(16)) }),
  landmarks: () => ({ ...column(), landmarks: list(() => count(24)) }),
  builds: () => ({ record: bytes() }),
  exhibits: () => ({
    ...column(),
    exhibits: list(() => ({ cell: count(16), text: `茶 "${count(8)}"\n🍵` })),
  }),
};

function decode(codec, packet) {
  const messages = [];
  codec.read(packet, (message) => messages.push(message));
  return messages;
}

describe.each([
  ['client', CLIENT_CODEC, FROM_CLIENT],
  ['server', SERVER_CODEC, FROM_SERVER],
])('messages from the %s', (_, codec: never, makers) => {
  const everyMessage = () => Object.entries(makers).map(([type, make]) => ({ type, ...make() }));
  const encode = (messages) => concatBytes(messages.map((message) => codec.encode(message)));

  test('come back as they were written, whatever their values', () => {
    expect(Object.keys(makers)).toEqual(codec['types']);
    for (let i = 0; i < 100; i++) {
      const messages = everyMessage();
      expect(decode(codec, encode(messages))).toEqual(messages);
    }
  });

  test('that are cut or damaged are read, or refused as a bad request', () => {
    const faults = new Set();
    for (let i = 0; i < 1000; i++) {
      const packet = encode(everyMessage());
      packet[count(10) % packet.length] = count(8);
      try {
        decode(codec, packet.subarray(0, i % 2 ? packet.length : count(10)));
      } catch (error) {
        faults.add(serverFaultOf(error));
      }
    }
    expect([...faults]).toEqual(['badRequest']);
  });
});

test('poses that are sent as differences add up to the poses that were meant', () => {
  const [sent, received] = [new Map(), new Map()];
  const listener = {
    lastPose: (key) => received.get(key),
    moved: (key, pose) => received.set(key, pose),
    gone: (key) => received.delete(key),
  };
  for (let round = 0; round < 300; round++) {
    const numbers = [];
    for (let key = 0; key < 6; key++) {
      const pose = Array.from({ length: 8 }, (_, i) =>
        random() < 0.3 ? count(26) - 2 ** 25 : (sent.get(key)?.[i] ?? 0),
      );
      if (random() < 0.1 && sent.delete(key)) writeGone(numbers, key);
      else {
        writePose(numbers, key, sent.get(key), pose, 3);
        sent.set(key, pose);
      }
    }
    readPoses(decode(SERVER_CODEC, SERVER_CODEC.encode({ type: 'poses', numbers }))[0].numbers, listener);
    expect(received).toEqual(sent);
  }
});

test('cells and items have the same numbers wherever their ids differ, and other packs have another fingerprint', () => {
  const pack = (name) => ({
    name,
    blocks: [{ name: `${name}:block`, label: { en: name, zh: name }, tiles: { side: 'stone' }, hardness: 1 }],
  });
  const [one, same, other] = ['one', 'one', 'other'].map(
    (name) => new Content([...CONTENT.packs, pack(name) as never]),
  );
  const [ids, sameIds, otherIds] = [one, same, other].map((content) => new WireIds(content));
  expect(same.blockId('one:block')).not.toBe(one.blockId('one:block'));
  expect(sameIds.cell(ids.numberOf(one.blockId('one:block')))).toBe(same.blockId('one:block'));
  expect(one.items.map((item) => sameIds.item(ids.numberOf(item)))).toEqual(same.items);
  expect([sameIds.fingerprint, otherIds.fingerprint === ids.fingerprint]).toEqual([ids.fingerprint, false]);
  expect(BLOCKS[ids.cell(ids.numberOf(other.blockId('other:block')))].label).toBe(UNKNOWN_LABEL);
});
