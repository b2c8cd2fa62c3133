/**
 * Tells whether scripts are compiled. Speed alone cannot, since a new phone interprets about as fast as an old one
 * compiles. But a compiler inlines small calls and an interpreter pays for each, so the same sum is timed both ways.
 */

export interface JitMeasure {
  readonly hasJit: boolean;
  readonly millionLoopsPerSecond: number;
  /** The time of the loop with calls, as a multiple of the one without. */
  readonly callCost: number;
}

/** The best of these counts, since the first run before the compiler has. */
const ROUNDS = 12;
/** Long enough for a clock that counts whole milliseconds. */
const ROUND_MS = 10;
const LOOPS = 20000;
const MOST_COMPILED_CALL_COST = 2;

/** These are methods, since a minifier would inline plain functions. */
class Sums {
  /** Each sum goes on from the last, so that a compiler cannot leave it out. */
  private total = 1;

  plain(): void {
    let sum = this.total;
    for (let i = 0; i < LOOPS; i++) sum = ((sum ^ i) + (sum >> 3)) & 0xffffff;
    this.total = sum;
  }

  called(): void {
    let sum = this.total;
    for (let i = 0; i < LOOPS; i++)
      sum = this.same(this.same(this.same(sum) ^ this.same(i)) + this.same(sum >> 3)) & 0xffffff;
    this.total = sum;
  }

  private same(value: number): number {
    return value;
  }
}

function loopsPerMs(sum: () => void, now: () => number): number {
  const began = now();
  for (let loops = LOOPS; ; loops += LOOPS) {
    sum();
    const ms = now() - began;
    if (ms >= ROUND_MS) return loops / ms;
  }
}

/** Yields after each round. */
export function* measureJit(now: () => number): Generator<void, JitMeasure> {
  const sums = new Sums();
  let plain = 0;
  let called = 0;
  for (let round = 0; round < ROUNDS; round++) {
    plain = Math.max(
      plain,
      loopsPerMs(() => sums.plain(), now),
    );
    called = Math.max(
      called,
      loopsPerMs(() => sums.called(), now),
    );
    yield;
  }
  const callCost = plain / called;
  return { hasJit: callCost < MOST_COMPILED_CALL_COST, millionLoopsPerSecond: plain / 1000, callCost };
}
