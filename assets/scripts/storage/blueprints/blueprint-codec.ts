/** Our own bytes for a blueprint. docs/exchange.md gives the layout. Block ids never reach them. */
import CRC32 from 'crc-32';
import { ByteReader } from '../../core/bytes/byte-reader';
import { ByteWriter } from '../../core/bytes/byte-writer';
import { encodeJson } from '../../core/bytes/json-bytes';
import { inSlices, type OnProgress, progressStage, SLICE_CELLS, UNWATCHED } from '../../core/slices';
import type { Work } from '../../core/work';
import {
  type Blueprint,
  type DraftBlueprint,
  emptyBlueprint,
  LARGEST_MEMORY,
} from '../../protocol/blueprint';
import type { SavedStack } from '../../protocol/saved-data';
import { LONGEST_SIGN, SIGN_TEXT, tidySignText } from '../../protocol/sign-text';
import { BLOCKS } from '../../registry/blocks/block-table';
import { findItem, ITEMS, stackLimit } from '../../registry/items';
import { damaged, refuse } from '../exchange/build-faults';
import { checkFileSize, checkWrittenSize, inflationLimit, MOST_STACKS } from '../exchange/limits';
import { Sink } from '../exchange/sink';
import { Source } from '../exchange/source';
import { readStoredJson } from '../stored-json';
import { countCells, endOfRun } from './cell-counts';
import { nameCell, parseCellName } from './cell-names';

export const BLUEPRINT_MAGIC = 'FCBP';
const VERSION = 1;
const HEADER_BYTES = 13;
/** The checksum covers everything from here. */
const CHECKED_FROM = 8;

const RUNS_A_SLICE = 1024;
const LONGEST_VARINT = 4;
const LONGEST_NAME = 255;
/** Room for a stack with a name of usual length, and its share of its chest. */
const STACK_BYTES = 32;
/** Twenty times the parts that a world can run at once. */
const MOST_MEMORIES = 1000000;
const MOST_TEXTS = 65536;
/** A text is JSON, in which a UTF-16 unit takes at most six bytes. */
const LONGEST_TEXT_BYTES = 12 * LONGEST_SIGN + 2;

function* checksum(bytes: Uint8Array): Work<number> {
  const checked = bytes.subarray(CHECKED_FROM);
  let sum = 0;
  yield* inSlices(checked.length, 16384, UNWATCHED, (start, end) => {
    sum = CRC32.buf(checked.subarray(start, end), sum);
  });
  return sum;
}

export function* encodeBlueprint(blueprint: Blueprint, onProgress = UNWATCHED): Work<Uint8Array> {
  const { width, height, depth, cells, contents } = blueprint;
  const { kinds } = yield* countCells(blueprint, progressStage(onProgress, 0, 0.3));
  const sink = new Sink('deflate', 'thorough');
  for (const side of [width, height, depth]) sink.byte(side - 1);
  const indexes = new Uint16Array(0x10000);
  sink.varint(kinds.length);
  for (let index = 0; index < kinds.length; index++) {
    indexes[kinds[index]] = index;
    writeName(sink, nameCell(kinds[index]));
    if (index % 32 === 31) yield;
  }
  for (let start = 0; start < cells.length;) {
    start = writeRuns(sink, cells, indexes, start);
    onProgress(0.3 + (0.7 * start) / cells.length);
    yield;
    yield* sink.flush();
  }
  const holders = Array.from(contents.keys()).sort((a, b) => a - b);
  sink.varint(holders.length);
  let stackCount = 0;
  for (const cell of holders) {
    const stacks = contents.get(cell) ?? [];
    if ((stackCount += Math.max(1, stacks.length)) > MOST_STACKS) throw refuse({ code: 'tooManyParts' });
    sink.varint(cell).byte(stacks.length);
    for (const { slot, name, count, wear } of stacks)
      writeName(sink.byte(slot).byte(count).varint(wear), name);
    yield* sink.flush();
  }
  const texts = Array.from(blueprint.texts ?? []).filter(([cell]) => BLOCKS[cells[cell] ?? 0].writing);
  yield* writeMemories(sink, blueprint, texts.length > 0);
  yield* writeTexts(sink, texts);

  const packed = yield* sink.finish();
  const length = HEADER_BYTES + packed.length;
  checkWrittenSize(length);
  const header = new ByteWriter().text(BLUEPRINT_MAGIC).littleInt32(0).littleInt32(length).byte(VERSION);
  const bytes = header.append(packed).drain().slice();
  new DataView(bytes.buffer).setInt32(4, yield* checksum(bytes), true);
  onProgress(1);
  return bytes;
}

