/** Each check uses a feature of the device as the game does, and throws if it fails. */
import type { TestedSession } from '../../scripts/client/bundles/diagnostics-gateway';
import { LONGEST_FRAME } from '../../scripts/sim/fixed-step';
import { BUNDLE_NAMES } from '../../scripts/ports/bundles';
import type { Reply } from '../../scripts/ports/files';
import type { Bitmap } from '../../scripts/ports/frame';
import type { Platform } from '../../scripts/ports/platform';
import type { StringKey } from '../../scripts/ui/strings/strings';

/** Work that is resumed once a frame, with that frame's milliseconds. */
export type Frames<T> = Generator<void, T, number>;

export interface Outcome {
  readonly feature: StringKey;
  /** Null if it works. */
  readonly failure: string | null;
}

/** It is longer than a download may take, so that the loader's own message comes first. */
const PATIENCE_MS = 35000;
/** A sound system that has stalled is replaced after a second, which this allows for. */
const SOUND_PATIENCE_MS = 3000;
const PROBE_FOLDER = 'device-test';
const PROBE_BYTES = 65536;

export class FeatureChecks {
  constructor(
    private readonly platform: Platform,
    private readonly session: TestedSession,
  ) {}

  /** The worker and WebGL are judged by the flight. */
  *run(): Frames<Outcome[]> {
    return [
      yield* attempt('downloadsFeature', this.downloads()),
      yield* attempt('filesFeature', this.files()),
      yield* attempt('soundFeature', this.sound()),
      yield* attempt('fontFeature', this.font()),
      yield* attempt('photoFeature', this.photo()),
    ];
  }

  /** This also keeps a download that the game begins unasked out of the flight. */
  private *downloads(): Frames<void> {
    const errors: Error[] = [];
    let left: number = BUNDLE_NAMES.length;
    for (const name of BUNDLE_NAMES)
      this.session.bundles.load(name, (error) => {
        if (error) errors.push(error);
        left--;
      });
    yield* this.until(() => left === 0);
    if (errors.length > 0) throw new Error(`${errors.length}/${BUNDLE_NAMES.length} ${errors[0].message}`);
  }

  private *files(): Frames<void> {
    const { files } = this.platform;
    const path = `${PROBE_FOLDER}/probe`;
    const bytes = new Uint8Array(PROBE_BYTES).map((_, i) => i + (i >> 8));
    // The calls are chained, so that a test which is cancelled still removes its file.
    const read = yield* this.answer<Uint8Array | null>((reply) => {
      const end: Reply<Uint8Array | null> = (error, value) =>
        files.remove([PROBE_FOLDER], (removeError) => reply(error ?? removeError, value));
      files.write([{ path, bytes }], (error) => (error ? end(error) : files.read(path, end)));
    });
    if (read?.length !== PROBE_BYTES || read.some((byte, i) => byte !== bytes[i])) this.fail('readBackWrong');
  }

  /** Nothing can tell whether it is heard, but a sound system that is silent has a clock that stands still. */
  private *sound(): Frames<void> {
    const { speaker } = this.platform;
    const before = speaker.clock;
    this.session.sounds.heard('chime', 1);
    yield* this.until(() => (speaker.clock ?? 0) > 0 && speaker.clock !== before, SOUND_PATIENCE_MS);
  }

  private *font(): Frames<void> {
    yield;
    const text = this.platform.rasterise('方寸', { size: 24, maxWidth: 96, color: '#fff' });
    if (!text?.pixels.some((byte) => byte !== 0)) this.fail('cameBlank');
  }

  private *photo(): Frames<void> {
    const { capture } = this.session.sharing;
    const photo = yield* this.answer<Bitmap | null>((reply) => capture.take((taken) => reply(null, taken)));
    if (!photo?.pixels.some((byte, i) => byte !== 0 && i % 4 !== 3)) this.fail('cameBlank');
  }

  private *answer<T>(ask: (reply: Reply<T>) => void): Frames<T | undefined> {
    const answers: { error: Error | null; value?: T }[] = [];
    ask((error, value) => void answers.push({ error, value }));
    yield* this.until(() => answers.length > 0);
    if (answers[0].error) throw answers[0].error;
    return answers[0].value;
  }

  /** Time for which the game was hidden does not count. */
  private *until(isDone: () => boolean, patienceMs = PATIENCE_MS): Frames<void> {
    for (let waited = 0; !isDone(); waited += Math.min(yield, LONGEST_FRAME * 1000))
      if (waited > patienceMs) this.fail('noAnswer');
  }

  private fail(reason: StringKey): never {
    throw new Error(this.session.ui.screens.say(reason));
  }
}

function* attempt(feature: StringKey, check: Frames<void>): Frames<Outcome> {
  try {
    yield* check;
    return { feature, failure: null };
  } catch (error) {
    return { feature, failure: error instanceof Error ? error.message : String(error) };
  }
}
