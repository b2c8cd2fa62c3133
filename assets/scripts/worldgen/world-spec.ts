import type { LandTables } from '../registry/land/land-tables';
import { DEFAULT_HEIGHT, type Height, HEIGHTS } from '../voxel/coordinates';

export const PRESETS = ['normal', 'flat'] as const;
export type Preset = (typeof PRESETS)[number];

/** The newest version of the generators, which new worlds get. */
export const NEWEST_TERRAIN = 1;

/**
 * All that decides a world's land. It is fixed when the world is made, and goes wherever land is generated: into
 * jobs, saves and links. Saves hold only changed chunks, so the rest must come out the same for ever.
 */
export interface WorldSpec {
  readonly seed: string;
  readonly preset: Preset;
  /** The version of the preset's generator. */
  readonly terrain: number;
  readonly height: Height;
  /** The names of the packs that it was made with. */
  readonly packs: readonly string[];
  /** The ores, plants and structures that those packs had then. Absent if they had none. */
  readonly land?: LandTables;
}

/** For a new world. Throws if the preset cannot have that height. */
export function newSpec(
  seed: string,
  preset: Preset,
  height: Height = DEFAULT_HEIGHT,
  packs: readonly string[] = ['base'],
): WorldSpec {
  return checkSpec({ seed, preset, terrain: NEWEST_TERRAIN, height, packs });
}

export function allowsHeight(preset: Preset, height: number): boolean {
  return height === DEFAULT_HEIGHT || (preset === 'flat' && HEIGHTS.includes(height as Height));
}

export function checkSpec(spec: WorldSpec): WorldSpec {
  const { preset, terrain, height } = spec;
  if (!PRESETS.includes(preset))
    throw new RangeError(`A preset is one of ${PRESETS.join(', ')}, not ${JSON.stringify(preset)}.`);
  if (!Number.isInteger(terrain) || terrain < 1 || terrain > NEWEST_TERRAIN)
    throw new RangeError(`This version of the game has no terrain ${terrain}.`);
  if (!allowsHeight(preset, height))
    throw new RangeError(`A ${preset} world cannot be ${height} blocks high.`);
  return spec;
}

/** Only the fields of a spec, from anything that has them. */
export function specOf({ seed, preset, terrain, height, packs, land }: WorldSpec): WorldSpec {
  const spec = { seed, preset, terrain, height, packs };
  return land ? { ...spec, land } : spec;
}
