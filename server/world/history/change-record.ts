/** The bytes of one chunk's changes in one save. docs/formats.md gives the layout. Block ids never reach them. */
import { deflateRawSync, inflateRawSync } from 'node:zlib';
import { ByteReader } from '../../../assets/scripts/core/bytes/byte-reader';
import { ByteWriter } from '../../../assets/scripts/core/bytes/byte-writer';
import type { SavedStack } from '../../../assets/scripts/protocol/saved-data';
import { describeState } from '../../../assets/scripts/registry/blocks/block-states';
import { BLOCKS } from '../../../assets/scripts/registry/blocks/block-table';
import type { Content } from '../../../assets/scripts/registry/content';
import type { BlockState } from '../../../assets/scripts/registry/definitions/common';
import { MOST_SECTIONS, SECTION_CELLS } from '../../../assets/scripts/voxel/coordinates';

const VERSION = 1;

/** An `undo` puts back what was there before. See `isIncidental` for the last. */
export const ENTRY_KINDS = ['work', 'undo', 'incidental'] as const;
export type EntryKind = (typeof ENTRY_KINDS)[number];

export interface EntryHead {
  readonly actor: string;
  readonly kind: EntryKind;
  /** The `Origin.action` of a building operation, and 0 for anything else. */
  readonly action: number;
}

/** What a container held when it was erased, or a sign said before it was changed, with its `cellIndex`. */
export type ErasedContents = readonly [cell: number, held: readonly SavedStack[] | string];

/** Some changes by one actor, to cells that are all different. */
export interface ChangeEntry extends EntryHead {
  /** Four numbers for each run: its first `cellIndex`, its length, and its cell before and after. In rising order. */
  readonly runs: readonly number[];
  readonly erased: readonly ErasedContents[];
}

interface Header {
  readonly palette: readonly (readonly [name: string, state: BlockState])[];
  readonly entries: readonly (readonly [
    actor: string,
    kind: number,
    action: number,
    erased: readonly ErasedContents[],
  ])[];
}

/** An entry whose runs are bytes already. It is good only for the writer that packed it. */
export interface PackedEntry extends Omit<ChangeEntry, 'runs'> {
  readonly bytes: Uint8Array;
}

const scratch = new ByteWriter();

/** Writes one record. Entries are packed as they come, so that the cost of a large fill is not all paid at the save. */
export class ChangeRecordWriter {
  /** By cell, its place in the palette. */
  private readonly palette = new Map<number, number>();

  pack({ runs, ...rest }: ChangeEntry): PackedEntry {
    scratch.varint(runs.length / 4);
    for (let i = 0, end = 0; i < runs.length; end = runs[i] + runs[i + 1], i += 4)
      scratch
        .varint(runs[i] - end)
        .varint(runs[i + 1])
        .varint(this.indexOf(runs[i + 2]))
        .varint(this.indexOf(runs[i + 3]));
    return { ...rest, bytes: scratch.drain().slice() };
  }

  /** The oldest entry comes first. */
  finish(entries: readonly PackedEntry[]): Uint8Array {
    const header: Header = {
      palette: Array.from(this.palette.keys(), (cell) => [BLOCKS[cell].name, describeState(cell)]),
      entries: entries.map(({ actor, kind, action, erased }) => [
        actor,
        ENTRY_KINDS.indexOf(kind),
        action,
        erased,
      ]),
    };
    const json = Buffer.from(JSON.stringify(header));
    const body = new ByteWriter().varint(json.length).append(json);
    for (const { bytes } of entries) body.append(bytes);
    return new ByteWriter()
      .byte(VERSION)
      .append(deflateRawSync(body.written, { level: 1 }))
      .written.slice();
  }

  private indexOf(cell: number): number {
    const { palette } = this;
    if (!palette.has(cell)) palette.set(cell, palette.size);
    return palette.get(cell) as number;
  }
}

/** Adds a cell to a list of runs. Cells must be added in rising order. */
export function extendRuns(runs: number[], index: number, before: number, after: number): void {
  const last = runs.length - 4;
  if (
    last >= 0 &&
    runs[last] + runs[last + 1] === index &&
    runs[last + 2] === before &&
    runs[last + 3] === after
  )
    runs[last + 1]++;
  else runs.push(index, 1, before, after);
}

/** Throws if the record is damaged. A block that `content` lacks becomes a placeholder, as it does in a chunk. */
export function readChangeRecord(record: Uint8Array, content: Content): ChangeEntry[] {
  if (record[0] !== VERSION) throw damaged();
  const reader = new ByteReader(inflateRawSync(record.subarray(1)), damaged);
  const json = reader.bytes.subarray(reader.advance(reader.varint()), reader.at);
  const header = JSON.parse(Buffer.from(json).toString()) as Header;
  const palette = header.palette.map(([name, state]) => content.storedCell(name, state));
  const entries = header.entries.map(([actor, kind, action, erased]) => ({
    actor,
    kind: ENTRY_KINDS[kind],
    action,
    erased,
    runs: readRuns(reader, palette),
  }));
  if (reader.at !== reader.end) throw damaged();
  return entries;
}

function readRuns(reader: ByteReader, palette: readonly number[]): number[] {
  const runs: number[] = [];
  for (let left = reader.varint(), end = 0; left > 0; left--) {
    const [start, length] = [end + reader.varint(), reader.varint()];
    const [before, after] = [reader.varint(), reader.varint()];
    end = start + length;
    if (end > MOST_SECTIONS * SECTION_CELLS || Math.max(before, after) >= palette.length) throw damaged();
    runs.push(start, length, palette[before], palette[after]);
  }
  return runs;
}

function damaged(): Error {
  return new Error('A record of the change log is damaged, or is from a newer version.');
}
