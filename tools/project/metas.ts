/** The .meta file beside each asset, as Creator 3.8.8 writes it. */
import { basename, extname } from 'node:path';
import { fromRoot, listTree, readJson } from '../paths';

export interface Meta {
  ver: string;
  importer: string;
  imported: boolean;
  uuid: string;
  files: string[];
  subMetas: Record<string, object>;
  userData: object;
}

const IMPORTERS: Readonly<Record<string, Pick<Meta, 'ver' | 'importer' | 'files'> | undefined>> = {
  '/': { ver: '1.2.0', importer: 'directory', files: [] },
  '.ts': { ver: '4.0.24', importer: 'typescript', files: [] },
  '.scene': { ver: '1.1.50', importer: 'scene', files: ['.json'] },
  '.png': { ver: '1.0.27', importer: 'image', files: ['.json', '.png'] },
};

/** The id that the editor gives an image's texture. */
const TEXTURE_ID = '6c48a';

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

export function createMeta({ path, kind }: Asset, uuid: string): Meta {
  const known = IMPORTERS[kind];
  if (!known) throw new Error(`assets/${path} is of a kind that only the editor can write a .meta for.`);
  const { ver, importer, files } = known;
  const meta = { ver, importer, imported: true, uuid, files, subMetas: {}, userData: {} };
  if (importer !== 'image') return meta;

  const texture = {
    importer: 'texture',
    uuid: `${uuid}@${TEXTURE_ID}`,
    displayName: basename(path, kind),
    id: TEXTURE_ID,
    name: 'texture',
    userData: {
      wrapModeS: 'clamp-to-edge',
      wrapModeT: 'clamp-to-edge',
      minfilter: 'nearest',
      magfilter: 'nearest',
      mipfilter: 'none',
      anisotropy: 0,
      isUuid: true,
      imageUuidOrDatabaseUri: uuid,
      visible: false,
    },
    ver: '1.0.22',
    imported: true,
    files: ['.json'],
    subMetas: {},
  };
  const userData = {
    type: 'texture',
    hasAlpha: true,
    fixAlphaTransparencyArtifacts: false,
    redirect: texture.uuid,
  };
  return { ...meta, subMetas: { [TEXTURE_ID]: texture }, userData };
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
