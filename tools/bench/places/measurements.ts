/** Counts the faults of the places that are nearest to the spawns of many seeds. */
import { createGenerator } from '../../../assets/scripts/worldgen/generator';
import type { Places } from '../../../assets/bundles/wilds/places/places';
import type { Site } from '../../../assets/bundles/wilds/places/site';
import { findSpawn } from '../../../assets/scripts/worldgen/spawn';
import type { TerrainGenerator } from '../../../assets/scripts/worldgen/terrain-generator';
import { newSpec } from '../../../assets/scripts/worldgen/world-spec';
import type { Figures } from '../measure';
import { gameContent } from '../voxels';
import { FAULTS, Inspection } from './inspection';
import { TombRaider } from './tomb-raider';

export function nearestSite(generator: TerrainGenerator, kind: string): Site | undefined {
  const { x, z } = findSpawn(generator);
  const place = generator.places?.nearest(kind, Math.floor(x), Math.floor(z));
  return place
    ? (generator.places as Places).sitesIn(place.area).find((site) => site.place.id === place.id)
    : undefined;
}

/** For the seeds from 1: by kind and fault, how many places have it. Each fault is also written to the standard error. */
export function surveyPlaces(seeds: number, kinds: readonly string[]): Figures {
  const content = gameContent();
  const counts: Figures = {};
  const add = (key: string, count = 1): void => void (counts[key] = (counts[key] ?? 0) + count);
  for (let seed = 1; seed <= seeds; seed++) {
    const spec = newSpec(String(seed), 'wilds');
    const generator = createGenerator(spec);
    for (const kind of kinds) {
      const site = nearestSite(generator, kind);
      if (!site) continue;
      const inspection = new Inspection(generator, site);
      const faults = inspection.findFaults();
      add(`${kind} found`);
      add(`${kind} doors`, inspection.doors);
      for (const name of FAULTS) add(`${kind} ${name}`, Number(faults.some((fault) => fault.kind === name)));
      for (const fault of faults) console.error(`Seed ${seed}, ${kind}: ${JSON.stringify(fault)}`);
      const obstacle = kind === 'tomb' ? new TombRaider(spec, content, site).raid() : null;
      add(`${kind} unsolved`, Number(obstacle !== null));
      if (obstacle) console.error(`Seed ${seed}, tomb: ${obstacle}`);
    }
  }
  return counts;
}
