import type { Drawing } from './drawing';
import { LEFT, RIGHT, UPPER } from './fittings';

/** A narrow arched bridge along x, with a parapet of red tiles. */
export function drawBridge(bridge: Drawing): void {
  bridge.symmetry = 'mirrored';
  for (let y = 0; y < 3; y++) {
    const [arch, end] = [3 - y, 5 - y * 2];
    if (y < 2) bridge.fill([arch, y, 0], [arch, y, 1], 'stone_brick_stairs', { ...LEFT, ...UPPER });
    bridge.fill([y < 2 ? arch + 1 : 0, y, 0], [end, y, 1], 'stone_bricks');
    bridge.put([end + 1, y, 0], 'stone_brick_slab');
    bridge.put([end + 1, y, 1], 'red_glazed_low_roof', { ...RIGHT, ...UPPER });
    bridge.put([end, y + 1, 1], 'red_glazed_low_roof', RIGHT);
  }
  bridge.stack([0, 3, 1], ['lacquer', 'small_lantern']);
}
