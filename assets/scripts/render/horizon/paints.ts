import { bedColor, blendColors, scaleColor } from '../../core/colors';
import { EAST, UP } from '../../core/faces';
import { faceColor, IS_LEAVES } from '../../registry/blocks/block-traits';
import { STANDARD_BLOCKS } from '../../registry/blocks/standard-blocks';
import { GRASS, SAND, SNOW, subsoilOf } from '../../worldgen/v1/ground';
import { paint, TEXTURES, withTexture } from './vertex';

/** Blocks of water under which a bed is as dark as it gets. */
const DEEPEST = 13;

function textureOf(block: number): number {
  if (block === GRASS) return TEXTURES.grass;
  if (block === SAND) return TEXTURES.sand;
  if (block === SNOW) return TEXTURES.snow;
  return IS_LEAVES[block] ? TEXTURES.plain : TEXTURES.rock;
}

/** How each standard block looks from afar, as results of `paint`. Make it only once the blocks are registered. */
export class Paints {
  readonly tops = new Int32Array(STANDARD_BLOCKS.length);
  readonly sides = new Int32Array(STANDARD_BLOCKS.length);
  /** Its top in the shade of trees. */
  readonly forestFloors = new Int32Array(STANDARD_BLOCKS.length);
  /** A terrace wall stands for a flight of steps, so these mix tops and sides: of a gentle slope, and of a cliff. */
  readonly slopes = new Int32Array(STANDARD_BLOCKS.length);
  readonly cliffs = new Int32Array(STANDARD_BLOCKS.length);
  private readonly beds = new Int32Array(DEEPEST + 1);

  constructor() {
    for (let block = 0; block < STANDARD_BLOCKS.length; block++) {
      const [top, side, texture] = [faceColor(block, UP), faceColor(block, EAST), textureOf(block)];
      const isLeaves = IS_LEAVES[block] !== 0;
      const subsoil = faceColor(subsoilOf(block, true), EAST);
      this.tops[block] = paint(scaleColor(top, isLeaves ? 0.86 : 1), texture);
      this.sides[block] = paint(side, texture);
      this.forestFloors[block] = paint(scaleColor(top, isLeaves ? 0.7 : 0.85), texture);
      this.slopes[block] = paint(isLeaves ? scaleColor(side, 0.78) : blendColors(side, top, 0.2), texture);
      this.cliffs[block] = paint(blendColors(subsoil, top, block === SNOW ? 0.6 : 0.3), texture);
    }
    for (let depth = 0; depth <= DEEPEST; depth++)
      this.beds[depth] = paint(bedColor(faceColor(SAND, UP), depth), TEXTURES.water);
  }

  /** Water is painted in the colour of its bed, and the shader lays the surface over that. */
  water(depth: number): number {
    return this.beds[depth < 0 ? 0 : depth > DEEPEST ? DEEPEST : depth];
  }
}

/**
 * The paint of a skirt under water. On ring 0 it may be seen through the water of real blocks, so it has no surface
 * of its own.
 */
export function underWater(waterPaint: number, ring: number): number {
  return ring > 0 ? waterPaint : withTexture(waterPaint, TEXTURES.underWater);
}
