/** One note of each instrument. Other notes are that one played slower or faster. */
import alea from 'alea';
import { SAMPLE_RATE } from '../../../ports/speaker';
import type { Synthesis } from '../synthesis';

export type Instrument = 'zither' | 'flute' | 'bell';

/** Samples in one cycle of the zither's string. This tunes it, and so all the instruments, to 441 Hz. */
const STRING_SAMPLES = 50;
const TUNING = SAMPLE_RATE / STRING_SAMPLES;
const TURN = 2 * Math.PI;

function silence(seconds: number): Float32Array {
  return new Float32Array(Math.round(seconds * SAMPLE_RATE));
}

/** Adds a sine wave that dies away by `decay` of its strength each second. */
function* addPartial(
  samples: Float32Array,
  hertz: number,
  level: number,
  decay: number,
): Generator<void, void> {
  // Each sample of such a wave follows from the two before it, which spares a sine and a power.
  const kept = Math.exp(-decay / SAMPLE_RATE);
  const angle = (TURN * hertz) / SAMPLE_RATE;
  const pull = 2 * kept * Math.cos(angle);
  let before = 0;
  let value = level * Math.sin(angle);
  for (let i = 1; i < samples.length; i++) {
    if ((i & 2047) === 0) yield;
    samples[i] += value;
    const next = pull * value - kept * kept * before;
    before = value;
    value = next;
  }
}

/** Brings the last `share` of a sound down to nothing, so that it does not end with a click. */
function* fadeOut(samples: Float32Array, share: number): Synthesis {
  const length = Math.floor(samples.length * share);
  for (let i = 0; i < length; i++) {
    if ((i & 2047) === 0) yield;
    samples[samples.length - 1 - i] *= i / length;
  }
  return samples;
}

/** A guzheng. Its string is plucked near one end, which makes it bright at first, and the high partials die soonest. */
function* zither(): Synthesis {
  const samples = silence(2);
  const pluckedAt = 0.14;
  for (let partial = 1; partial <= 9; partial++) {
    const level = (0.5 * Math.sin(Math.PI * partial * pluckedAt)) / partial;
    const stiffness = 1 + 0.0002 * partial * partial;
    yield* addPartial(samples, TUNING * partial * stiffness, level, 0.9 + 0.8 * partial);
  }
  return yield* fadeOut(samples, 0.3);
}

/** A bamboo flute: it slides up to the note, and its vibrato grows as the note is held. */
function* flute(): Synthesis {
  const samples = silence(1.6);
  const random = alea('flute');
  let phase = 0;
  let breath = 0;
  for (let i = 0; i < samples.length; i++) {
    if ((i & 255) === 0) yield;
    const time = i / SAMPLE_RATE;
    const slide = Math.max(0, 0.02 - 0.2 * time);
    phase += (TURN * TUNING * (1 - slide + 0.005 * time * Math.sin(TURN * 5 * time))) / SAMPLE_RATE;
    breath += (random() - 0.5 - breath) * 0.3;
    const wave = Math.sin(phase);
    // Bending the sine adds the second and third partials.
    const tone = wave * (1 + wave * (0.3 * Math.cos(phase) - 0.25 * wave) + 0.2 * Math.cos(phase));
    samples[i] = 0.3 * Math.min(1, time / 0.12) * (tone + breath * (0.25 + 0.2 * wave));
  }
  return yield* fadeOut(samples, 0.55);
}

/** Multiples of the tuning, with the level and decay of each. The two that lie close together beat slowly. */
const BELL_PARTIALS = [
  [0.5, 0.16, 0.7],
  [1, 0.16, 0.9],
  [1.007, 0.1, 0.9],
  [2.02, 0.1, 1.8],
  [2.74, 0.08, 3],
  [4.1, 0.05, 6],
];

function* bell(): Synthesis {
  const samples = silence(2.2);
  for (const [multiple, level, decay] of BELL_PARTIALS)
    yield* addPartial(samples, TUNING * multiple, level, decay);
  return yield* fadeOut(samples, 0.4);
}

export const INSTRUMENTS: Readonly<Record<Instrument, () => Synthesis>> = { zither, flute, bell };

/** WeChat plays nothing faster than twice its speed, so no note is more than 12 semitones above the tuning. */
export function speedOf(semitones: number): number {
  return Math.pow(2, semitones / 12);
}
