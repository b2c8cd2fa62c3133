/** What grows under water. The colours are strong, since they are seen through blue. */
import { blobs, random, shade, sketch, type Tile, wrap } from '../canvas';

/** A stalk that winds once in each block, with broad blades to either side. */
const kelp: Tile = (x, y) => {
  const across = x - Math.round(7.5 + Math.sin((y * Math.PI) / 8) * 1.2);
  if (across === 0) return 0x55681f;
  const reach = Math.abs(across);
  const inBlade = wrap(y + reach + (across > 0 ? 4 : 0), 8);
  const width = [0, 1, 3, 4, 4, 3, 1][reach] ?? 0;
  if (inBlade >= width) return null;
  return inBlade === 0 ? 0xb4bc48 : inBlade === width - 1 ? 0x668426 : 0x8aa232;
};

/** Winding ridges, with a pale polyp here and there. */
function coral(ramp: readonly number[], salt: number): Tile {
  return (x, y) => {
    const ridge = Math.abs(wrap(blobs(salt, x, y, 4) * 2.6, 1) - 0.5) * 2;
    return random(salt, x, y) > 0.95 ? ramp[ramp.length - 1] : shade(ramp, 0.08 + ridge * 0.7);
  };
}

export const SEA_LIFE_TILES: Readonly<Record<string, Tile>> = {
  kelp,
  sea_grass: sketch(
    { d: 0x23804e, m: 0x36a45a, l: 0x66cc72 },
    `
    ................
    ......l.........
    ......l.....l...
    ..l..l......l...
    ..l..m...l...l..
    ...l.m...l...m..
    ...m..m.l....m..
    ...m..m.m...m...
    l.m...m.m...m..l
    l.m..m...m.m...l
    .mm..m...m.m..m.
    .m.m.d...d.m..m.
    .d.d..d.d...d.d.
    ..dd..d.d...dd..
    ..d.d.d.d..d.d..
    ..d.d.d.d..d.d..`,
  ),
  red_coral: coral([0xf03c38, 0xff5444, 0xff6c54, 0xff8c6c, 0xffc4a0], 350),
  gold_coral: coral([0xf89010, 0xffa818, 0xffbc24, 0xffd040, 0xffec90], 352),
  violet_coral: coral([0xc040a8, 0xdc54bc, 0xf06ccc, 0xff90dc, 0xffd0f0], 354),
  sea_fan: sketch(
    { d: 0xc4306c, m: 0xf2548c, l: 0xff9cb8 },
    `
    ................
    ................
    .....l.ll.l.....
    ...l.mlmmlm.l...
    ..lmlm.m.m.mml..
    .l.m.mmm.mmm.ml.
    .lmmm.m.mm.mmm..
    l.m.mmdm.dmm.mll
    lmmm.m.d.d.mmm..
    .l.mmd.ddmdm.ml.
    ..mm.dd.d.d.mm..
    ....md.dddddm...
    ......dddd......
    .......dd.......
    .......dd.......
    ......dddd......`,
  ),
  staghorn_coral: sketch(
    { d: 0xe07a24, m: 0xffa83c, l: 0xfff0c0 },
    `
    ................
    .......l........
    ...l...m....l...
    ...m...m.l..m...
    ...m.l.mm...m.l.
    l..mm..md..mmm..
    m...md.md..md...
    mm..md.md.mmd..l
    .mm..mdmd.md...m
    ..md.mmdd.md..mm
    ..mmd.mmdmdd.mmd
    ...mmdmmdmd.mmd.
    ....mmmmdddmdd..
    ......mmddddd...
    ......mmdd......
    .....mmdddd.....`,
  ),
  clam_shell: (x, y) =>
    shade([0xa890b0, 0xc8b4c8, 0xe4d6dc, 0xf6eee8], [0.1, 0.5, 0.9, 0.6][x % 4] - (y % 8 ? 0 : 0.2)),
  clam_mantle: (x, y) => shade([0xe87898, 0xf59cb0, 0xffc4cc], blobs(356, x, y, 2, 8)),
};
