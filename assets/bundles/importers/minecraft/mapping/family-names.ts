/** Minecraft's names for the blocks of our families. In a pattern, `*` stands for their word for the material. */
import type { Family } from '../../../../scripts/registry/definitions/block-definition';

type Table<T> = Readonly<Record<string, T | undefined>>;

/** By form: the name that it is written under, then others that are read as it. */
type Patterns = Table<string>;

const WOODS: Table<string> = {
  oak: 'oak',
  pine: 'spruce',
  sandalwood: 'dark_oak',
  rosewood: 'mangrove',
  maple: 'acacia',
  peachwood: 'cherry',
};

const STEPS: Patterns = { slab: '*_slab', stairs: '*_stairs' };

const JOINERY: Patterns = {
  ...STEPS,
  block: '*_planks',
  timber: 'stripped_*_log stripped_*_wood',
  fence: '*_fence',
  gate: '*_fence_gate',
  door: '*_door',
  trapdoor: '*_trapdoor',
  sign: '*_sign *_wall_sign *_hanging_sign *_wall_hanging_sign',
};

const STONE: Patterns = { ...STEPS, block: '*', wall: '*_wall' };
const BRICKS: Patterns = { ...STONE, block: '*s' };

/** Their word for each other material, and its patterns. */
const MATERIALS: Table<readonly [word: string, patterns: Patterns]> = {
  birch: ['birch', { ...JOINERY, trapdoor: '*_trapdoor iron_trapdoor' }],
  bamboo: ['bamboo', { ...JOINERY, timber: 'stripped_*_block' }],
  stone: ['stone', { ...STONE, wall: 'andesite_wall' }],
  cobblestone: ['cobblestone', STONE],
  flagstone: ['polished_andesite', { ...STEPS, block: '*' }],
  marble: ['quartz', { ...STEPS, block: '*_block *_bricks *_pillar chiseled_*_block', wall: 'diorite_wall' }],
  granite: ['granite', STONE],
  sandstone: ['sandstone', STONE],
  red_sandstone: ['red_sandstone', STONE],
  slate: ['polished_deepslate', STONE],
  serpentine: ['dark_prismarine', { ...STEPS, block: '*' }],
  celadon: ['prismarine_brick', { ...BRICKS, wall: 'prismarine_wall' }],
  plaster: ['calcite', { block: '*' }],
  brick: ['brick', BRICKS],
  stone_brick: ['stone_brick', BRICKS],
  mossy_brick: ['mossy_stone_brick', BRICKS],
  basalt_brick: ['polished_blackstone_brick', BRICKS],
  oxblood_brick: ['red_nether_brick', BRICKS],
  roof_tile: ['deepslate_tile', { ...STEPS, block: '*s' }],
  thatch: ['hay', { block: '*_block' }],
  // Unwaxed copper would turn green there.
  copper: ['copper', { block: '*_block', slab: 'waxed_cut_*_slab', stairs: 'waxed_cut_*_stairs' }],
  iron: ['iron', { block: '*_block', bars: '*_bars' }],
  fired_clay: ['terracotta', { block: '*' }],
  glass: ['glass', { block: '*', pane: '*_pane' }],
};

/** Their stones that are read as one of ours, although another may be a little nearer in its mean colour. */
const LIKE_STONES: Table<string> = {
  stone: 'andesite',
  flagstone: 'smooth_stone',
  cobblestone: 'tuff',
  stone_brick: 'cracked_stone_brick tuff_brick polished_tuff',
  marble: 'smooth_quartz diorite polished_diorite',
  granite: 'polished_granite',
  sandstone: 'smooth_sandstone cut_sandstone chiseled_sandstone end_stone end_stone_brick',
  slate: 'deepslate',
  oxblood_brick: 'nether_brick cracked_nether_brick chiseled_nether_brick',
  copper: 'cut_copper waxed_cut_copper chiseled_copper',
  magenta_clay: 'purpur',
};

const ANY_STONE: Patterns = { ...STONE, block: '* *s *_block *_pillar' };

/** The colours that they call otherwise. */
const COLORS: Table<string> = { silver: 'light_gray', grey: 'gray', teal: 'cyan', sky: 'light_blue' };

/** By kind, for the materials that come in sixteen colours. */
const DYED: Table<Patterns> = {
  plaster: { block: '*_concrete *_concrete_powder' },
  clay: { block: '*_terracotta' },
  glass: { block: '*_stained_glass', pane: '*_stained_glass_pane' },
  cloth: { block: '*_wool', carpet: '*_carpet', bed: '*_bed', banner: '*_banner *_wall_banner' },
};

function expand(patterns: string | undefined, word: string | undefined): string[] {
  return word && patterns ? patterns.replace(/\*/g, word).split(' ') : [];
}

/** The name that it is written under, then others that are read as it. Empty if Minecraft has no such block. */
export function familyNames({ material, form, kind = '', color }: Family): string[] {
  const [word, patterns] = color
    ? [COLORS[color] ?? color, DYED[kind]]
    : (MATERIALS[material] ?? [WOODS[material], JOINERY]);
  return expand(patterns?.[form], word);
}

/** More that are read as it. Minecraft has only some of them. */
export function likeStones({ material, form }: Family): string[] {
  const words = LIKE_STONES[material]?.split(' ') ?? [];
  return words.reduce((names: string[], word) => names.concat(expand(ANY_STONE[form], word)), []);
}
