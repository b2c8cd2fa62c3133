/** What one benchmark process reports, by name. */
export type Figures = Record<string, number>;

/** When this module was loaded, which in a benchmark process is before any of the game's. */
export const PROCESS_START = performance.now();

export function percentile(values: readonly number[], share: number): number {
  const sorted = [...values].sort((a, b) => a - b);
  return sorted[Math.min(sorted.length - 1, Math.floor(share * sorted.length))];
}

export function median(values: readonly number[]): number {
  return percentile(values, 0.5);
}

export function cpuMs(): number {
  const { user, system } = process.cpuUsage();
  return (user + system) / 1000;
}

/** Milliseconds of process CPU time for one call, in the best of several batches, since noise only adds time. */
export function timeOf(work: () => void): number {
  const batch = (leastMs: number): number => {
    const start = cpuMs();
    let calls = 0;
    do {
      work();
      calls++;
    } while (cpuMs() - start < leastMs);
    return (cpuMs() - start) / calls;
  };
  batch(400);
  return Math.min(...Array.from({ length: 10 }, () => batch(60)));
}

/** Runs the one that the command line names, prints its figures and ends the process. */
export function runMeasurement(measurements: Record<string, (...args: never[]) => unknown>): void {
  const [name, ...args] = JSON.parse(process.argv[2]) as [string, ...never[]];
  // Bots and sockets would keep the process alive.
  void Promise.resolve(measurements[name](...args)).then((figures) =>
    process.stdout.write(JSON.stringify(figures), () => process.exit()),
  );
}
