/**
 * The models of creatures and drops, as vertices ready to copy. A vertex is five 32-bit words. The first
 * three are the same for the whole figure and change every frame; the shader does the posing.
 *
 *   0  x, z: its feet, in 1/128 block from 256 blocks north-west of the draw's place
 *   1  y likewise, then its yaw as a share of a turn
 *   2  sky light, block light, stride, and a flash: red from 0 to 127 when hurt, and white from 128 up as a warning
 *   3  the corner's x, y and z in 1/32 block, and how far a stride moves it; each plus 128
 *   4  u and v in the atlas, in 1/4 pixel; the top four bits of u are the face's shade, and the top three of v its sway
 */
import { DOWN, FACE_CORNERS, NORTH, SOUTH } from '../../core/faces';
import { clamp } from '../../core/numbers';
import type { VertexFormat } from '../../ports/frame';
import { BLOCKS } from '../../registry/blocks/block-table';
import { describeCreatureState } from '../../registry/creature-states';
import type { Box } from '../../registry/definitions/common';
import type { CreatureDefinition } from '../../registry/definitions/creature-definition';
import { iconTile } from '../../registry/items';
import { tileOf } from '../../registry/tiles';
import { TILE_SIZE, tileX, tileY } from '../atlas';
import { FACE_SHADE, shadeOfNormal } from '../box-faces';
import { itemQuads } from '../item-model';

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

/** Sixteenths of a block across. */
const DROP_CUBE = 4;
/** A model is larger, or its thin parts would be rounded away. */
const DROP_MODEL = 8;
const DROP_CARD = 7;

/** `corner` is in sixteenths, and `lever` is how far a stride moves it. */
function addVertex(
  words: number[],
  corner: readonly number[],
  tile: number,
  [u, v]: readonly number[],
  shade: number,
  lever = 0,
  sway = 0,
): void {
  const [x, y, z] = corner.map((at) => Math.round(at * 2) + 128);
  // A quarter of a pixel inside, which keeps the neighbouring tile out.
  const across = tileX(tile) * 4 + clamp(u * 4, 1, TILE_SIZE * 4 - 1);
  const down = tileY(tile) * 4 + clamp(v * 4, 1, TILE_SIZE * 4 - 1);
  const level = Math.round((shade * 0.7 + 0.3) * 15);
  words.push(
    0,
    0,
    0,
    x | (y << 8) | (z << 16) | ((Math.round(lever) + 128) << 24),
    across | (level << 12) | (down << 16) | (sway << 29),
  );
}

/** The whole tile is stretched over it. */
function addFace(words: number[], box: Box, face: number, tile: number, swing = 0, sway = 0): void {
  FACE_CORNERS[face].forEach((ends, i) => {
    const corner = ends.map((isHigh, axis) => box[axis + 3 * isHigh]);
    const point = [i === 0 || i === 3 ? 0 : TILE_SIZE, i < 2 ? TILE_SIZE : 0];
    const lever = ends[1] ? 0 : (box[4] - box[1]) * swing * 1.2;
    addVertex(words, corner, tile, point, FACE_SHADE[face], lever, ends[1] ? sway : 0);
  });
}

function hasArea(box: Box, face: number): boolean {
  const [first, , opposite] = FACE_CORNERS[face];
  return [0, 1, 2].every((axis) => first[axis] === opposite[axis] || box[axis] !== box[axis + 3]);
}

export function creatureModel(definition: CreatureDefinition, state = 0): Int32Array {
  const model = definition.modelIn?.(describeCreatureState(definition, state)) ?? definition.model;
  const words: number[] = [];
  for (const { box, skin, front = skin, swing, sway } of model) {
    for (let face = 0; face < 6; face++) {
      // A flat card has no edges, and the sole of a foot is never seen.
      const isHidden = face === DOWN && box[1] === 0 && swing !== undefined;
      if (hasArea(box, face) && !isHidden)
        addFace(words, box, face, tileOf(face === NORTH ? front : skin), swing, sway);
    }
  }
  return new Int32Array(words);
}

export function dropModel(item: number): Int32Array {
  const words: number[] = [];
  const icon = iconTile(item);
  if (icon >= 0) {
    for (const face of [SOUTH, NORTH])
      addFace(words, [-DROP_CARD / 2, 0, 0, DROP_CARD / 2, DROP_CARD, 0], face, icon);
    return new Int32Array(words);
  }
  const scale = (BLOCKS[item].model ? DROP_MODEL : DROP_CUBE) / 16;
  for (const { corners, uvs, tile, normal } of itemQuads(item)) {
    corners.forEach(([x, y, z], i) =>
      addVertex(words, [(x - 8) * scale, y * scale, (z - 8) * scale], tile, uvs[i], shadeOfNormal(normal)),
    );
  }
  return new Int32Array(words);
}
