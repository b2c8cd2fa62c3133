/** Checks that metas, settings and scenes are whole and agree, since no editor is at hand to say so. */
import type { GameJson } from '../build/subpackages';
import { listTree, readJson } from '../paths';
import { MAIN_SCENE } from './asset-graph';
import { findBundleProblems } from './bundles';
import { importerOf, listAssets, readMeta } from './metas';
import { findSceneProblems } from './scene-checks';

const UUID = /^[0-9a-f]{8}(-[0-9a-f]{4}){3}-[0-9a-f]{12}$/;
const MODULES = [
  '2d',
  '3d',
  'audio',
  'base',
  'gfx-webgl',
  'gfx-webgl2',
  'legacy-pipeline',
  'primitive',
  'profiler',
  'ui',
];

interface EngineSettings {
  modules: {
    globalConfigKey: string;
    graphics: { pipeline: string };
    configs: Record<
      string,
      { includeModules: string[]; cache: Record<string, { _value: boolean; _option?: string }> }
    >;
  };
}

interface BuildConfig {
  startScene: string;
  scenes: { url: string; uuid: string }[];
  customPipeline: boolean;
  mangleProperties: boolean;
  packages: { wechatgame?: { appid: string; orientation: string } };
}

type Demand = (holds: boolean, problem: string) => void;

function checkMetas(root: string, demand: Demand): void {
  const { assets, metas } = listAssets(root);
  const owners = new Map<string, string>();
  for (const meta of metas)
    demand(
      assets.some(({ path }) => `${path}.meta` === meta),
      `assets/${meta} has no asset.`,
    );
  for (const asset of assets) {
    const { path } = asset;
    demand(metas.includes(`${path}.meta`), `assets/${path} has no .meta; run \`npm run metas\`.`);
    if (!metas.includes(`${path}.meta`)) continue;
    const { uuid, importer } = readMeta(path, root);
    demand(UUID.test(uuid), `assets/${path} has a malformed uuid.`);
    demand(!owners.has(uuid), `assets/${path} has the same uuid as ${owners.get(uuid)}.`);
    demand(importer === (importerOf(asset) ?? importer), `assets/${path} has the wrong importer.`);
    owners.set(uuid, path);
  }
}

function checkSettings(root: string, demand: Demand): void {
  const read = <T>(path: string): T => readJson<T>(`${root}/${path}`);
  const scene = readMeta(MAIN_SCENE, root).uuid;
  const [project, npm] = ['project.json', 'package.json'].map((file) =>
    read<{ uuid: string; creator: { version: string } }>(file),
  );
  demand(
    project.uuid === npm.uuid && project.creator.version === npm.creator.version,
    'project.json and package.json disagree.',
  );
  const opened = read<Record<string, string>>('settings/v2/packages/scene.json')['current-scene'];
  demand(opened === scene, 'scene.json does not open the scene.');

  const { modules } = read<EngineSettings>('settings/v2/packages/engine.json');
  const { includeModules, cache } = modules.configs[modules.globalConfigKey];
  const pipelines = [modules.graphics.pipeline, cache['render-pipeline']._option];
  demand(
    pipelines.every((name) => name === 'legacy-pipeline'),
    'engine.json must choose the legacy pipeline throughout.',
  );
  demand(
    [...includeModules].sort().join() === MODULES.join(),
    `engine.json must include just ${MODULES.join(', ')}.`,
  );
  for (const name of MODULES)
    demand(cache[name]?._value, `engine.json includes ${name}, but its cache has it off.`);

  const game = read<GameJson & { deviceOrientation: string }>('build-templates/wechatgame/game.json');
  const { appid } = read<{ appid: string }>('build-templates/wechatgame/project.config.json');
  demand(game.workers?.path === 'workers', 'game.json must name the workers folder.');
  for (const file of listTree(`${root}/build-configs`).files) {
    const config = read<BuildConfig>(`build-configs/${file}`);
    const [listed] = config.scenes;
    const hasScene =
      config.startScene === scene && listed.uuid === scene && listed.url === `db://assets/${MAIN_SCENE}`;
    demand(hasScene, `${file} does not start in the main scene.`);
    demand(
      config.customPipeline === false && config.mangleProperties === false,
      `${file} must turn off customPipeline and mangleProperties.`,
    );
    const wechat = config.packages.wechatgame;
    demand(
      !wechat || (wechat.appid === appid && wechat.orientation === game.deviceOrientation),
      `${file} and the WeChat template disagree.`,
    );
  }
}

export function findProblems(root: string): string[] {
  const problems: string[] = [];
  const demand: Demand = (holds, problem) => void (holds || problems.push(problem));
  checkMetas(root, demand);
  // The other checks read the metas.
  if (problems.length > 0) return problems;
  checkSettings(root, demand);
  return [...problems, ...findSceneProblems(root), ...findBundleProblems(root)];
}
