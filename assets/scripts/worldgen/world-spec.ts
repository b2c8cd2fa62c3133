import type { LandTables } from '../registry/land/land-tables';
import type { Height } from '../voxel/coordinates';

/** Links and the editor's scenes hold a preset by its place in this list, so add only at the end. */
export const PRESETS = ['normal', 'flat', 'wilds'] as const;
export type Preset = (typeof PRESETS)[number];

/** The version of the generator that makes each preset. */
const TERRAINS: Record<Preset, number> = { normal: 1, flat: 1, wilds: 2 };

/** The heights that each preset may have. The first is its default. */
const PRESET_HEIGHTS: Record<Preset, readonly Height[]> = { normal: [128], flat: [128, 256], wilds: [256] };

export function terrainOf(preset: Preset): number {
  return TERRAINS[preset];
}

export function heightsOf(preset: Preset): readonly Height[] {
  return PRESET_HEIGHTS[preset];
}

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
  height: Height = heightsOf(preset)[0],
  packs: readonly string[] = ['base'],
): WorldSpec {
  return checkSpec({ seed, preset, terrain: terrainOf(preset), height, packs });
}

export function allowsHeight(preset: Preset, height: number): boolean {
  return heightsOf(preset).includes(height as Height);
}

export function checkSpec(spec: WorldSpec): WorldSpec {
  const { preset, terrain, height } = spec;
  if (!PRESETS.includes(preset))
    throw new RangeError(`A preset is one of ${PRESETS.join(', ')}, not ${JSON.stringify(preset)}.`);
  if (terrain !== terrainOf(preset))
    throw new RangeError(`This version of the game has no terrain ${terrain} for a ${preset} world.`);
  if (!allowsHeight(preset, height))
    throw new RangeError(`A ${preset} world cannot be ${height} blocks high.`);
  return spec;
}

/** Only the fields of a spec, from anything that has them. */
export function specOf({ seed, preset, terrain, height, packs, land }: WorldSpec): WorldSpec {
  const spec = { seed, preset, terrain, height, packs };
  return land ? { ...spec, land } : spec;
}
