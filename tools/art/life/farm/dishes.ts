/** Icons of dishes and teas, in blue and white china. */
import { outlined, over, type Palette, sketch, type Tile } from '../../canvas';

const CHINA = { W: 0xffffff, L: 0xe4ecf4, M: 0xb8c6dc, B: 0x3464b8, g: 0x56a840, r: 0xdc3a2e };

/** Each of these is given the rows of food that stand above it, 14 pixels wide. */
const BOWL = `
  WWWWWWWWWLLLLM
  .WBWBBWBBLBLM.
  .WWWWWWWLLLMM.
  ..WWWWLLLLMM..
  ....BBBBBB....`;
const PLATE = `
  WBWWWWWWWLLLBM
  .WWBBBBBBBBMM.
  ...LLLLMMMM...`;
const STEAMER = `
  TTTTTTTTTTTTTU
  UUUUUUUUUUUUUV
  TTTVTTTTTTVTTU
  .UUUUUUUUUUVV.`;

function served(vessel: string, palette: Palette, food: string): Tile {
  return outlined({ ...CHINA, T: 0xe6c47c, U: 0xc09850, V: 0x8f6c34, ...palette }, food + vessel);
}

function tea(d: number, l: number, cup: Palette): Tile {
  const steam = sketch({ s: 0xb8c6dc }, `.s..s s..s. .s..s ${'..... '.repeat(11)}`);
  return over(
    steam,
    outlined(
      { ...CHINA, d, l, ...cup },
      `
    ${'............ '.repeat(4)}
    ..WWWWWWLL..
    .WdllldddgM.
    .WWddddddMM.
    .WWWWWLLLMM.
    .WWBWBBLBMM.
    ..WWWWLLMM..
    B..WLLLMM..B
    .BBBBBBBBBB.`,
    ),
  );
}

const PASTRY = { w: 0xfffaf0, l: 0xf0e0c0, m: 0xd0b888 };
const PARCELS = `
  .....wmwm.....
  ....wwwwll....
  ...wwppplmm...
  ..wmwmllwmwm..
  .wwwwlmwwwwll.
  wwpppllwpppllm
  .llllmm.lllmm.`;

export const DISH_TILES: Readonly<Record<string, Tile>> = {
  noodles: served(
    BOWL,
    { y: 0xfae6a0, d: 0xdcb860, s: 0xb87838 },
    `
    ......rrrrrrrr
    ...rrrydy.....
    ......ydy.....
    ......ydy.....
    ...yydydyyg...
    .sygydyydyyds.
    ssdyydgyydysss`,
  ),
  fried_rice: served(
    BOWL,
    { w: 0xfff4d4, y: 0xffd038, d: 0xe0c080 },
    `
    .....wywd.....
    ...wwgwwywd...
    ..wywwrwwdgd..
    .wwwgwywdwydd.
    wywwwwdwgddrdd`,
  ),
  mapo_tofu: served(
    BOWL,
    { w: 0xfff4d8, l: 0xf0c890, o: 0xf06428, d: 0xa82418 },
    `
    .....ww.g.....
    ..wwgwlrww....
    ..wlrorowlgww.
    .rorwwdrrorwl.
    rdgrwlrodgrrdd`,
  ),
  fish_soup: served(
    BOWL,
    { w: 0xfff4dc, l: 0xf0dcb0, f: 0x7c98a4, d: 0x54707c, p: 0xf77c8c },
    `
    .........f..f.
    .........ffdd.
    ..........fd..
    ...ff....ffd..
    .wffdfwgwfdwl.
    wwpwwwlwwlpgll`,
  ),
  eel_rice: served(
    BOWL,
    { w: 0xffffff, l: 0xe8e0cc, b: 0x9c5020, o: 0xd08838, d: 0x642c14 },
    `
    ....oobg......
    ..oobbbdoob...
    ..bbddoobbbd..
    .wwdwwbbdddll.
    wwwlwwwdlwlgll`,
  ),
  dumplings: served(PLATE, { ...PASTRY, p: 0xfaf0dc }, PARCELS),
  shrimp_dumplings: served(STEAMER, { ...PASTRY, p: 0xfc9c7c }, PARCELS),
  steamed_crab: served(
    STEAMER,
    { o: 0xf4602c, l: 0xffa060, d: 0xb83418, w: 0xfff0d8 },
    `
    .w.w......w.w.
    .lol......lol.
    .ood.w..w.ood.
    ..oollllllod..
    o..llooooodd.o
    .oolooodoodoo.
    o..oddddddd..o`,
  ),
  carp_feast: served(
    PLATE,
    { y: 0xffc428, l: 0xffe470, o: 0xe4801c, k: 0x261c20 },
    `
    ..........yyl.
    r.r......ykyy.
    rrr.....oyyyl.
    .oy..rr.oyyl..
    .oyyoooooyyl..
    ..yyoyoyoyl...
    .grlllllllrg..`,
  ),
  hotpot: outlined(
    { ...CHINA, c: 0xd0843c, h: 0xf4b868, d: 0x945024, o: 0xf86c28, w: 0xfff4d8, y: 0xffd850 },
    `
    ......hd......
    ......hd......
    .....hccd.....
    ..gwrhccdwgr..
    .rorghccdrowr.
    hhrowrorgorrcd
    dhhhhhhccccddd
    ..hccccccddd..
    ....hcccdd....
    ....hoyyod....
    ...hccccddd...`,
  ),
  mooncake: outlined(
    { d: 0x94501c, m: 0xcc8430, l: 0xecb050, w: 0xfad484 },
    `
    ...ww.ll.l...
    .wwllllllllm.
    .wlmmlmlmmlm.
    wllmllmllmllm
    wlllmmwmmlllm
    .llmllmllmlm.
    mllmmlmlmmlmd
    mdmllllllmmdd
    mdmdmmdmdmdd.
    .dmdmmdmdmd..
    ...dmmdmd....`,
  ),
  green_tea: tea(0x8cb83c, 0xc8e070, {}),
  milk_tea: tea(0xc8945c, 0xecc898, { B: 0x94502c, g: 0xc8945c }),
  fruit_tea: tea(0xf07c20, 0xffb850, { B: 0xdc3a2e }),
};
