import { readFileSync } from 'node:fs';
import { transformSync } from 'esbuild';
import * as packApi from '../../assets/scripts/registry/pack-api';
import { createGame } from '../../hosts/node/index';
import { fromRoot } from '../../tools/paths';
import { play } from '../support/sessions';

/** The example in the manual, exactly as it is printed there. */
function loadManualsPack() {
  const source = /```ts\n([^]*?)```/.exec(readFileSync(fromRoot('docs/packs.md'), 'utf8'))[1];
  const module = { exports: { SPRINGS_PACK: null } };
  new Function('module', 'require', transformSync(source, { loader: 'ts', format: 'cjs' }).code)(
    module,
    () => packApi,
  );
  return module.exports.SPRINGS_PACK;
}

test('the manual’s spring is crafted and placed, throws a player, and is locked by a tap', async () => {
  const game = await createGame({ seed: 1, preset: 'flat', tier: 'low', packs: [loadManualsPack()] });
  const highestAfterLanding = () => {
    game.teleport(0.5, 65.2, -1.5);
    return Math.max(...Array.from({ length: 60 }, () => (game.frame(1000 / 60), game.player().y)));
  };
  const tapInFront = () => {
    game.teleport(0.5, 64, 0.5);
    game.look(0, -40);
    game.hold({ use: true });
    game.frame(50);
    game.hold({});
    game.frame(50);
  };
  game.give('planks', 2);
  game.give('stick', 1);
  expect(game.craft('springs:pad')).toBe(true);
  game.select(game.inventory().findIndex((stack) => stack?.name === 'springs:pad'));
  tapInFront();
  expect(game.getBlock(0, 64, -2)).toBe('springs:pad');
  expect(highestAfterLanding()).toBeGreaterThan(68.5);
  tapInFront();
  expect(game.getState(0, 64, -2)).toEqual({ locked: true });
  expect(highestAfterLanding()).toBeLessThan(65.3);
  await game.close();
});

test('a flat world can be 256 high', async () => {
  const game = await createGame({ seed: 1, preset: 'flat', tier: 'low', height: 256 });
  await game.fill([0, 250, 0], [1, 255, 1], 'bricks');
  expect([game.getBlock(1, 255, 1), game.getBlock(1, 256, 1)]).toEqual(['bricks', 'air']);
  expect(() => game.setBlock(0, 256, 0, 'stone')).toThrow('y = 255, not at y = 256');
  await game.close();
});

test.each([
  [{ height: 256 }, 'A world of the preset "normal" cannot be 256 blocks high; a "flat" one can.'],
  [{ preset: 'wilds', height: 128 }, 'A world of the preset "wilds" cannot be 128 blocks high'],
  [{ preset: 'flat', height: 200 }, 'The option "height" must be one of 128, 256, not 200.'],
  [{ packs: { name: 'one' } }, 'The option "packs" must be an array of packs.'],
  [{ packs: [null] }, 'Each pack must be an object, not null.'],
  [{ packs: [{ name: 'base' }] }, 'The pack "base" is defined twice.'],
  [{ packs: [{ name: 'one', recipes: [['stone', 'rubble']] }] }, '"rubble"'],
])('the options %j are refused', async (options, message) => {
  await expect(createGame(options as never)).rejects.toThrow(message);
});

test.each([
  [(player) => player.playSound('crackle'), /A sound is one of pickup, .*, not "crackle"/],
  [(player) => player.tell('hello'), /Words for the player are { en, zh }, not "hello"/],
])('a hook that passes on a bad value is told which', async (act, message) => {
  const rug = { name: 'rugs:rug', label: { en: 'Rug', zh: '毯' }, tiles: { side: 'thatch' }, hardness: 1 };
  const packs = [{ name: 'rugs', blocks: [{ ...rug, onStand: (_, player) => act(player) }] }];
  const { game, run, platform } = await play({ packs });
  platform.expectsExceptions = true;
  game.setBlock(0, 63, 0, 'rugs:rug');
  run(200);
  expect(platform.warnings).toEqual([expect.stringMatching(message)]);
});
