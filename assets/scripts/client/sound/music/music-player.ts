import type { Speaker } from '../../../ports/speaker';
import type { SoundBank } from '../sound-bank';
import { Composer, type Mood, type Note } from './composer';
import { INSTRUMENTS, speedOf } from './instruments';

/** Seconds of quiet before the first piece; and between pieces, at least this and at most three times it. */
const FIRST_REST = 15;
const REST = 60;
/** The music lies well under the game's other sounds. */
const LOUDNESS = 0.55;
/** Each note is repeated this much later and softer, like an echo from a valley's side. */
const ECHO_SECONDS = 0.37;
const ECHO_VOLUME = 0.22;

/** Plays a list of notes as their times come. */
class Sequencer {
  /** Those that are left, with the next one last. */
  private notes: Note[] = [];
  private time = 0;

  constructor(
    private readonly speaker: Speaker,
    private readonly bank: SoundBank,
  ) {}

  get isPlaying(): boolean {
    return this.notes.length > 0;
  }

  start(notes: readonly Note[]): void {
    const echoes = notes.map((note) => ({
      ...note,
      time: note.time + ECHO_SECONDS,
      volume: note.volume * ECHO_VOLUME,
    }));
    for (const { instrument } of notes) this.bank.request(INSTRUMENTS[instrument]);
    this.notes = echoes.concat(notes).sort((a, b) => b.time - a.time);
    this.time = 0;
  }

  /** Notes that are due before the next frame are started with a delay, so a tune keeps time at any frame rate. */
  advance(seconds: number, loudness: number): void {
    const { notes } = this;
    this.time += seconds;
    while (notes.length > 0 && notes[notes.length - 1].time <= this.time + seconds) {
      const { time, instrument, pitch, volume } = notes[notes.length - 1];
      const samples = this.bank.request(INSTRUMENTS[instrument]);
      // The music waits for an instrument that is still being made.
      if (!samples) return void (this.time = Math.min(this.time, time));
      const delay = Math.max(0, time - this.time);
      if (loudness > 0) this.speaker.play(samples, LOUDNESS * loudness * volume, speedOf(pitch), delay);
      notes.pop();
    }
  }
}

/** Plays a new piece every few minutes, in the mood of the moment. */
export class MusicPlayer {
  private readonly composer: Composer;
  private readonly piece: Sequencer;
  private readonly flourish: Sequencer;
  private flourishVolume = 0;
  /** Seconds until the next piece. */
  private rest = FIRST_REST;

  constructor(
    speaker: Speaker,
    bank: SoundBank,
    private readonly random: () => number,
  ) {
    this.composer = new Composer(random);
    this.piece = new Sequencer(speaker, bank);
    this.flourish = new Sequencer(speaker, bank);
  }

  /** For a player who is setting the volume, and so needs to hear something. */
  skipRest(): void {
    if (!this.piece.isPlaying) this.rest = 0;
  }

  /** It is in the key of every piece, so it can sound over one. */
  playFlourish(volume: number): void {
    this.flourishVolume = volume;
    if (volume > 0) this.flourish.start(this.composer.flourish());
  }

  update(seconds: number, mood: Mood, volume: number): void {
    if (this.flourish.isPlaying) this.flourish.advance(seconds, this.flourishVolume);
    if (this.piece.isPlaying) return this.piece.advance(seconds, volume);
    if (volume === 0 || (this.rest -= seconds) > 0) return;
    this.rest = REST * (1 + 2 * this.random());
    this.piece.start(this.composer.compose(mood));
  }
}
