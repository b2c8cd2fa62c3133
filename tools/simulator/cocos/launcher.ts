/**
 * Does for the real engine what the editor's generated launcher does: starts it, runs the project's
 * scripts and loads its first scene.
 */
import type * as Engine from 'cc';
import { addSceneStandIns, addStartUpStandIns } from './stand-in-assets';
import type { Cc } from './stand-in-effects';

interface Loader {
  import(id: string): Promise<unknown>;
  resolve(id: string, parent?: string): string;
  instantiate(id: string): unknown;
  register(...args: unknown[]): void;
  getRegister(): unknown;
}

export interface StartSettings {
  /** The URL of the first scene in the editor's database. */
  readonly scene: string;
  readonly preloadBundles: readonly string[];
  /** The exports of `cc/env`, a module that the editor makes. */
  readonly constants: { readonly EDITOR: boolean } & Record<string, boolean>;
}

/** What a test's code is given, when it runs beside the engine. It is at the global `engineScope`. */
export interface EngineScope {
  readonly cc: Cc;
  /** The exports of one of the project's scripts, by its path from assets/. */
  readonly script: (path: string) => Promise<unknown>;
  /** Runs one of the engine's frames. From then on, those that it runs by itself carry no time. */
  readonly step: (seconds: number) => void;
}

export interface Launch {
  readonly loader: Loader;
  /** Each runs one module's `System.register`. */
  readonly modules: Readonly<Record<string, (() => void) | undefined>>;
  readonly entries: readonly string[];
  /** What the id of each of the project's scripts begins with. */
  readonly assetsUrl: string;
  readonly start: StartSettings;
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

function createScope(cc: Cc, loader: Loader, assetsUrl: string): EngineScope {
  const tick = cc.director.tick.bind(cc.director);
  return {
    cc,
    script: (path) => loader.import(assetsUrl + path),
    step(seconds): void {
      cc.director.tick = (): void => tick(0);
      tick(seconds);
    },
  };
}

function loadScene(cc: Cc, url: string): Promise<Engine.SceneAsset> {
  const bundle = cc.assetManager.bundles.find((each) => Boolean(each.getSceneInfo(url)));
  if (!bundle) throw new Error(`No bundle that is loaded has the scene ${url}.`);
  return new Promise((resolve, reject) =>
    bundle.loadScene(url, (error, asset) => (error ? reject(error) : resolve(asset))),
  );
}

async function launchCocos({
  loader,
  modules,
  entries,
  assetsUrl,
  start,
  macros,
  assets,
  adapt,
}: Launch): Promise<void> {
  loader.resolve = (id): string => (id === 'cc' ? 'cc.js' : id.replace(/^\.\//, ''));
  // A bundle's script registers its modules by name.
  const named = new Map<string, unknown[]>();
  named.set('cc/env', [
    [],
    (offer: (all: object) => unknown) => ({ execute: () => void offer(start.constants) }),
  ]);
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
    addStartUpStandIns(cc);
    await Promise.all(entries.map((id) => loader.import(id)));
  });
  const overrideSettings = {
    engine: { macros },
    assets: { ...assets, preloadBundles: start.preloadBundles.map((bundle) => ({ bundle })) },
    screen: { exactFitScreen: true, designResolution: { width: 844, height: 390, policy: 3 } },
    splashScreen: { totalTime: 0 },
    rendering: { renderMode: 2, customPipeline: false },
  };
  await cc.game.init({ debugMode: cc.DebugMode.WARN, overrideSettings });
  await new Promise<void>((resolve) => cc.game.run(resolve));

  addSceneStandIns(cc);
  // These tests' engine draws every frame, so it need not be asked to.
  if (start.constants.EDITOR)
    Object.assign(globalThis, { cce: { Engine: { repaintInEditMode: () => null } } });
  const asset = await loadScene(cc, start.scene);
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
  Object.assign(globalThis, { engineReport, engineScope: createScope(cc, loader, assetsUrl) });
  cc.director.runSceneImmediate(asset);
}

Object.assign(globalThis, { launchCocos });
