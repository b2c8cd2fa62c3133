/** The skins of fish, and the icons of what is made of them. A skin must look right from either end. */
import { outlined, type Palette, shade, type Tile } from '../canvas';
import { skin } from '../creatures';
import { bucket } from '../icons/items';

function fishIcon(palette: Palette): Tile {
  return outlined(
    { k: 0x261c20, ...palette },
    `
    .........dddd.
    ......dddmmmmd
    ....ddmmsmlkmd
    ...dmmsmmsllld
    ...dmmmsllslm.
    ..dmsmlllwwwm.
    ..dmmslwwwwm..
    ..dmllwwwwm...
    dddmlwwwmm....
    dmmllmmm......
    .dmlm.........
    ..dmm.........
    ...dd.........`,
  );
}

function fins(ramp: readonly number[]): Tile {
  return (_, y) => shade(ramp, y / 16);
}

export const FISH_TILES: Readonly<Record<string, Tile>> = {
  koi_scales: skin(
    { w: 0xfffaf0, l: 0xece4d8, r: 0xf0481c, o: 0xff7a28, k: 0x2c2a30 },
    `
    wrrrwwrr
    rrrowkrr
    orowwwor
    wwwwrwww
    wkworrow
    wwwrrrrw
    lwwworwl
    llllllll`,
  ),
  koi_fins: fins([0xf0481c, 0xff7a28, 0xffc48c, 0xfffaf0]),
  butterflyfish_scales: (x, y) =>
    [0xffd21e, 0x26222c, 0xfffaf0, y < 8 ? 0xffb414 : 0xffd21e][Math.min(x, 15 - x) >> 1],
  butterflyfish_fins: fins([0xffb414, 0xffd21e, 0xffe45c]),
  mackerel_scales: (x, y) =>
    y < 6
      ? ((x >> 1) + (y >> 2)) % 2
        ? 0x1f5a8c
        : 0x3ca4b8
      : shade([0x9cd4dc, 0xd8ecf0, 0xffffff], (y - 6) / 9),
  mackerel_fins: fins([0x2f80a4, 0x9cd4dc, 0xe4f2f4]),
  fish_eye: () => 0x1c1a22,
  raw_fish: fishIcon({ d: 0x2f6c94, m: 0x5aa4c0, s: 0x3c84a8, l: 0xb4dce4, w: 0xf0f8f8 }),
  grilled_fish: fishIcon({ d: 0x7d3c1c, m: 0xbc742e, s: 0x5c2c14, l: 0xe0a44c, w: 0xf7d694 }),
  dried_kelp: outlined(
    { d: 0x2c4420, m: 0x44622a, l: 0x66863a, s: 0xe4cc8c },
    `
    ........llm..
    ......llmmmd.
    .....lmmmdmmd
    ....lmmdmmmd.
    ...ssmmmmdd..
    ..lmssmmdd...
    .lmmmssdd....
    lmmdmmss.....
    lmmmmdd......
    .mmddd.......
    ..dd.........`,
  ),
  koi_bucket: bucket({ 0: 0x3b9ae6, 1: 0xf0581c, 2: 0xfffaf0 }),
};
