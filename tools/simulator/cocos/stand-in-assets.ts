/** Stands in for the editor's built-in assets, which only a build made by the editor has. */
import type * as Engine from 'cc';
import { BUILT_IN } from '../../project/built-in-assets';
import { createStandInEffects, type Cc } from './stand-in-effects';

/** The materials that the engine looks up by name, and the switches of each. */
const UI_MATERIALS = {
  'ui-base-material': { USE_TEXTURE: false },
  'ui-sprite-material': { USE_TEXTURE: true },
  'ui-sprite-gray-material': { USE_TEXTURE: true, IS_GRAY: true },
};

/** The engine's loader takes an asset from its cache, if it is there. The reference keeps it from being released. */
function addByUuid(cc: Cc, uuid: string, asset: Engine.Asset): void {
  cc.assetManager.assets.add(uuid, Object.assign(asset, { _uuid: uuid }).addRef());
}

function createMaterial(cc: Cc, info: Engine.IMaterialInfo): Engine.Material {
  const material = new cc.Material();
  material.initialize(info);
  return material;
}

function createPlainSprite(cc: Cc, shade: number): Engine.SpriteFrame {
  const size = { width: 2, height: 2 };
  const _data = Uint8Array.from({ length: 16 }, (_, i) => (i % 4 === 3 ? 255 : shade));
  const texture = new cc.Texture2D();
  const format = cc.Texture2D.PixelFormat.RGBA8888;
  texture.image = new cc.ImageAsset({ ...size, _data, _compressed: false, format });
  return Object.assign(new cc.SpriteFrame(), { texture, packable: false });
}

/** What the renderer needs in order to start. */
export function addStartUpStandIns(cc: Cc): void {
  const { skybox, unlit, standard } = createStandInEffects(cc);
  addByUuid(cc, BUILT_IN.unlitEffect, unlit);
  addByUuid(cc, BUILT_IN.standardEffect, standard);
  const missing = new cc.Material();
  cc.builtinResMgr.addAsset('missing-material', missing);
  cc.game.once(cc.Game.EVENT_RENDERER_INITED, () => missing.initialize({ effectAsset: skybox }));
}

/** What a Canvas and simple models need. The renderer must have started. */
export function addSceneStandIns(cc: Cc): void {
  for (const [name, defines] of Object.entries(UI_MATERIALS))
    cc.builtinResMgr.addAsset(name, createMaterial(cc, { effectName: 'for2d/builtin-sprite', defines }));
  addByUuid(cc, BUILT_IN.standardMaterial, createMaterial(cc, { effectName: 'builtin-standard' }));
  const { box, sphere, cylinder, cone } = cc.primitives;
  const shapes = { box: box(), sphere: sphere(), cylinder: cylinder(), cone: cone() };
  for (const name of ['box', 'sphere', 'cylinder', 'cone'] as const)
    addByUuid(cc, BUILT_IN[name], cc.utils.MeshUtils.createMesh(shapes[name]));
  addByUuid(cc, BUILT_IN.whiteSprite, createPlainSprite(cc, 255));
  addByUuid(cc, BUILT_IN.buttonSprite, createPlainSprite(cc, 235));
  addByUuid(cc, BUILT_IN.pressedButtonSprite, createPlainSprite(cc, 180));
  addByUuid(cc, BUILT_IN.disabledButtonSprite, createPlainSprite(cc, 120));
}
