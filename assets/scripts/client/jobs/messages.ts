/**
 * What passes between the game and its worker. A request is a header of four integers (its kind with a mesh's
 * floor, an id, cx and cz) and a body. Its reply has the same header.
 */
import { encodeJson, parseJson } from '../../core/bytes/json-bytes';
import type { Block } from '../../registry/blocks/block-table';
import { TILE_COLORS } from '../../registry/tiles';
import { totalQuads } from '../../render/chunks/chunk-meshes';
import { TILE_CORNERS, type TileMesh, type TileOrder } from '../../render/horizon/tiles';
import { HORIZON_QUAD_WORDS } from '../../render/horizon/vertex';
import type { ColumnMesh } from '../../render/meshing/column-mesher';
import { LINK_COUNT } from '../../render/meshing/links';
import { WORDS_PER_QUAD } from '../../render/meshing/vertex';
import { type Chunk, packChunks } from '../../voxel/chunk';
import { MOST_SECTIONS } from '../../voxel/coordinates';
import type { LandCells } from '../../worldgen/features/land-cells';
import { specOf, type WorldSpec } from '../../worldgen/world-spec';
import { type BlockList, listBlocks } from './block-list';

/** A request to mesh is answered by `missing` if it has cells whose meshes the worker lacks. `meshes` brings those. */
const KINDS = [
  'start',
  'load',
  'detailed',
  'simple',
  'horizon',
  'blocks',
  'meshes',
  'missing',
  'far',
] as const;

export interface Header {
  readonly kind: (typeof KINDS)[number];
  readonly id: number;
  readonly cx: number;
  readonly cz: number;
  readonly floor?: number;
}

const HEADER_BYTES = 16;

/** The buffers for requests to mesh come in sizes from the first, each this many times the one before. */
const SMALLEST_REQUEST = 128 * 1024;
const REQUEST_GROWTH = 1.5;

function createMessage(header: Header, bodyBytes: number): ArrayBuffer {
  return writeHeader(header, new ArrayBuffer(HEADER_BYTES + bodyBytes));
}

function writeHeader({ kind, id, cx, cz, floor = 0 }: Header, message: ArrayBuffer): ArrayBuffer {
  new Int32Array(message, 0, 4).set([KINDS.indexOf(kind) | (floor << 8), id, cx, cz]);
  return message;
}

export function readHeader(message: ArrayBuffer): Header {
  const words = new Int32Array(message, 0, 4);
  return { kind: KINDS[words[0] & 255], floor: words[0] >> 8, id: words[1], cx: words[2], cz: words[3] };
}

export function readBytes(message: ArrayBuffer): Uint8Array {
  return new Uint8Array(message, HEADER_BYTES);
}

export function writeBytes(header: Header, body: Uint8Array): ArrayBuffer {
  const message = createMessage(header, body.length);
  readBytes(message).set(body);
  return message;
}

export function writeChunks(header: Header, chunks: readonly Chunk[]): ArrayBuffer {
  return packChunks(chunks, (bytes) => readBytes(createMessage(header, bytes))).buffer as ArrayBuffer;
}

/**
 * Writes requests to mesh into buffers that it reuses, whose ends are then left over. A new buffer for each would be
 * megabytes of garbage a second, which brings on full collections.
 */
export class MeshRequestWriter {
  private readonly bySize: ArrayBuffer[] = [];

  /** The result is good until the next call. */
  write(header: Header, chunks: readonly Chunk[]): ArrayBuffer {
    const body = packChunks(chunks, (bytes) => {
      const size = Math.max(0, Math.ceil(Math.log(bytes / SMALLEST_REQUEST) / Math.log(REQUEST_GROWTH)));
      const room = Math.ceil(SMALLEST_REQUEST * REQUEST_GROWTH ** size) + 1;
      return readBytes((this.bySize[size] ??= new ArrayBuffer(HEADER_BYTES + room)));
    });
    return writeHeader(header, body.buffer as ArrayBuffer);
  }
}

/** Those of 3×3 chunks that a mesh is made from. A simple mesh has no shaded corners, and so never looks diagonally. */
export function chunksToMesh(area: readonly Chunk[], kind: Header['kind']): readonly Chunk[] {
  return kind === 'simple' ? area.filter((_, i) => i === 4 || i % 2 === 1) : area;
}

/** What the worker is told of a world. It gets each block's tables, and never a pack's hooks. */
export interface WorkerSetup {
  readonly spec: WorldSpec;
  readonly landCells: LandCells;
  /** The horizon is drawn in these, and a pack's pictures change them. */
  readonly tileColors: readonly number[];
  readonly blocks: BlockList;
}

/** The body of `start`, and of `blocks`, which brings those that have been registered since. */
export function writeSetup(
  header: Header,
  spec: WorldSpec,
  blocks: readonly Block[],
  landCells: LandCells = {},
): ArrayBuffer {
  const setup: WorkerSetup = {
    spec: specOf(spec),
    landCells,
    tileColors: TILE_COLORS,
    blocks: listBlocks(blocks),
  };
  return writeBytes(header, encodeJson(setup));
}

