/**
 * Composes short pentatonic pieces in the four phrases of a classical quatrain: a theme, its answer, a turn to the
 * flute, and the theme's return to the keynote. The zither plays open chords under them.
 */
import { clamp } from '../../../core/numbers';
import type { Instrument } from './instruments';

export interface Note {
  /** Seconds from the start of the piece. */
  readonly time: number;
  readonly instrument: Instrument;
  /** Semitones above the instruments' tuning, 12 at most. */
  readonly pitch: number;
  readonly volume: number;
}

export type Mood = 'day' | 'dusk' | 'night' | 'rain' | 'cave';

interface Style {
  /** The steps of the scale that may be the keynote. 0 and 3 sound bright, and 1, 2 and 4 wistful. */
  readonly keynotes: readonly number[];
  /** Seconds. */
  readonly beat: number;
  /** The instrument of the third phrase. */
  readonly guest: Instrument;
  /** Whether phrases may begin with a sweep across the strings. */
  readonly sweeps: boolean;
}

const STYLES: Readonly<Record<Mood, Style>> = {
  day: { keynotes: [0, 3], beat: 0.85, guest: 'flute', sweeps: true },
  dusk: { keynotes: [3, 4], beat: 1, guest: 'flute', sweeps: true },
  night: { keynotes: [4, 1], beat: 1.15, guest: 'flute', sweeps: false },
  rain: { keynotes: [1, 2], beat: 1, guest: 'zither', sweeps: false },
  cave: { keynotes: [4, 2], beat: 1.4, guest: 'bell', sweeps: false },
};

/** The semitones of the five steps: gong, shang, jue, zhi and yu. */
const SCALE = [0, 2, 4, 7, 9];
const OCTAVE = SCALE.length;
/** The pitch of step 0. With it the highest step is within what the instruments can play. */
const KEY = -7;
const LOWEST_STEP = -2;
const HIGHEST_STEP = 8;

/** The beats of each note of a phrase. Each ends on a long note, and all last eight beats. */
const RHYTHMS = [
  [1, 0.5, 0.5, 1, 1, 1.5, 0.5, 2],
  [1.5, 0.5, 1, 1, 0.5, 0.5, 3],
  [0.5, 0.5, 1, 2, 1, 0.5, 0.5, 2],
  [2, 1, 0.5, 0.5, 1, 3],
  [1, 1, 1.5, 0.5, 4],
];
const SLOW_RHYTHMS = [
  [2, 1, 1, 1, 3],
  [1, 1, 2, 1, 3],
  [3, 1, 1, 1, 2],
];
/** A phrase and the breath after it. */
const PHRASE_BEATS = 9;
/** Steps that a melody may move by. Neighbours are the likeliest. */
const MOVES = [-2, -1, -1, -1, 0, 1, 1, 1, 2];

interface Phrase {
  readonly rhythm: readonly number[];
  readonly steps: readonly number[];
}

function pitchOf(step: number): number {
  const octaves = Math.floor(step / OCTAVE);
  return KEY + 12 * octaves + SCALE[step - octaves * OCTAVE];
}

export class Composer {
  private notes: Note[] = [];

  constructor(private readonly random: () => number) {}

  /** The notes are in order of time. */
  compose(mood: Mood): Note[] {
    const style = STYLES[mood];
    const keynote = this.pick(style.keynotes);
    const theme = this.wander(this.pick(RHYTHMS), [keynote + this.pick([0, 2, 3])], keynote + 1);
    const opening = theme.steps.slice(0, 3);
    const answer = this.wander(theme.rhythm, opening, keynote + 3);
    const close = this.wander(theme.rhythm, opening, keynote);
    this.notes = [];
    let start = 1;
    for (let verse = 0; verse < 2; verse++) {
      const turn = this.wander(this.pick(SLOW_RHYTHMS), [keynote + 4], keynote + this.pick([1, 3]));
      for (const phrase of [theme, answer, turn, close]) {
        const isSwept = style.sweeps && (phrase === turn || (phrase === theme && verse === 0));
        if (isSwept) this.sweep(start, phrase.steps[0]);
        this.accompany(start, style.beat, phrase === turn ? keynote - 1 : keynote);
        // The ornaments are kept for the second verse, and only the zither has them.
        this.play(phrase, start, style.beat, phrase === turn ? style.guest : 'zither', verse > 0);
        start += PHRASE_BEATS * style.beat;
      }
    }
    this.accompany(start, style.beat / 4, keynote);
    return this.notes.sort((a, b) => a.time - b.time);
  }

  /** A sweep up to a ringing chord, for a place that has been found. */
  flourish(): Note[] {
    this.notes = [];
    this.sweep(0.55, OCTAVE);
    for (const step of [0, 3, OCTAVE]) this.add(0.55, 'zither', step, 0.8);
    return this.notes;
  }

  /** A phrase that begins with some steps, and goes by small moves to its last. */
  private wander(rhythm: readonly number[], opening: readonly number[], last: number): Phrase {
    const steps = opening.slice();
    while (steps.length < rhythm.length - 1) {
      const left = rhythm.length - 1 - steps.length;
      const step = clamp(steps[steps.length - 1] + this.pick(MOVES), last - left, last + left);
      // The last note is reached from a neighbour, or the phrase would seem to end early.
      steps.push(left === 1 && step === last ? last + 1 : clamp(step, LOWEST_STEP, HIGHEST_STEP));
    }
    return { rhythm, steps: steps.concat(last) };
  }

  private play(
    { rhythm, steps }: Phrase,
    start: number,
    beat: number,
    instrument: Instrument,
    isOrnate: boolean,
  ): void {
    let time = start;
    steps.forEach((step, i) => {
      const isLong = rhythm[i] >= 1.5;
      if (isOrnate && isLong && instrument === 'zither' && step < HIGHEST_STEP)
        this.add(time - 0.09, 'zither', step + 1, 0.35);
      this.add(time, instrument, step, isLong ? 0.9 : 0.7);
      time += rhythm[i] * beat;
    });
  }

  /** A broken chord an octave down: the root, the step that is nearest to a fifth above it, and the root again. */
  private accompany(start: number, beat: number, root: number): void {
    [0, 3, OCTAVE].forEach((step, i) =>
      this.add(start + 2 * i * beat, 'zither', root - OCTAVE + step, 0.5 - 0.1 * i),
    );
  }

  /** Runs up the strings to the first note of a phrase. */
  private sweep(start: number, top: number): void {
    for (let below = 7; below > 0; below--)
      this.add(start - 0.075 * below, 'zither', top - below, 0.42 - 0.04 * below);
  }

  /** No two notes are struck quite alike. */
  private add(time: number, instrument: Instrument, step: number, volume: number): void {
    const [late, strength] = [0.03 * this.random(), 0.8 + 0.2 * this.random()];
    this.notes.push({ time: time + late, instrument, pitch: pitchOf(step), volume: volume * strength });
  }

  private pick<T>(choices: readonly T[]): T {
    return choices[Math.floor(this.random() * choices.length)];
  }
}
