/** Where a run went, which is enough to draw it again without its rules or its land. */
import { ByteReader } from '../../../../scripts/core/bytes/byte-reader';
import { ByteWriter } from '../../../../scripts/core/bytes/byte-writer';
import { badPacket, COUNT, INTEGER, listOf } from '../../wire/message-codec';

/** Steps between two samples of a path. */
export const SAMPLE_STEPS = 4;
/** The places in a sample. Its units are those of a pose, and `flags` are bits of `POSE_FLAGS`. */
export const SAMPLE = { x: 0, y: 1, z: 2, yaw: 3, flags: 4 } as const;
export const SAMPLE_LENGTH = 5;

export interface Ghost {
  /** The checkpoints in the order that they were passed, and the step at which each was. */
  readonly order: readonly number[];
  readonly splits: readonly number[];
  /** Samples, one after another. There is at least one. */
  readonly path: readonly number[];
}

const COUNTS = listOf(COUNT);
const CHANGES = listOf(INTEGER);

/** Each number of the path is written as its change since the sample before. */
export function writeGhost({ order, splits, path }: Ghost): Uint8Array {
  const writer = new ByteWriter();
  COUNTS.write(writer, order);
  COUNTS.write(writer, splits);
  CHANGES.write(
    writer,
    path.map((value, i) => (i < SAMPLE_LENGTH ? value : value - path[i - SAMPLE_LENGTH])),
  );
  return writer.drain();
}

export function readGhost(bytes: Uint8Array): Ghost {
  const reader = new ByteReader(bytes, badPacket);
  const order = COUNTS.read(reader);
  const splits = COUNTS.read(reader);
  const path = CHANGES.read(reader).slice();
  const isWhole = path.length > 0 && path.length % SAMPLE_LENGTH === 0 && order.length === splits.length;
  if (!isWhole || reader.at < reader.end) throw badPacket();
  for (let i = SAMPLE_LENGTH; i < path.length; i++) path[i] += path[i - SAMPLE_LENGTH];
  return { order, splits, path };
}
