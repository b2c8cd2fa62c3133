import { SAMPLE_RATE, type Speaker } from '../ports/speaker';

/** Seconds for a repeating sound to get most of the way to a new volume. */
const GLIDE = 0.5;

/** Plays through Web Audio, which WeChat has too. Where there is none, the game is silent. */
export class WebAudioSpeaker implements Speaker {
  private context: AudioContext | null = null;
  private readonly buffers = new Map<Float32Array, AudioBuffer>();
  private looped: { samples: Float32Array; volume: number; gain: GainNode | null } | null = null;

  constructor(private readonly createContext: () => AudioContext | null) {}

  /** Starts sound, or brings it back after an interruption. Browsers allow this only during a gesture. */
  wake(): void {
    this.context ??= this.createContext();
    if (this.context && this.context.state !== 'running')
      Promise.resolve(this.context.resume()).catch(() => undefined);
    if (this.looped && !this.looped.gain) this.loop(this.looped.samples, this.looped.volume);
  }

  sleep(): void {
    if (this.context) Promise.resolve(this.context.suspend()).catch(() => undefined);
  }

  /** A suspended context still holds its buffers and its share of the sound system. */
  close(): void {
    if (this.context) Promise.resolve(this.context.close()).catch(() => undefined);
    this.context = this.looped = null;
    this.buffers.clear();
  }

  play(samples: Float32Array, volume: number, speed: number): void {
    if (this.context) this.start(this.context, samples, volume, speed, false);
  }

  loop(samples: Float32Array, volume: number): void {
    const { context } = this;
    const gain = this.looped?.gain ?? (context && this.start(context, samples, 0, 1, true));
    this.looped = { samples, volume, gain };
    if (!gain || !context) return;
    // WeChat's typings promise only `value`.
    if (gain.gain.setTargetAtTime) gain.gain.setTargetAtTime(volume, context.currentTime, GLIDE);
    else gain.gain.value = volume;
  }

  private start(
    context: AudioContext,
    samples: Float32Array,
    volume: number,
    speed: number,
    loop: boolean,
  ): GainNode {
    let buffer = this.buffers.get(samples);
    if (!buffer) {
      buffer = context.createBuffer(1, samples.length, SAMPLE_RATE);
      buffer.getChannelData(0).set(samples);
      this.buffers.set(samples, buffer);
    }
    const source = Object.assign(context.createBufferSource(), { buffer, loop });
    const gain = context.createGain();
    source.playbackRate.value = speed;
    gain.gain.value = volume;
    source.onended = (): void => gain.disconnect();
    source.connect(gain);
    gain.connect(context.destination);
    source.start();
    return gain;
  }
}
