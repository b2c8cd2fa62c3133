import { SAMPLE_RATE, type Sound, type Speaker } from '../ports/speaker';

/** Seconds for a repeating sound to get most of the way to a new volume. */
const GLIDE = 0.5;

/** A context whose clock has not moved this long after waking is taken for dead. */
const STALL_MS = 1000;

interface Voice {
  readonly source: AudioBufferSourceNode;
  readonly gain: GainNode;
}

/** Plays through Web Audio, which WeChat has too. Where there is none, the game is silent. */
export class WebAudioSpeaker implements Speaker {
  private context: AudioContext | null = null;
  private readonly buffers = new Map<Sound, AudioBuffer>();
  /** Each has what to call if it cannot be decoded. They are kept because a new context must decode them again. */
  private readonly files = new Map<ArrayBuffer, () => void>();
  /** WeChat may collect a source that nothing refers to, and so cut its sound short. */
  private readonly sources = new Set<AudioBufferSourceNode>();
  private stallTimer: ReturnType<typeof setTimeout> | undefined;
  /** A loop has no voice until there is a context. */
  private readonly loops = new Map<Float32Array, { volume: number; voice: Voice | null }>();

  constructor(private readonly createContext: () => AudioContext | null) {}

  get clock(): number | undefined {
    return this.context?.currentTime;
  }

  /** Starts sound, or brings it back after an interruption. Browsers allow this only during a gesture. */
  wake(): void {
    if (this.context) this.watchForStall(this.context);
    else this.open();
    if (this.context && this.context.state !== 'running')
      Promise.resolve(this.context.resume()).catch(() => undefined);
    this.loops.forEach(({ volume, voice }, samples) => voice ?? this.loop(samples, volume));
  }

  sleep(): void {
    this.stopWatching();
    if (this.context) Promise.resolve(this.context.suspend()).catch(() => undefined);
  }

  /** A suspended context still holds its buffers and its share of the sound system. */
  close(): void {
    this.loops.clear();
    this.dropContext();
  }

  addFile(file: ArrayBuffer, failed: () => void): void {
    this.files.set(file, failed);
    this.decode(file, failed);
  }

  play(sound: Sound, volume: number, speed: number, delay = 0): void {
    const { context } = this;
    if (!context) return;
    const buffer = sound instanceof Float32Array ? this.convert(context, sound) : this.buffers.get(sound);
    if (buffer) this.start(context, buffer, volume, speed, false, delay);
  }

  loop(samples: Float32Array, volume: number): void {
    const { context } = this;
    const voice =
      this.loops.get(samples)?.voice ??
      (context && this.start(context, this.convert(context, samples), 0, 1, true));
    if (volume > 0) this.loops.set(samples, { volume, voice });
    else this.loops.delete(samples);
    if (!voice || !context) return;
    const { gain } = voice.gain;
    // WeChat's typings promise only `value`, so the smooth change may be missing there.
    if (gain.setTargetAtTime) gain.setTargetAtTime(volume, context.currentTime, GLIDE);
    else gain.value = volume;
    // A silent loop would still be mixed, which costs battery.
    if (volume === 0) voice.source.stop(context.currentTime + 5 * GLIDE);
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
    this.dropContext();
    this.wake();
  }

  private dropContext(): void {
    this.stopWatching();
    if (this.context) Promise.resolve(this.context.close()).catch(() => undefined);
    this.context = null;
    this.buffers.clear();
    this.sources.clear();
    this.loops.forEach((loop) => (loop.voice = null));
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
    delay = 0,
  ): Voice {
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
    source.start(context.currentTime + delay);
    return { source, gain };
  }
}
