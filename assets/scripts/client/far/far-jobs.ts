/** The jobs of the far view. Orders and results are bytes, so that they are the same in the worker as outside it. */
import { encodeJson, parseJson } from '../../core/bytes/json-bytes';
import type { FarLook, FarMesh, PaintedModel } from '../../render/far/far-mesh';
import { FarMesher } from '../../render/far/meshing/far-mesher';
import { FAR_TILE_CHUNKS, type FarModel } from '../../worldgen/far/far-model';
import { Surveyor } from '../../worldgen/far/surveyor';
import type { LandCells } from '../../worldgen/features/land-cells';
import type { TerrainGenerator } from '../../worldgen/terrain-generator';

/** Some JSON and some runs of bytes. Each run starts on a whole word. */
interface Parcel<T> {
  readonly head: T;
  readonly parts: readonly Uint8Array[];
}

type Order =
  | { readonly task: 'search' | 'surveyGenerated' | 'surveyChanged' }
  | { readonly task: 'mesh'; readonly level: number };

const padded = (length: number): number => (length + 3) & ~3;
const bytesOf = (words: Int32Array): Uint8Array =>
  new Uint8Array(words.buffer, words.byteOffset, words.byteLength);

function writeParcel<T>(head: T, parts: readonly Uint8Array[] = []): Uint8Array {
  const all = [encodeJson(head)].concat(parts);
  const bytes = new Uint8Array(all.reduce((sum, { length }) => sum + 4 + padded(length), 0));
  const words = new Int32Array(bytes.buffer);
  let at = 0;
  for (const part of all) {
    words[at >> 2] = part.length;
    bytes.set(part, at + 4);
    at += 4 + padded(part.length);
  }
  return bytes;
}

/** Each part is a copy. */
function readParcel<T>(bytes: Uint8Array): Parcel<T> {
  const words = new Int32Array(bytes.buffer, bytes.byteOffset, bytes.length >> 2);
  const parts: Uint8Array[] = [];
  for (let at = 0; at < bytes.length; at += 4 + padded(words[at >> 2]))
    parts.push(bytes.slice(at + 4, at + 4 + words[at >> 2]));
  return { head: parseJson(parts[0]) as T, parts: parts.slice(1) };
}

/** For a region. `readSearch` gives the result. */
export function orderSearch(): Uint8Array {
  return writeParcel<Order>({ task: 'search' });
}

/** A bit for each of the region's tiles, x fastest, in which the generator may have built. */
export function readSearch(result: Uint8Array): number {
  return readParcel<number>(result).head;
}

/** For the 16 chunks of a tile as they were generated, or for one changed chunk. `readModels` gives the result. */
export function orderSurvey(changed: Uint8Array | null): Uint8Array {
  return writeParcel<Order>(
    { task: changed ? 'surveyChanged' : 'surveyGenerated' },
    changed ? [changed] : [],
  );
}

export function readModels(result: Uint8Array): FarModel[] {
  const { head, parts } = readParcel<number[][]>(result);
  return head.map((palette, i) => ({ palette, columns: parts[i] }));
}

/** For a tile. `readMeshes` gives the result. */
export function orderMeshes(level: number, models: readonly PaintedModel[]): Uint8Array {
  const parts: Uint8Array[] = [];
  for (const { looks, columns } of models) parts.push(packLooks(looks), columns);
  return writeParcel<Order>({ task: 'mesh', level }, parts);
}

/** Two words for each look. As JSON a village's would take the game's thread several milliseconds. */
function packLooks(looks: readonly FarLook[]): Uint8Array {
  const words = new Int32Array(2 * looks.length);
  for (let i = 0; i < looks.length; i++) {
    words[2 * i] = looks[i].top | (looks[i].shape << 24);
    words[2 * i + 1] = looks[i].side | (looks[i].light << 24);
  }
  return bytesOf(words);
}

function unpackLooks({ buffer }: Uint8Array): FarLook[] {
  const words = new Int32Array(buffer);
  return Array.from({ length: words.length / 2 }, (_, i) => ({
    shape: words[2 * i] >> 24,
    top: words[2 * i] & 0xffffff,
    side: words[2 * i + 1] & 0xffffff,
    light: words[2 * i + 1] >> 24,
  }));
}

export function readMeshes(result: Uint8Array): FarMesh[] {
  const { head, parts } = readParcel<[level: number, top: number][]>(result);
  const wordsOf = (part: number): Int32Array => new Int32Array(parts[part].buffer);
  return head.map(([level, top], i) => ({ level, top, starts: wordsOf(2 * i), words: wordsOf(2 * i + 1) }));
}

/** Runs the orders. It takes no memory until it has one that needs it. */
export class FarWorker {
  private surveyor: Surveyor | null = null;
  private mesher: FarMesher | null = null;

  constructor(
    private readonly generator: TerrainGenerator,
    private readonly cells: LandCells,
    private readonly height: number,
  ) {}

  /** While this is true, the order in hand must go on before anything else uses the generator. */
  get holdsGenerator(): boolean {
    return this.surveyor !== null && this.surveyor.holdsGenerator;
  }

  /** (x, z) is the region, tile or chunk that the order is for. */
  *run(x: number, z: number, order: Uint8Array): Generator<void, Uint8Array> {
    const { head, parts } = readParcel<Order>(order);
    if (head.task === 'mesh') {
      const models = Array.from({ length: parts.length / 2 }, (_, i) => ({
        looks: unpackLooks(parts[2 * i]),
        columns: parts[2 * i + 1],
      }));
      return writeMeshes(
        yield* (this.mesher ??= new FarMesher()).build({ tx: x, tz: z, level: head.level, models }),
      );
    }
    const surveyor = (this.surveyor ??= new Surveyor(this.generator, this.cells, this.height));
    if (head.task === 'surveyChanged') {
      surveyor.changed.unpack(parts[0], 0);
      return writeModels([yield* surveyor.surveyChanged(x, z)]);
    }
    const models: FarModel[] = [];
    let found = 0;
    for (let i = 0; i < FAR_TILE_CHUNKS; i++) {
      const [innerX, innerZ] = [x * 4 + (i & 3), z * 4 + (i >> 2)];
      if (head.task === 'surveyGenerated') models.push(yield* surveyor.surveyGenerated(innerX, innerZ));
      else if (surveyor.generated.mayBeIn(innerX, innerZ)) found |= 1 << i;
      yield;
    }
    return head.task === 'search' ? writeParcel(found) : writeModels(models);
  }
}

function writeModels(models: readonly FarModel[]): Uint8Array {
  return writeParcel(
    models.map(({ palette }) => palette),
    models.map(({ columns }) => columns),
  );
}

function writeMeshes(meshes: readonly FarMesh[]): Uint8Array {
  const parts: Uint8Array[] = [];
  for (const { starts, words } of meshes) parts.push(bytesOf(starts), bytesOf(words));
  return writeParcel(
    meshes.map(({ level, top }) => [level, top]),
    parts,
  );
}
