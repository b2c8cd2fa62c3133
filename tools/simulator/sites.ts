/** Lays out a page for each of the four ways the game ships, so that a browser can play them all. */
import { cpSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import { bundle } from '../build/bundle';
import { declareSubpackages } from '../build/subpackages';
import { fromRoot, listTree, readJson, ROOT, writeFile } from '../paths';
import { bundleOf, listBundles } from '../project/bundles';
import { compileScripts } from '../project/compile';
import { bundleFiles } from './cocos/bundle-files';
import { ENGINE_FOLDER } from './engine';

export type Target = 'web' | 'wechat' | 'cocos-web' | 'cocos-wechat';

type Files = Record<string, string>;

function read(path: string): string {
  return readFileSync(path, 'utf8');
}

function readFolder(folder: string, extensions: RegExp): Files {
  const names = listTree(folder).files.filter((file) => extensions.test(file));
  return Object.fromEntries(names.map((file) => [file, read(join(folder, file))]));
}

function bundleTool(name: string): string {
  return bundle(`tools/simulator/${name}.ts`, { format: 'iife', target: 'es2022' });
}

function page(body: string): string {
  return `<!doctype html><meta charset="utf-8"><link rel="icon" href="data:,">
<meta name="viewport" content="width=device-width, initial-scale=1, user-scalable=no, viewport-fit=cover">
<style>html, body, canvas, #GameDiv, #Cocos3dGameContainer { display: block; width: 100%; height: 100%; margin: 0;
  overflow: hidden; outline: none; touch-action: none }</style><body>${body}`;
}

function writeWeChatSite(folder: string, files: Files): void {
  writeFile(join(folder, 'index.html'), page('<script src="page.js"></script>'));
  writeFile(join(folder, 'page.js'), bundleTool('wechat/wechat-page'));
  writeFile(join(folder, 'runtime.js'), bundleTool('wechat/wechat-runtime'));
  writeFile(join(folder, 'package.json'), JSON.stringify(files));
}

export function writeStandaloneSites(folder: string): void {
  cpSync(fromRoot('dist/web'), join(folder, 'web'), { recursive: true });
  writeWeChatSite(join(folder, 'wechat'), readFolder(fromRoot('dist/wechat'), /\.js(on)?$/));
}

/** The scene is a file of its own, so that a test can serve a changed one. */
export function sceneScript(scene: unknown): string {
  return `globalThis.sceneFile = ${JSON.stringify(scene)};`;
}

export function writeCocosSites(folder: string): void {
  const compiled = compileScripts();
  const bundles = listBundles(ROOT);
  const entries = compiled.entries.filter((id) => !bundleOf(id, bundles));
  const modules = [...compiled.modules].filter(([id]) => !bundleOf(id, bundles));
  const projectBundles = bundles.map(({ name }) => name);
  const subpackages = bundles.flatMap(({ name, isSubpackage }) => (isSubpackage ? name : []));
  const { macroConfig } = readJson<{ macroConfig: object }>(fromRoot('settings/v2/packages/engine.json'));
  const scene = sceneScript(readJson(fromRoot('assets/scenes/main.scene')));
  const loader = `(function (self, document, location) {${read(fromRoot('node_modules/systemjs/dist/s.js'))}\n})(globalThis);`;
  const launcher = (platform: string, adapt: string): string => {
    const engine = Object.entries(readFolder(join(ENGINE_FOLDER, platform, 'cocos-js'), /\.js$/));
    const table = [...engine, ...modules].map(([id, code]) => `${JSON.stringify(id)}() {${code}\n}`);
    const assets = { projectBundles, subpackages: platform === 'wechatgame' ? subpackages : [] };
    return `${loader}\n${bundleTool('cocos/launcher')}
launchCocos({ loader: System, modules: {${table.join(',\n')}}, entries: ${JSON.stringify(entries)},
  scene: sceneFile, macros: ${JSON.stringify(macroConfig)}, assets: ${JSON.stringify(assets)}, adapt() {${adapt}} });`;
  };

  const canvas =
    '<div id="GameDiv"><div id="Cocos3dGameContainer"><canvas id="GameCanvas" tabindex="99"></canvas></div></div>';
  writeFile(
    join(folder, 'cocos-web/index.html'),
    page(`${canvas}<script src="scene.js"></script><script src="launch.js"></script>`),
  );
  writeFile(join(folder, 'cocos-web/scene.js'), scene);
  writeFile(join(folder, 'cocos-web/launch.js'), launcher('web-mobile', ''));
  for (const [path, text] of Object.entries(bundleFiles(bundles, compiled, false)))
    writeFile(join(folder, 'cocos-web', path), text);

  writeWeChatSite(join(folder, 'cocos-wechat'), {
    ...readFolder(fromRoot('build-templates/wechatgame'), /\.js(on)?$/),
    ...bundleFiles(bundles, compiled, true),
    'game.json': declareSubpackages(read(fromRoot('build-templates/wechatgame/game.json')), subpackages),
    'web-adapter.js': read(join(ENGINE_FOLDER, 'wechatgame/web-adapter.js')),
    'engine-adapter.js': read(join(ENGINE_FOLDER, 'wechatgame/engine-adapter.js')),
    'scene.js': scene,
    'launch.js': launcher('wechatgame', "require('./engine-adapter');"),
    'game.js': `require('./web-adapter');
      canvas.width *= devicePixelRatio;
      canvas.height *= devicePixelRatio;
      require('./scene');
      require('./launch');`,
  });
}
