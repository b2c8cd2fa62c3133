/** Writes what piece-packing.ts reads. It is apart so that the worker does not carry it. */
import base64 from 'base64-js';
import { ByteWriter } from '../../../core/bytes/byte-writer';
import type { SketchSize } from '../../definitions/sketch';
import { copyDistances, LITERAL, type PieceCells } from './piece-packing';

export function packPiece({ palette, entries }: PieceCells, size: SketchSize): string {
  const writer = new ByteWriter().varint(palette.length);
  for (const [block, state] of palette) writer.varint(block).varint(state);
  const distances = copyDistances(size);
  for (let at = 0; at < entries.length;) {
    let kind = LITERAL;
    let longest = 0;
    for (let copy = 1; copy < distances.length; copy++) {
      let end = at;
      while (end < entries.length && entries[end] === entries[end - distances[copy]]) end++;
      if (end - at > longest) [kind, longest] = [copy, end - at];
    }
    writer.varint(((kind === LITERAL ? entries[at] : longest) << 2) | kind);
    at += Math.max(1, longest);
  }
  return base64.fromByteArray(writer.written);
}
