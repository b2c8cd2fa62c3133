/** The WeChat platform on the simulated `wx`, with no browser. */
import { createClock } from '../../assets/scripts/platform/wechat/wechat-clock';
import { connectWeChatInput } from '../../assets/scripts/platform/wechat/wechat-input';
import { WeChatPlatform } from '../../assets/scripts/platform/wechat/wechat-platform';
import { STRINGS } from '../../assets/scripts/ui/strings/strings';
import { Disk, USER_DATA_PATH } from '../../tools/simulator/wechat/disk';
import { NEWEST_LIBRARY, OLDEST_LIBRARY, type Phone } from '../../tools/simulator/wechat/protocol';
import { createWx } from '../../tools/simulator/wechat/wx';
import { PhoneNetwork } from '../../tools/simulator/wechat/wx-network';
import { Services } from '../../tools/simulator/wechat/wx-services';
import { Sharing } from '../../tools/simulator/wechat/wx-sharing';
import { begin, play, TestPlatform } from '../support/sessions';

const SCREEN = { width: 844, height: 390, pixelRatio: 1, notch: 0, homeBar: 0 };
const TEXT = { title: '', confirm: '', value: '', maxLength: 8 };
const replies = () => new Promise((resolve) => setTimeout(resolve));

function start(changes: Partial<Phone> = {}, calls = {}) {
  const phone: Phone = { ...SCREEN, language: 'en', platform: 'ios', library: NEWEST_LIBRARY, ...changes };
  const disk = new Disk();
  const services = new Services(disk, phone);
  const modals = [];
  const { wx, emit } = createWx({
    phone,
    query: {},
    disk,
    services,
    pictures: null,
    codePackage: null,
    sharing: new Sharing(disk, services, null),
    phoneNetwork: new PhoneNetwork(),
    nowMs: () => performance.now(),
    createCanvas: null,
    createWorker: null,
    showModal: (text) => modals.push(text),
  });
  Object.assign(globalThis, { wx: { ...wx, ...calls } });
  return { platform: new WeChatPlatform(null), disk, services, modals, emit };
}

afterEach(() => jest.restoreAllMocks());

test.each([1, 1000])('a clock of %d ticks a millisecond is read in milliseconds', (rate) => {
  const { platform } = start({}, { getPerformance: () => ({ now: () => performance.now() * rate }) });
  const [before, now, after] = [performance.now(), platform.now(), performance.now()];
  expect([now >= before - 1, now <= after + 1]).toEqual([true, true]);
});

test.each([1, 1000])('so is one of %d when the thread is paused at any point of the measurement', (rate) => {
  for (let pausedAt = 0; pausedAt < 12; pausedAt++) {
    let [time, calls] = [0, 0];
    const read = () => (time += calls++ === pausedAt ? 200 : 0.4);
    const date = jest.spyOn(Date, 'now').mockImplementation(() => Math.floor(read()));
    Object.assign(globalThis, { wx: { getPerformance: () => ({ now: () => read() * rate }) } });
    const now = createClock()();
    date.mockRestore();
    expect(now).toBeCloseTo(time);
  }
});

test('a held key is one press, and hiding the game lets go of it', () => {
  const { emit } = start({ platform: 'windows' });
  const key = jest.fn();
  connectWeChatInput({ key } as never);
  for (const name of ['KeyDown', 'KeyDown', 'KeyUp', 'KeyDown', 'Hide', 'KeyDown'] as const)
    emit(name, { code: 'KeyE' });
  expect(key.mock.calls.map(([down]) => down)).toEqual([true, false, true, true]);
});

test('backing out, refusing and a missing declaration are told apart', async () => {
  const { platform, services } = start();
  const warn = jest.spyOn(console, 'warn').mockImplementation();
  const reply = jest.fn();
  for (const state of [{ agrees: false }, { agrees: true }, { isDeclared: false }]) {
    Object.assign(services, state);
    platform.pickFile(reply);
    await replies();
    services.cancelChatFile();
  }
  expect(reply.mock.calls.map(([error]) => error.refused)).toEqual([true, false]);
  expect(warn.mock.calls).toEqual([[expect.stringContaining('not declared')]]);
});

test('an old library offers no export, and explains an import and a lost picture once each', () => {
  const { platform, modals } = start({ platform: 'windows', library: OLDEST_LIBRARY });
  platform.pickFile(jest.fn());
  platform.restart();
  platform.restart();
  expect(platform.device.savesFiles).toBe(false);
  expect(modals).toEqual([expect.stringContaining('newer version'), expect.stringContaining('was lost')]);
});

test('it starts though the system tells nothing about itself', () => {
  const { platform } = start({ library: OLDEST_LIBRARY }, { getSystemInfoSync: () => ({}) });
  expect(platform.device).toEqual({
    language: 'zh_CN',
    isPreview: false,
    touch: true,
    savesFiles: false,
    rotates: false,
    needsScreening: true,
    power: 'mid',
  });
});

test.each([
  [{ modelLevel: 1 }, 8],
  [{ modelLevel: 3 }, 4],
  [{ modelLevel: 0 }, 6],
  [{ modelLevel: 3, library: '3.4.4' }, 6],
])('on automatic quality a phone with %j starts at a radius of %d', async (phone, radius) => {
  const { session } = begin({ tier: 'auto' }, start(phone).platform as never);
  await replies();
  expect(session['applier'].governor.quality.radius).toBe(radius);
  session.close();
});

