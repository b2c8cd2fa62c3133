/** Parses the chunks of a .vox file. Everything here is in the file's own axes, with z up. */
import type { Work } from '../../../scripts/core/work';
import { damaged, refuse } from '../../../scripts/storage/exchange/build-faults';
import { ByteReader } from '../../../scripts/core/bytes/byte-reader';
import { checkSides } from '../../../scripts/storage/exchange/limits';
import type { Source } from '../../../scripts/storage/exchange/source';
import { defaultPalette } from './vox-colors';

export type Dictionary = ReadonlyMap<string, string>;

export interface Model {
  readonly size: readonly number[];
  /** Four bytes each: x, y, z and a colour index. */
  readonly voxels: Uint8Array;
}

/** A transform, a group or a shape. */
interface SceneNode {
  readonly hidden: boolean;
  readonly children: readonly number[];
  readonly layer?: number;
  /** A transform's first frame. */
  readonly frame?: Dictionary;
  /** A shape's first model. */
  readonly model?: number;
}

export interface VoxFile {
  readonly models: Model[];
  readonly nodes: Map<number, SceneNode>;
  readonly hiddenLayers: Set<number>;
  /** Both by colour index. */
  readonly palette: number[];
  readonly materials: Map<number, Dictionary>;
}

export const MOST_PARTS = 100000;
const MOST_KEYS = 256;
const CHUNK_HEADER = 12;

function readDictionary(reader: ByteReader): Dictionary {
  const dictionary = new Map<string, string>();
  const count = reader.littleInt32();
  if (count < 0 || count > MOST_KEYS) throw damaged();
  for (let i = 0; i < count; i++)
    dictionary.set(reader.text(reader.littleInt32()), reader.text(reader.littleInt32()));
  return dictionary;
}

function readHidden(reader: ByteReader): boolean {
  return readDictionary(reader).get('_hidden') === '1';
}

function readNode(id: string, reader: ByteReader): SceneNode {
  const hidden = readHidden(reader);
  if (id === 'nTRN') {
    const [child, , layer, frames] = [0, 1, 2, 3].map(() => reader.littleInt32());
    return { hidden, children: [child], layer, frame: frames > 0 ? readDictionary(reader) : undefined };
  }
  const count = reader.littleInt32();
  if (id === 'nSHP') return { hidden, children: [], model: count > 0 ? reader.littleInt32() : undefined };
  if (count > MOST_PARTS) throw refuse({ code: 'tooManyParts' });
  const children: number[] = [];
  while (children.length < count) children.push(reader.littleInt32());
  return { hidden, children };
}

class ChunkParser {
  static readonly IDS = ['SIZE', 'XYZI', 'RGBA', 'MATL', 'LAYR', 'nTRN', 'nGRP', 'nSHP'];

  readonly file: VoxFile = {
    models: [],
    nodes: new Map(),
    hiddenLayers: new Set(),
    palette: defaultPalette(),
    materials: new Map(),
  };
  /** The size of the model whose voxels come next. */
  private size: number[] | null = null;

  parse(id: string, reader: ByteReader): void {
    const { models, nodes, hiddenLayers, palette, materials } = this.file;
    if (id === 'SIZE') {
      this.size = [0, 1, 2].map(() => reader.littleInt32());
      checkSides({ width: this.size[0], height: this.size[2], depth: this.size[1] });
    } else if (id === 'XYZI') {
      if (!this.size) throw damaged();
      const start = reader.advance(reader.littleInt32() * 4);
      models.push({ size: this.size, voxels: reader.bytes.subarray(start, reader.at) });
      this.size = null;
    } else if (id === 'RGBA') {
      for (let index = 1; index < 256; index++) palette[index] = reader.bigInt32() >>> 8;
    } else if (id === 'MATL') {
      materials.set(reader.littleInt32(), readDictionary(reader));
    } else if (id === 'LAYR') {
      const layer = reader.littleInt32();
      if (readHidden(reader)) hiddenLayers.add(layer);
    } else {
      nodes.set(reader.littleInt32(), readNode(id, reader));
    }
  }
}

export function* readChunks(source: Source): Work<VoxFile> {
  yield* source.ahead(8 + CHUNK_HEADER);
  source.advance(8);
  if (source.text(4) !== 'MAIN') throw damaged();
  const [ownLength, childrenLength] = [source.littleInt32(), source.littleInt32()];
  yield* source.skip(ownLength);
  const end = source.position + childrenLength;
  const parser = new ChunkParser();
  for (let count = 1; source.position < end; count++) {
    if (count > MOST_PARTS) throw refuse({ code: 'tooManyParts' });
    yield* source.ahead(CHUNK_HEADER);
    const [id, length, nested] = [source.text(4), source.littleInt32(), source.littleInt32()];
    if (source.position + length + nested > end) throw damaged();
    if (ChunkParser.IDS.includes(id)) parser.parse(id, new ByteReader(yield* source.take(length), damaged));
    else yield* source.skip(length);
    yield* source.skip(nested);
    if (count % 16 === 0) yield;
  }
  yield* source.finish();
  if (parser.file.models.length === 0) throw damaged();
  return parser.file;
}
