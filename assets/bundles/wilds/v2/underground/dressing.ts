import { AIR } from '../../../../scripts/registry/blocks/standard-blocks';
import { hash, type Seed } from '../../../../scripts/worldgen/seed';
import { PatchNoise } from '../patch-noise';
import { CAVE_STYLES, type CaveStyle, type Growth } from './cave-styles';
import { type Hollows, MOST_SPANS, POOL_TOP } from './hollows';
import { oreAt } from './ores';

/** Blocks that stay clear under what hangs from a ceiling. */
const HEADROOM = 2;

/** `roll` is from 0 to 1,023. */
function pickGrowth(growths: readonly Growth[], roll: number): Growth | null {
  for (let i = 0; i < growths.length; i++) if ((roll -= growths[i].share) < 0) return growths[i];
  return null;
}

/** Covers the floors and ceilings of carved caves, and plants them. */
export class CaveDresser {
  private readonly patches: PatchNoise;
  private readonly salt: number;

  constructor(seed: Seed) {
    this.salt = seed.salt('cave plants');
    this.patches = new PatchNoise(this.salt, 2);
  }

  dress(cells: Uint8Array, { counts, floors, tops, styles, survey }: Hollows): void {
    const patches = this.patches.fill(survey.cx, survey.cz);
    const chunkSalt = hash(this.salt, survey.cx, survey.cz);
    for (let column = 0; column < 256; column++) {
      if (!counts[column]) continue;
      for (let span = column * MOST_SPANS, end = span + counts[column]; span < end; span++) {
        const style = CAVE_STYLES[styles[span]];
        const bits = hash(chunkSalt, span, 0);
        dressFloor(cells, (floors[span] << 8) | column, style, patches[column], bits & 1023);
        if (tops[span] >= survey.grounds[column] - 1) continue;
        const room = tops[span] - Math.max(floors[span], POOL_TOP + 1) + 1 - HEADROOM;
        dressCeiling(cells, (tops[span] << 8) | column, room, style, 255 - patches[column], bits >> 10);
      }
    }
  }
}

/** `index` is the lowest open cell. */
function dressFloor(cells: Uint8Array, index: number, style: CaveStyle, patch: number, roll: number): void {
  if (cells[index - 256] === AIR) return;
  const { block, growths } = style.covers[(patch * style.covers.length) >> 8];
  cells[index - 256] = block;
  const isInPool = index >> 8 <= POOL_TOP;
  const growth = pickGrowth(isInPool ? style.afloat : growths, roll);
  if (!growth) return;
  if (isInPool) index = ((POOL_TOP + 1) << 8) | (index & 255);
  if (cells[index] === AIR && cells[index - 256] === (isInPool ? style.pool : block))
    cells[index] = growth.block;
}

/** `index` is the highest open cell, and `room` is the most blocks that may hang there. */
function dressCeiling(
  cells: Uint8Array,
  index: number,
  room: number,
  style: CaveStyle,
  patch: number,
  bits: number,
): void {
  if (cells[index + 256] === AIR) return;
  const isOre = 1023 - (bits & 1023) < style.ores;
  cells[index + 256] = isOre
    ? oreAt(index >> 8, bits >> 10)
    : style.ceilings[(patch * style.ceilings.length) >> 8];
  const growth = pickGrowth(style.hanging, bits & 1023);
  if (!growth) return;
  for (
    let left = Math.min(room, 1 + ((bits >> 10) % growth.longest));
    left > 0 && cells[index] === AIR;
    left--
  ) {
    cells[index] = growth.block;
    index -= 256;
  }
}
