import type { Canvas } from 'cc';
import { PNG } from 'pngjs';
import { BUILT_IN } from '../../tools/project/built-in-assets';
import { around, isRed, isWhite, share } from '../support/pictures';
import { useLab } from '../support/scenarios/lab';

const lab = useLab(true);

const UUID = '0d6f3b1c-58a2-4c0e-9a57-3e1f6b7c8d90';
const red = new PNG({ width: 2, height: 2 });
red.data.fill(Buffer.from([255, 0, 0, 255]));

test('a test’s own sprite, a label and models are drawn through the stand-ins', async () => {
  const assets = [{ path: 'sprites/red.png', uuid: UUID, content: PNG.sync.write(red) }];
  const player = await lab.playFlat('cocos-wechat', { assets });
  await player.onEngine(
    async ({ cc }, uuids) => {
      const [frame, box, standard]: never[] = await new Promise((resolve, reject) =>
        cc.assetManager.loadAny(uuids, (error, all) => (error ? reject(error) : resolve(all))),
      );
      const add = (parent, type, x = 0, y = 0, z = 0): never => {
        const node = Object.assign(new cc.Node(), { parent, layer: parent.layer });
        node.setPosition(x, y, z);
        return node.addComponent(type) as never;
      };
      const canvas: Canvas = add(cc.director.getScene(), cc.Canvas, 422, 195);
      canvas.node.layer = cc.Layers.Enum.UI_2D;
      canvas.cameraComponent = Object.assign(add(canvas.node, cc.Camera, 0, 0, 100), {
        ...{ projection: 0, orthoHeight: 195, priority: 1, clearFlags: 6, visibility: canvas.node.layer },
      });
      Object.assign(add(canvas.node, cc.Sprite, -200, 0), { spriteFrame: frame }).node.setScale(20, 20, 1);
      Object.assign(add(canvas.node, cc.Label, 200, -60), { string: '■', fontSize: 40 });
      const unlit = new cc.Material();
      unlit.initialize({ effectName: 'builtin-unlit' });
      unlit.setProperty('mainColor', cc.Color.RED);
      const eye = cc.find('Main Camera');
      Object.assign(add(eye, cc.MeshRenderer, 0, 0, -3), { mesh: box, sharedMaterials: [unlit] });
      Object.assign(add(eye, cc.MeshRenderer, 0, 1.2, -3), { mesh: box, sharedMaterials: [standard] });
    },
    [`${UUID}@f9941`, BUILT_IN.box, BUILT_IN.standardMaterial],
  );
  const picture = await player.screenshot();
  const isGrey = ([r, g, b]) => r === g && g === b && r > 100;
  expect(share(picture, around({ x: 222, y: 195 }, 15), isRed)).toBe(1);
  expect(share(picture, around({ x: 622, y: 255 }, 20), isWhite)).toBeGreaterThan(0.1);
  expect(share(picture, around({ x: 445, y: 215 }, 10), isRed)).toBe(1);
  expect(share(picture, around({ x: 422, y: 70 }, 10), isGrey)).toBe(1);
});
