import { SAMPLE_RATE, type Sound, type Speaker } from '../ports/speaker';

/** Seconds for a repeating sound to get most of the way to a new volume. */
const GLIDE = 0.5;

/** A context whose clock has not moved this long after waking is taken for dead. */
const STALL_MS = 1000;

/** Plays through Web Audio, which WeChat has too. Where there is none, the game is silent. */
export class WebAudioSpeaker implements Speaker {
  private context: AudioContext | null = null;
  private readonly buffers = new Map<Sound, AudioBuffer>();
  /** Each has what to call if it cannot be decoded. They are kept because a new context must decode them again. */
  private readonly files = new Map<ArrayBuffer, () => void>();
  /** WeChat may collect a source that nothing refers to, and so cut its sound short. */
  private readonly sources = new Set<AudioBufferSourceNode>();
  private stallTimer: ReturnType<typeof setTimeout> | undefined;
  private looped: { samples: Float32Array; volume: number; gain: GainNode | null } | null = null;

  constructor(private readonly createContext: () => AudioContext | null) {}

  /** Starts sound, or brings it back after an interruption. Browsers allow this only during a gesture. */
  wake(): void {
    if (this.context) this.watchForStall(this.context);
    else this.open();
    if (this.context && this.context.state !== 'running')
      Promise.resolve(this.context.resume()).catch(() => undefined);
    if (this.looped && !this.looped.gain) this.loop(this.looped.samples, this.looped.volume);
  }

  sleep(): void {
    this.stopWatching();
    if (this.context) Promise.resolve(this.context.suspend()).catch(() => undefined);
  }

  /** A suspended context still holds its buffers and its share of the sound system. */
  close(): void {
    this.stopWatching();
    if (this.context) Promise.resolve(this.context.close()).catch(() => undefined);
    this.context = this.looped = null;
    this.buffers.clear();
    this.sources.clear();
  }

  addFile(file: ArrayBuffer, failed: () => void): void {
    this.files.set(file, failed);
    this.decode(file, failed);
  }

  play(sound: Sound, volume: number, speed: number): void {
    const { context } = this;
    if (!context) return;
    const buffer = sound instanceof Float32Array ? this.convert(context, sound) : this.buffers.get(sound);
    if (buffer) this.start(context, buffer, volume, speed, false);
  }

  loop(samples: Float32Array, volume: number): void {
    const { context } = this;
    const gain =
      this.looped?.gain ?? (context && this.start(context, this.convert(context, samples), 0, 1, true));
    this.looped = { samples, volume, gain };
    if (!gain || !context) return;
    // WeChat's typings promise only `value`, so the smooth change may be missing there.
    if (gain.gain.setTargetAtTime) gain.gain.setTargetAtTime(volume, context.currentTime, GLIDE);
    else gain.gain.value = volume;
  }

  /**
   * After the game has been in the background, iOS may resume a context that stays silent. The only sign is that its
   * clock has stopped.
   */
  private watchForStall(context: AudioContext): void {
    const { currentTime } = context;
    this.stallTimer ??= setTimeout(() => {
      this.stopWatching();
      if (context.currentTime === currentTime) this.replaceContext();
    }, STALL_MS);
  }

  private stopWatching(): void {
    clearTimeout(this.stallTimer);
    this.stallTimer = undefined;
  }

  private replaceContext(): void {
    const { looped } = this;
    this.close();
    this.wake();
    if (looped) this.loop(looped.samples, looped.volume);
  }

  private open(): void {
    this.context = this.createContext();
    this.files.forEach((failed, file) => this.decode(file, failed));
  }

  private decode(file: ArrayBuffer, failed: () => void): void {
    const { context } = this;
    const decoded = (buffer: AudioBuffer): void => {
      if (context === this.context) this.buffers.set(file, buffer);
    };
    const refused = (): void => {
      if (context === this.context && this.files.delete(file)) failed();
    };
    // Decoding empties the buffer that it is given. WeChat answers only by callback, and browsers by promise too.
    Promise.resolve(context?.decodeAudioData(file.slice(0), decoded, refused)).catch(() => undefined);
  }

  private convert(context: AudioContext, samples: Float32Array): AudioBuffer {
    let buffer = this.buffers.get(samples);
    if (!buffer) {
      buffer = context.createBuffer(1, samples.length, SAMPLE_RATE);
      buffer.getChannelData(0).set(samples);
      this.buffers.set(samples, buffer);
    }
    return buffer;
  }

  private start(
    context: AudioContext,
    buffer: AudioBuffer,
    volume: number,
    speed: number,
    loop: boolean,
  ): GainNode {
    const source = Object.assign(context.createBufferSource(), { buffer, loop });
    const gain = context.createGain();
    source.playbackRate.value = speed;
    gain.gain.value = volume;
    this.sources.add(source);
    source.onended = (): void => {
      this.sources.delete(source);
      gain.disconnect();
    };
    source.connect(gain);
    gain.connect(context.destination);
    source.start();
    return gain;
  }
}
