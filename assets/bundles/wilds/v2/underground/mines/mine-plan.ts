/** An old mine: a shaft down to a junction, and two levels of galleries that branch from it on a square grid. */
import { SIDE_X, SIDE_Z } from '../../../../../scripts/core/faces';
import type { Dice } from '../../../places/dice';
import type { Terrain } from '../../../../../scripts/worldgen/v2/terrain';
import { GALLERY } from '../cave-styles';
import { type Hollows, ROOF } from '../hollows';
import type { Junction } from '../junctions';

export const GALLERY_LENGTH = 10;
export const GALLERY_HEIGHT = 4;
/** Blocks from one level's floor to the next's. */
export const LEVEL_SPACING = 11;
/** Galleries reach this many lengths from the shaft, which keeps them in their region. */
const GRID_REACH = 3;
const GALLERIES_A_LEVEL = 15;
const CHESTS_A_LEVEL = 2;

/** A straight stretch, three blocks wide, from (x, z) towards a side. */
export interface Gallery {
  readonly x: number;
  readonly z: number;
  /** The lowest open y. */
  readonly floor: number;
  readonly side: number;
  /** Random bits, for its lamps and cobwebs. */
  readonly bits: number;
  /** Whether it is a dead end that has a chest. */
  hasChest: boolean;
}

export interface Mine {
  /** Its shaft. */
  readonly junction: Junction;
  readonly galleries: readonly Gallery[];
}

export function planMine(dice: Dice, junction: Junction, terrain: Terrain): Mine {
  const level = (floor: number): Gallery[] => planLevel(dice, junction, floor, terrain);
  return { junction, galleries: level(junction.floor).concat(level(junction.floor + LEVEL_SPACING)) };
}

/** Grows a tree of galleries from the shaft, mostly from its newest end, so that they run far. */
function planLevel(dice: Dice, shaft: Junction, floor: number, terrain: Terrain): Gallery[] {
  const ends = [{ x: shaft.x, z: shaft.z }];
  const galleries: Gallery[] = [];
  for (let tries = 0; tries < 4 * GALLERIES_A_LEVEL && galleries.length < GALLERIES_A_LEVEL; tries++) {
    const from = tries < 2 ? ends[0] : dice.chance(60) ? ends[ends.length - 1] : dice.oneOf(ends);
    const side = dice.between(0, 3);
    const x = from.x + SIDE_X[side] * GALLERY_LENGTH;
    const z = from.z + SIDE_Z[side] * GALLERY_LENGTH;
    if (Math.max(Math.abs(x - shaft.x), Math.abs(z - shaft.z)) > GRID_REACH * GALLERY_LENGTH) continue;
    if (ends.some((end) => end.x === x && end.z === z)) continue;
    if (terrain.groundAt(x, z) < floor + GALLERY_HEIGHT + ROOF) continue;
    ends.push({ x, z });
    galleries.push({ ...from, floor, side, bits: dice.between(0, 0xffffff), hasChest: false });
  }
  galleries
    .filter((_, i) => !galleries.some(({ x, z }) => x === ends[i + 1].x && z === ends[i + 1].z))
    .slice(-CHESTS_A_LEVEL)
    .forEach((deadEnd) => (deadEnd.hasChest = true));
  return galleries;
}

/** A place in a gallery: some blocks along it, and some to one side of its middle line. */
export function placeIn({ x, z, side }: Gallery, along: number, aside: number): { x: number; z: number } {
  return {
    x: x + SIDE_X[side] * along - SIDE_Z[side] * aside,
    z: z + SIDE_Z[side] * along + SIDE_X[side] * aside,
  };
}

export function reachesChunk(gallery: Gallery, cx: number, cz: number): boolean {
  const { x, z } = placeIn(gallery, GALLERY_LENGTH / 2, 0);
  const reach = GALLERY_LENGTH / 2 + 2;
  return (x + reach) >> 4 >= cx && (x - reach) >> 4 <= cx && (z + reach) >> 4 >= cz && (z - reach) >> 4 <= cz;
}

export function addGalleries(hollows: Hollows, { galleries }: Mine): void {
  const { cx, cz } = hollows.survey;
  for (const gallery of galleries) {
    if (!reachesChunk(gallery, cx, cz)) continue;
    for (let along = -1; along <= GALLERY_LENGTH + 1; along++) {
      for (let aside = -1; aside <= 1; aside++) {
        const { x, z } = placeIn(gallery, along, aside);
        if (x >> 4 === cx && z >> 4 === cz)
          hollows.add(
            ((z & 15) << 4) | (x & 15),
            gallery.floor,
            gallery.floor + GALLERY_HEIGHT - 1,
            GALLERY,
            false,
          );
      }
    }
  }
}
