import type { Chunk } from '../../voxel/chunk';
import { cellIndex } from '../../voxel/coordinates';
import type { Container } from '../items/container';
import type { WorldSystems } from '../world-systems';
import type { History } from './undo/history';

/** A broken container drops its contents, unless in creative mode an undo can bring them back instead. */
export function emptyBrokenContainer(
  { world, environment, drops, containers }: WorldSystems,
  container: Container,
  breakerHistory: History | undefined,
): void {
  if (container.isEmpty) return;
  const { x, y, z, items, counts, wears } = container;
  const chunk = world.chunkAt(x >> 4, z >> 4) as Chunk;
  const canBeUndone =
    environment.mode === 'creative' &&
    breakerHistory?.noteExtras(world.origin, chunk, cellIndex(x, y, z), { stacks: container.describe() });
  if (canBeUndone) return containers.erase(container);
  for (let slot = 0; slot < container.size; slot++)
    if (counts[slot] > 0) drops.spill(x + 0.5, y + 0.4, z + 0.5, items[slot], counts[slot], wears[slot]);
  container.restore([]);
}
