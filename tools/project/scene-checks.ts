/** Checks that scenes, prefabs and materials are whole, and that a build would hold all that they refer to. */
import { basename } from 'node:path';
import {
  DOCUMENT_KINDS,
  findByUuid,
  MAIN_SCENE,
  readAssetFiles,
  referencesOf,
  type AssetFile,
} from './asset-graph';
import { BUILT_IN } from './built-in-assets';
import { bundleHolding, listBundles } from './bundles';
import { compressUuid, listAssets, readMeta } from './metas';

/** The main scene has each of these on a node of its own name, by which other people's scripts find it. */
const MAIN_PARTS = [
  ...[
    'GameRoot',
    'PlayerController',
    'ChunkRenderer',
    'HorizonRenderer',
    'CreatureRenderer',
    'BlockSelector',
  ],
  ...['BreakParticles', 'SkyRenderer', 'HandRenderer', 'Hotbar', 'Panels'],
];

/** The game draws its own sky, shadows and fog. */
const ENGINE_EFFECTS = ['cc.SkyboxInfo', 'cc.ShadowsInfo', 'cc.FogInfo'];

interface Reference {
  __id__: number;
}

interface SceneObject {
  __type__: string;
  _name?: string;
  _id?: string;
  _enabled?: boolean;
  _parent?: Reference | null;
  _children?: Reference[];
  _components?: Reference[];
  node?: Reference;
}

/** Paths from assets/, by the id that a scene knows each script by. */
type Scripts = ReadonlyMap<string, string>;

function* checkObjects(objects: readonly SceneObject[], scripts: Scripts): Generator<string> {
  for (const [, id] of JSON.stringify(objects).matchAll(/"__id__":(\d+)/g))
    if (Number(id) >= objects.length) yield `It refers to object ${id}, which it lacks.`;
  for (const [id, object] of objects.entries()) {
    const type = object.__type__;
    const name = object._name || type;
    const owner = object._parent ?? object.node;
    const siblings = owner && objects[owner.__id__]?.[object.node ? '_components' : '_children'];
    if (owner && !siblings?.some(({ __id__ }) => __id__ === id))
      yield `${name} is not listed by its node or parent.`;
    if (object.node && !type.startsWith('cc.') && !scripts.has(type)) yield `No script has the id ${name}.`;
    if (ENGINE_EFFECTS.includes(type) && object._enabled !== false) yield `${name} must be off.`;
  }
}

function* checkMainParts(objects: readonly SceneObject[], scripts: Scripts): Generator<string> {
  for (const name of MAIN_PARTS) {
    const uses = objects.filter(({ __type__ }) => basename(scripts.get(__type__) ?? '', '.ts') === name);
    if (uses.length !== 1 || objects[uses[0].node?.__id__ ?? 0]._name !== name)
      yield `It needs one ${name}, on a node of that name.`;
  }
}

export function findSceneProblems(root: string): string[] {
  const files = readAssetFiles(root);
  const bundles = listBundles(root);
  const scriptFiles = listAssets(root).assets.filter(({ kind }) => kind === '.ts');
  const scripts = new Map(scriptFiles.map(({ path }) => [compressUuid(readMeta(path, root).uuid), path]));

  function* check(file: AssetFile): Generator<string> {
    // A material is one object, and the others are lists.
    const objects = [JSON.parse(file.content.toString()) as SceneObject | SceneObject[]].flat();
    yield* checkObjects(objects, scripts);
    if (file.kind === '.scene' && objects[1]._id !== file.meta.uuid)
      yield 'Its id is not the uuid in its .meta.';
    if (file.path === MAIN_SCENE) yield* checkMainParts(objects, scripts);

    const needed = new Set(objects.map(({ __type__ }) => scripts.get(__type__)));
    for (const uuid of new Set(referencesOf(file))) {
      const path = findByUuid(uuid, files)?.path;
      needed.add(path);
      if (!path && !Object.values<string>(BUILT_IN).includes(uuid))
        yield `It refers to ${uuid}, which is neither in the project nor listed in built-in-assets.ts.`;
    }
    for (const path of needed) {
      const bundle = bundleHolding(path ?? '', bundles);
      if (bundle && bundle !== bundleHolding(file.path, bundles))
        yield `It needs assets/${path}, which is not there until the bundle ${bundle.name} is loaded.`;
    }
  }

  return files
    .filter(({ kind }) => DOCUMENT_KINDS.includes(kind))
    .flatMap((file) => Array.from(check(file), (problem) => `assets/${file.path}: ${problem}`));
}
