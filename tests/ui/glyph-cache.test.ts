import { GLYPH_LETTERS } from '../../assets/scripts/baked/glyphs';
import { rowsChangedSince } from '../../assets/scripts/render/textures/changed-rows';
import { Font } from '../../assets/scripts/ui/drawing/font';
import { splitLetters } from '../../assets/scripts/ui/drawing/letters';
import { NORMAL, Painter, SMALL, WHITE } from '../../assets/scripts/ui/drawing/painter';

/** Chinese letters that the game's own texts do not use. */
const rare = (from, count) => Array.from({ length: count }, (_, i) => String.fromCharCode(0x3400 + from + i));

/** A system font whose letters are squares, with the letter's code in their alpha. An emoji is red. */
function systemFont() {
  return jest.fn((text, { size, maxWidth }) => {
    const [width, height] = [Math.min(maxWidth, size * Array.from(text).length), Math.ceil(size * 1.4)];
    const pixels = new Uint8Array(width * height * 4);
    const ink = text === '😀' ? [255, 0, 0, 255] : [255, 255, 255, inkOf(text)];
    for (let i = 4 * width; i < (4 + size) * width; i++) pixels.set(ink, i * 4);
    return { width, height, pixels, version: 0 };
  });
}
const inkOf = (letter) => 1 + (letter.charCodeAt(0) % 251);

function setUp(rasterise = systemFont()) {
  const font = new Font(rasterise);
  const painter = new Painter('panels', font);
  painter.setScale(1, 2);
  const alphaAt = (x, y) => font.bitmap.pixels[(y * font.bitmap.width + x) * 4 + 3];
  const holds = ({ x, y, w, h }, letter) =>
    [alphaAt(x, y), alphaAt(x + w - 1, y + h - 1)].every((alpha) => alpha === inkOf(letter));
  return { font, cache: font.systemGlyphs, painter, rasterise, holds };
}

test.each([
  ['Mei小竹', ['M', 'e', 'i', '小', '竹']],
  ['e\u0301𠮷', ['e\u0301', '𠮷']],
  ['👩🏽‍🌾❤️🇨🇳🇸🇬', ['👩🏽‍🌾', '❤️', '🇨🇳', '🇸🇬']],
  ['a ئالىم جان b', ['a', ' ', 'ئالىم جان', ' ', 'b']],
  ['བཀྲ་ཤིས!', ['བཀྲ་ཤིས', '!']],
  ['\ud83d\n', ['\ud83d', '\n']],
  ['', []],
])('%j is split where it can be drawn in pieces', (text, letters) => {
  expect(splitLetters(text)).toEqual(letters);
});

test('the system draws a letter once, however many texts have it, and none that the game has', () => {
  const { font, painter, rasterise } = setUp();
  const [a, b, c] = rare(0, 3);
  painter.playerText('Fangcun 方寸', 0, 0, 300);
  expect(rasterise).not.toHaveBeenCalled();
  for (const name of [a + b, b + c]) painter.playerText(name, 0, 0, 300);
  const { version } = font.bitmap;
  painter.playerText(c + b + a + a, 0, 0, 200);
  expect(rasterise.mock.calls.map(([text]) => text)).toEqual([a, b, c]);
  expect(font.bitmap.version).toBe(version);
});

test('a sentence takes only its missing letters from the system, and a name takes all', () => {
  const { painter, rasterise } = setUp();
  const [letter] = rare(0, 1);
  expect(painter.textWidth(`Hi ${letter}`, SMALL)).toBe(painter.textWidth('Hi ', SMALL) + 12);
  expect(rasterise).toHaveBeenCalledTimes(1);
  expect(painter.playerTextWidth(`Hi${letter}`, 300)).toBe(3 * 16);
});

test('the names of a full room fit, in both of their sizes', () => {
  const { font, painter } = setUp();
  for (let i = 0; i < 32; i++)
    for (const size of [SMALL, NORMAL]) painter.playerText(rare(6 * i, 6).join(''), 0, 0, 200, WHITE, size);
  expect(font.evictions).toBe(0);
  expect(font.systemGlyphs.glyph(rare(999, 1)[0], 32)).not.toBeNull();
});

test('text is cut to any width, without drawing the letters that are cut off', () => {
  const { painter, rasterise } = setUp();
  for (const text of [rare(0, 200).join(''), 'ئالىمجان', 'A long name in the letters of the game'])
    for (const width of [0, 5, 17, 40, 100])
      expect(painter.playerTextWidth(text, width)).toBeLessThanOrEqual(width);
  expect(rasterise.mock.calls.length).toBeLessThan(20);
});

test('an emoji keeps its colours', () => {
  const { cache } = setUp();
  expect([cache.glyph('😀', 32).isColored, cache.glyph('x', 32).isColored]).toEqual([true, false]);
});

test('a full cache drops what has gone longest unused, and never overwrites a glyph of the present frame', () => {
  const { font, cache, rasterise, holds } = setUp();
  const lastRow = Math.max(...[...GLYPH_LETTERS].map((letter) => font.glyph(letter.charCodeAt(0)).y)) + 13;
  const baked = font.bitmap.pixels.slice(0, lastRow * font.bitmap.width * 4);
  const [kept] = rare(5000, 1);
  for (let frame = 0; frame < 30; frame++) {
    cache.beginFrame();
    const letters = [kept, ...rare(frame * 50, 50)];
    const glyphs = letters.map((letter) =>
      cache.glyph(letter, 24 + (frame % 3) * 8 * Number(letter !== kept)),
    );
    expect(letters.filter((letter, i) => !holds(glyphs[i], letter))).toEqual([]);
  }
  expect(cache.evictions).toBeGreaterThan(10);
  expect(rasterise.mock.calls.filter(([text]) => text === kept)).toHaveLength(1);
  expect(Buffer.from(baked).equals(font.bitmap.pixels.subarray(0, baked.length))).toBe(true);
});

test('letters beyond what one frame can hold are refused, and so are all on a platform with no font', () => {
  const { cache } = setUp();
  expect(rare(0, 600).map((letter) => cache.glyph(letter, 32))).toContain(null);
  expect(cache.evictions).toBe(0);
  const { painter } = setUp(jest.fn(() => null));
  expect(painter.playerTextWidth(rare(0, 2).join(''), 100)).toBe(painter.textWidth('??'));
});

test('pictures that fill their part of the texture leave the letters alone', () => {
  const { font, cache, holds } = setUp();
  const glyph = cache.glyph('x', 32);
  const picture = { width: 300, height: 200, pixels: new Uint8Array(300 * 200 * 4), version: 0 };
  for (let i = 0; i < 20; i++) font.pictures.place(i, () => picture);
  expect(font.pictures.clearings).toBeGreaterThan(0);
  expect(holds(glyph, 'x')).toBe(true);
});

test('a host that uploads only the changed rows keeps the same texture', () => {
  const { font, painter } = setUp();
  const { bitmap } = font;
  const uploaded = new Uint8Array(bitmap.width * bitmap.height * 4);
  let version = -1;
  const counts = [rare(0, 1), rare(1, 3), rare(10, 200)].map((letters) => {
    painter.text(letters.join(''), 0, 0, WHITE, NORMAL);
    const { first, count, pixels } = rowsChangedSince(bitmap, version);
    uploaded.set(pixels, first * bitmap.width * 4);
    version = bitmap.version;
    expect(Buffer.from(uploaded).equals(Buffer.concat([bitmap.pixels], uploaded.length))).toBe(true);
    return count;
  });
  expect(counts[1]).toBeLessThan(50);
  expect(bitmap.pixels.length).toBeLessThan(uploaded.length);
});
