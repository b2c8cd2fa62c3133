import { onScreen } from '../support/building';
import { share } from '../support/pictures';
import { useLab } from '../support/scenarios/lab';

const lab = useLab(true);
const isInk = (pixel) => Math.max(...pixel) < 60;

test('a sign is written with the keyboard and a chair is sat on, both by thumb', async () => {
  const player = await lab.playFlat('cocos-wechat', { query: 'mode=creative' });
  const { game } = player;
  const pointOf = async (point) => onScreen(await game.player(), -20, point);
  const tapAt = async (point) => {
    await player.tap(await pointOf(point));
    await player.run(400);
  };
  await game.look(0, -20);
  await game.setBlock(0, 64, -2, 'birch_sign');
  await game.setBlock(2, 64, -2, 'armchair');
  await game.settle();
  await player.run(100);

  const board = await pointOf([0.5, 64.7, -1.44]);
  const inkShare = async () =>
    share(
      await player.screenshot(),
      { x: Math.round(board.x) - 40, y: Math.round(board.y) - 20, w: 80, h: 40 },
      isInk,
    );
  expect(await inkShare()).toBe(0);
  await tapAt([0.5, 64.7, -1.44]);
  await player.type('Tea  house');
  await player.run(100);
  expect(await game.readSign(0, 64, -2)).toBe('Tea\nhouse');
  expect(await inkShare()).toBeGreaterThan(0.05);

  await tapAt([2.5, 64.4, -1.5]);
  expect(await game.player()).toMatchObject({ x: 2.5, z: -1.5 });
});
