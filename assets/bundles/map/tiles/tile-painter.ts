/** Paints one tile of the map: a wash of colour lit from the north-west, lines of ink, trees, and what is built. */
import type { MapLand } from '../../../scripts/client/bundles/map-exports';
import type { Bitmap } from '../../../scripts/ports/frame';
import { hash } from '../../../scripts/worldgen/seed';
import { INK, leafColor, LIGHT, SHADE, SHORE, tint } from './palette';
import {
  SURVEY_SIDE,
  surveyTile,
  TILE_SAMPLES,
  type TileAddress,
  tileSide,
  type TileSurvey,
} from './tile-survey';

export const TILE_PIXELS = 2 * TILE_SAMPLES;

/** The coarsest levels at which each tree is painted, and at which builds are. */
const TREE_LEVEL = 1;
export const BUILD_LEVEL = 3;
/** Rows between two pauses. */
const SLICE_ROWS = 2;

/** Darkens the slopes that face away from the light, and lightens the others. */
function shadeSlopes({ heights, colors, isWet }: TileSurvey, level: number, row: number): void {
  // Coarse samples smooth the slopes away, so they are made to count for more.
  const gain = level === 0 ? 20 : 30 / 1.62 ** level;
  for (let at = row * SURVEY_SIDE + 1, end = at + TILE_SAMPLES; at <= end; at++) {
    const y = heights[at];
    if (y === 0 || isWet[at]) continue;
    const rise =
      (heights[at + 1] || y) -
      (heights[at - 1] || y) +
      (heights[at + SURVEY_SIDE] || y) -
      (heights[at - SURVEY_SIDE] || y);
    const strength = Math.abs(rise) * gain;
    // This levels off, so that a cliff is not much darker than a steep hill.
    const share = ((rise > 0 ? 150 : 200) * strength) / (strength + 150);
    colors[at] = tint(colors[at], rise > 0 ? LIGHT : SHADE, share | 0);
  }
}

/** Pixels lie on the samples and halfway between them. At level 0 they are not blended, so each block is a square. */
function washRow(
  survey: TileSurvey,
  tile: TileAddress,
  row: number,
  colors: Int32Array,
  cover: Uint8Array,
): void {
  const { heights, isWet, isWooded, colors: samples } = survey;
  const { level } = tile;
  const blends = level === 0 ? 0 : 1;
  const down = (row & blends) * SURVEY_SIDE;
  /** Contours are 8, 16 or 32 blocks apart. The heights that are compared are sums of four. */
  const contourShift = 2 + Math.min(5, 3 + (level >> 1));
  const [left, top] = [(2 * tile.west) >> level, ((2 * tile.north) >> level) + row];
  for (let column = 0, pixel = row * TILE_PIXELS; column < TILE_PIXELS; column++, pixel++) {
    const a = ((row >> 1) + 1) * SURVEY_SIDE + (column >> 1) + 1;
    const b = a + (column & blends);
    const c = a + down;
    const d = b + down;
    cover[pixel] = (survey.cover[a] + survey.cover[b] + survey.cover[c] + survey.cover[d]) >> 2;
    if (cover[pixel] === 0) continue;
    const redAndBlue =
      (samples[a] & 0xff00ff) + (samples[b] & 0xff00ff) + (samples[c] & 0xff00ff) + (samples[d] & 0xff00ff);
    const green =
      (samples[a] & 0xff00) + (samples[b] & 0xff00) + (samples[c] & 0xff00) + (samples[d] & 0xff00);
    let color = ((redAndBlue >> 2) & 0xff00ff) | ((green >> 2) & 0xff00);
    const wet = isWet[a] + isWet[b] + isWet[c] + isWet[d];
    const chance = hash(level, left + column, top) & 255;
    if (wet === 4) {
      const isRipple = top % 5 === 0 && (hash(top, (left + column + top) >> 2, 0) & 7) === 0;
      if (isRipple) color = tint(color, LIGHT, 80);
    } else if (wet > 1) {
      color = tint(color, SHORE, 150);
    } else if (level > TREE_LEVEL && isWooded[a] && chance < 36) {
      color = tint(color, INK, 72);
    } else if (level > 0) {
      // The next pixels to the east and the south, of which one is in another band if a contour passes here.
      const east =
        column & 1
          ? 2 * (heights[b] + heights[d])
          : heights[a] + heights[c] + heights[a + 1] + heights[c + 1];
      const south =
        row & 1
          ? 2 * (heights[c] + heights[d])
          : heights[a] + heights[b] + heights[a + SURVEY_SIDE] + heights[b + SURVEY_SIDE];
      const band = (heights[a] + heights[b] + heights[c] + heights[d]) >> contourShift;
      if (east >> contourShift !== band || south >> contourShift !== band) color = tint(color, INK, 30);
    }
    // The grain of the paper shows through the paint.
    colors[pixel] = tint(color, LIGHT, chance & 15);
  }
}

