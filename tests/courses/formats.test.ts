import fc from 'fast-check';
import { readGhost, writeGhost } from '../../assets/bundles/online/courses/rules/ghost';
import { layCourse, MOST_MARKS } from '../../assets/bundles/online/courses/rules/marks';
import { LONGEST_RUN, readRunLog } from '../../assets/bundles/online/courses/rules/run-log';
import { serverFaultOf } from '../../assets/scripts/protocol/online/membership';
import { RULES_VERSION } from '../../assets/scripts/protocol/online/room-link';
import { PART_BYTES } from '../../assets/scripts/protocol/online/server-api';
import { commandsOf, logOf } from './support';

const SEEDED = { seed: Number(process.env.TEST_SEED ?? 1), numRuns: 200 };
const between = (min, max) => fc.integer({ min, max });
const RANGES = { forward: [-64, 64], right: [-64, 64], buttons: [0, 63], pitch: [-90, 90], yaw: [0, 65535] };
const change = fc.record(
  Object.fromEntries(Object.entries(RANGES).map(([name, [min, max]]) => [name, between(min, max)])),
  { requiredKeys: [] },
);

function attempt(read) {
  try {
    return { value: read() };
  } catch (error) {
    return { fault: serverFaultOf(error) ?? error };
  }
}

describe('the commands of a run', () => {
  test('come back as they were', () => {
    const property = fc.property(fc.array(fc.tuple(between(1, 20), change)), (legs) => {
      const commands = commandsOf(...legs);
      expect(readRunLog(logOf(commands))).toEqual(commands);
    });
    fc.assert(property, SEEDED);
  });

  test('of any bytes are refused, or are ones that controls could give', () => {
    const property = fc.property(fc.uint8Array({ maxLength: 12 }), (bytes) => {
      const { value = [], fault } = attempt(() => readRunLog(Uint8Array.of(RULES_VERSION, ...bytes)));
      expect([undefined, 'badRequest']).toContain(fault);
      const isOutside = (command) =>
        Object.entries(RANGES).some(([name, [min, max]]) => !(command[name] >= min && command[name] <= max));
      expect(value.filter(isOutside)).toEqual([]);
    });
    fc.assert(property, { ...SEEDED, numRuns: 1000 });
  });

  test('fit one request at the longest, and are refused if longer or of other rules', () => {
    const busiest = Array.from({ length: LONGEST_RUN }, (_, i) => {
      const bit = (i + 1) & 1;
      return { forward: bit, right: bit, buttons: bit, pitch: bit, yaw: bit };
    });
    expect(logOf(busiest).length).toBeLessThanOrEqual(PART_BYTES);
    expect(readRunLog(logOf(busiest)).length).toBe(LONGEST_RUN);
    const logs = [logOf(commandsOf([LONGEST_RUN + 1])), [RULES_VERSION - 1, 0], [RULES_VERSION + 1, 0], []];
    expect(logs.map((log) => attempt(() => readRunLog(Uint8Array.from(log))).fault)).toEqual([
      'badRequest',
      'clientTooOld',
      'serverTooOld',
      'badRequest',
    ]);
  });
});

describe('a ghost', () => {
  test('comes back as it was, anywhere in the world', () => {
    const far = between(-64e6, 64e6);
    const samples = fc.array(fc.tuple(far, between(0, 20000), far, between(0, 256), between(0, 127)), {
      minLength: 1,
    });
    const property = fc.property(
      samples,
      fc.array(fc.tuple(fc.nat(255), fc.nat(LONGEST_RUN))),
      (path, passes) => {
        const ghost = {
          order: passes.map(([order]) => order),
          splits: passes.map(([, step]) => step),
          path: path.flat(),
        };
        expect(readGhost(writeGhost(ghost))).toEqual(ghost);
      },
    );
    fc.assert(property, SEEDED);
  });

  test('of any bytes is refused, or has whole samples', () => {
    const bytes = fc.oneof(fc.uint8Array(), fc.array(fc.constantFrom(0, 0, 1, 5), { maxLength: 10 }));
    const property = fc.property(bytes, (given) => {
      const { value, fault } = attempt(() => readGhost(Uint8Array.from(given)));
      if (fault) expect(fault).toBe('badRequest');
      else
        expect([value.path.length > 0, value.path.length % 5, value.order.length]).toEqual([
          true,
          0,
          value.splits.length,
        ]);
    });
    fc.assert(property, { ...SEEDED, numRuns: 1000 });
  });
});

describe('a course', () => {
  const start = { x: 0, y: 64, z: 0, kind: 'start', face: 5 } as const;
  const mark = (kind, x, z = 0) => ({ x, y: 64, z, kind, face: 4 });

  test('is the same in whatever order its marks are found, and no two of its checkpoints touch', () => {
    const marks = fc.uniqueArray(fc.tuple(between(-6, 6), between(-6, 6)), {
      selector: String,
      maxLength: 40,
    });
    const property = fc.property(marks, (places) => {
      const all = [mark('finish', 9), ...places.map(([x, z]) => mark('checkpoint', x, z))];
      const course = layCourse(start, all);
      expect(layCourse(start, [...all].reverse())).toEqual(course);
      const cells = course.checkpoints.flatMap((group, i) => group.map((cell) => ({ ...cell, i })));
      expect(cells.length).toBe(places.length);
      const touch = (a, b) => a.i !== b.i && Math.abs(a.x - b.x) <= 1 && Math.abs(a.z - b.z) <= 1;
      expect(cells.filter((a) => cells.some((b) => touch(a, b)))).toEqual([]);
    });
    fc.assert(property, SEEDED);
  });

  test('needs a finish in reach, and takes only so many marks', () => {
    expect(layCourse(start, [mark('checkpoint', 3), mark('finish', 193)])).toBeNull();
    const many = Array.from({ length: 400 }, (_, i) =>
      mark('checkpoint', 4 + 2 * (i % 20), 2 * Math.floor(i / 20)),
    );
    expect(layCourse(start, [mark('finish', 1), ...many]).checkpoints.length).toBe(MOST_MARKS - 1);
  });
});
