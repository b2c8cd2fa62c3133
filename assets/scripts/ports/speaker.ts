export const SAMPLE_RATE = 22050;

/** Mono samples at `SAMPLE_RATE`, or the bytes of a sound file that has been given to `addFile`. */
export type Sound = Float32Array | ArrayBuffer;

export interface Speaker {
  /** Seconds on the sound system's clock, which runs only while sound works. Undefined if there is none. */
  readonly clock?: number;
  /** Decodes a file as soon as sound is allowed. Until then, or if it cannot be decoded, playing it does nothing. */
  addFile(file: ArrayBuffer, failed: () => void): void;
  /** Pass the same object each time, as it is converted only once. `delay` is in seconds. */
  play(sound: Sound, volume: number, speed: number, delay?: number): void;
  /** Keeps a sound repeating, and fades it to this volume. At 0 it ends once it has faded. */
  loop(samples: Float32Array, volume: number): void;
}
