import type { ExampleName } from '../../ports/bundles';
import type { WorldEntry } from '../../storage/worlds/world-library';
import { BUNDLE_STRINGS } from '../../ui/strings/bundle-strings';
import { WORLD_STRINGS } from '../../ui/strings/world-strings';

const WORLD_NAMES = { example: WORLD_STRINGS.exampleName, garden: BUNDLE_STRINGS.gardenName };

/**
 * The example that the player has not made their own by renaming it. Saves of format 1 may carry the flag on
 * renamed worlds and on copies too, so the name is checked and the oldest is taken.
 */
export function findExample(
  list: readonly WorldEntry[],
  which: ExampleName = 'example',
): WorldEntry | undefined {
  const names: readonly string[] = Object.values(WORLD_NAMES[which]);
  return list
    .filter(({ state }) => state?.isExample && names.includes(state.name.replace(/ \d+$/, '')))
    .sort((a, b) => (a.id < b.id ? -1 : 1))[0];
}
