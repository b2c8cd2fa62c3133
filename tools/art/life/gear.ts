/** Armour, the bow, charms, and what players travel by. */
import { IRON, JADE } from '../blocks/minerals';
import { mottled, outlined, over, type Palette, sketch, type Tile } from '../canvas';

const TRIM = { r: 0xd8342c, y: 0xf0c048, b: 0x3b2c22 };
const WOOD = { k: 0x66401e, d: 0x8c5c2c, m: 0xb07c48, l: 0xd0a060, w: 0xe8c888 };
const STRAW = { k: 0x8c6c2c, d: 0xb8943c, m: 0xd8b458, l: 0xecd07c, w: 0xf8e8a8 };
const QUILT = { k: 0x24405c, d: 0x2f567c, m: 0x3f6e9c, l: 0x5a8ab8, w: 0x86b0d4 };

function helmet(metal: Palette): Tile {
  return outlined(
    { ...metal, ...TRIM },
    `
    .....rr.....
    ....rrrr....
    .....yy.....
    ...wwllmd...
    ..wwllmmdd..
    .wwllmmmmdd.
    .wllmmmmmdk.
    yyyyyyyyyyyy
    lmd......mdk
    mdk......ddk
    lmd......mdk
    .dk......dk.`,
  );
}

function coat(stuff: Palette): Tile {
  return outlined(
    { ...stuff, ...TRIM },
    `
    ..wly..yld..
    wwlmlyylmddk
    lmdwlmlmdmdk
    yyklmdmdmkyy
    ...wlwlmd...
    ...mdmdmk...
    ...wlwlmd...
    ...rryyrr...
    ..wlwlmlmd..
    ..mdmdmdmk..
    ..wlw..lmd..
    ..yyy..yyy..`,
  );
}

/** A paper talisman, with a picture of six pixels a side in one colour. */
function charm(color: number, picture: string): Tile {
  const paper = outlined(
    { p: 0xf8e4a0, d: 0xe4c470, r: TRIM.r },
    [
      '....rr....',
      'pppprrpppd',
      ...new Array<string>(8).fill('pppppppppd'),
      'dddddddddd',
      '....rr....',
      '...rrrr...',
      '...r..r...',
    ].join(' '),
  );
  const drawing = sketch({ x: color, r: TRIM.r }, picture);
  return over((x, y) => drawing(x, y + 1), paper);
}

const hull = mottled([0x6e4424, 0x7e5030, 0x8e5c38], 520, 8, 1, 0.2);

