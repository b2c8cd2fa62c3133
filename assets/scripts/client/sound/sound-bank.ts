import { finish } from '../../core/finish';
import { SOUNDS, type SoundName, synthesise } from './effects';
import type { Synthesis } from './synthesis';

/**
 * Makes sounds in slices, since without JIT a whole one can take most of a frame. The effects are all made ahead
 * of their first use. The longer sounds of the land and the music are made only once they are requested.
 */
export class SoundBank {
  private readonly effects = new Map<SoundName, Float32Array>();
  private readonly slices = this.makeEffects();
  /** By the function that makes each. Null while it is in `queue`. */
  private readonly requested = new Map<() => Synthesis, Float32Array | null>();
  private readonly queue: { readonly make: () => Synthesis; readonly slices: Synthesis }[] = [];

  /** Does a slice of the next effect. False once all have been made. */
  prepareEffects(): boolean {
    return !this.slices.next().done;
  }

  /** Does a slice of the sound that was last requested. False if none is waiting. */
  prepareRequested(): boolean {
    if (this.queue.length === 0) return false;
    const { make, slices } = this.queue[0];
    const slice = slices.next();
    if (!slice.done) return true;
    this.requested.set(make, slice.value);
    this.queue.shift();
    return true;
  }

  /** Makes an effect now if its turn has not come. */
  obtain(name: SoundName): Float32Array {
    const samples = this.effects.get(name) ?? finish(synthesise(name));
    this.effects.set(name, samples);
    return samples;
  }

  /** Null until it has been made. Pass the same function each time. */
  request(make: () => Synthesis): Float32Array | null {
    const samples = this.requested.get(make);
    if (samples !== undefined) return samples;
    this.requested.set(make, null);
    // The newest goes first, so that a bird's call does not wait seconds for the instruments.
    this.queue.unshift({ make, slices: make() });
    return null;
  }

  private *makeEffects(): Generator<void, void> {
    for (const name of Object.keys(SOUNDS) as SoundName[]) {
      if (!this.effects.has(name)) this.effects.set(name, yield* synthesise(name));
    }
  }
}
