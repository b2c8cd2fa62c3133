import type { Work } from '../../core/work';
import { fault } from '../../storage/faults';
import { hasGenerator } from '../../worldgen/generator';
import type { Preset } from '../../worldgen/world-spec';
import type { BundleLoader } from '../bundles/bundle-loader';

/** Waits until land of a preset can be made. */
export function* fetchLand(bundles: BundleLoader, preset: Preset): Work<void> {
  if (hasGenerator(preset)) return;
  try {
    yield* bundles.need('wilds');
  } catch {
    throw fault('noLand');
  }
}

/** For work that makes land as soon as it is set up. If it need not wait, what `begin` throws is thrown at once. */
export function withLand<T>(bundles: BundleLoader, preset: Preset, begin: () => Work<T>): Work<T> {
  function* later(): Work<T> {
    yield* fetchLand(bundles, preset);
    return yield* begin();
  }
  return hasGenerator(preset) ? begin() : later();
}
