/** The envelope round everything that is stored. docs/formats.md gives its layout, which never changes. */
import CRC32 from 'crc-32';
import { Deflate, Inflate } from 'pako';
import { clamp } from '../core/numbers';
import { fault } from './faults';
import type { Work } from '../core/work';

const KINDS = ['head', 'region', 'chunk', 'thumbnail', 'backup', 'blueprintCard', 'farModels'] as const;
type RecordKind = (typeof KINDS)[number];

/** The save format that this game writes. */
export const SAVE_FORMAT = 2;

/** The newest version of each kind of content. One is raised only when an older game would misread that kind. */
const VERSIONS: Readonly<Record<RecordKind, number>> = {
  head: SAVE_FORMAT,
  region: 1,
  chunk: 2,
  thumbnail: 1,
  backup: SAVE_FORMAT,
  blueprintCard: 1,
  farModels: 1,
};
const MAGIC = [0x46, 0x43, 0x55, 0x4e];
const HEADER_BYTES = 16;
/** Bytes to compress or inflate between pauses: about half a millisecond without JIT. */
const SLICE_BYTES = 512;

/** No record inflates to more. A chunk with a full chest in every cell takes about 50 MB. */
function largestContent(kind: RecordKind): number {
  return (kind === 'chunk' || kind === 'backup' ? 64 : 4) * 1024 * 1024;
}

export function concatBytes(parts: readonly Uint8Array[]): Uint8Array {
  const whole = new Uint8Array(parts.reduce((sum, part) => sum + part.length, 0));
  parts.reduce((offset, part) => (whole.set(part, offset), offset + part.length), 0);
  return whole;
}

function viewOf(bytes: Uint8Array): DataView {
  return new DataView(bytes.buffer, bytes.byteOffset, bytes.length);
}

/** In a hurry the content goes into DEFLATE’s stored blocks, which is about twice the size for a fraction of the time. */
export function* seal(kind: RecordKind, content: Uint8Array, isHurried = false): Work<Uint8Array> {
  // Content that is too large to be read back must fail now, while the player still has it.
  if (content.length > largestContent(kind)) throw fault('tooLarge');
  // Most contents are a few kilobytes, so small tables compress as well and are quicker to set up. Only pako's legacy
  // hash obeys `memLevel`. Sliding the window is slow, so the window is sized to hold the whole content where it can.
  const windowBits = clamp(32 - Math.clz32(content.length), 11, 15);
  const deflate = new Deflate({
    level: isHurried ? 0 : 1,
    raw: true,
    windowBits,
    memLevel: 4,
    legacyHash: true,
    chunkSize: 2048,
  });
  const slice = isHurried ? content.length : SLICE_BYTES;
  for (let start = 0; start < content.length; start += slice) {
    deflate.push(content.subarray(start, start + slice), false);
    yield;
  }
  deflate.push(new Uint8Array(0), true);
  const record = concatBytes([new Uint8Array(HEADER_BYTES), deflate.result]);
  const view = viewOf(record);
  record.set(MAGIC);
  view.setUint32(8, record.length, true);
  view.setUint16(12, VERSIONS[kind], true);
  view.setUint16(14, KINDS.indexOf(kind), true);
  view.setInt32(4, CRC32.buf(record.subarray(8)), true);
  yield;
  return record;
}

/** The record at the start of `bytes`, once its length, checksum, version and kind are found good. */
export function verify(kind: RecordKind, bytes: Uint8Array): Uint8Array {
  if (MAGIC.some((letter, i) => i < bytes.length && bytes[i] !== letter)) throw fault('notBackup');
  const view = viewOf(bytes);
  if (bytes.length < HEADER_BYTES || view.getUint32(8, true) > bytes.length) throw fault('cutShort');
  const record = bytes.subarray(0, view.getUint32(8, true));
  if (record.length < HEADER_BYTES || CRC32.buf(record.subarray(8)) !== checksumOf(record))
    throw fault('damaged');
  if (versionOf(record) > VERSIONS[kind]) throw fault('newer');
  if (KINDS[view.getUint16(14, true)] !== kind) throw fault('notBackup');
  return record;
}

/** For a record that has been verified. */
export function versionOf(record: Uint8Array): number {
  return viewOf(record).getUint16(12, true);
}

export function checksumOf(record: Uint8Array): number {
  return viewOf(record).getInt32(4, true);
}

export function* unseal(kind: RecordKind, bytes: Uint8Array): Work<Uint8Array> {
  const record = verify(kind, bytes);
  const inflate = new Inflate({ raw: true, chunkSize: 4096 });
  const parts: Uint8Array[] = [];
  let size = 0;
  inflate.onData = (part): void => {
    parts.push(part);
    size += part.length;
  };
  for (let start = HEADER_BYTES; start < record.length; start += SLICE_BYTES) {
    const end = start + SLICE_BYTES;
    const pushed = inflate.push(record.subarray(start, end), end >= record.length);
    if (!pushed || inflate.err || size > largestContent(kind)) throw fault('damaged');
    yield;
  }
  return concatBytes(parts);
}
