/** What the pieces of a place hold when they are first found: loot, creatures, and its name over its gates. */
import type { LootRow } from '../../../scripts/registry/land/places/place-tables';
import { cellIndex, type Place } from '../../../scripts/voxel/coordinates';
import { type Area, areaOfChunk, overlaps } from '../../../scripts/worldgen/area';
import type { Loot } from '../../../scripts/worldgen/landscape';
import type { Resident, SignText } from '../../../scripts/worldgen/place';
import { hash } from '../../../scripts/worldgen/seed';
import type { Catalogue } from './catalogue';
import { Dice } from './dice';
import { opposite } from './headings';
import { cellOfPiece, type Placement } from './plan/parts';
import type { Site } from './site';

export interface Mark {
  readonly site: Site;
  readonly x: number;
  readonly y: number;
  readonly z: number;
  readonly value: string;
  readonly placement: Placement;
}

/** The marks of one kind that a site's pieces have. With `area`, pieces that do not reach into it are left out. */
export function listMarks(site: Site, kind: string, area?: Area): Mark[] {
  const marks: Mark[] = [];
  const { placements } = site.partsAtOnce();
  for (let i = 0; i < placements.length; i++) {
    const placement = placements[i];
    if (area && !overlaps(placement.area, area)) continue;
    for (const marker of placement.piece.markers) {
      if (marker[3] !== kind) continue;
      const { x, y, z } = cellOfPiece(placement, marker[0], marker[1], marker[2]);
      marks.push({ x, y, z, site, value: marker[4] ?? '', placement });
    }
  }
  return marks;
}

/** Those in a chunk. */
export function marksIn(site: Site, kind: string, cx: number, cz: number): Mark[] {
  return listMarks(site, kind, areaOfChunk(cx, cz)).filter(({ x, z }) => x >> 4 === cx && z >> 4 === cz);
}

export function lootAt(mark: Mark, catalogue: Catalogue): Loot {
  return drawLoot(catalogue.loot(mark.value), mark.site.salt, mark);
}

/** No container is left empty: if no chance comes up, it has the first entry of its table. */
export function drawLoot(rows: readonly LootRow[], salt: number, { x, y, z }: Place): Loot {
  const dice = new Dice(hash(salt + y, x, z));
  const drawn = rows.filter(([, , , chance]) => dice.below(0x10000) < chance * 0x10000);
  const items = (drawn.length > 0 ? drawn : rows.slice(0, 1)).map(([item, least, most]) => ({
    name: typeof item === 'string' ? item : item[dice.below(item.length)],
    count: dice.between(least, most),
  }));
  return { cell: cellIndex(x, y, z), items };
}

/** It looks out of the front of its piece. */
export function residentAt({ x, y, z, value, placement }: Mark): Resident {
  return { kind: value, x: x + 0.5, y, z: z + 0.5, yaw: (opposite(placement.turns) * Math.PI) / 2 };
}

/** It is in Chinese for everyone, since it is part of the building. */
export function nameAt({ site, x, y, z }: Mark): SignText {
  return [cellIndex(x, y, z), site.place.name.zh];
}
