import { newWorld } from '../../../assets/scripts/sim/new-world';
import { hashWorld } from '../../../tools/replay/world-hash';
import { Simulation } from '../../../assets/scripts/sim/simulation';
import { newSpec } from '../../../assets/scripts/worldgen/world-spec';
import { writeJournal } from '../../support/journals';
import { callOnQuickJs } from '../../support/quickjs';
import { CONTENT } from '../../support/worlds';
import { recordTenMinutes, TEN_MINUTES } from './recording';
import { replayJournal } from './replay-journal';

const replayOnQuickJs = (journal: string, steps: number) =>
  callOnQuickJs(`${__dirname}/replay-journal.ts`, 'replayJournal', journal, steps, 60);

const BAG_COMMANDS = ['select', 'moveStack', 'sendStack', 'splitStack', 'throwStack', 'craft'];
const TOOL_COMMANDS = ['chooseTool', 'adjustTool', 'useTool', 'undo', 'redo'];

describe.each([
  ['survival', BAG_COMMANDS],
  ['creative', [...BAG_COMMANDS, ...TOOL_COMMANDS]],
])('ten minutes of %s play', (mode, commandTypes) => {
  let recorded;
  beforeAll(async () => void (recorded = await recordTenMinutes(mode)));
  const replay = (entries, framesPerSecond = 60) =>
    replayJournal(writeJournal(entries), TEN_MINUTES, framesPerSecond);

  test('are recorded with their commands, guests, slices of building and chunks', () => {
    const { entries, steps } = recorded;
    const types = entries.map(({ type, command }) => command?.type ?? type);
    expect(steps).toBe(TEN_MINUTES);
    expect([...new Set(types)]).toEqual(
      expect.arrayContaining([...commandTypes, 'input', 'look', 'join', 'leave', 'edit', 'load', 'unload']),
    );
    expect([entries.some(({ stored }) => stored), entries.some(({ isDormant }) => isDormant)]).toEqual([
      true,
      true,
    ]);
  });

  test.each([24, 144])('replay to the same hash at %i frames a second', (framesPerSecond) => {
    expect(replay(recorded.entries, framesPerSecond)).toBe(recorded.hash);
  });

  // QuickJS is twenty times slower, so it is given only the recording that uses the building tools too.
  if (mode === 'creative')
    test('replay to the same hash on QuickJS', async () => {
      expect(await replayOnQuickJs(writeJournal(recorded.entries), TEN_MINUTES)).toBe(recorded.hash);
    });

  test('replay to another hash if one early command is changed', () => {
    const { entries, hash } = recorded;
    const first = entries.find(({ command }) => command?.type === 'give');
    const changed = { ...first, command: { ...first.command, item: 'jade' } };
    expect(replay(entries.map((entry) => (entry === first ? changed : entry)))).not.toBe(hash);
  });
});

test('a game in which a chunk could not be read is replayed past the failure', () => {
  const entries = [];
  const state = newWorld(newSpec('7', 'flat'), 'creative', 'Test', 0);
  const listener = { readFailed: jest.fn() };
  const simulation = new Simulation({
    state,
    content: CONTENT,
    listener,
    record: (entry) => entries.push(entry),
  });
  simulation.chunks.fail(0, 0, new Error('I/O error'));
  simulation.step();
  expect([listener.readFailed.mock.calls.length, replayJournal(writeJournal(entries), 1, 60)]).toEqual([
    1,
    hashWorld(simulation),
  ]);
});
