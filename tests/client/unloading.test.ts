import { itemId } from '../../assets/scripts/registry/items';
import { FRAME, play } from '../support/sessions';
import { square } from '../support/worlds';

const EACH = 1000;

/** A thousand picks, which cannot merge, in each of 25 chunks. */
async function litteredGame() {
  const started = await play();
  for (const [cx, cz] of square(-2, 2)) {
    for (let i = 0; i < EACH; i++)
      started.session.game.simulation.systems.drops.spill(
        cx * 16 + 8,
        64,
        cz * 16 + 8,
        itemId('stone_pick'),
        1,
      );
  }
  return started;
}

test('crowded chunks unload a few in each frame, and every drop comes back', async () => {
  const { game } = await litteredGame();
  game.teleport(3000, 64, 0);
  const left = Array.from({ length: 10 }, () => (game.frame(FRAME), game.entities().length / EACH));
  expect(left).toEqual([25, 25, 23, 19, 15, 11, 7, 3, 0, 0]);
  game.teleport(0.5, 64, 0.5);
  await game.settle();
  expect(game.entities().length).toBe(25 * EACH);
});

test('unloading looks at each drop a few times, however many other chunks go', async () => {
  const { game, session } = await litteredGame();
  let looks = 0;
  for (const drop of session.game.simulation.systems.drops.list) {
    const { cx } = drop;
    Object.defineProperty(drop, 'cx', { get: () => (looks++, cx) });
  }
  game.teleport(3000, 64, 0);
  await game.settle();
  expect(game.entities()).toEqual([]);
  expect(looks).toBeLessThan(3 * 25 * EACH);
});

test('a chunk that waits to be unloaded does not keep out one 512 blocks away, and loses nothing', async () => {
  const { game, run, platform } = await litteredGame();
  // The clock stands still, so that the new land is all loaded in the frame of the jump.
  platform.msPerReading = 0;
  game.teleport(32 * 16, 64, 0.5);
  run(FRAME);
  expect([game.getBlock(32 * 16, 63, 0), game.getBlock(0, 63, 0)]).toEqual(['grass', 'grass']);
  game.teleport(0.5, 64, 0.5);
  await game.settle();
  expect(game.entities().length).toBe(25 * EACH);
});
