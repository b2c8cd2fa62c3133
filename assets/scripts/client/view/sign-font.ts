import type { SignFont } from '../../render/exhibits/exhibit-mesher';
import type { Lettering, SignLetter } from '../../render/exhibits/sign-layout';
import { GLYPH_TEXTURE_SIZE } from '../../ui/drawing/font';
import { GLYPH_HEIGHT, GLYPH_WIDTH } from '../../ui/drawing/glyph-size';
import { splitLetters } from '../../ui/drawing/letters';
import type { UiLayers } from '../../ui/drawing/ui-layers';

/** Pixels of the letters that the system draws, for words that the game's own font cannot spell. */
const SYSTEM_SIZE = 20;

/** Gives signs the letters of the interface. */
export class InterfaceSignFont implements SignFont {
  readonly textureSize = GLYPH_TEXTURE_SIZE;

  constructor(private readonly layers: UiLayers) {}

  get evictions(): number {
    return this.layers.font.systemGlyphs.evictions;
  }

  spell(text: string): Lettering {
    const { layers, evictions } = this;
    const lines = text.split('\n');
    if (lines.every((line) => layers.font.covers(line)))
      return { lineHeight: GLYPH_HEIGHT, lines: lines.map((line) => line.split('').map(this.ownLetter)) };
    const spelt = lines.map((line) => splitLetters(line).map(this.systemLetter));
    // The interface may be showing letters that have just made way for these.
    if (this.evictions !== evictions) {
      layers.hotbarIsStale = layers.panelsAreStale = true;
      layers.labels.forget();
    }
    return { lineHeight: SYSTEM_SIZE * 1.1, lines: spelt };
  }

  private readonly ownLetter = (text: string): SignLetter => {
    const { x, y, advance } = this.layers.font.glyph(text.charCodeAt(0));
    return { text, x, y, w: GLYPH_WIDTH, h: GLYPH_HEIGHT, top: -GLYPH_HEIGHT / 2, advance, isColored: false };
  };

  private readonly systemLetter = (text: string): SignLetter => {
    const glyph = text === ' ' ? null : this.layers.font.systemGlyphs.glyph(text, SYSTEM_SIZE);
    return glyph ? { ...glyph, text, advance: glyph.w } : this.ownLetter(text);
  };
}
