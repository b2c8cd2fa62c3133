/** Turns an asset's file into what the engine loads, as the editor's importers do. */
import { basename } from 'node:path';
import type { AssetFile } from '../../project/asset-graph';
import { SPRITE_FRAME_ID, TEXTURE_ID } from '../../project/metas';

export interface ImportedAsset {
  readonly uuid: string;
  /** Its class in the engine. */
  readonly type: string;
  /** What follows the file's path, for a part of it such as an image's texture. */
  readonly part?: string;
  readonly json: unknown;
  /** Whether the file itself ships too. */
  readonly isNative?: boolean;
}

interface TextureSettings {
  minfilter: string;
  magfilter: string;
  mipfilter: string;
  wrapModeS: string;
  wrapModeT: string;
}

type FrameSettings = Record<
  `${'trim' | 'offset'}${'X' | 'Y'}` | 'width' | 'height' | `raw${'Width' | 'Height'}` | `border${Side}`,
  number
> & { packable: boolean };
type Side = 'Left' | 'Top' | 'Right' | 'Bottom';

// The engine numbers them in these orders.
const FILTERS = ['none', 'nearest', 'linear'];
const WRAP_MODES = ['repeat', 'mirrored-repeat', 'clamp-to-edge'];

function importTexture(image: string, settings: TextureSettings): ImportedAsset {
  const filters = [settings.minfilter, settings.magfilter].map((name) => FILTERS.indexOf(name));
  const wrapModes = [settings.wrapModeS, settings.wrapModeT].map((name) => WRAP_MODES.indexOf(name));
  const base = [...filters, ...wrapModes, FILTERS.indexOf(settings.mipfilter), 0].join();
  const type = 'cc.Texture2D';
  const json = { __type__: type, content: { base, mipmaps: [image] } };
  return { uuid: `${image}@${TEXTURE_ID}`, type, part: 'texture', json };
}

function importSpriteFrame(image: string, name: string, settings: FrameSettings): ImportedAsset {
  const content = {
    name,
    rect: { x: settings.trimX, y: settings.trimY, width: settings.width, height: settings.height },
    offset: { x: settings.offsetX, y: settings.offsetY },
    originalSize: { width: settings.rawWidth, height: settings.rawHeight },
    capInsets: [settings.borderLeft, settings.borderTop, settings.borderRight, settings.borderBottom],
    packable: settings.packable,
    pixelsToUnit: 100,
    meshType: 0,
  };
  const type = 'cc.SpriteFrame';
  // A built engine finds a frame's texture only in the compiled format, whose last three lists tie them together.
  const json = [
    1,
    [`${image}@${TEXTURE_ID}`],
    ['_textureSource'],
    [type],
    0,
    [content],
    [0],
    0,
    [0],
    [0],
    [0],
  ];
  return { uuid: `${image}@${SPRITE_FRAME_ID}`, type, part: 'spriteFrame', json };
}

function importImage({ path, kind, meta: { uuid, subMetas } }: AssetFile): ImportedAsset[] {
  const type = 'cc.ImageAsset';
  const [texture, frame] = [subMetas[TEXTURE_ID]?.userData, subMetas[SPRITE_FRAME_ID]?.userData];
  return [
    { uuid, type, json: { __type__: type, content: { fmt: kind, w: 0, h: 0 } }, isNative: true },
    ...(texture ? [importTexture(uuid, texture as TextureSettings)] : []),
    ...(frame ? [importSpriteFrame(uuid, basename(path, kind), frame as FrameSettings)] : []),
  ];
}

/** None for a kind of asset that no test needs. */
export function importAsset(file: AssetFile): ImportedAsset[] {
  const { uuid, importer } = file.meta;
  const _name = basename(file.path, file.kind);
  const document = (type: string): ImportedAsset[] => [
    { uuid, type, json: JSON.parse(file.content.toString()) },
  ];
  const native = (type: string): ImportedAsset[] => [
    { uuid, type, json: { __type__: type, _name, _native: file.kind }, isNative: true },
  ];
  switch (importer) {
    case 'scene':
      return document('cc.SceneAsset');
    case 'prefab':
      return document('cc.Prefab');
    case 'material':
      return document('cc.Material');
    case 'audio-clip':
      return native('cc.AudioClip');
    case 'buffer':
      return native('cc.BufferAsset');
    case 'image':
      return importImage(file);
    default:
      return [];
  }
}
