/** Reads the CPU time of the mini-game's thread from Chromium's trace, at each `console.timeStamp` that it makes. */
import type { CDPSession } from 'playwright-core';

/** In milliseconds. CPU time leaves out whatever the thread waited for, such as the software rasteriser. */
export interface Times {
  wall: number;
  cpu: number;
}

export interface Mark extends Times {
  readonly label: string;
}

interface TraceEvent {
  readonly name: string;
  /** Microseconds, by the clock and by the thread's own. */
  readonly ts: number;
  readonly tts?: number;
  readonly args: { readonly data?: { readonly message?: string } };
}

export async function traceMarks(devtools: CDPSession, action: () => Promise<unknown>): Promise<Mark[]> {
  const events: TraceEvent[] = [];
  const collect = ({ value }: { value: unknown[] }): void =>
    void events.push(...(value as TraceEvent[]).filter(({ name }) => name === 'TimeStamp'));
  devtools.on('Tracing.dataCollected', collect);
  await devtools.send('Tracing.start', {
    traceConfig: { recordMode: 'recordAsMuchAsPossible', includedCategories: ['devtools.timeline'] },
  });
  await action();
  await new Promise((resolve) => {
    devtools.once('Tracing.tracingComplete', resolve);
    void devtools.send('Tracing.end');
  });
  devtools.off('Tracing.dataCollected', collect);
  return events
    .sort((a, b) => a.ts - b.ts)
    .map(({ ts, tts, args }) => {
      if (tts === undefined) throw new Error('This Chromium does not trace the CPU time of threads.');
      return { label: args.data?.message ?? '', wall: ts / 1000, cpu: tts / 1000 };
    });
}

/**
 * A frame runs from one `frame` mark to the next. `game` is the session's tick, and `host` the rest of the engine's.
 * `between` is all else that the thread does: messages, timers, collection and handing the picture over.
 */
export type FrameTimes = Record<'game' | 'host' | 'between', Times>;

export function splitFrames(marks: readonly Mark[]): FrameTimes[] {
  const frames: FrameTimes[] = [];
  marks.slice(0, -1).forEach(({ label, wall, cpu }, i) => {
    if (label === 'frame')
      frames.push({ game: { wall: 0, cpu: 0 }, host: { wall: 0, cpu: 0 }, between: { wall: 0, cpu: 0 } });
    const part = frames.at(-1)?.[label === 'frame' ? 'host' : (label as keyof FrameTimes)];
    if (!part) return;
    part.wall += marks[i + 1].wall - wall;
    part.cpu += marks[i + 1].cpu - cpu;
  });
  return frames.slice(0, -1);
}
