/** Ores lie under y = 48, where the caves are, and in the faces of mountains. The rock between stays one value. */
import { type StandardBlock, standardBlock } from '../../../../scripts/registry/blocks/standard-blocks';
import { hash } from '../../../../scripts/worldgen/seed';
import type { ChunkSurvey } from '../../../../scripts/worldgen/v2/terrain';

const COAL = standardBlock('coal_ore');
const COPPER = standardBlock('copper_ore');
const IRON = standardBlock('iron_ore');
const GOLD = standardBlock('gold_ore');
const JADE = standardBlock('jade_ore');

/** The rarer an ore, the deeper it lies. A vein is at most two blocks wide, and has up to `size` of them. */
const VEINS = [
  { block: COAL, perChunk: 9, lowest: 16, highest: 46, size: 8 },
  { block: COPPER, perChunk: 4, lowest: 20, highest: 46, size: 7 },
  { block: IRON, perChunk: 6, lowest: 6, highest: 42, size: 6 },
  { block: GOLD, perChunk: 2, lowest: 3, highest: 22, size: 5 },
  { block: JADE, perChunk: 1, lowest: 2, highest: 12, size: 5 },
];

const OUTCROP_TRIES = 2;
const OUTCROPS = [COAL, COAL, COAL, COPPER, COPPER, IRON];
const HIGH_OUTCROPS = [COAL, COPPER, IRON, IRON, GOLD, JADE];
/** Outcrops above this y are richer, which repays the climb. */
const HIGH_GROUND = 160;

const HOSTS: readonly StandardBlock[] = ['stone', 'mossy_stone', 'pale_granite', 'limestone'];
const IS_HOST = new Uint8Array(256);
for (const name of HOSTS) IS_HOST[standardBlock(name)] = 1;

function layVein(cells: Uint8Array, corner: number, bits: number, size: number, block: number): void {
  for (let i = 0; i < size; i++, bits >>= 3) {
    const index = corner + (bits & 1) + ((bits & 2) << 3) + ((bits & 4) << 6);
    if (IS_HOST[cells[index]]) cells[index] = block;
  }
}

/** A column that leaves room for a vein to its east and south. */
function columnFrom(bits: number): number {
  return (((bits >> 4) % 15) << 4) | (bits % 15);
}

export function scatterOres(cells: Uint8Array, { cx, cz, grounds }: ChunkSurvey, salt: number): void {
  const chunkSalt = hash(salt, cx, cz);
  VEINS.forEach(({ block, perChunk, lowest, highest, size }, kind) => {
    for (let vein = 0; vein < perChunk; vein++) {
      const place = hash(chunkSalt, kind, vein);
      const y = lowest + ((place >> 12) % (highest - lowest + 1));
      layVein(cells, (y << 8) | columnFrom(place), hash(place, 0, 0), size, block);
    }
  });
  for (let i = 0; i < OUTCROP_TRIES; i++) {
    const place = hash(chunkSalt, VEINS.length, i);
    const column = columnFrom(place);
    const ores = grounds[column] > HIGH_GROUND ? HIGH_OUTCROPS : OUTCROPS;
    layVein(
      cells,
      ((grounds[column] - 1) << 8) | column,
      hash(place, 0, 0),
      7,
      ores[(place >> 12) % ores.length],
    );
  }
}

const WALL_ORES = [COAL, COAL, COAL, COPPER, COPPER, IRON, IRON, IRON, IRON, GOLD, GOLD, JADE];

/** One to show in the ceiling of a cave. Gold and jade show only low down. */
export function oreAt(y: number, bits: number): number {
  return WALL_ORES[bits % (y > 24 ? WALL_ORES.length - 3 : WALL_ORES.length)];
}
