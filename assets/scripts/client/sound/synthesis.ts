/** Every sound is made here from noise and sine waves, so the package carries no audio files. */
import alea from 'alea';
import { SAMPLE_RATE } from '../../ports/speaker';

/** Seconds and hertz. */
export interface Recipe {
  readonly length: number;
  /** Noise, kept between two frequencies. `grain` breaks it into crackles, from 0 to 1. */
  readonly noise?: {
    readonly level: number;
    readonly low: number;
    readonly high: number;
    readonly grain?: number;
  };
  /** A note that glides from one pitch to another. */
  readonly tone?: { readonly level: number; readonly from: number; readonly to: number };
  /** Times that it is struck within its length. */
  readonly pulses?: number;
}

/** The making of one sound, in slices. */
export type Synthesis = Generator<void, Float32Array>;

/** Samples between pauses: about a quarter of a millisecond without JIT. */
const SLICE_SAMPLES = 384;
const ATTACK_SAMPLES = 60;
/** The end of a steady sound is blended into its start over this many, so that it repeats without a click. */
const SEAM_SAMPLES = 256;

/** The share of the gap that a one-pole filter with this cut-off closes in each sample. */
function smoothing(hertz: number): number {
  return 1 - Math.exp((-2 * Math.PI * hertz) / SAMPLE_RATE);
}

/** Pauses every few hundred samples. With no pulses a sound is steady, and can repeat. */
export function* followRecipe({ length, noise, tone, pulses = 1 }: Recipe, seed: string): Synthesis {
  const samples = new Float32Array(Math.round(length * SAMPLE_RATE));
  const pulseSamples = samples.length / Math.max(1, pulses);
  const random = alea(seed);
  const fast = smoothing(noise?.high ?? 0);
  const slow = smoothing(noise?.low ?? 0);
  const grain = noise?.grain ?? 0;
  const noiseLevel = noise?.level ?? 0;
  const toneLevel = tone?.level ?? 0;
  // Radians that the tone turns in one sample: at the end of a pulse, and how much more at its start.
  const lastTurn = tone ? (2 * Math.PI * tone.to) / SAMPLE_RATE : 0;
  const glide = tone ? (2 * Math.PI * tone.from) / SAMPLE_RATE - lastTurn : 0;
  const { sin } = Math;
  let belowHigh = 0;
  let belowLow = 0;
  let loudness = 0;
  let phase = 0;
  for (let i = 0; i < samples.length; i++) {
    if (i % SLICE_SAMPLES === 0) yield;
    const age = i % pulseSamples;
    const left = 1 - age / pulseSamples;
    let value = 0;
    if (noise) {
      if ((i & 63) === 0) loudness = noiseLevel * (1 - grain * random());
      belowHigh += (random() * 2 - 1 - belowHigh) * fast;
      belowLow += (belowHigh - belowLow) * slow;
      value = (belowHigh - belowLow) * loudness;
    }
    if (tone) value += sin((phase += lastTurn + glide * left)) * toneLevel;
    if (pulses > 0) value *= age < ATTACK_SAMPLES ? (left * left * age) / ATTACK_SAMPLES : left * left;
    samples[i] = value;
  }
  return pulses === 0 ? joinEnds(samples) : samples;
}

function joinEnds(samples: Float32Array): Float32Array {
  const length = samples.length - SEAM_SAMPLES;
  for (let i = 0; i < SEAM_SAMPLES; i++)
    samples[i] += (samples[length + i] - samples[i]) * (1 - i / SEAM_SAMPLES);
  return samples.subarray(0, length);
}
