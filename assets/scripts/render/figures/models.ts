/**
 * The models of creatures and drops, as vertices ready to copy. A vertex is five 32-bit words. The first
 * three are the same for the whole figure and change every frame; the shader does the posing.
 *
 *   0  x, z: its feet, in 1/128 block from 256 blocks north-west of the draw's place
 *   1  y likewise, then its yaw as a share of a turn
 *   2  sky light, block light, stride, hurt
 *   3  the corner's x, y and z in 1/32 block, and how far a stride moves it; each plus 128
 *   4  u and v in the atlas, in 1/4 pixel; the top four bits of u are the face's shade
 */
import { FACE_CORNERS, NORTH, SOUTH } from '../../core/faces';
import type { VertexFormat } from '../../ports/frame';
import { faceTile, shapeOf } from '../../registry/blocks/block-traits';
import type { Box } from '../../registry/definitions/common';
import type { CreatureDefinition } from '../../registry/definitions/creature-definition';
import { iconTile } from '../../registry/items';
import { tileOf } from '../../registry/tiles';
import { TILE_SIZE, tileX, tileY } from '../atlas';
import { FACE_SHADE, tilePart } from '../box-faces';

export const FIGURE_FORMAT: VertexFormat = {
  stride: 20,
  attributes: [
    { name: 'a_place', type: 'uint16', size: 4, offset: 0 },
    { name: 'a_color', type: 'unorm8', size: 4, offset: 8 },
    { name: 'a_corner', type: 'uint16', size: 4, offset: 12 },
  ],
};

export const PLACE_UNIT = 128;
export const PLACE_RANGE = 256;

const WHOLE_TILE = [0, 0, TILE_SIZE, TILE_SIZE];
/** Sixteenths of a block across. */
const DROP_CUBE = 4;
const DROP_CARD = 7;

function addFace(
  words: number[],
  box: Box,
  face: number,
  tile: number,
  part: readonly number[],
  swing = 0,
): void {
  const [left, top, width, height] = part;
  FACE_CORNERS[face].forEach((corner, i) => {
    const [x, y, z] = corner.map((isHigh, axis) => Math.round(box[axis + 3 * isHigh] * 2) + 128);
    const lever = Math.round(corner[1] ? 0 : (box[4] - box[1]) * swing * 1.2) + 128;
    // A quarter of a pixel inside, which keeps the neighbouring tile out.
    const u = (tileX(tile) + left) * 4 + (i === 0 || i === 3 ? 1 : width * 4 - 1);
    const v = (tileY(tile) + top) * 4 + (i < 2 ? height * 4 - 1 : 1);
    const shade = Math.round((FACE_SHADE[face] * 0.7 + 0.3) * 15);
    words.push(0, 0, 0, x | (y << 8) | (z << 16) | (lever << 24), u | (shade << 12) | (v << 16));
  });
}

export function creatureModel({ model }: CreatureDefinition): Int32Array {
  const words: number[] = [];
  for (const { box, skin, front = skin, swing } of model) {
    for (let face = 0; face < 6; face++)
      addFace(words, box, face, tileOf(face === NORTH ? front : skin), WHOLE_TILE, swing);
  }
  return new Int32Array(words);
}

export function dropModel(item: number): Int32Array {
  const words: number[] = [];
  const icon = iconTile(item);
  if (icon >= 0) {
    for (const face of [SOUTH, NORTH])
      addFace(words, [-DROP_CARD / 2, 0, 0, DROP_CARD / 2, DROP_CARD, 0], face, icon, WHOLE_TILE);
    return new Int32Array(words);
  }
  for (const box of shapeOf(item)) {
    const small = box.map((at, i) => ((i % 3 === 1 ? at : at - 8) * DROP_CUBE) / 16) as unknown as Box;
    for (let face = 0; face < 6; face++)
      addFace(words, small, face, faceTile(item, face), tilePart(box, face));
  }
  return new Int32Array(words);
}
