/** The single trees of ring 0. Each is a box or a cone on a trunk. */
import { scaleColor } from '../../core/colors';
import { EAST, UP } from '../../core/faces';
import { faceColor } from '../../registry/blocks/block-traits';
import type { Species, Tree } from '../../worldgen/trees';
import {
  COLOR_BITS,
  HIGHEST_Y,
  LEVEL,
  packNormal,
  paint,
  placeAt,
  QUARTERS,
  TEXTURES,
  type TileQuads,
} from './vertex';

/** The steps from the middle of a square to its corners, counter-clockwise from the south-west and back to it. */
const CORNER_STEPS = [-1 + 65536, 1 + 65536, 1 - 65536, -1 - 65536, -1 + 65536];
/** The sides between those corners. */
const SIDE_NORMALS = [packNormal(0, 0, 1), packNormal(1, 0, 0), packNormal(0, 0, -1), packNormal(-1, 0, 0)];

/** Blocks by which a trunk extends below the ground, since the horizon under it may lie that much lower. */
const ROOT = 3;
/** From this many trees in a chunk, their trunks are hidden and so are not drawn. */
const DEEP_WOOD = 4;

/** How a species is drawn. */
interface TreeLook {
  /** Half the crown's width at its foot and at its top, in quarter blocks. */
  readonly wide: number;
  readonly narrow: number;
  readonly foot: number;
  readonly leaves: number;
  readonly bark: number;
}

function lookOf({ crown, leaves, log }: Species): TreeLook {
  const plain = (color: number, shade: number): number => paint(scaleColor(color, shade), TEXTURES.plain);
  // Widths are an odd number of quarter blocks, so that no face lies in the same plane as a real block's.
  const wide = (Math.sqrt(Math.max(...crown)) * 3.4) | 1;
  return {
    wide,
    narrow: crown[crown.length - 1] === 0 ? 1 : wide - 2,
    foot: plain(faceColor(leaves, UP), 0.74),
    leaves: plain(faceColor(leaves, UP), 1),
    bark: plain(faceColor(log, EAST), 0.8),
  };
}

export class TreeMesher {
  private readonly looks = new Map<Species, TreeLook>();

  constructor(private readonly quads: TileQuads) {}

  /** (x, z) is the trunk's column in the tile. `treeCount` is the number of trees in its chunk. */
  add({ species, ground, trunk }: Tree, x: number, z: number, treeCount: number): void {
    const { quads, looks } = this;
    if (!looks.has(species)) looks.set(species, lookOf(species));
    const { wide, narrow, foot, leaves, bark } = looks.get(species) as TreeLook;
    const middle = placeAt(x * QUARTERS + 2, z * QUARTERS + 2);
    const tip = Math.min(HIGHEST_Y, ground + trunk + 3);
    const top = narrow > 1 ? tip - 1 : tip;
    const bottom = tip - species.crown.length;
    // Deep in a wood the crown reaches lower, in place of a trunk.
    const low = treeCount >= DEEP_WOOD ? bottom - 2 : bottom;
    for (let i = 0; i < 4; i++) {
      const footSide = (foot & COLOR_BITS) | SIDE_NORMALS[i];
      const topSide = (leaves & COLOR_BITS) | SIDE_NORMALS[i];
      quads.corner(middle + CORNER_STEPS[i] * wide, foot | low, footSide);
      quads.corner(middle + CORNER_STEPS[i + 1] * wide, foot | low, footSide);
      quads.corner(middle + CORNER_STEPS[i + 1] * narrow, leaves | top, topSide);
      quads.corner(middle + CORNER_STEPS[i] * narrow, leaves | top, topSide);
    }
    for (let i = 0; i < 4 && narrow > 1; i++)
      quads.corner(middle + CORNER_STEPS[i] * narrow, leaves | top, LEVEL);
    for (let i = 0; i < 3 && treeCount < DEEP_WOOD; i++)
      quads.wall(
        middle + CORNER_STEPS[i] * 2,
        middle + CORNER_STEPS[(i + 1) % 3] * 2,
        ground - ROOT,
        bottom,
        bark,
      );
  }
}