test('a tier that the player chose outlasts the phone’s rating', async () => {
  const { session } = begin({ tier: 'low' }, start({ modelLevel: 1 }).platform as never);
  await replies();
  expect(session['applier'].governor.quality.radius).toBe(4);
  session.close();
});

test('a game that is locked in portrait does not ask to be turned, though a page does', async () => {
  const hintsOn = async (platform) => {
    const { session, game } = await play({}, platform);
    const showBanner = jest.spyOn(session.ui.layers, 'showBanner');
    session.resize(390, 844, 1);
    for (let i = 0; i < 120; i++) game.frame(250);
    session.close();
    return showBanner.mock.calls.map(([text]) => text);
  };
  const hint = STRINGS.rotate.en;
  expect(await hintsOn(new TestPlatform())).toContain(hint);
  expect(await hintsOn(start({ width: 390, height: 844 }).platform)).not.toContain(hint);
});

test.each([{ errno: 1300202 }, { errCode: 1300202 }, { errMsg: 'the maximum size is exceeded' }])(
  'a full disk is known by %j',
  (error) => {
    const writeFileSync = () => {
      throw Object.assign(new Error('fail'), error);
    };
    const { platform } = start({}, { getFileSystemManager: () => ({ writeFileSync }) });
    const reply = jest.fn();
    platform.files.write([{ path: 'a', bytes: new Uint8Array(1) }], reply);
    expect(reply.mock.calls[0][0].full).toBe(true);
  },
);

test('once disposed of it hears nothing and holds no sound, and leaves the listeners of others', () => {
  const { platform, services, emit } = start();
  const [ours, theirs] = [jest.fn(), jest.fn()];
  wx.onKeyboardComplete(theirs);
  platform.listen(new Proxy({}, { get: () => ours }) as never);
  platform.askText(TEXT, ours);
  platform.dispose();
  services.typeText('late');
  services.deliverUpdate();
  for (const name of ['Show', 'Hide', 'MemoryWarning'] as const) emit(name, {});
  expect([ours.mock.calls.length, theirs.mock.calls.length]).toEqual([0, 1]);
  expect(services.log).toEqual(['audio running', 'audio closed']);
});

describe('the simulated wx', () => {
  test.each([
    ['wxfile://tmp_a', new ArrayBuffer(1), 'permission denied'],
    [`${USER_DATA_PATH}/../a`, new ArrayBuffer(1), 'permission denied'],
    [`${USER_DATA_PATH}/missing/a`, new ArrayBuffer(1), 'no such file'],
    [`${USER_DATA_PATH}/file/a`, new ArrayBuffer(1), 'not a directory'],
    [`${USER_DATA_PATH}/folder`, new ArrayBuffer(1), 'on a directory'],
    [`${USER_DATA_PATH}/a`, new Uint8Array(1), 'Invalid argument'],
    [`${USER_DATA_PATH}/a`, new ArrayBuffer(0), 'is empty'],
    [`${USER_DATA_PATH}/a`, new ArrayBuffer(10), 'maximum size'],
  ])('refuses a bad write to %s (%#)', (path, data, reason) => {
    start().disk.quota = 10;
    const files = wx.getFileSystemManager();
    files.mkdirSync(`${USER_DATA_PATH}/folder`);
    files.writeFileSync(`${USER_DATA_PATH}/file`, 'a');
    expect(() => files.writeFileSync(path, data as ArrayBuffer)).toThrow(reason);
  });

  test('refuses a setting over a megabyte and an option of the wrong type, and replies later', async () => {
    expect(start().platform.storeSettings('方'.repeat(400000))).toBe(false);
    jest.spyOn(console, 'error').mockImplementation();
    const fail = jest.fn();
    wx.setClipboardData({ data: 1 as never, fail });
    expect(fail).not.toHaveBeenCalled();
    await replies();
    expect(fail).toHaveBeenCalledWith({ errMsg: expect.stringContaining('parameter.data') });
  });
});

describe('the network', () => {
  /** A `SocketTask` whose events the test fires. */
  function connect() {
    const task = { send: jest.fn(), close: jest.fn() };
    const fire = {} as Record<string, (event?) => void>;
    for (const name of ['Open', 'Message', 'Error', 'Close'])
      task[`on${name}`] = (hear) => (fire[name] = hear);
    const listener = { received: jest.fn(), closed: jest.fn() };
    const socket = start({}, { connectSocket: () => task }).platform.network.connect(
      'ws://127.0.0.1',
      listener,
    );
    return { task, fire, listener, socket };
  }

  test('a socket that is given up while it connects is closed once it can be', () => {
    const { task, fire, socket } = connect();
    socket.close();
    expect(task.close).not.toHaveBeenCalled();
    fire.Open();
    expect(task.close).toHaveBeenCalledTimes(1);
  });

  test('a view of a buffer is sent as a buffer of its own', () => {
    const { task, fire, socket } = connect();
    fire.Open();
    socket.send(new Uint8Array([1, 2, 3, 4]).subarray(1, 3));
    expect(new Uint8Array(task.send.mock.calls[0][0].data)).toEqual(new Uint8Array([2, 3]));
  });

  test('an error counts as a close, and the publisher is told of a domain that is not listed', () => {
    const { fire, listener } = connect();
    const warn = jest.spyOn(console, 'warn').mockImplementation();
    fire.Error({ errMsg: 'connectSocket:fail url not in domain list' });
    expect([listener.closed.mock.calls.length, warn.mock.calls]).toEqual([
      1,
      [[expect.stringContaining('docs/wechat.md')]],
    ]);
  });
});
