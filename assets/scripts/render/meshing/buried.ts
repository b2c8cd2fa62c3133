/** Tells which sections need no mesh, from the section itself and the layer of cells that touches each of its faces. */
import { TILES } from '../../baked/tiles';
import { FACE_X, FACE_Y, FACE_Z, UP } from '../../core/faces';
import { tabulateLowBytes } from '../../registry/blocks/block-table';
import { AIR } from '../../registry/blocks/standard-blocks';
import type { Chunk } from '../../voxel/chunk';
import type { SectionStack } from '../../voxel/sections';
import { COARSE, FACE_SHIFT, packOffset, type QuadList, TILE_SHIFT, UNSHADED } from './vertex';

/** By face: the first cell of the layer that the section beyond it turns to us. */
const FIRST_CELLS = [0, 15, 0, 3840, 0, 240];

const IS_OPEN = tabulateLowBytes(({ form }) => form !== 'cube');
const HAS_SKY = new Uint8Array(256).fill(1, 16);
const FOUR_SKY_MASKS = 0xf0f0f0f0 | 0;

const WHOLE_SECTION = packOffset(16, 16, 16);

/** Whether a section holds only opaque blocks, and has no others against it. `area` is 3×3 chunks. */
export function isSolidRock(area: readonly Chunk[], level: number): boolean {
  const { low } = area[4];
  const { words, bytes } = low.sections[level];
  // Nearly any section that is not solid has air, which the engine's own search finds soonest.
  if (!low.isUniform(level, bytes[0]) && bytes.includes(AIR)) return false;
  // Most words repeat the last, and a uniform section needs only one.
  for (let i = low.isUniform(level, bytes[0]) ? 0 : words.length - 1, last = ~words[i]; i >= 0; i--)
    if (words[i] !== last && hasAny((last = words[i]), IS_OPEN)) return false;
  for (let face = 0; face < 6; face++) if (touches(area, level, face, 'low', IS_OPEN)) return false;
  return true;
}

/** Whether no sky light is in a section, nor falls on it. */
export function isBuried(area: readonly Chunk[], level: number): boolean {
  if (touches(area, level, UP, 'light', HAS_SKY)) return false;
  const { light } = area[4];
  const { words } = light.sections[level];
  for (let i = light.isUniform(level, 0) ? -1 : words.length - 4; i >= 0; i -= 4)
    if ((words[i] | words[i + 1] | words[i + 2] | words[i + 3]) & FOUR_SKY_MASKS) return false;
  for (let face = 0; face < 6; face++)
    if (face !== UP && touches(area, level, face, 'light', HAS_SKY)) return false;
  return true;
}

/** Stands in for a buried section with a dark box, so that nobody sees through it from a cave beside it. */
export function addCaps(area: readonly Chunk[], level: number, regionBits: number, out: QuadList): void {
  for (let face = 0; face < 6; face++) {
    if (!touches(area, level, face, 'low', IS_OPEN)) continue;
    const quad = (TILES.stone << TILE_SHIFT) | (face << FACE_SHIFT) | (level << 12);
    out.addBoxFace(quad, face, 0, WHOLE_SECTION, regionBits | UNSHADED | COARSE);
  }
}

/** Whether `isSought` marks any byte of the layer that lies against one face of a section. */
function touches(
  area: readonly Chunk[],
  level: number,
  face: number,
  layer: 'low' | 'light',
  isSought: Uint8Array,
): boolean {
  const stack: SectionStack = area[4 + FACE_X[face] + 3 * FACE_Z[face]][layer];
  const beyond = level + FACE_Y[face];
  // Below the world is dark rock, and above it is open sky.
  if (beyond < 0 || beyond >= stack.count) return beyond > 0;
  const bytes = stack.bytes[beyond];
  if (stack.isUniform(beyond, bytes[0])) return isSought[bytes[0]] !== 0;
  if (face < 2) {
    for (let i = FIRST_CELLS[face]; i < 4096; i += 64)
      if (isSought[bytes[i]] | isSought[bytes[i + 16]] | isSought[bytes[i + 32]] | isSought[bytes[i + 48]])
        return true;
    return false;
  }
  // These layers are made of whole rows, which are read four cells at a time. Most words repeat the last.
  const { words } = stack.sections[beyond];
  const first = FIRST_CELLS[face] >> 2;
  const stride = face < 4 ? 4 : 64;
  let last = ~words[first];
  for (let row = first, end = first + 16 * stride; row < end; row += stride) {
    for (let i = row; i < row + 4; i++)
      if (words[i] !== last && hasAny((last = words[i]), isSought)) return true;
  }
  return false;
}

function hasAny(word: number, isSought: Uint8Array): boolean {
  return (
    (isSought[word & 255] |
      isSought[(word >> 8) & 255] |
      isSought[(word >> 16) & 255] |
      isSought[word >>> 24]) !==
    0
  );
}
