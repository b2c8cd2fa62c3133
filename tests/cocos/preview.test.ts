import { fromRoot, readJson } from '../../tools/paths';
import { compressUuid, readMeta } from '../../tools/project/metas';
import { difference, isGreen, share } from '../support/pictures';
import { useLab } from '../support/scenarios/lab';
import { componentOf } from '../support/scene';

const lab = useLab(true, { bundles: ['moon'] });

/** The editor runs no component of the game but those marked for edit mode, so here `GameRoot` is switched off. */
function sceneWithPreview(isPlaying) {
  const scene: Record<string, unknown>[] = readJson(fromRoot('assets/examples/moon/moon.scene'));
  Object.assign(componentOf(scene, 'GameRoot'), { _enabled: isPlaying });
  const node = scene.findIndex(({ _name }) => _name === 'GameRoot');
  const __type__ = compressUuid(readMeta('scripts/components/preview/WorldPreview.ts').uuid);
  const __id__ = scene.push({ __type__, node: { __id__: node }, _enabled: true, radius: 1 }) - 1;
  (scene[node]._components as object[]).push({ __id__ });
  return scene;
}

const describePreviews = (player) =>
  player.onEngine(({ cc }) => {
    const { DontSave, HideInHierarchy } = cc.CCObject.Flags;
    const previews = cc.find('GameRoot').children.filter(({ name }) => name === 'World preview');
    return previews.map(({ uuid, hideFlags, children }) => ({
      uuid,
      isUnsaved: hideFlags === (DontSave | HideInHierarchy),
      columns: new Set(children.map(({ position }) => position.toString())).size,
    }));
  });

test('in edit mode the land follows the properties', async () => {
  const player = await lab.visit('cocos-web', { scene: sceneWithPreview(false), isEditMode: true });
  const isShown = `Boolean(globalThis.engineScope?.cc.find('GameRoot/World preview'))`;
  while (player.problems.length === 0 && !(await player.page.evaluate(isShown)))
    await player.page.waitForTimeout(50);
  expect(player.problems).toEqual([]);
  /** If the land is remade, it waits until the editor is asked to repaint. */
  const change = async (type, properties, isRemade = true) => {
    await player.onEngine(
      async ({ cc }, { type, properties, isRemade }) => {
        const repaint = new Promise((repaintInEditMode) =>
          Object.assign(globalThis, { cce: { Engine: { repaintInEditMode } } }),
        );
        Object.assign(cc.find('GameRoot').getComponentsInChildren(type)[0], properties);
        if (isRemade) await repaint;
      },
      { type, properties, isRemade },
    );
    for (let i = 0; i < 4; i++) await player.page.evaluate('framePacer.skip()');
    return describePreviews(player);
  };
  const lookAtSpawn = () =>
    player.onEngine(({ cc }) => {
      const { position } = cc.find('GameRoot/Spawn (preview)');
      cc.find('Main Camera').setPosition(position.clone().add3f(0, 34, 30));
      cc.find('Main Camera').lookAt(position);
      return [position.x, position.y, position.z];
    });

  // A game of this seed starts the player there.
  expect(await lookAtSpawn()).toEqual([332.5, 46, -374.5]);
  const first = await describePreviews(player);
  const hills = await player.screenshot();
  expect(first).toEqual([{ uuid: expect.any(String), isUnsaved: true, columns: 9 }]);
  expect(share(hills, { x: 372, y: 170, w: 100, h: 60 }, isGreen)).toBeGreaterThan(0.5);
  expect(await change('GameRoot', { useWorker: false }, false)).toEqual(first);
  // The pack's plants go with it.
  await change('MoonPack', { enabled: false });
  expect(difference(hills, await player.screenshot())).toBeGreaterThan(0);
  expect(await change('WorldPreview', { radius: 0 })).toMatchObject([{ columns: 1 }]);
  expect(difference(hills, await player.screenshot())).toBeGreaterThan(0.05);

  await change('GameRoot', { preset: 1 });
  expect((await lookAtSpawn())[1]).toBe(64);
  expect(share(await player.screenshot(), undefined, isGreen)).toBeGreaterThan(0.005);
  expect(await change('WorldPreview', { enabled: false }, false)).toEqual([]);
  expect(share(await player.screenshot(), undefined, isGreen)).toBe(0);

  const stored = await player.page.evaluate(async () => [localStorage.length, await indexedDB.databases()]);
  expect([stored, player.page.workers(), player.problems]).toEqual([[0, []], [], []]);
});

test('in play it makes nothing', async () => {
  const player = await lab.play('cocos-web', {
    scene: sceneWithPreview(true),
    query: 'preset=flat&seed=1&tier=low',
  });
  await player.runEngine(50);
  expect(await describePreviews(player)).toEqual([]);
});
