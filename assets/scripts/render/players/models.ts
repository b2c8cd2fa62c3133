import { scaleColor } from '../../core/colors';
import { clamp } from '../../core/numbers';
import type { VertexFormat } from '../../ports/frame';
import { iconTile, ITEMS } from '../../registry/items';
import { TILE_SIZE, tileX, tileY } from '../atlas';
import { itemQuads } from '../item-model';
import { rgba } from '../sprite-batch';
import { type Corner, type Facet, facetsOf, normalOf, shadeOf } from './facets';
import { CLOUD, headOf, type Look, solidsOf } from './looks';
import { type Joint, JOINTS, PIVOTS, type Solid, type Vector } from './solids';

/**
 * The models of players' figures, as vertices ready to copy. A vertex is seven 32-bit words. The first four are the
 * same for a whole piece and change every frame; the shader does the posing.
 *
 *   0  x, z: the figure's feet from the eye, in 1/256 block, plus 32768
 *   1  y likewise, then the body's yaw as a share of a turn
 *   2  the joint's pitch, then its roll (for the head, its yaw), as shares of a turn
 *   3  the light cell, the body's lean, how red it is with hurt, and whether it is see-through
 *   4  the corner's x, y and z from its joint's pivot, in 1/4 model pixel plus 128; then the joint's number
 *   5  u and v in the atlas, in 1/32 pixel
 *   6  the colour that the tile is multiplied by
 */
export const PLAYER_FORMAT: VertexFormat = {
  stride: 28,
  attributes: [
    { name: 'a_place', type: 'uint16', size: 4, offset: 0 },
    { name: 'a_angles', type: 'uint16', size: 2, offset: 8 },
    { name: 'a_state', type: 'unorm8', size: 4, offset: 12 },
    { name: 'a_corner', type: 'uint16', size: 4, offset: 16 },
    { name: 'a_color', type: 'unorm8', size: 4, offset: 24 },
  ],
};

export const FEET_UNIT = 256;
export const CORNER_UNIT = 4;
export const TEXEL_UNIT = 32;
/** The lean's byte counts in this many parts of a radian, from 128. */
export const LEAN_UNIT = 80;

/** The part of a model that moves with one joint. */
export interface Piece {
  /** An index into `JOINTS`. */
  readonly joint: number;
  readonly words: Int32Array;
}

/** The middle of the right hand. */
const HAND: Vector = [6.5, 14, 0];
/** Model pixels to a sixteenth of a held block. */
const HELD_BLOCK_SCALE = 0.5;
/**
 * How an icon lies in the hand: the pixel that is gripped, the steps of one pixel across and up the icon, and half of its
 * thickness. A tool's handle runs along its icon's diagonal, which points forwards. Anything else faces the front.
 */
const TOOL_GRIP = { grip: [4, 12], across: [0, -0.75, -0.75], up: [0, 0.75, -0.75], out: [0.75, 0, 0] };
const ITEM_GRIP = { grip: [8, 14], across: [1, 0, 0], up: [0, 0.625, -0.75], out: [0, 0.5, 0.5] };
/** The part of a pixel by which texture coordinates stay inside their tile. */
const TILE_MARGIN = 1 / 16;

function pieceOf(joint: Joint, facets: readonly Facet[]): Piece {
  const words = new Int32Array(facets.length * PLAYER_FORMAT.stride);
  const [pivotX, pivotY] = PIVOTS[joint];
  const index = JOINTS.indexOf(joint);
  const byte = (length: number): number =>
    Math.sign(length) * Math.round(Math.abs(length) * CORNER_UNIT) + 128;
  const texel = (origin: number, at: number): number =>
    Math.round((origin + clamp(at, TILE_MARGIN, TILE_SIZE - TILE_MARGIN)) * TEXEL_UNIT);
  let at = 0;
  for (const { corners, tile, color } of facets) {
    for (const [x, y, z, u, v] of corners) {
      words[at + 4] = byte(x - pivotX) | (byte(y - pivotY) << 8) | (byte(z) << 16) | (index << 24);
      words[at + 5] = texel(tileX(tile), u) | (texel(tileY(tile), v) << 16);
      words[at + 6] = rgba(color);
      at += PLAYER_FORMAT.stride / 4;
    }
  }
  return { joint: index, words };
}

