/** Trees that are too far off to be told apart. Each is one quad, which the shader turns to face the eye. */
import { standardBlock } from '../../../scripts/registry/blocks/standard-blocks';
import { hash } from '../../../scripts/worldgen/seed';
import type { Paints } from '../../../scripts/render/horizon/paints';
import { CANOPY_HEIGHT } from '../../../scripts/render/horizon/tile-surface';
import {
  HIGHEST_Y,
  packPair,
  TEXTURES,
  type TileQuads,
  withTexture,
} from '../../../scripts/render/horizon/vertex';

export const BAMBOO_CROWN = standardBlock('bamboo_crown');

/** How far up its top corners count as being, which makes them brighter than its foot. Chance adds up to 31. */
const LIT_TOP = 64;

export class Crowns {
  constructor(
    private readonly paints: Paints,
    private readonly quads: TileQuads,
  ) {}

  /** One crown for the square of woods, `spacing` blocks wide, that lies south-east of a place. */
  addWood(place: number, ground: number, leaves: number, spacing: number): void {
    const bits = hash(ground, place & 65535, place >> 16);
    // It keeps to the nearer half of the square, where the ground is about as high as at the place.
    const reach = 2 * spacing - 1;
    const shifted = place + (bits & reach) + (((bits >> 8) & reach) << 16);
    const top = ground + CANOPY_HEIGHT - 1 + ((bits >> 16) & 3);
    const half = (leaves === BAMBOO_CROWN ? 3 : 8) + spacing - (spacing >> 2) + ((bits >> 18) & 3);
    this.add(shifted, ground - 1 + (leaves === BAMBOO_CROWN ? 0 : 2), top, half, leaves, bits >> 20);
  }

  /** `half` is half its width, in quarter blocks. `bits` vary its shape and its light. */
  add(place: number, bottom: number, top: number, half: number, leaves: number, bits: number): void {
    const { quads } = this;
    const look = withTexture(this.paints.tops[leaves], TEXTURES.crown);
    const topLook = look | (top < HIGHEST_Y ? top : HIGHEST_Y);
    const narrow = (half * (4 + (bits & 3))) >> 3;
    const light = LIT_TOP + ((bits >> 2) & 31);
    quads.corner(place, look | bottom, packPair(-half, 0));
    quads.corner(place, look | bottom, packPair(half, 0));
    quads.corner(place, topLook, packPair(narrow, light));
    quads.corner(place, topLook, packPair(-narrow, light));
  }
}
