import { create, type Font, type Glyph } from 'fontkit';
import { readdirSync, readFileSync } from 'node:fs';
import { BLUEPRINT_STRINGS } from '../../assets/bundles/blueprints/strings/blueprint-strings';
import { DIAGNOSTICS_STRINGS } from '../../assets/bundles/diagnostics/diagnostics-strings';
import { BUNDLED_STRINGS } from '../../assets/bundles/online/strings/bundled-strings';
import { GAME_PACKS } from '../../assets/packs/game-packs';
import { type Label, UNKNOWN_LABEL } from '../../assets/scripts/registry/definitions/common';
import type { Pack } from '../../assets/scripts/registry/definitions/pack';
import { ITEMS } from '../../assets/scripts/registry/items';
import { registerAir } from '../../assets/scripts/registry/registration';
import { GLYPH_ASCENT, GLYPH_HEIGHT, GLYPH_WIDTH } from '../../assets/scripts/ui/drawing/glyph-size';
import { AGE_CAPTION, HEALTH_NOTICE } from '../../assets/scripts/ui/strings/health-strings';
import { AGE_RATING } from '../../assets/scripts/ui/strings/publisher';
import { STRINGS } from '../../assets/scripts/ui/strings/strings';
import { MINE_NAMES } from '../../assets/bundles/wilds/v2/underground/mines/mines';
import { GENERATED_LETTERS } from '../../server/accounts/generated-names';
import { fromRoot } from '../paths';
import { PLACE_RULES } from '../places/place-rules';
import { FONT_PACKAGE } from './licences';

const FONT_FILE = `${FONT_PACKAGE}/files/fusion-pixel-12px-proportional-sc-latin-400-normal.woff2`;

/** The font is drawn on a grid of this many of its units. */
const PIXEL = 100;

/** Every label in a pack's data, its texts, and what the dials of its parts show. */
function labelsOf({
  blocks = [],
  items = [],
  creatures = [],
  goals = [],
  blueprints = [],
  folders = [],
  texts = [],
  places = [],
}: Pack): Label[] {
  const ofParts = blocks.flatMap(({ part, states }) => {
    const values = states?.find(({ name }) => name === part?.dial?.property)?.values ?? [];
    return [part?.guide ?? [], values.flatMap((value) => part?.dial?.describe(value) ?? [])].flat();
  });
  return [...blocks, ...items, ...creatures, ...goals, ...blueprints, ...folders]
    .map(({ label }) => label)
    .concat(
      texts,
      ofParts,
      places.flatMap(({ names }) => names.flat()),
    );
}

export function chineseItemNames(): string[] {
  return GAME_PACKS.flatMap(({ blocks = [], items = [] }) => [...blocks, ...items]).map(
    ({ label }) => label.zh,
  );
}

function isIn(font: Font, letter: string): boolean {
  return letter.length === 1 && font.hasGlyphForCodePoint(letter.charCodeAt(0));
}

/** The letters of the scripts in assets/packs, which reach the words that only a hook shows. */
function lettersInPacks(): string[] {
  const folder = fromRoot('assets/packs');
  return readdirSync(folder, { recursive: true, encoding: 'utf8' })
    .filter((file) => file.endsWith('.ts'))
    .flatMap((file) => readFileSync(`${folder}/${file}`, 'utf8').match(/[^ -~\s]/gu) ?? []);
}

/** Printable ASCII, and whatever else the interface and the packs use. The system draws a pack's other letters. */
function neededLetters(font: Font): string[] {
  const lettersOf = ({ en, zh }: Label): string[] => [...en, ...zh];
  const ascii = Array.from({ length: 95 }, (_, i) => String.fromCharCode(32 + i));
  const air = ITEMS[registerAir()].label;
  const texts = [
    ...Object.values(STRINGS),
    ...Object.values({ ...BUNDLED_STRINGS, ...BLUEPRINT_STRINGS, ...DIAGNOSTICS_STRINGS }),
    ...(AGE_RATING?.paragraphs ?? []),
    UNKNOWN_LABEL,
    air,
  ];
  return [
    ...new Set([
      ...ascii,
      ...HEALTH_NOTICE.join(''),
      ...AGE_CAPTION,
      ...GENERATED_LETTERS,
      ...texts.flatMap(lettersOf),
      ...labelsOf({ name: 'base', places: PLACE_RULES }).flatMap(lettersOf),
      ...MINE_NAMES.flatMap(lettersOf),
      ...GAME_PACKS.flatMap(labelsOf)
        .flatMap(lettersOf)
        .concat(lettersInPacks())
        .filter((letter) => isIn(font, letter)),
    ]),
  ].sort();
}

/** Outlines run along the grid, so a pixel is inside if the upright edges to its left wind round it. */
function rasterise(glyph: Glyph): number[] {
  const edges: { x: number; from: number; to: number }[] = [];
  let start = [0, 0];
  let pen = start;
  for (const { command, args } of glyph.path.commands) {
    const next = command === 'closePath' ? start : args.slice(-2);
    if (command === 'moveTo') start = next;
    else edges.push({ x: pen[0], from: pen[1], to: next[1] });
    pen = next;
  }
  return Array.from({ length: GLYPH_HEIGHT }, (_, row) => {
    const y = (GLYPH_ASCENT - row - 0.5) * PIXEL;
    const crossing = edges.filter(({ from, to }) => from < y !== to < y);
    let mask = 0;
    for (let column = 0; column < GLYPH_WIDTH; column++) {
      const toTheLeft = crossing.filter(({ x }) => x < (column + 0.5) * PIXEL);
      if (toTheLeft.reduce((winding, { from, to }) => winding + Math.sign(to - from), 0) !== 0)
        mask |= 1 << column;
    }
    return mask;
  });
}

export function bakeGlyphs(): { letters: string; advances: number[]; rows: number[] } {
  const font = create(readFileSync(fromRoot('node_modules', FONT_FILE))) as Font;
  const letters = neededLetters(font);
  const glyphs = letters.map((letter) => {
    if (!isIn(font, letter)) throw new Error(`The font has no glyph for "${letter}".`);
    return font.glyphForCodePoint(letter.charCodeAt(0));
  });
  return {
    letters: letters.join(''),
    advances: glyphs.map((glyph) => Math.round(glyph.advanceWidth / PIXEL)),
    rows: glyphs.flatMap(rasterise),
  };
}