/** Each crown is a dab that is light towards the north-west. */
function* dabTrees({ landscape }: MapLand, tile: TileAddress, colors: Int32Array): Generator<void, void> {
  const { level, west, north } = tile;
  for (let z = north - 8; z < north + tileSide(level) + 8; z += 16) {
    for (let x = west - 8; x < west + tileSide(level) + 8; x += 16) {
      yield;
      for (const tree of landscape.treesIn(x, z, 16)) {
        const radius = (Math.sqrt(Math.max(...tree.species.crown)) * 1.7) / (1 << level);
        const [middleX, middleY] = [(2 * (tree.x - west)) >> level, (2 * (tree.z - north)) >> level];
        const color = leafColor(tree.species.leaves);
        const reach = Math.floor(radius);
        for (let dy = Math.max(-reach, -middleY); dy <= Math.min(reach, TILE_PIXELS - 1 - middleY); dy++) {
          for (let dx = Math.max(-reach, -middleX); dx <= Math.min(reach, TILE_PIXELS - 1 - middleX); dx++) {
            if (dx * dx + dy * dy > radius * radius) continue;
            // This is the square of the distance from the crown's highlight, in radii.
            const dimness = (dx / radius + 0.35) ** 2 + (dy / radius + 0.35) ** 2;
            colors[(middleY + dy) * TILE_PIXELS + middleX + dx] =
              dimness > 1.1 ? tint(color, INK, 80) : dimness < 0.25 ? tint(color, LIGHT, 56) : color;
          }
        }
      }
    }
  }
}

/** `tops` is as `MapLand.builtTops` gives it. (left, top) is the chunk's first pixel. */
function paintBuilds(tops: Int32Array, level: number, left: number, top: number, colors: Int32Array): void {
  const side = 32 >> level;
  for (let row = 0; row < side; row++) {
    for (let column = 0; column < side; column++) {
      const x = (column << level) >> 1;
      const z = (row << level) >> 1;
      const built = tops[z * 16 + x];
      if (built === 0) continue;
      // Roofs get their form from the blocks to their north-west, which are higher on the shaded side.
      const y = built >>> 24;
      const rise =
        2 * y - (x > 0 ? tops[z * 16 + x - 1] >>> 24 : y) - (z > 0 ? tops[z * 16 + x - 16] >>> 24 : y);
      const color = tint(built & 0xffffff, rise < 0 ? INK : LIGHT, rise === 0 ? 16 : 48);
      colors[(top + row) * TILE_PIXELS + left + column] = color;
    }
  }
}

/** Null if none of the tile has been explored. What is not explored is clear. */
export function* paintTile(land: MapLand, tile: TileAddress): Generator<void, Bitmap | null> {
  const survey = yield* surveyTile(land, tile);
  if (!survey) return null;
  const { level, west, north } = tile;
  const colors = new Int32Array(TILE_PIXELS * TILE_PIXELS);
  const cover = new Uint8Array(TILE_PIXELS * TILE_PIXELS);
  for (let row = 1; row <= TILE_SAMPLES + 1; row++) {
    shadeSlopes(survey, level, row);
    if (row % (4 * SLICE_ROWS) === 0) yield;
  }
  for (let row = 0; row < TILE_PIXELS; row++) {
    washRow(survey, tile, row, colors, cover);
    if (row % SLICE_ROWS === 0) yield;
  }
  if (level <= TREE_LEVEL) yield* dabTrees(land, tile, colors);
  for (let z = 0; level <= BUILD_LEVEL && z < tileSide(level); z += 16) {
    for (let x = 0; x < tileSide(level); x += 16) {
      const tops = land.builtTops((west + x) >> 4, (north + z) >> 4);
      if (!tops) continue;
      paintBuilds(tops, level, (2 * x) >> level, (2 * z) >> level, colors);
      yield;
    }
  }
  yield;
  for (let i = 0; i < colors.length; i++) {
    const color = colors[i];
    colors[i] = (color >> 16) | (color & 0xff00) | ((color & 0xff) << 16) | (cover[i] << 24);
  }
  return { width: TILE_PIXELS, height: TILE_PIXELS, pixels: new Uint8Array(colors.buffer), version: 0 };
}
