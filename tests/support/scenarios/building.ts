import { onScreen } from '../building';
import { around, difference } from '../pictures';

const FEET = { x: 0.5, y: 72, z: 0.5 };
const PITCH = -35;

export function buildingScenarios(lab, target) {
  test('a small house is built by touch with the tools, previewed first, and its roof undone', async () => {
    const player = await lab.playFlat(target, { query: 'mode=creative' });
    const { game } = player;
    const tap = async (...steps) => {
      for (const step of steps)
        await player.tap(Array.isArray(step) ? onScreen(FEET, PITCH, step as never) : step);
      await game.settle();
    };
    await game.fly(true);
    await game.teleport(FEET.x, FEET.y, FEET.z);
    await game.look(0, PITCH);
    const wall = around(onScreen(FEET, PITCH, [0.5, 66.5, -8]), 12);

    const empty = await player.screenshot();
    await tap('slot.4', 'buildTools', 'tool.hollow', [-2.5, 64, -12.5], [3.5, 64, -8.5]);
    const preview = await player.screenshot();
    expect([await game.getBlock(0, 66, -9), difference(empty, preview, wall) > 0.9]).toEqual(['air', true]);
    await tap('tool.commit');
    expect(difference(preview, await player.screenshot(), wall)).toBeGreaterThan(0.9);

    await tap('buildTools', 'tool.line', 'tool.erase', [0.5, 65.5, -8], [0.5, 66.5, -8], 'tool.commit');
    await tap('slot.5', 'buildTools', 'tool.box', [-2.5, 69, -12.5], [3.5, 69, -8.5], 'tool.commit');
    const column = () => Promise.all([64, 65, 66, 67, 69].map((y) => game.getBlock(0, y, -9)));
    expect(await column()).toEqual(['plaster', 'air', 'air', 'plaster', 'roof_tiles']);
    await tap('undo');
    expect(await column()).toEqual(['plaster', 'air', 'air', 'plaster', 'air']);
  });
}
