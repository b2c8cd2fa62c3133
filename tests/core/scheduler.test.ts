import { Scheduler } from '../../assets/scripts/core/scheduler';

/** Each slice takes a millisecond. `runFrame` gives the names of the slices that it ran. */
function schedule(kinds) {
  let time = 0;
  let log = '';
  const work = kinds.map(({ name, slices = Infinity, ...rest }) => ({
    ...rest,
    step() {
      if (slices-- <= 0) return false;
      time++;
      log += name;
      return true;
    },
  }));
  const scheduler = new Scheduler({ now: () => time }, work);
  const runFrame = () => {
    log = '';
    scheduler.runFrame();
    return log;
  };
  return { runFrame, spend: (ms) => (time += ms) };
}

test('work runs in order of priority, each kind until its deadline', () => {
  const { runFrame } = schedule([
    { name: 'a', deadline: () => 3 },
    { name: 'b', deadline: (spent) => spent + 2 },
    { name: 'c', deadline: () => 8 },
  ]);
  expect([runFrame(), runFrame()]).toEqual(['aaabbccc', 'aaabbccc']);
});

test('time that one kind does not need goes to those after it', () => {
  const { runFrame } = schedule([
    { name: 'a', slices: 4, deadline: () => 3 },
    { name: 'b', deadline: () => 5 },
  ]);
  expect([runFrame(), runFrame(), runFrame()]).toEqual(['aaabb', 'abbbb', 'bbbbb']);
});

test('late work gets one slice a frame, or with patience, one in every few frames', () => {
  const { runFrame } = schedule([
    { name: 'a', deadline: () => 5 },
    { name: 'b', deadline: () => 1 },
    { name: 'c', deadline: () => 1, patience: 2 },
  ]);
  const frames = Array.from({ length: 6 }, () => runFrame().slice(5));
  expect(frames).toEqual(['b', 'b', 'bc', 'b', 'b', 'bc']);
});

test('the time that a turn takes to begin counts against its deadline', () => {
  const { runFrame, spend } = schedule([{ name: 'a', beginTurn: () => spend(3) > 0, deadline: () => 5 }]);
  expect(runFrame()).toBe('aa');
});

test('work with grace still gets a slice in every frame that is only that late', () => {
  const { runFrame } = schedule([
    { name: 'a', deadline: () => 3 },
    { name: 'b', deadline: () => 1, patience: Infinity, grace: 2 },
    { name: 'c', deadline: () => 3, patience: Infinity },
  ]);
  expect([runFrame(), runFrame()]).toEqual(['aaab', 'aaab']);
});

test('kinds whose patience runs out together are served in different frames', () => {
  const { runFrame } = schedule([
    { name: 'a', deadline: () => 5 },
    { name: 'b', deadline: () => 1, patience: 2 },
    { name: 'c', deadline: () => 1, patience: 2 },
  ]);
  const frames = Array.from({ length: 7 }, () => runFrame().slice(5));
  expect(frames).toEqual(['', '', 'b', 'c', '', 'b', 'c']);
});
