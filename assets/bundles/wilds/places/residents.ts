/** Who lives in a place: each `home` mark gets one of its rule's `residents`, with somewhere to work and to meet. */
import type { BlockState } from '../../../scripts/registry/definitions/common';
import type { Place } from '../../../scripts/voxel/coordinates';
import type { Resident } from '../../../scripts/worldgen/place';
import { listMarks, type Mark, residentAt } from './contents';
import type { Site } from './site';

/** With fewer homes some are shared, and with more some are empty. */
const FEWEST_RESIDENTS = 8;
const MOST_RESIDENTS = 20;
/** Blocks from home, along x and z together, within which a workplace is taken. */
const LONGEST_COMMUTE = 48;

const textOf = ({ x, y, z }: Place): string => `${x},${y},${z}`;
const distance = (a: Place, b: Place): number => Math.abs(a.x - b.x) + Math.abs(a.z - b.z);

/** Each has the memories `home`, `work`, `square` and `number`, which pack-places.ts describes. */
export function householdsOf(site: Site): Resident[] {
  const { residents: kinds } = site.rule;
  const all = kinds.length > 0 ? listMarks(site, 'home') : [];
  if (all.length === 0) return [];
  // Those with a trade of their own come first, and so get their own workshops.
  const homes = all.filter(({ value }) => value).concat(all.filter(({ value }) => !value));
  const workplaces = listMarks(site, 'work');
  const entrances = listMarks(site, 'entrance');
  const [square] = listMarks(site, 'square');
  const households: Resident[] = [];
  const countOf = (kind: string): number => households.filter((each) => each.kind === kind).length;
  for (let i = 0; i < Math.min(MOST_RESIDENTS, Math.max(FEWEST_RESIDENTS, homes.length)); i++) {
    const home = homes[i < homes.length ? i : homes.length - 1 - (i % homes.length)];
    const rarest = kinds.reduce((best, kind) => (countOf(kind) < countOf(best) ? kind : best));
    const kind = (i < homes.length && home.value) || rarest;
    const work =
      takeNearest(workplaces, home, kind) ??
      takeNearest(workplaces, home, '') ??
      entrances.find(({ placement }) => placement === home.placement);
    const memory: BlockState = { number: (site.salt & 0xfff) + i, home: textOf(home) };
    if (work) memory.work = textOf(work);
    if (square) memory.square = textOf(square);
    households.push({ ...residentAt(home), kind, memory });
  }
  return households;
}

/** Removes it from the list. */
function takeNearest(workplaces: Mark[], home: Mark, kind: string): Mark | undefined {
  let nearest: Mark | undefined;
  for (const each of workplaces) {
    const limit = nearest ? distance(nearest, home) : LONGEST_COMMUTE;
    if (each.value === kind && distance(each, home) < limit) nearest = each;
  }
  return nearest && workplaces.splice(workplaces.indexOf(nearest), 1)[0];
}
