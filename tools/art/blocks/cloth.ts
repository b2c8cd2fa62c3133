/** Woven cloth in every dye. */
import { blobs, mix, shade, type Tile } from '../canvas';

export const DYES: Readonly<Record<string, number>> = {
  white: 0xf3f0e8,
  silver: 0xb4b8be,
  grey: 0x6c717b,
  black: 0x2b2c35,
  brown: 0x82563a,
  red: 0xc9352c,
  orange: 0xee8430,
  yellow: 0xf5ce42,
  lime: 0x98cc48,
  green: 0x418c42,
  teal: 0x2a9c98,
  sky: 0x78bfea,
  blue: 0x3659b5,
  purple: 0x7a48b0,
  magenta: 0xc6479c,
  pink: 0xf5a3bc,
};

/** A basket weave, kept faint so that a wall of it does not shimmer. */
export function cloth(dye: number): Tile {
  const ramp = [mix(dye, 0x1a1428, 0.13), mix(dye, 0x1a1428, 0.06), dye, mix(dye, 0xffffff, 0.09)];
  return (x, y) => {
    const thread = ((x >> 2) + (y >> 2)) % 2 ? x : y;
    return shade(ramp, (thread % 2 ? 0.12 : 0.56) + blobs(80, x, y, 4) * 0.36);
  };
}

export const CLOTH_TILES: Readonly<Record<string, Tile>> = Object.fromEntries(
  Object.entries(DYES).map(([name, dye]) => [`${name}_cloth`, cloth(dye)]),
);
