/**
 * A baked glyph is `GLYPH_HEIGHT` rows of bits, with the lowest bit leftmost. The font baker uses these
 * too.
 */
export const GLYPH_WIDTH = 12;
export const GLYPH_HEIGHT = 13;

/** Rows above the baseline. */
export const GLYPH_ASCENT = 11;
