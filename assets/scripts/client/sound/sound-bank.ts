import { finish } from '../../core/finish';
import { PROMPT_SOUNDS, type SoundName, synthesise } from './effects';
import type { Synthesis } from './synthesis';

type Source = SoundName | (() => Synthesis);

/**
 * Makes sounds in slices, since without JIT a whole one can take most of a frame. The prompt effects are made
 * ahead of their first use. Voices, the sounds of the land and the music are made only once they are requested.
 */
export class SoundBank {
  private readonly effects = new Map<SoundName, Float32Array>();
  private readonly slices = this.makeEffects();
  /** By the name of each, or the function that makes it. Null while it is in `queue`. */
  private readonly requested = new Map<Source, Float32Array | null>();
  private readonly queue: { readonly source: Source; readonly slices: Synthesis }[] = [];

  /** Does a slice of the next effect. False once all have been made. */
  prepareEffects(): boolean {
    return !this.slices.next().done;
  }

  /** Does a slice of the sound that was last requested. False if none is waiting. */
  prepareRequested(): boolean {
    if (this.queue.length === 0) return false;
    const { source, slices } = this.queue[0];
    const slice = slices.next();
    if (!slice.done) return true;
    this.requested.set(source, slice.value);
    this.queue.shift();
    return true;
  }

  /** Makes a prompt effect now if its turn has not come. A voice is requested, and is null until it has been made. */
  obtain(name: SoundName): Float32Array | null {
    if (!(name in PROMPT_SOUNDS)) return this.request(name);
    const samples = this.effects.get(name) ?? finish(synthesise(name));
    this.effects.set(name, samples);
    return samples;
  }

  /** Null until it has been made. Pass the same function each time. */
  request(source: Source): Float32Array | null {
    const samples = this.requested.get(source);
    if (samples !== undefined) return samples;
    this.requested.set(source, null);
    // Voices go first and then the newest, so that a bird's call does not wait seconds for the instruments.
    if (typeof source === 'string') {
      this.queue.unshift({ source, slices: synthesise(source) });
    } else {
      const voices = this.queue.filter((each) => typeof each.source === 'string').length;
      this.queue.splice(voices, 0, { source, slices: source() });
    }
    return null;
  }

  private *makeEffects(): Generator<void, void> {
    for (const name of Object.keys(PROMPT_SOUNDS) as SoundName[]) {
      if (!this.effects.has(name)) this.effects.set(name, yield* synthesise(name));
    }
  }
}
