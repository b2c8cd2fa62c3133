/** The fine noise that roughens rock and frays borders. It repeats, so that a column costs one read of a table. */
import { hash } from '../../../../scripts/worldgen/seed';

const SIDE = 128;
/** Filled as it is asked for. It holds each value plus 128, so that 0 means unknown. */
const tile = new Uint8Array(SIDE * SIDE);

/** By `bits`: the values at the points of each octave. */
const lattices: (Uint8Array | undefined)[] = [];

function makeLattice(bits: number): Uint8Array {
  const side = SIDE >> bits;
  return new Uint8Array(side * side).map((_, i) => hash(bits, i % side, (i / side) | 0));
}

/** Value noise from 0 to 255, between points that are `1 << bits` apart. */
function valueNoise(x: number, z: number, bits: number): number {
  const points = (lattices[bits] ??= makeLattice(bits));
  const step = 1 << bits;
  const side = SIDE >> bits;
  const west = x >> bits;
  const north = (z >> bits) * side;
  const east = (west + 1) & (side - 1);
  const south = (north + side) & (points.length - 1);
  const across = x & (step - 1);
  const down = z & (step - 1);
  const near = points[north + west] * (step - across) + points[north + east] * across;
  const far = points[south + west] * (step - across) + points[south + east] * across;
  return (near * (step - down) + far * down) >> (2 * bits);
}

/** From −127 to 127, mostly within ±64, with bumps some six blocks wide. */
export function grainAt(x: number, z: number): number {
  const index = ((z & 127) << 7) | (x & 127);
  const known = tile[index];
  if (known !== 0) return known - 128;
  // The wider octave is laid at a slant and off the terrain's lattice, so that neither grid shows.
  const wide = valueNoise((x + z + 3) & 127, (z - x + 5) & 127, 4);
  return (tile[index] = Math.max(1, (wide + valueNoise((x + 1) & 127, (z + 2) & 127, 2)) >> 1)) - 128;
}