export const GEAR_TILES: Readonly<Record<string, Tile>> = {
  bamboo_hat: outlined(
    { ...STRAW, ...TRIM },
    `
    ......wl......
    .....wlld.....
    ....wllmmd....
    ...wlmlmdmd...
    .wwllmlmdmddk.
    wllmlmlmdmdddk
    .kkkkkkkkkkkk.
    ....r....r....
    .....r..r.....
    ......rr......`,
  ),
  padded_coat: coat(QUILT),
  iron_helmet: helmet(IRON),
  iron_armour: coat(IRON),
  jade_helmet: helmet(JADE),
  jade_armour: coat(JADE),
  wood_shield: outlined(
    { ...STRAW, ...TRIM },
    `
    ....dddd....
    ..ddlllldd..
    .dllddddlld.
    .dldllllddk.
    dldlmddmldmk
    dldldrrdldmk
    dldldrrdldmk
    dldlmddmmdmk
    .dldmmmmdmk.
    .dmmddddmmk.
    ..kkmmmmkk..
    ....kkkk....`,
  ),
  iron_shield: outlined(
    { ...IRON, ...TRIM },
    `
    wwwlllllmmm
    wyrrrrrrryd
    wrbrrbrrbrd
    wrrbbbbbrrd
    lrwbrrrbwrd
    lrbbrrrbbrd
    lrrryyyrrrd
    lrbrrbrrbrk
    lrrwbbbwrrk
    .mrwrrrwrk.
    ..mrrrrrk..
    ...ddkkk...`,
  ),
  bow: outlined(
    { ...WOOD, ...TRIM, s: 0xf5efe0 },
    `
    .......llmmd.
    ....lmmd...s.
    ...lm.....s..
    ..rr.....s...
    .lr.....s....
    .m.....s.....
    .m....s......
    ld...s.......
    m...s........
    m..s.........
    m.s..........
    ds...........`,
  ),
  arrow: outlined(
    { ...TRIM, m: WOOD.l, i: IRON.l, d: IRON.d, w: 0xffffff },
    `
    .........iii
    ..........id
    .........m.d
    ........m...
    .......m....
    ......m.....
    .....m......
    ..r.m.......
    .rwm........
    rwmwr.......
    .mwr........
    m.r.........`,
  ),
  crane_charm: charm(0x2c2a30, '.rx... xxx... ..x... ..xxxx ..xxx. ...x..'),
  turtle_charm: charm(0x2f7426, '..xx.. x.xx.x .xxxx. .xxxx. xxxxxx x....x'),
  carp_charm: charm(0x2c6cc0, '..x... .xxx.x xrxxxx xxxxxx .xxx.x ..x...'),
  phoenix_charm: charm(TRIM.r, 'x.xx.x xxxxxx .xxxx. ..xx.. .x.xx. x.x..x'),
  fox_charm: charm(0xd86c20, 'x....x xx..xx xxxxxx x.xx.x .xxxx. ..xx..'),
  pangolin_charm: charm(0x66401e, '.xxxx. xx.xxx x.x.xx xxxx.x x..xxx ..xxx.'),
  anvil_iron: mottled([0x3c4048, 0x464b54, 0x525862], 521, 4, 2, 0.3),
  boat: outlined(
    { ...WOOD, ...TRIM },
    `
    ....bbbbb.....
    ...bkkkkkb..r.
    l..bk...kb..rl
    ml.bk...kb..lm
    mmllllllllllmd
    .mmmmmmmmmmmd.
    ..ddddddddkk..`,
  ),
  boat_hull: (x, y) => (y < 3 ? 0xb5382a : hull(x, y)),
  boat_boards: (x, y) => (x % 4 === 0 ? WOOD.d : (x + 3 * y) % 11 === 0 ? WOOD.m : WOOD.l),
  boat_eyes: over(
    sketch({ w: 0xffffff, k: 0x261c20 }, 'wwww....wwww wkkw....wkkw wkkw....wkkw wwww....wwww'),
    hull,
  ),
  kite: outlined(
    { ...TRIM, w: 0xfaf3e0, t: 0x28858c },
    `
    .....bbb.....
    .....wbw.....
    bbbb.wrw.bbbb
    bwtwbwwwbwtwb
    .btrtwrwtrtb.
    ..bbbwwwbbb..
    .....btb.....
    ....bb.bb....
    ....r...r....
    ...r.....r...
    ...r.....r...`,
  ),
  kite_body: (x, y) => (x < 3 || x > 12 ? 0x2c2a30 : y % 5 === 2 ? TRIM.r : 0xfaf3e0),
  kite_wing(x, y) {
    const ring = Math.floor(Math.hypot(x - 7.5, y - 7.5) / 2);
    return x < 1 || x > 14 || y < 1 || y > 14
      ? 0x2c2a30
      : ([TRIM.y, TRIM.r, 0xfaf3e0, 0x28858c][ring] ?? 0xfaf3e0);
  },
  waystone_runes: over(
    sketch(
      { g: JADE.l, d: JADE.m },
      '.gggg. .g..g. .gdgg. ...... gggggg ..gd.. .g..g. ...... .gggg. .gd.g. .g.dg. .gggg.',
    ),
    mottled([0x4c545a, 0x565e64, 0x60686e], 522, 2, 4, 0.3),
  ),
};
