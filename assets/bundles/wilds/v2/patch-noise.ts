import { hash } from '../../../scripts/worldgen/seed';

/** Smooth noise from 0 to 255 for each column of a chunk. It is all in integers, and costs one hash for each patch. */
export class PatchNoise {
  /** By `z * 16 + x`. */
  readonly values = new Uint8Array(256);
  private readonly corners = new Uint8Array(25);

  /** A patch is `1 << shift` blocks wide: 4, 8 or 16. */
  constructor(
    private readonly salt: number,
    private readonly shift: number,
  ) {}

  fill(cx: number, cz: number): Uint8Array {
    const { values, corners, shift } = this;
    const size = 1 << shift;
    const patches = 16 >> shift;
    for (let j = 0; j <= patches; j++)
      for (let i = 0; i <= patches; i++)
        corners[j * 5 + i] = hash(this.salt, cx * patches + i, cz * patches + j);
    for (let z = 0, column = 0; z < 16; z++) {
      const south = z & (size - 1);
      const north = size - south;
      for (let corner = (z >> shift) * 5, last = corner + patches; corner < last; corner++) {
        const west = corners[corner] * north + corners[corner + 5] * south;
        const rise = corners[corner + 1] * north + corners[corner + 6] * south - west;
        for (let sum = west << shift, end = column + size; column < end; sum += rise)
          values[column++] = sum >> (2 * shift);
      }
    }
    return values;
  }
}
