/** The kinds of land in a `wilds` world. Packs name them to say where a place may stand. */
export const BIOMES = [
  'ocean',
  'reef',
  'shore',
  'grassland',
  'forest',
  'bamboo',
  'paddies',
  'red_rock',
  'pillars',
  'mountains',
  'snow',
] as const;

export type Biome = (typeof BIOMES)[number];
