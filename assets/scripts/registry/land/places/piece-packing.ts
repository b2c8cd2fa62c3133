/**
 * A piece's cells as text. It is a row of numbers: the palette's length, each entry's block and state, and then codes
 * that fill the box in the order of `sketchIndex`. An even code is one cell, and half of it is the entry. An odd one
 * copies earlier cells: `code >> 1` is their count times `COPY_KINDS`, plus the kind.
 */
import type { SketchSize } from '../../definitions/sketch';
import { MOST_PALETTE_ENTRIES, volumeOf } from '../land-tables';

/**
 * A number is written in these, which need no escape in JSON or in code. Most are below `LAST_DIGITS`, and take one
 * letter. In a larger one, the letters beyond those count its multiples of `LAST_DIGITS` and come first.
 */
export const DIGITS =
  '!#$%&()*+,-./0123456789:;=>?@ABCDEFGHIJKLMNOPQRSTUVWXYZ[]^_abcdefghijklmnopqrstuvwxyz{|}~';
export const LAST_DIGITS = 68;
export const LEADING_DIGITS = DIGITS.length - LAST_DIGITS;

export const COPY_KINDS = 3;

export interface PieceCells {
  /** Places in a `PlaceTables`' `blocks` and `states`. */
  readonly palette: readonly (readonly [block: number, state: number])[];
  /** By `sketchIndex`: the entry of the palette, from 1, or 0 where nothing was drawn. */
  readonly entries: Uint8Array;
}

/** By kind of copy, how far back it reads: the cell before, the row before, and the layer below. */
export function copyDistances([reachX, , reachZ]: SketchSize): number[] {
  return [1, 2 * reachX + 1, (2 * reachX + 1) * (2 * reachZ + 1)];
}

function damaged(): Error {
  return new Error("A piece's cells do not fit its size.");
}

/** Throws if the text is not that of a piece of this size. */
export function unpackPiece(text: string, size: SketchSize): PieceCells {
  let read = 0;
  const readNumber = (): number => {
    for (let multiples = 0; read < text.length && multiples < 0x10000;) {
      const digit = DIGITS.indexOf(text[read++]);
      if (digit < 0) break;
      if (digit < LAST_DIGITS) return multiples * LAST_DIGITS + digit;
      multiples = multiples * LEADING_DIGITS + digit - LAST_DIGITS + 1;
    }
    throw damaged();
  };
  const palette: [number, number][] = [];
  const length = readNumber();
  if (length > MOST_PALETTE_ENTRIES) throw damaged();
  while (palette.length < length) palette.push([readNumber(), readNumber()]);

  const distances = copyDistances(size);
  const entries = new Uint8Array(volumeOf({ size }));
  for (let at = 0; at < entries.length;) {
    const code = readNumber();
    const half = code >> 1;
    if ((code & 1) === 0) {
      if (half > length) throw damaged();
      entries[at++] = half;
      continue;
    }
    const distance = distances[half % COPY_KINDS];
    const end = at + ((half / COPY_KINDS) | 0);
    if (distance > at || end > entries.length) throw damaged();
    for (; at < end; at++) entries[at] = entries[at - distance];
  }
  if (read < text.length) throw damaged();
  return { palette, entries };
}
