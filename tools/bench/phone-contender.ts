/** Like contender.ts, but it holds only what a phone has loaded when it plays alone: the main package and `wilds`. */
import { runMeasurement } from './measure';
import { coldStart, twoLaps } from './measurements/footprint';

const MEASUREMENTS = { coldStart, twoLaps };

export type PhoneMeasurements = typeof MEASUREMENTS;

runMeasurement(MEASUREMENTS);
