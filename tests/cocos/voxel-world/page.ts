/** The one page that all the tests of `VoxelWorld` share, since a page takes long to open. */
import { Lab } from '../../../tools/simulator/lab';
import { cssPicture, openStage } from '../../support/stage';

let lab;
export let player;
export let game;
export let onStage;

export async function openPage(visit) {
  lab = await Lab.open({ cocos: true });
  player = await lab.play('cocos-wechat', visit);
  game = player.game;
  onStage = await openStage(player);
}

export const closePage = () => lab?.close();

export async function standAt(x, z) {
  await game.teleport(x, 64, z);
  await game.look(0, 0);
  await game.setTime(12);
  await player.runEngine(20);
  await game.settle();
  await player.runEngine(50);
}

export const picture = () => cssPicture(player);

/** The first frame is for the node's new listeners, which in real play are seen before any touch is acted on. */
export async function tap(where) {
  await player.runEngine(20);
  await player.tap(where);
  await player.runEngine(35);
}

/** Changes the scene, and waits for the new one's game to replace the script API and to say that it is ready. */
export async function enter(change, argument = undefined) {
  await onStage(() => void (globalThis.fangcun = null));
  await onStage(change, argument);
  await onStage(({ world, listen }) => listen(world.node, 'ready'));
  await player.takeOver();
  expect(await heard()).toEqual([{ event: 'ready' }]);
}

export const heard = () => onStage((stage) => stage.heard.splice(0));
export const controlIds = async () => (await game.ui()).controls.map(({ id }) => id);