export function readSetup(message: ArrayBuffer): WorkerSetup {
  return parseJson(readBytes(message)) as WorkerSetup;
}

export function writeMissing(header: Header, cells: readonly number[]): ArrayBuffer {
  return writeBytes({ ...header, kind: 'missing' }, new Uint8Array(new Uint16Array(cells).buffer));
}

export function readMissing(message: ArrayBuffer): number[] {
  return Array.from(new Uint16Array(message, HEADER_BYTES));
}

/** For each, its cell, its length and its words. */
export function writeCellMeshes(meshes: ReadonlyMap<number, Int32Array>): ArrayBuffer {
  let length = 0;
  meshes.forEach((mesh) => (length += 2 + mesh.length));
  const message = createMessage({ kind: 'meshes', id: 0, cx: 0, cz: 0 }, length * 4);
  const words = new Int32Array(message, HEADER_BYTES);
  let at = 0;
  meshes.forEach((mesh, cell) => {
    words.set([cell, mesh.length], at);
    words.set(mesh, at + 2);
    at += 2 + mesh.length;
  });
  return message;
}

export function readCellMeshes(message: ArrayBuffer, into: Map<number, Int32Array>): void {
  const words = new Int32Array(message, HEADER_BYTES);
  for (let at = 0; at < words.length; at += 2 + words[at + 1])
    into.set(words[at], words.slice(at + 2, at + 2 + words[at + 1]));
}

const BURIED_AT = HEADER_BYTES + LINK_COUNT * 2;
const COUNTS_AT = BURIED_AT + 4;
const WORDS_AT = COUNTS_AT + 2 * MOST_SECTIONS * 4;

export function writeMesh(header: Header, { solid, water, links, buried }: ColumnMesh): ArrayBuffer {
  const solidWords = totalQuads(solid) * WORDS_PER_QUAD;
  const waterWords = totalQuads(water) * WORDS_PER_QUAD;
  const message = createMessage(header, WORDS_AT - HEADER_BYTES + (solidWords + waterWords) * 4);
  new Uint16Array(message, HEADER_BYTES, LINK_COUNT).set(links);
  new Int32Array(message, BURIED_AT, 1)[0] = buried;
  const counts = new Int32Array(message, COUNTS_AT, 2 * MOST_SECTIONS);
  counts.set(solid.counts);
  counts.set(water.counts, MOST_SECTIONS);
  const words = new Int32Array(message, WORDS_AT);
  words.set(solid.words.subarray(0, solidWords));
  words.set(water.words.subarray(0, waterWords), solidWords);
  return message;
}

/** The result is made of views into the message. */
export function readMesh(message: ArrayBuffer): ColumnMesh {
  const counts = new Int32Array(message, COUNTS_AT, 2 * MOST_SECTIONS);
  const solid = { words: new Int32Array(message, WORDS_AT), counts: counts.subarray(0, MOST_SECTIONS) };
  const words = solid.words.subarray(totalQuads(solid) * WORDS_PER_QUAD);
  return {
    solid,
    water: { words, counts: counts.subarray(MOST_SECTIONS) },
    links: new Uint16Array(message, HEADER_BYTES, LINK_COUNT),
    buried: new Int32Array(message, BURIED_AT, 1)[0],
  };
}

export function writeTileOrder(
  ring: number,
  step: number,
  isDistant: boolean,
  landmarks: readonly number[],
): Uint8Array {
  return new Uint8Array(new Int32Array([ring, step, Number(isDistant)].concat(landmarks)).buffer);
}

export function readTileOrder(tx: number, tz: number, input: Uint8Array): TileOrder {
  const numbers = new Int32Array(input.buffer, input.byteOffset, input.length / 4);
  return {
    tx,
    tz,
    ring: numbers[0],
    step: numbers[1],
    isDistant: numbers[2] === 1,
    landmarks: numbers.subarray(3),
  };
}

/** The body is the number of starts, the starts, the words, the top and the bottom, and last the heights. */
export function writeTile(header: Header, { words, starts, heights, top, bottom }: TileMesh): ArrayBuffer {
  const used = words.subarray(0, starts[starts.length - 1] * HORIZON_QUAD_WORDS);
  const length = 1 + starts.length + used.length + 2;
  const message = createMessage(header, length * 4 + heights.length);
  const numbers = new Int32Array(message, HEADER_BYTES, length);
  numbers[0] = starts.length;
  numbers.set(starts, 1);
  numbers.set(used, 1 + starts.length);
  numbers.set([top, bottom], length - 2);
  readBytes(message).set(heights, length * 4);
  return message;
}

/** The result is made of views into the message. */
export function readTile(message: ArrayBuffer): TileMesh {
  const heightsAt = message.byteLength - TILE_CORNERS * TILE_CORNERS;
  const numbers = new Int32Array(message, HEADER_BYTES, (heightsAt - HEADER_BYTES) / 4);
  return {
    starts: numbers.subarray(1, 1 + numbers[0]),
    words: numbers.subarray(1 + numbers[0], -2),
    top: numbers[numbers.length - 2],
    bottom: numbers[numbers.length - 1],
    heights: new Uint8Array(message, heightsAt),
  };
}
