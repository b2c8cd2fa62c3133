/**
 * The form in which the game's own tiles are baked: a palette for each, and runs of its colours as text. Both are
 * packed, since many tiles differ only in colour. Deflate would be a fifth smaller, but without JIT it takes longer to
 * undo than all the rest of making the atlas.
 */
import { type PackedText, unpackCodes } from '../../core/packed-text';
import { TILE_SIZE } from '../atlas';

export interface BakedTiles {
  /**
   * Every tile's colours, each as four letters of six bits, lowest first. Unless it is opaque, two for its alpha follow,
   * of which the first is 64 or more.
   */
  readonly colors: PackedText;
  /** For each tile, a letter for its number of colours, then a letter for each run: `colour + colours * (length - 1)`. */
  readonly runs: PackedText;
}

const AREA = TILE_SIZE * TILE_SIZE;
/** The letters from `#` to `~` take one byte in a script. Only a tile of more colours than that needs others. */
const FIRST_LETTER = 35;
const SHORT_LETTERS = 92;

const OPAQUE = 255;
/** Without JIT, a run of more pixels than this is quicker to `fill`. */
const LONGEST_LOOP = 3;

const lettersOf = (numbers: readonly number[]): string =>
  numbers.map((number) => String.fromCharCode(FIRST_LETTER + number)).join('');

function encodeColor(color: number): string {
  const alpha = color >>> 24;
  const digits = [0, 6, 12, 18].map((shift) => (color >> shift) & 63);
  return lettersOf(alpha === OPAQUE ? digits : digits.concat(64 + (alpha >> 4), alpha & 15));
}

function decodeColors(letters: Uint16Array): Int32Array {
  const { length } = letters;
  const colors = new Int32Array(length >> 2);
  for (let at = 0, i = 0; at < length; i++) {
    let color = 0;
    for (let shift = 0; shift < 24; shift += 6) color |= (letters[at++] - FIRST_LETTER) << shift;
    const next = at < length ? letters[at] - FIRST_LETTER : 0;
    const alpha = next < 64 ? OPAQUE : ((next - 64) << 4) | (letters[(at += 2) - 1] - FIRST_LETTER);
    colors[i] = color | (alpha << 24);
  }
  return colors;
}

export function encodeTiles(tiles: readonly Int32Array[], pack: (text: string) => PackedText): BakedTiles {
  const colors: number[] = [];
  const numbers: number[] = [];
  for (const pixels of tiles) {
    const palette = Array.from(new Set(pixels));
    const longest = Math.floor(SHORT_LETTERS / palette.length);
    colors.push(...palette);
    numbers.push(palette.length);
    for (let start = 0, end = 1; start < AREA; start = end++) {
      while (end - start < longest && pixels[end] === pixels[start]) end++;
      numbers.push(palette.indexOf(pixels[start]) + palette.length * (end - start - 1));
    }
  }
  return {
    colors: pack(colors.map(encodeColor).join('')),
    runs: pack(lettersOf(numbers)),
  };
}

/** `visit` must not keep the pixels, which are reused. */
export function forEachBakedTile(baked: BakedTiles, visit: (tile: number, pixels: Int32Array) => void): void {
  const colors = decodeColors(unpackCodes(baked.colors));
  const runs = unpackCodes(baked.runs);
  const pixels = new Int32Array(AREA);
  for (let tile = 0, at = 0, firstColor = 0; at < runs.length; tile++) {
    const count = runs[at++] - FIRST_LETTER;
    const firstLongRun = FIRST_LETTER + count;
    const palette = firstColor - FIRST_LETTER;
    for (let i = 0; i < AREA;) {
      const letter = runs[at++];
      if (letter < firstLongRun) {
        pixels[i++] = colors[palette + letter];
        continue;
      }
      const color = colors[firstColor + ((letter - FIRST_LETTER) % count)];
      let more = ((letter - firstLongRun) / count) | 0;
      pixels[i++] = pixels[i++] = color;
      if (more > LONGEST_LOOP) pixels.fill(color, i, (i += more));
      else for (; more > 0; more--) pixels[i++] = color;
    }
    firstColor += count;
    visit(tile, pixels);
  }
}
