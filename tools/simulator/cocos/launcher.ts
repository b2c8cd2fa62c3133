/**
 * Does for the real engine what the editor's generated launcher does: starts it, runs the project's
 * scripts and loads its scene. The editor's built-in assets cannot be had, so two get stand-ins.
 */
import type * as Engine from 'cc';

type Cc = typeof Engine;

interface Loader {
  import(id: string): Promise<unknown>;
  resolve(id: string, parent?: string): string;
  instantiate(id: string): unknown;
  register(...args: unknown[]): void;
  getRegister(): unknown;
}

export interface Launch {
  readonly loader: Loader;
  /** Each runs one module's `System.register`. */
  readonly modules: Readonly<Record<string, (() => void) | undefined>>;
  readonly entries: readonly string[];
  readonly scene: unknown;
  readonly macros: object;
  /** The names of the Asset Bundles, and of those among them that are subpackages. */
  readonly assets: { readonly projectBundles: string[]; readonly subpackages: string[] };
  /** Runs between loading the engine and starting it. */
  readonly adapt?: () => void;
}

/** What tests and benchmarks can learn of the engine, at the global `engineReport`. */
export interface EngineReport {
  version: string;
  graphics: string;
  drawCalls: number;
  /** The components of the scene, with their properties as the classes define them. */
  defaults: Record<string, Record<string, unknown>>;
}

function addStandIns(cc: Cc): void {
  const source = { vert: 'void main() { gl_Position = vec4(0.0); }', frag: 'void main() {}' };
  const none = { buffers: [], blocks: [], samplerTextures: [], images: [] };
  const effect = new cc.EffectAsset();
  effect.name = 'pipeline/skybox';
  effect.techniques = [{ passes: [{ program: 'stand-in', properties: {} }] }];
  effect.shaders = [
    {
      ...none,
      name: 'stand-in',
      hash: 1,
      glsl1: source,
      glsl3: source,
      glsl4: source,
      builtins: { globals: none, locals: none, statistics: {} },
      defines: [],
      attributes: [],
      samplers: [],
      textures: [],
      subpassInputs: [],
      descriptors: [],
    },
  ];
  effect.onLoaded();
  const missing = new cc.Material();
  cc.builtinResMgr.addAsset('missing-material', missing);
  cc.game.once(cc.Game.EVENT_RENDERER_INITED, () => missing.initialize({ effectAsset: effect }));
}

function describeComponents(scene: Engine.Scene, cc: Cc): EngineReport['defaults'] {
  const ours = scene
    .getComponentsInChildren(cc.Component)
    .filter((each) => !cc.js.getClassName(each).startsWith('cc.'));
  return Object.fromEntries(
    ours.map((component) => {
      const type = component.constructor as { new (): Record<string, unknown>; __props__: string[] };
      const fresh = new type();
      const inherited = (cc.Component as unknown as typeof type).__props__;
      const own = type.__props__.filter((name) => !inherited.includes(name));
      return [cc.js.getClassName(component), Object.fromEntries(own.map((name) => [name, fresh[name]]))];
    }),
  );
}

async function launchCocos({
  loader,
  modules,
  entries,
  scene,
  macros,
  assets,
  adapt,
}: Launch): Promise<void> {
  loader.resolve = (id): string => (id === 'cc' ? 'cc.js' : id.replace(/^\.\//, ''));
  // A bundle's script registers its modules by name.
  const named = new Map<string, unknown[]>();
  const registerUnnamed = loader.register.bind(loader);
  loader.register = (first, ...rest): void =>
    typeof first === 'string' ? void named.set(first, rest) : registerUnnamed(first, ...rest);
  loader.instantiate = (id): unknown => {
    if (named.has(id)) return named.get(id);
    const register = modules[id];
    if (!register) throw new Error(`No module is named ${id}.`);
    register();
    return loader.getRegister();
  };
  const cc = (await loader.import('cc')) as Cc;
  adapt?.();
  cc.game.onPostSubsystemInitDelegate.add(async () => {
    addStandIns(cc);
    await Promise.all(entries.map((id) => loader.import(id)));
  });
  const overrideSettings = {
    engine: { macros },
    assets,
    screen: { exactFitScreen: true, designResolution: { width: 844, height: 390, policy: 3 } },
    splashScreen: { totalTime: 0 },
    rendering: { renderMode: 2, customPipeline: false },
  };
  await cc.game.init({ debugMode: cc.DebugMode.WARN, overrideSettings });
  await new Promise<void>((resolve) => cc.game.run(resolve));

  const asset = cc.deserialize(scene) as Engine.SceneAsset;
  const device = cc.gfx.deviceManager.gfxDevice;
  const engineReport: EngineReport = {
    version: cc.VERSION,
    graphics:
      device.gfxAPI === cc.gfx.API.WEBGL2
        ? 'WebGL 2'
        : device.gfxAPI === cc.gfx.API.WEBGL
          ? 'WebGL 1'
          : 'none',
    get drawCalls() {
      return device.numDrawCalls;
    },
    defaults: asset.scene ? describeComponents(asset.scene, cc) : {},
  };
  Object.assign(globalThis, { engineReport });
  cc.director.runSceneImmediate(asset);
}

Object.assign(globalThis, { launchCocos });
