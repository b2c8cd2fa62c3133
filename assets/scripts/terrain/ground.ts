/** What the land is made of, from its height alone. */
import { BEDROCK, blockId, WATER } from '../world/blocks';
import { SEA_LEVEL } from './relief';
import { hash } from './seed';

export const GRASS = blockId('grass');
export const DIRT = blockId('dirt');
export const STONE = blockId('stone');
const SAND = blockId('sand');
const SANDSTONE = blockId('sandstone');
const GRAVEL = blockId('gravel');
const SNOW = blockId('snow');

/** The highest sand, and the highest y that is sure to be grass. */
export const SHORE_TOP = SEA_LEVEL + 1;
export const TREE_LINE = 86;
const SNOW_LINE = 94;

/** Writes rock, soil and sea into an empty column. `grounds` has the top block's y for each x and z. */
export function layGround(
  cells: Uint8Array,
  grounds: Uint8Array,
  salt: number,
  cx: number,
  cz: number,
): void {
  let lowest = 255;
  for (let column = 0; column < 256; column++) if (grounds[column] < lowest) lowest = grounds[column];
  cells.fill(BEDROCK, 0, 256);
  cells.fill(STONE, 256, (lowest + 1) << 8);
  cells.fill(WATER, (lowest + 1) << 8, (SEA_LEVEL + 1) << 8);

  for (let column = 0; column < 256; column++) {
    const ground = grounds[column];
    const top = (ground << 8) | column;
    for (let index = ((lowest + 1) << 8) | column; index <= top; index += 256) cells[index] = STONE;

    if (ground <= SHORE_TOP) {
      cells[top] = cells[top - 256] = ground < SEA_LEVEL - 7 ? GRAVEL : SAND;
      cells[top - 512] = SANDSTONE;
      continue;
    }
    // Bands on a mountain are ragged, not ruled.
    const raggedness =
      ground > TREE_LINE ? hash(salt, cx * 16 + (column & 15), cz * 16 + (column >> 4)) % 3 : 0;
    if (ground - raggedness > SNOW_LINE) {
      cells[top] = SNOW;
    } else if (ground - raggedness <= TREE_LINE) {
      cells[top] = GRASS;
      cells[top - 256] = cells[top - 512] = cells[top - 768] = DIRT;
    }
  }
}

const VEINS = [
  { block: blockId('coal_ore'), perChunk: 7, highest: 90, size: 7 },
  { block: blockId('iron_ore'), perChunk: 4, highest: 46, size: 5 },
];

/** Small lumps in the rock, each wholly inside its chunk. */
export function scatterOres(cells: Uint8Array, salt: number, cx: number, cz: number): void {
  const chunkSalt = hash(salt, cx, cz);
  VEINS.forEach(({ block, perChunk, highest, size }, kind) => {
    for (let vein = 0; vein < perChunk; vein++) {
      const place = hash(chunkSalt, kind, vein);
      const corner = ((2 + ((place >> 8) % highest)) << 8) | (((place >> 4) % 15) << 4) | (place % 15);
      for (let i = 0, bits = hash(place, 0, 0); i < size; i++, bits >>= 3) {
        const index = corner + (bits & 1) + ((bits & 2) << 3) + ((bits & 4) << 6);
        if (cells[index] === STONE) cells[index] = block;
      }
    }
  });
}
