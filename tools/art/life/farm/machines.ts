/** The chute, and the faces of the chest sensor. */
import { MATERIALS } from '../../blocks/circuits';
import { outlined, squareRing, type Tile } from '../../canvas';

const { K, D, M, L, c, o, p, u, b, g, y: gleam, k, d, m, l, s, r, h, v } = MATERIALS;

/** Wooden staves under a rim, which narrow to a brass spout, which shows where it points. */
function chuteSide(rim: readonly number[]): Tile {
  return (x, y) => {
    if (y < 2 || y === 4) return rim[y === 0 ? 2 : y === 1 ? 1 : 0];
    if (y < 11) return x % 4 === 3 || y === 7 || y === 10 ? d : y < 4 || x % 4 === 0 ? l : m;
    return [gleam, g, g, b, b][y - 11];
  };
}

/** A glass that is filled to the level at which the sensor gives power. */
function gauge(level: number, isOn: boolean): Tile {
  const surface = [13, 11, 8, 3][level];
  return (x, y) => {
    const edge = Math.abs(x - 7.5);
    if (y === 0 || y === 15) return y === 0 ? L : D;
    if (edge > 4 || y === 1 || y === 14) return M;
    if (edge > 3 || y === 2 || y === 13) return isOn ? 0xffa030 : b;
    if (y >= surface) return isOn ? (y === surface ? gleam : g) : y === surface ? v : L;
    return x === 5 && y % 3 === 1 ? L : isOn ? u : K;
  };
}

export const CHUTE_TILES: Readonly<Record<string, Tile>> = {
  chute: outlined(
    MATERIALS,
    `
    pppppppppppppo
    okkkkkkkkkkkkc
    oooooooooocccc
    llldlmmdlmmdmd
    .lldlmmdlmmdd.
    ..ldlmmdlmdd..
    ...cccccuuu...
    ....lmmdmd....
    .....yggb.....
    .....yggb.....
    .....yggb.....
    .....bnnn.....`,
  ),
  chute_side: chuteSide([c, o, p]),
  chute_stopped: chuteSide([s, r, h]),
  chute_top: (x, y) => [K, K, k, k, d, m, c, p][squareRing(x, y)],
  ...Object.fromEntries(
    [0, 1, 2, 3].flatMap((level) =>
      ['off', 'on'].map((state): [string, Tile] => [`gauge_${level}_${state}`, gauge(level, state === 'on')]),
    ),
  ),
};
