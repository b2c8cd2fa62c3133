import { hash } from '../../../worldgen/seed';
import { CANOPY_HEIGHT } from '../tile-surface';
import { COLOR_BITS, HIGHEST_Y, packPair, TEXTURES, type TileQuads } from '../vertex';

export function addCrown(
  quads: TileQuads,
  place: number,
  ground: number,
  leaves: number,
  spacing: number,
): void {
  const bits = hash(ground, place & 65535, place >> 16);
  const reach = spacing * 2 - 1;
  const at = place + (bits & reach) - spacing + ((((bits >> 8) & reach) - spacing) << 16);
  const look = (leaves & COLOR_BITS) | (TEXTURES.crown << 12);
  const top = look | Math.min(HIGHEST_Y, ground + CANOPY_HEIGHT + ((bits >> 16) & 3));
  const wide = 10 + spacing + ((bits >> 20) & 3);
  const narrow = wide >> 1;
  const light = 100 + ((bits >> 22) & 15);
  quads.corner(at, look | (ground - 1), packPair(-wide, 0));
  quads.corner(at, look | (ground - 1), packPair(wide, 0));
  quads.corner(at, top, packPair(narrow, light));
  quads.corner(at, top, packPair(-narrow, light));
}
