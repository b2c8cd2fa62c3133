/** Lays out a page for each of the four ways the game ships, so that a browser can play them all. */
import { cpSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import { pathToFileURL } from 'node:url';
import { transform } from 'esbuild';
import { bundle } from '../build/bundle';
import { declareSubpackages } from '../build/subpackages';
import { fromRoot, listTree, readJson, ROOT, writeFile } from '../paths';
import { bundleAssets, readAssetFiles } from '../project/asset-graph';
import { bundleOf, listBundles } from '../project/bundles';
import { compileScripts } from '../project/compile';
import { linkScripts } from '../project/link';
import { layOutBundle, type SiteFiles } from './cocos/bundle-files';
import { startFiles } from './cocos/start-files';
import { ENGINE_FOLDER } from './engine';
import type { PackageFiles } from './wechat/code-package';

export type Target = 'web' | 'wechat' | 'cocos-web' | 'cocos-wechat';

function read(path: string): string {
  return readFileSync(path, 'utf8');
}

function readFolder(folder: string): SiteFiles {
  const readFile = (path: string): string | Buffer =>
    /\.(js|json|txt)$/.test(path) ? read(path) : readFileSync(path);
  return Object.fromEntries(listTree(folder).files.map((file) => [file, readFile(join(folder, file))]));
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

/** As the simulated phone takes them. */
export function toPackageFiles(files: SiteFiles): PackageFiles {
  return Object.fromEntries(
    Object.entries(files).map(([path, file]) => [path, typeof file === 'string' ? file : [...file]]),
  );
}

function writeWeChatSite(folder: string, files: SiteFiles): void {
  writeFile(join(folder, 'index.html'), page('<script src="page.js"></script>'));
  writeFile(join(folder, 'page.js'), bundleTool('wechat/wechat-page'));
  writeFile(join(folder, 'runtime.js'), bundleTool('wechat/wechat-runtime'));
  writeFile(join(folder, 'package.json'), JSON.stringify(toPackageFiles(files)));
}

async function minifyEach(modules: ReadonlyMap<string, string>): Promise<Map<string, string>> {
  const minify = async ([id, code]: [string, string]): Promise<[string, string]> => [
    id,
    (await transform(code, { minify: true, charset: 'utf8' })).code,
  ];
  return new Map(await Promise.all([...modules].map(minify)));
}

export function writeStandaloneSites(folder: string): void {
  cpSync(fromRoot('dist/web'), join(folder, 'web'), { recursive: true });
  writeWeChatSite(join(folder, 'wechat'), readFolder(fromRoot('dist/wechat')));
}

/** `isRelease` minifies the scripts, as the editor does for a build that is to be published. */
export async function writeCocosSites(folder: string, isRelease = false): Promise<void> {
  const compiled = await linkScripts(compileScripts());
  const linked = isRelease ? { ...compiled, modules: await minifyEach(compiled.modules) } : compiled;
  const bundles = listBundles(ROOT);
  const entries = linked.entries.filter((id) => !bundleOf(id, bundles));
  const modules = [...linked.modules].filter(([id]) => !bundleOf(id, bundles));
  const projectBundles = bundles.map(({ name }) => name);
  const subpackages = bundles.flatMap(({ name, isSubpackage }) => (isSubpackage ? name : []));
  const { macroConfig } = readJson<{ macroConfig: object }>(fromRoot('settings/v2/packages/engine.json'));
  const assetFiles = readAssetFiles(ROOT);
  const start = startFiles({});
  const bundleFiles = (isWeChat: boolean): SiteFiles =>
    Object.fromEntries(
      bundles.flatMap((each) => {
        const own = [...linked.modules].filter(([id]) => bundleOf(id, bundles) === each);
        const content = { ...each, modules: own, assets: bundleAssets(each.folder, assetFiles) };
        return Object.entries(layOutBundle(content, isWeChat && each.isSubpackage));
      }),
    );
  const loader = `(function (self, document, location) {${read(fromRoot('node_modules/systemjs/dist/s.js'))}\n})(globalThis);`;
  const launcher = (platform: string, adapt: string): string => {
    const engine = Object.entries(readFolder(join(ENGINE_FOLDER, platform, 'cocos-js'))).filter(([id]) =>
      id.endsWith('.js'),
    );
    const table = [...engine, ...modules].map(([id, code]) => `${JSON.stringify(id)}() {${String(code)}\n}`);
    const assets = { projectBundles, subpackages: platform === 'wechatgame' ? subpackages : [] };
    return `${loader}\n${bundleTool('cocos/launcher')}
launchCocos({ loader: System, modules: {${table.join(',\n')}}, entries: ${JSON.stringify(entries)},
  assetsUrl: ${JSON.stringify(`${pathToFileURL(fromRoot('assets')).href}/`)}, start: startSettings,
  macros: ${JSON.stringify(macroConfig)}, assets: ${JSON.stringify(assets)}, adapt() {${adapt}} });`;
  };

  const canvas =
    '<div id="GameDiv"><div id="Cocos3dGameContainer"><canvas id="GameCanvas" tabindex="99"></canvas></div></div>';
  writeFile(
    join(folder, 'cocos-web/index.html'),
    page(`${canvas}<script src="settings.js"></script><script src="launch.js"></script>`),
  );
  cpSync(fromRoot('build-templates/web-mobile'), join(folder, 'cocos-web'), { recursive: true });
  writeFile(join(folder, 'cocos-web/launch.js'), launcher('web-mobile', ''));
  for (const [path, content] of Object.entries({ ...start, ...bundleFiles(false) }))
    writeFile(join(folder, 'cocos-web', path), content);

  writeWeChatSite(join(folder, 'cocos-wechat'), {
    ...readFolder(fromRoot('build-templates/wechatgame')),
    ...start,
    ...bundleFiles(true),
    'game.json': declareSubpackages(read(fromRoot('build-templates/wechatgame/game.json')), subpackages),
    'web-adapter.js': read(join(ENGINE_FOLDER, 'wechatgame/web-adapter.js')),
    'engine-adapter.js': read(join(ENGINE_FOLDER, 'wechatgame/engine-adapter.js')),
    'launch.js': launcher('wechatgame', "require('./engine-adapter');"),
    'game.js': `require('./web-adapter');
      canvas.width *= devicePixelRatio;
      canvas.height *= devicePixelRatio;
      require('./settings');
      require('./launch');`,
  });
}
