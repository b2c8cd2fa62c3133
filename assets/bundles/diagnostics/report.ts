/** Puts the findings into lines of text. Each is short enough for an upright phone, unless it quotes the system. */
import type { SystemFacts } from '../../scripts/ports/diagnostics';
import { fillIn, type StringKey } from '../../scripts/ui/strings/strings';
import type { Outcome } from './feature-checks';
import type { FlightLog } from './flight-log';
import type { JitMeasure } from './jit-measure';

export interface Findings {
  readonly system: SystemFacts;
  /** WebGL's version, vendor and renderer. */
  readonly graphics: readonly string[];
  readonly jit: JitMeasure;
  readonly features: readonly Outcome[];
  /** The flight, or why there was none. */
  readonly flight: FlightLog | StringKey;
  readonly errors: readonly string[];
}

export interface ReportLine {
  readonly text: string;
  readonly isAlarm: boolean;
}

/** A frame this long has missed a refresh of a 60 Hz screen. */
const LATE_MS = 25;
const MOST_ERRORS = 8;
const LONGEST_ERROR = 300;

/** By nearest rank, and 0 if there are no values. */
function percentiles(values: readonly number[], percents: readonly number[]): number[] {
  const sorted = values.slice().sort((a, b) => a - b);
  return percents.map((percent) => sorted[Math.ceil((percent * sorted.length) / 100) - 1] ?? 0);
}

export function writeReport(findings: Findings, say: (key: StringKey) => string): ReportLine[] {
  const { system, graphics, jit, features, flight, errors } = findings;
  const lines: ReportLine[] = [];
  const add = (key: StringKey, ...values: (string | number)[]): void =>
    void lines.push({ text: fillIn(say(key), ...values), isAlarm: false });
  const alarm = (key: StringKey, ...values: (string | number)[]): void =>
    void lines.push({ text: fillIn(say(key), ...values), isAlarm: true });
  const times = (values: readonly number[]): string[] =>
    percentiles(values, [50, 95, 99, 100]).map((ms) => ms.toFixed(1));

  if (typeof flight === 'string') alarm(flight);
  for (const { feature, failure } of features)
    if (failure !== null) alarm('failedLine', say(feature), failure);
  if (typeof flight !== 'string') {
    const { intervals, landMs } = flight;
    const seconds = intervals.reduce((sum, ms) => sum + ms, 0) / 1000;
    const late = intervals.filter((ms) => ms > LATE_MS).length / intervals.length;
    if (flight.interruptions > 0) alarm('interruptedLine', flight.interruptions);
    add('rateLine', (intervals.length / seconds).toFixed(1), (100 * late).toFixed(1), LATE_MS);
    add('intervalLine', ...times(intervals));
    add('scriptLine', ...times(flight.scripts));
    add('drawLine', ...percentiles(flight.drawCalls, [50, 100]), ...percentiles(flight.triangles, [50, 100]));
    add('landLine', landMs === null ? '-' : (landMs / 1000).toFixed(1), flight.radius, flight.resolution);
  }
  add(
    'jitLine',
    say(jit.hasJit ? 'on' : 'off'),
    jit.millionLoopsPerSecond.toFixed(0),
    jit.callCost.toFixed(1),
  );
  const working = features.filter(({ failure }) => failure === null).map(({ feature }) => say(feature));
  if (working.length > 0) add('workingLine', working.join(' '));

  add('deviceLine', `${system.model} ${system.system}`.trim());
  if (system.wechat) {
    const { version, library, performanceMode: mode } = system.wechat;
    add('wechatLine', version, library, mode === 'plus' ? `${say('on')}+` : say(mode));
  }
  add('screenLine', `${system.width}x${system.height}`, system.pixelRatio);
  if (graphics.length > 0) add('graphicsLine', graphics.join(', '));
  for (const error of errors.slice(0, MOST_ERRORS))
    alarm('errorLine', error.replace(/\s+/g, ' ').slice(0, LONGEST_ERROR));
  if (errors.length > MOST_ERRORS) alarm('moreErrorsLine', errors.length - MOST_ERRORS);
  return lines;
}
