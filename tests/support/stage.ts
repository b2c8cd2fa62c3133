/** For tests that build on the game as a Cocos developer would, with nodes of their own. */
import type { Player } from '../../tools/simulator/player';

/** It runs beside the engine, so it uses nothing from outside itself. */
function createStage({ cc }) {
  const scene = () => cc.director.getScene();
  const stage = {
    cc,
    /** What the test's listeners have heard. */
    heard: [],
    get world() {
      return scene().getComponentInChildren('VoxelWorld');
    },
    part: (name) => scene().getComponentInChildren(name),
    find: (name) => cc.find(name),
    at: (x, y, z) => new cc.Vec3(x, y, z),
    listen(node, ...events) {
      for (const event of events) node.on(event, (details) => stage.heard.push({ event, ...details }), stage);
    },
    /** A node under `Own`, at a place in the world. */
    add(name, [x, y, z], ...components) {
      const node = new cc.Node(name);
      node.parent = cc.find('Own') ?? Object.assign(new cc.Node('Own'), { parent: scene() });
      node.setWorldPosition(stage.world.toScene({ x, y, z }));
      for (const component of components) node.addComponent(component);
      return node;
    },
    /** Gives a node an unlit cube of one block, centred on it. */
    paint(node, hex) {
      const material = new cc.Material();
      material.initialize({ effectName: 'builtin-unlit' });
      material.setProperty('mainColor', new cc.Color(hex));
      const renderer = node.addComponent(cc.MeshRenderer);
      renderer.mesh = cc.utils.MeshUtils.createMesh(cc.primitives.box());
      renderer.setSharedMaterial(material, 0);
      return node;
    },
    canvas() {
      const node = Object.assign(new cc.Node('Canvas'), { layer: cc.Layers.Enum.UI_2D, parent: scene() });
      const camera = Object.assign(new cc.Node('Camera'), { parent: node }).addComponent(cc.Camera);
      Object.assign(camera, { priority: 1 << 30, visibility: node.layer, far: 2000 });
      camera.projection = cc.Camera.ProjectionType.ORTHO;
      camera.clearFlags = cc.Camera.ClearFlag.DEPTH_ONLY;
      node.setPosition(422, 195);
      node.addComponent(cc.Canvas).cameraComponent = camera;
      return node;
    },
    /** A magenta button of 60×60, with its middle at a point in CSS pixels. */
    button(name, { x, y }, clicked = undefined) {
      const canvas = cc.find('Canvas') ?? stage.canvas();
      const node = Object.assign(new cc.Node(name), { layer: canvas.layer, parent: canvas });
      const shape = { width: 1, height: 1, format: cc.Texture2D.PixelFormat.RGBA8888, _compressed: false };
      const texture = new cc.Texture2D();
      texture.image = new cc.ImageAsset({ ...shape, _data: Uint8Array.of(255, 0, 255, 255) });
      node.addComponent(cc.Sprite).spriteFrame = Object.assign(new cc.SpriteFrame(), {
        texture,
        packable: false,
      });
      node.getComponent(cc.UITransform).setContentSize(60, 60);
      node.setPosition(x - 422, 195 - y);
      node.addComponent(cc.Button);
      node.on('click', clicked ?? (() => stage.heard.push({ event: name })));
      return node;
    },
    /** Takes away all that a test has added. */
    clear() {
      for (const node of [cc.find('Own'), cc.find('Canvas')]) {
        node?.removeFromParent();
        node?.destroy();
      }
      stage.world.node.targetOff(stage);
      stage.heard.length = 0;
    },
  };
  Object.assign(globalThis, { stage });
}

export type Stage = Record<string, any>; // eslint-disable-line @typescript-eslint/no-explicit-any

/** Gives a way to run code on the stage of a Cocos page. As with `onEngine`, the code is sent as text. */
export async function openStage(player: Player) {
  await player.onEngine(createStage);
  return (code: (stage: Stage, argument) => unknown, argument = undefined) =>
    player.onEngine(
      new Function('_', 'argument', `return (${code})(globalThis.stage, argument)`) as never,
      argument,
    );
}

export const isMagenta = ([r, g, b]) => r > g + 40 && b > g + 40;

/** A screenshot of 844×390, whatever the device's pixel ratio. */
export async function cssPicture(player: Player) {
  const shot = await player.screenshot();
  const scale = shot.width / 844;
  const data = Buffer.alloc(844 * 390 * 4);
  for (let i = 0; i < 844 * 390; i++) {
    const from = (Math.floor(i / 844) * scale * shot.width + (i % 844) * scale) * 4;
    shot.data.copy(data, i * 4, from, from + 4);
  }
  return { width: 844, height: 390, data };
}
