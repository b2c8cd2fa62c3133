import { TextPolicy } from '../../server/accounts/text-policy';
import { DEFAULT_LIMITS } from '../../server/limits';
import { LiveWorld } from '../../server/rooms/live-world';

jest.mock('../../server/library/roster', () => ({ readMembers: async () => [] }));
afterEach(() => void jest.useRealTimers());

test('a room that has been paused for a minute closes, although a player’s paste can never end there', async () => {
  jest.useFakeTimers();
  const ignore = () => undefined;
  const metric = { inc: ignore, observe: ignore };
  const world = { playerIds: ['owner'], isPaused: true, update: ignore, expel: ignore, close: jest.fn() };
  const parts = {
    limits: DEFAULT_LIMITS,
    text: new TextPolicy(null, false),
    leases: { renew: async () => null, release: async () => undefined },
    log: { info: ignore },
    metrics: { updateSeconds: metric, droppedSteps: metric },
    createWorld: () => world,
  };
  const live = new LiveWorld(parts as never, { worldId: 'full', epoch: 1 }, 'shared', {} as never);
  await jest.advanceTimersByTimeAsync(59000);
  expect(live.isClosing).toBe(false);
  await jest.advanceTimersByTimeAsync(2000);
  expect(world.close.mock.calls).toEqual([['busy', false]]);
});
