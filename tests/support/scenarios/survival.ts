/** The creatures and screens of survival, by touch. */
import { around, isGreen, share } from '../pictures';

export function survivalScenarios(lab, target) {
  test('a horse is fed, named, saddled and ridden, a smith trades, and the journal has met them', async () => {
    const player = await lab.playFlat(target);
    const { game } = player;
    // Creatures move, so the player turns to one before tapping it.
    const tapOn = async (kind) => {
      const [from, all] = [await game.player(), await game.entities()];
      const { x, z } = all.find((each) => each.kind === kind);
      await game.look((Math.atan2(from.x - x, from.z - z) * 180) / Math.PI, -5);
      await player.run(50);
      await player.tap({ x: 422, y: 230 });
    };
    const screen = async () => (await game.ui()).screen;
    await game.give('rice', 3);
    await game.give('saddle', 1);
    await game.spawn('horse', 0.5, 64, -2);
    for (let meal = 0; meal < 3; meal++) {
      await tapOn('horse');
      await player.run(3300);
    }
    await tapOn('horse');
    await player.tap('choice.3');
    await player.type('追风');
    await player.tap('slot.1');
    await tapOn('horse');
    await tapOn('horse');
    await player.tap('choice.0');
    await game.look(0, -25);
    await game.hold({ forward: 1 });
    await player.run(2000);
    await game.hold({});
    // Its neck hides the grass.
    expect(share(await player.screenshot(), around({ x: 422, y: 270 }, 12), isGreen)).toBe(0);
    const { z } = await game.player();
    expect([z < -18, (await game.inventory()).filter(Boolean)]).toEqual([true, []]);

    await player.tap('sneak');
    await player.run(200);
    await game.teleport(20.5, 64, 0.5);
    await game.spawn('smith', 20.5, 64, -2);
    await player.run(1200);
    await tapOn('smith');
    await player.tap('choice.0');
    expect([await screen(), (await game.ui()).controls.length > 4]).toEqual(['talk', true]);
    await player.tap('close');
    await player.tap('journal');
    await player.tap('tab.foundTab');
    expect([(await player.control('found.horse')).text, (await player.control('found.panda')).text]).toEqual([
      'Horse',
      '?',
    ]);
  });
}