/** This section and the next are left out while empty, so that a version that knows nothing of them opens the rest. */
function* writeMemories(sink: Sink, { cells, memories }: Blueprint, isFollowed: boolean): Work<void> {
  const parts = Array.from(memories ?? []).filter(
    ([cell, memory]) => memory !== 0 && BLOCKS[cells[cell] ?? 0].isPart,
  );
  if (parts.length === 0 && !isFollowed) return;
  if (parts.length > MOST_MEMORIES) throw refuse({ code: 'tooManyParts' });
  sink.varint(parts.sort((a, b) => a[0] - b[0]).length);
  for (let i = 0; i < parts.length; i++) {
    sink.varint(parts[i][0] - (i > 0 ? parts[i - 1][0] : 0)).varint(parts[i][1]);
    if (i % 128 === 127) yield* sink.flush();
  }
}

function* writeTexts(sink: Sink, texts: [cell: number, text: string][]): Work<void> {
  if (texts.length === 0) return;
  if (texts.length > MOST_TEXTS) throw refuse({ code: 'tooManyParts' });
  sink.varint(texts.length);
  for (const [cell, text] of texts.sort((a, b) => a[0] - b[0])) {
    const bytes = encodeJson(text);
    sink.varint(cell).varint(bytes.length).append(bytes);
    yield* sink.flush();
  }
}

function writeName(writer: ByteWriter, name: string): void {
  writer.byte(name.length).text(name);
}

/** Writes one slice of the runs, and returns the cell at which the next slice starts. */
function writeRuns(writer: ByteWriter, cells: Uint16Array, indexes: Uint16Array, start: number): number {
  const end = Math.min(cells.length, start + SLICE_CELLS * 2);
  for (let runs = 0; runs < RUNS_A_SLICE && start < end; runs++) {
    const next = endOfRun(cells, start, end);
    writer.varint(indexes[cells[start]]).varint(next - start);
    start = next;
  }
  return start;
}

/** The length that the first twelve bytes declare. */
export function declaredLength(bytes: Uint8Array): number {
  const reader = new ByteReader(bytes, damaged);
  reader.advance(CHECKED_FROM);
  return reader.littleInt32() >>> 0;
}

/** Gives the compressed content, once the length, checksum and version are found good. */
function* openEnvelope(bytes: Uint8Array): Work<Uint8Array> {
  checkFileSize(bytes.length);
  const reader = new Source(bytes, 'none');
  if (reader.text(4) !== BLUEPRINT_MAGIC) throw damaged();
  const [sum, length, version] = [reader.littleInt32(), reader.littleInt32() >>> 0, reader.byte()];
  if (length > bytes.length) throw refuse({ code: 'cutShort' });
  if (length < HEADER_BYTES || (yield* checksum(bytes.subarray(0, length))) !== sum) throw damaged();
  if (version > VERSION) throw refuse({ code: 'newerBlueprint' });
  return bytes.subarray(HEADER_BYTES, length);
}

/** Bytes after the declared length are ignored. */
export function* decodeBlueprint(bytes: Uint8Array, onProgress = UNWATCHED): Work<DraftBlueprint> {
  const source = new Source(yield* openEnvelope(bytes), 'deflate');
  yield* source.ahead(3 + LONGEST_VARINT);
  const [width, height, depth] = [source.byte() + 1, source.byte() + 1, source.byte() + 1];
  source.limit = inflationLimit(width * height * depth);
  const palette = yield* readPalette(source);
  const blueprint = emptyBlueprint(width, height, depth);
  yield* readCells(source, palette, blueprint.cells, onProgress);
  source.limit += MOST_STACKS * STACK_BYTES;
  yield* readContents(source, blueprint);
  yield* readMemories(source, blueprint);
  yield* readTexts(source, blueprint);
  yield* source.finish();
  return blueprint;
}

function* readPalette(source: Source): Work<number[]> {
  const palette: number[] = [];
  const count = source.varint();
  if (count > 0x10000) throw damaged();
  while (palette.length < count) {
    yield* source.ahead(1 + LONGEST_NAME);
    const cell = parseCellName(source.text(source.byte()));
    // The name is unscreened text from someone else, so it is left out of the error and never shown.
    if (cell === null) throw refuse({ code: 'newerBlueprint' });
    if (palette.push(cell) % 32 === 0) yield;
  }
  return palette;
}