function solidPiece(joint: Joint, solids: readonly Solid[]): Piece {
  const own = solids.filter((solid) => solid.joint === joint);
  return pieceOf(
    joint,
    own.reduce<Facet[]>((facets, solid) => facets.concat(facetsOf(solid)), []),
  );
}

function shaded(corners: readonly Corner[], tile: number): Facet {
  return { corners, tile, color: scaleColor(0xffffff, shadeOf(normalOf(corners))) };
}

function blockFacets(item: number): Facet[] {
  const middle = [HAND[0] + 1, HAND[1] - 2, HAND[2] - 3];
  return itemQuads(item).map(({ corners, uvs, tile }) => {
    const held = corners.map((corner, i): Corner => {
      const [x, y, z] = corner.map((at, axis) => middle[axis] + (at - 8) * HELD_BLOCK_SCALE);
      return [x, y, z, uvs[i][0], uvs[i][1]];
    });
    return shaded(held, tile);
  });
}

/**
 * An icon in the hand. Its two sides come first. The rest give it thickness: a strip along both edges
 * of each row and column of pixels, which shows only where that row or column is painted.
 */
function iconFacets(tile: number, isTool: boolean): Facet[] {
  const { grip, across, up, out } = isTool ? TOOL_GRIP : ITEM_GRIP;
  const corner = (side: number, u: number, v: number, shownU = u, shownV = v): Corner => {
    const [x, y, z] = HAND.map(
      (at, axis) => at + across[axis] * (u - grip[0]) + up[axis] * (grip[1] - v) + out[axis] * side,
    );
    return [x, y, z, shownU, shownV];
  };
  const end = TILE_SIZE;
  const side = (x: number): Corner[] => [
    corner(x, 0, end),
    corner(x, end, end),
    corner(x, end, 0),
    corner(x, 0, 0),
  ];
  const quads = [side(1), side(-1).reverse()];
  for (let i = 0; i < TILE_SIZE; i++) {
    const row = (v: number): Corner[] =>
      [
        [1, 0],
        [1, end],
        [-1, end],
        [-1, 0],
      ].map(([x, u]) => corner(x, u, v, u, i + 0.5));
    const column = (u: number): Corner[] =>
      [
        [1, end],
        [1, 0],
        [-1, 0],
        [-1, end],
      ].map(([x, v]) => corner(x, u, v, i + 0.5, v));
    quads.push(row(i), row(i + 1).reverse(), column(i), column(i + 1).reverse());
  }
  return quads.map((corners) => shaded(corners, tile));
}

export interface LookModel {
  /** Everything but the bare head. */
  readonly body: readonly Piece[];
  readonly head: Piece;
  readonly headWithShutEyes: Piece;
}

export function lookModel(look: Look): LookModel {
  const solids = solidsOf(look);
  return {
    body: JOINTS.filter((joint) => joint !== 'cloud').map((joint) => solidPiece(joint, solids)),
    head: solidPiece('head', [headOf(look)]),
    headWithShutEyes: solidPiece('head', [headOf(look, true)]),
  };
}

export function cloudModel(): Piece {
  return solidPiece('cloud', CLOUD);
}

/** From `far` away an icon is drawn flat, which saves most of its quads. */
export interface HeldModel {
  readonly near: Piece;
  readonly far: Piece;
}

export function heldModel(item: number): HeldModel {
  const icon = iconTile(item);
  const facets = icon < 0 ? blockFacets(item) : iconFacets(icon, ITEMS[item].tool !== undefined);
  return {
    near: pieceOf('rightArm', facets),
    far: pieceOf('rightArm', icon < 0 ? facets : facets.slice(0, 2)),
  };
}
