/** The .meta file beside each asset, as Creator 3.8.8 writes it. */
import { basename, extname } from 'node:path';
import { fromRoot, listTree, readJson } from '../paths';

export interface Meta {
  ver: string;
  importer: string;
  imported: boolean;
  uuid: string;
  files: string[];
  subMetas: Record<string, { userData: object } | undefined>;
  userData: object;
}

type Importer = Pick<Meta, 'ver' | 'importer' | 'files'>;

const audio = (kind: string): Importer => ({ ver: '1.0.0', importer: 'audio-clip', files: ['.json', kind] });

const IMPORTERS: Readonly<Record<string, Importer | undefined>> = {
  '/': { ver: '1.2.0', importer: 'directory', files: [] },
  '.ts': { ver: '4.0.24', importer: 'typescript', files: [] },
  '.scene': { ver: '1.1.50', importer: 'scene', files: ['.json'] },
  '.png': { ver: '1.0.27', importer: 'image', files: ['.json', '.png'] },
  '.prefab': { ver: '1.1.50', importer: 'prefab', files: ['.json'] },
  '.mtl': { ver: '1.0.21', importer: 'material', files: ['.json'] },
  '.bin': { ver: '1.0.3', importer: 'buffer', files: ['.bin', '.json'] },
  '.json': { ver: '2.0.1', importer: 'json', files: ['.json'] },
  '.md': { ver: '1.0.1', importer: 'text', files: ['.json'] },
  '.mp3': audio('.mp3'),
  '.wav': audio('.wav'),
  '.ogg': audio('.ogg'),
  '.m4a': audio('.m4a'),
};

/** The ids that the editor gives the parts of an image. */
export const TEXTURE_ID = '6c48a';
export const SPRITE_FRAME_ID = 'f9941';

/** The "On demand" bundle configuration in settings/v2/packages/builder.json. */
const ON_DEMAND = 'auto_5dQm2VhcRKkZ7yTn0bXw4e';

export interface Asset {
  /** From assets/, with forward slashes. */
  readonly path: string;
  /** Its extension, or a slash for a folder. */
  readonly kind: string;
}

export function listAssets(root = fromRoot()): { assets: Asset[]; metas: string[] } {
  const { files, folders } = listTree(`${root}/assets`);
  const shown = files.filter((path) => !basename(path).startsWith('.'));
  return {
    assets: [
      ...folders.map((path) => ({ path, kind: '/' })),
      ...shown.filter((path) => !path.endsWith('.meta')).map((path) => ({ path, kind: extname(path) })),
    ],
    metas: shown.filter((path) => path.endsWith('.meta')),
  };
}

export function readMeta(path: string, root = fromRoot()): Meta {
  return readJson<Meta>(`${root}/assets/${path}.meta`);
}

export function importerOf({ kind }: Asset): string | undefined {
  return IMPORTERS[kind]?.importer;
}

function userDataOf({ path, kind }: Asset): object {
  const name = basename(path, kind);
  const importer = importerOf({ path, kind });
  if (importer === 'prefab') return { syncNodeName: name };
  if (importer === 'audio-clip') return { downloadMode: 0 };
  if (importer === 'directory' && /^(bundles|examples)\/[^/]+$/.test(path))
    return { isBundle: true, bundleConfigID: ON_DEMAND, bundleName: name, priority: 1 };
  return {};
}

function textureSettings(image: string): object {
  return {
    wrapModeS: 'clamp-to-edge',
    wrapModeT: 'clamp-to-edge',
    minfilter: 'nearest',
    magfilter: 'nearest',
    mipfilter: 'none',
    anisotropy: 0,
    isUuid: true,
    imageUuidOrDatabaseUri: image,
    visible: false,
  };
}

/** The whole picture, untrimmed. It stays out of the engine's dynamic atlas, which would blur its pixels. */
function spriteFrameSettings(texture: string, png: Buffer): object {
  const [width, height] = [png.readUInt32BE(16), png.readUInt32BE(20)];
  return {
    ...{ trimType: 'none', trimThreshold: 1, trimX: 0, trimY: 0, offsetX: 0, offsetY: 0, rotated: false },
    ...{ width, height, rawWidth: width, rawHeight: height },
    ...{ borderTop: 0, borderBottom: 0, borderLeft: 0, borderRight: 0 },
    ...{ packable: false, pixelsToUnit: 100, pivotX: 0.5, pivotY: 0.5, meshType: 0 },
    ...{ isUuid: true, imageUuidOrDatabaseUri: texture, atlasUuid: '' },
  };
}

/** An image is a texture, and also a sprite frame if it is in a folder named `sprites`. Only that needs `content`. */
export function createMeta(asset: Asset, uuid: string, content: Buffer): Meta {
  const { path, kind } = asset;
  const known = IMPORTERS[kind];
  if (!known) throw new Error(`assets/${path} is of a kind that only the editor can write a .meta for.`);
  const { ver, importer, files } = known;
  const meta: Meta = {
    ver,
    importer,
    imported: true,
    uuid,
    files,
    subMetas: {},
    userData: userDataOf(asset),
  };
  if (importer !== 'image') return meta;

  const addPart = (
    id: string,
    fields: Record<'importer' | 'name' | 'ver', string>,
    userData: object,
  ): void => {
    const identity = { uuid: `${uuid}@${id}`, displayName: basename(path, kind), id };
    const part = { ...fields, ...identity, userData, imported: true, files: ['.json'], subMetas: {} };
    meta.subMetas[id] = part;
  };
  const texture = `${uuid}@${TEXTURE_ID}`;
  const isSprite = path.split('/').includes('sprites');
  addPart(TEXTURE_ID, { importer: 'texture', name: 'texture', ver: '1.0.22' }, textureSettings(uuid));
  if (isSprite) {
    const fields = { importer: 'sprite-frame', name: 'spriteFrame', ver: '1.0.12' };
    addPart(SPRITE_FRAME_ID, fields, spriteFrameSettings(texture, content));
  }
  const type = isSprite ? 'sprite-frame' : 'texture';
  return {
    ...meta,
    userData: { type, hasAlpha: true, fixAlphaTransparencyArtifacts: false, redirect: texture },
  };
}

/** How a scene names a script: five hex digits of its uuid, then the rest in base 64. */
export function compressUuid(uuid: string): string {
  const hex = uuid.replace(/-/g, '');
  return (
    hex.slice(0, 5) +
    Buffer.from(`${hex.slice(5)}000`, 'hex')
      .toString('base64')
      .slice(0, 18)
  );
}
