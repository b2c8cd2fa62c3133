/**
 * A piece's cells as text. It is base64 of varints: the palette's length, each entry's block and state, and then codes
 * that fill the box in the order of `sketchIndex`. A code's low two bits say what it does, and the rest is a number.
 */
import base64 from 'base64-js';
import { ByteReader } from '../../../core/bytes/byte-reader';
import type { SketchSize } from '../../definitions/sketch';
import { MOST_PALETTE_ENTRIES, volumeOf } from '../land-tables';

/** A code of this kind is one cell, and its number is the entry. The other kinds copy that many earlier cells. */
export const LITERAL = 0;

export interface PieceCells {
  /** Places in a `PlaceTables`' `blocks` and `states`. */
  readonly palette: readonly (readonly [block: number, state: number])[];
  /** By `sketchIndex`: the entry of the palette, from 1, or 0 where nothing was drawn. */
  readonly entries: Uint8Array;
}

/** By kind of code, how far back it copies from: the cell before, the row before, and the layer below. */
export function copyDistances([reachX, , reachZ]: SketchSize): number[] {
  return [0, 1, 2 * reachX + 1, (2 * reachX + 1) * (2 * reachZ + 1)];
}

/** Throws if the text is not that of a piece of this size. */
export function unpackPiece(text: string, size: SketchSize): PieceCells {
  const damaged = (): Error => new Error("A piece's cells do not fit its size.");
  const reader = new ByteReader(base64.toByteArray(text), damaged);
  const palette: [number, number][] = [];
  const length = reader.varint();
  if (length > MOST_PALETTE_ENTRIES) throw damaged();
  while (palette.length < length) palette.push([reader.varint(), reader.varint()]);

  const distances = copyDistances(size);
  const entries = new Uint8Array(volumeOf({ size }));
  for (let at = 0; at < entries.length;) {
    const code = reader.varint();
    const number = code >> 2;
    const distance = distances[code & 3];
    if ((code & 3) === LITERAL) {
      if (number > length) throw damaged();
      entries[at++] = number;
      continue;
    }
    const end = at + number;
    if (distance > at || end > entries.length) throw damaged();
    if (distance === 1) entries.fill(entries[at - 1], at, end);
    else
      for (let to = at; to < end; to += distance)
        entries.copyWithin(to, to - distance, Math.min(to, end - distance));
    at = end;
  }
  return { palette, entries };
}
