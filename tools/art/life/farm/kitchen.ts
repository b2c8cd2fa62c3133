/** The wok on its brick stand, and the skins of a fishing float. */
import { brickwork, outlined, over, random, shade, sketch, squareRing, type Tile } from '../../canvas';

const IRON = [0x24262e, 0x33363f, 0x444854, 0x5c6270];
const FIRE = { k: 0x241410, r: 0xdc421a, o: 0xfb8424, y: 0xffe070 };
const stand = brickwork(8, 3, [0xd8c8a8, 0x9c4830, 0xb05838, 0xc46c44], 331);

export const KITCHEN_TILES: Readonly<Record<string, Tile>> = {
  wok: outlined(
    { ...FIRE, d: IRON[1], m: IRON[3], l: 0x8c94a4, g: 0x6cc04c, h: 0xb07c48, b: 0xb05838, c: 0xd8c8a8 },
    `
    ....y..g......
    ..g...r..y....
    .llllllllll.hh
    lddgyrdgyddlh.
    mllllllllllm..
    .mmmmmmmmmd...
    ..mmmmmddd....
    .bbcbbbbcbb...
    .cckkokkkcc...
    .bbkoyorkbb...
    .bcroyyorcb...`,
  ),
  wok_stand: stand,
  wok_fire: over(
    sketch(
      FIRE,
      `
      ${'................ '.repeat(9)}
      ......kkkk......
      .....kkkokk.....
      .....kokork.....
      .....royoor.....
      .....oyyyyo.....
      .....royyor.....
      ................`,
    ),
    stand,
  ),
  wok_iron: (x, y) => shade(IRON, 0.45 + random(332, x, y) * 0.4),
  wok_top: over(
    sketch(
      { g: 0x56a840, v: 0x8fd15e, r: 0xe42c22, y: 0xffd850, w: 0xfff4d8, o: 0xb87830 },
      `
      ..ovgo..
      .gvoryo.
      oryowwgv
      vgwwooyo
      oowgvrro
      yroovgow
      .ogvoyw.
      ..oroo..`,
    ),
    (x, y) => shade(IRON, squareRing(x, y) / 9),
  ),
  float_red: () => 0xf03c28,
  float_white: () => 0xfafcff,
  float_gold: () => 0xffd428,
};
