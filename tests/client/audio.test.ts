import { WebAudioSpeaker } from '../../assets/scripts/platform/audio';

const WIND = new Float32Array(4);

/** A context whose clock runs while it does, unless it is stalled. */
function createContext() {
  const node = { connect: jest.fn(), disconnect: jest.fn() };
  const context = {
    state: 'suspended',
    isStalled: false,
    started: [],
    get currentTime() {
      return context.state === 'running' && !context.isStalled ? Date.now() : 0;
    },
    resume: () => void (context.state = 'running'),
    suspend: () => void (context.state = 'suspended'),
    close: () => void (context.state = 'closed'),
    createGain: () => ({ ...node, gain: { value: 1 } }),
    createBuffer: (_, length) => ({ getChannelData: () => new Float32Array(length) }),
    createBufferSource: () => ({
      ...node,
      playbackRate: {},
      stop: jest.fn(),
      start() {
        context.started.push(this);
      },
    }),
  };
  return context;
}

function start() {
  const contexts = [];
  const speaker = new WebAudioSpeaker(() => contexts[contexts.push(createContext()) - 1]);
  speaker.wake();
  return { speaker, contexts };
}

beforeEach(() => jest.useFakeTimers());
afterEach(() => jest.useRealTimers());

test('a source is held until it ends', () => {
  const { speaker, contexts } = start();
  speaker.loop(WIND, 1);
  speaker.play(WIND, 1, 1);
  const [looping, once] = contexts[0].started;
  expect([...speaker['sources']]).toEqual([looping, once]);
  once.onended();
  expect([...speaker['sources']]).toEqual([looping]);
});

test('loops play side by side, and one that is faded out ends and can begin again', () => {
  const { speaker, contexts } = start();
  const rain = new Float32Array(4);
  for (const [samples, volume] of [
    [WIND, 1],
    [rain, 1],
    [WIND, 0.5],
    [rain, 0],
    [rain, 1],
  ] as const)
    speaker.loop(samples, volume);
  expect(contexts[0].started.map(({ stop }) => stop.mock.calls.length)).toEqual([0, 1, 0]);
});

test.each([
  [false, ['running']],
  [true, ['closed', 'running']],
])('after the background the context is replaced only if it is stalled (%s)', (isStalled, states) => {
  const { speaker, contexts } = start();
  speaker.loop(WIND, 0.5);
  speaker.sleep();
  contexts[0].isStalled = isStalled;
  speaker.wake();
  jest.runAllTimers();
  speaker.play(WIND, 1, 1);
  expect(contexts.map(({ state }) => state)).toEqual(states);
  expect(contexts.at(-1).started.map(({ loop }) => loop)).toEqual([true, false]);
});

test.each(['sleep', 'close'])('no context is made after a wake that is followed by %s', (action) => {
  const { speaker, contexts } = start();
  speaker.sleep();
  speaker.wake();
  speaker[action]();
  jest.runAllTimers();
  expect(contexts).toHaveLength(1);
});

test('a file is decoded by each context, is silent until then, and is reported once if it is no sound', () => {
  const contexts = [];
  const decodeAudioData = (file, decoded, refused) =>
    setTimeout(() => (file.byteLength > 1 ? decoded({ bytes: file.byteLength }) : refused()), 10);
  const speaker = new WebAudioSpeaker(
    () => contexts[contexts.push(Object.assign(createContext(), { decodeAudioData })) - 1],
  );
  const [good, bad, failed] = [new ArrayBuffer(8), new ArrayBuffer(1), jest.fn()];
  speaker.addFile(good, () => failed('good'));
  speaker.addFile(bad, () => failed('bad'));
  const playBoth = () => [good, bad].forEach((file) => speaker.play(file, 1, 1));
  speaker.wake();
  playBoth();
  jest.runAllTimers();
  playBoth();

  speaker.sleep();
  contexts[0].isStalled = true;
  speaker.wake();
  jest.runAllTimers();
  playBoth();
  expect(contexts.map(({ started }) => started.map(({ buffer }) => buffer.bytes))).toEqual([[8], [8]]);
  expect(failed.mock.calls).toEqual([['bad']]);
});