function* readCells(
  source: Source,
  palette: number[],
  cells: Uint16Array,
  onProgress: OnProgress,
): Work<void> {
  for (let start = 0; start < cells.length;) {
    yield* source.ahead(RUNS_A_SLICE * 2 * LONGEST_VARINT);
    start = readRuns(source, palette, cells, start);
    onProgress(start / cells.length);
    yield;
  }
}

function readRuns(reader: ByteReader, palette: number[], cells: Uint16Array, start: number): number {
  // A slice is limited in cells as well as in runs, since the first write to fresh memory is slow.
  const last = Math.min(cells.length, start + SLICE_CELLS * 16);
  for (let runs = 0; runs < RUNS_A_SLICE && start < last; runs++) {
    const index = reader.varint();
    const end = start + reader.varint();
    if (index >= palette.length || end === start || end > cells.length) throw damaged();
    if (palette[index] !== 0) cells.fill(palette[index], start, end);
    start = end;
  }
  return start;
}

function* readContents(source: Source, { cells, contents }: DraftBlueprint): Work<void> {
  yield* source.ahead(LONGEST_VARINT);
  let stackCount = 0;
  for (let left = source.varint(); left > 0; left--) {
    yield* source.ahead(LONGEST_VARINT + 1);
    const cell = source.varint();
    if (cell >= cells.length || contents.has(cell)) throw damaged();
    const stacks: SavedStack[] = [];
    for (let count = source.byte(); count > 0; count--) {
      yield* source.ahead(3 + LONGEST_VARINT + LONGEST_NAME);
      const stack = readStack(source);
      const fits = stack.slot < (BLOCKS[cells[cell]].slots ?? 0);
      if (!fits || stacks.some(({ slot }) => slot === stack.slot)) throw damaged();
      stacks.push(stack);
    }
    if ((stackCount += Math.max(1, stacks.length)) > MOST_STACKS) throw refuse({ code: 'tooManyParts' });
    contents.set(cell, stacks);
    yield;
  }
}

function* readMemories(source: Source, { cells, memories }: DraftBlueprint): Work<void> {
  yield* source.ahead(LONGEST_VARINT);
  const count = source.at < source.end ? source.varint() : 0;
  if (count > MOST_MEMORIES) throw refuse({ code: 'tooManyParts' });
  for (let i = 0, cell = 0; i < count; i++) {
    yield* source.ahead(2 * LONGEST_VARINT);
    cell += source.varint();
    const memory = source.varint();
    if (!BLOCKS[cells[cell] ?? 0].isPart || memories.has(cell) || memory > LARGEST_MEMORY) throw damaged();
    memories.set(cell, memory);
    if (i % 128 === 127) yield;
  }
}

function* readTexts(source: Source, { cells, texts }: DraftBlueprint): Work<void> {
  yield* source.ahead(LONGEST_VARINT);
  const count = source.at < source.end ? source.varint() : 0;
  if (count > MOST_TEXTS) throw refuse({ code: 'tooManyParts' });
  for (let i = 0; i < count; i++) {
    source.limit += 2 * LONGEST_VARINT + LONGEST_TEXT_BYTES;
    yield* source.ahead(2 * LONGEST_VARINT + LONGEST_TEXT_BYTES);
    const [cell, length] = [source.varint(), source.varint()];
    if (!BLOCKS[cells[cell] ?? 0].writing || length > LONGEST_TEXT_BYTES) throw damaged();
    const start = source.advance(length);
    const text = readText(source.bytes.subarray(start, start + length));
    if (text !== '') texts.set(cell, text);
    yield;
  }
}

function readText(bytes: Uint8Array): string {
  try {
    return tidySignText(readStoredJson(bytes, SIGN_TEXT));
  } catch {
    throw damaged();
  }
}

function readStack(reader: ByteReader): SavedStack {
  const [slot, count, wear] = [reader.byte(), reader.byte(), reader.varint()];
  const item = findItem(reader.text(reader.byte()));
  if (item === undefined) throw refuse({ code: 'newerBlueprint' });
  if (item === 0 || count < 1 || count > stackLimit(item) || wear > 0xffff) throw damaged();
  return { slot, name: ITEMS[item].name, count, wear };
}
