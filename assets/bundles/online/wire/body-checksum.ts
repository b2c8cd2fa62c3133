import CRC32 from 'crc-32';
import type { Movement } from '../../../scripts/sim/players/body/movement';

/** Fourteen bits, which are sent in two bytes. A difference that one checksum misses is caught by the next. */
export function checksumOf(movement: Movement): number {
  return CRC32.buf(new Uint8Array(new Float64Array(movement.snapshot()).buffer)) & 0x3fff;
}
