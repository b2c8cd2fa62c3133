/** The sounds of the land and the weather: loops that go on, and calls that are heard now and then. */
import type { Biome } from '../../../registry/land/biomes';
import { followRecipe, type Recipe, type Synthesis } from '../synthesis';

export type Maker = () => Synthesis;

function maker(seed: string, recipe: Recipe): Maker {
  return () => followRecipe(recipe, seed);
}

function loop(seed: string, length: number, noise: Recipe['noise']): Maker {
  return maker(seed, { length, noise, pulses: 0 });
}

export const LOOPS = {
  wind: loop('wind', 2, { level: 1.6, low: 70, high: 380 }),
  rain: loop('rain', 1.5, { level: 0.7, low: 1100, high: 6500, grain: 0.55 }),
  /** Rain as it is heard from under a roof. */
  patter: loop('patter', 1.3, { level: 1.6, low: 160, high: 800, grain: 0.85 }),
  /** A waterfall. It is also the surf, when it swells and fades. */
  rush: loop('rush', 1.7, { level: 1, low: 220, high: 2200, grain: 0.15 }),
};

export type LoopName = keyof typeof LOOPS;

/** It is played slowly, which makes it longer and deeper. */
export const THUNDER = maker('thunder', {
  length: 1.6,
  noise: { level: 1.9, low: 50, high: 620, grain: 0.75 },
});

function whistle(length: number, from: number, to: number, pulses: number, level = 0.3): Maker {
  return maker('', { length, tone: { level, from, to }, pulses });
}

export const CALLS = {
  bird: whistle(0.36, 2700, 3700, 3),
  warbler: whistle(0.6, 3900, 3000, 8, 0.22),
  dove: whistle(0.9, 520, 470, 3, 0.45),
  hawk: whistle(0.9, 2900, 1900, 1),
  gull: whistle(0.8, 1500, 1050, 3),
  owl: whistle(0.9, 400, 360, 2, 0.55),
  cricket: whistle(0.3, 4300, 4250, 6, 0.2),
  drip: whistle(0.16, 900, 1700, 1, 0.4),
  frog: maker('frog', {
    length: 0.32,
    noise: { level: 0.5, low: 300, high: 900 },
    tone: { level: 0.5, from: 330, to: 260 },
    pulses: 9,
  }),
  /** Stalks of bamboo that the wind knocks together. */
  knock: maker('knock', {
    length: 0.3,
    noise: { level: 0.3, low: 600, high: 1800 },
    tone: { level: 0.45, from: 760, to: 700 },
    pulses: 3,
  }),
};

export type CallName = keyof typeof CALLS;

type Chorus = readonly [day: readonly CallName[], night: readonly CallName[]];

/** One of the list is chosen each time. `grassland` also serves for land that has no biomes. */
export const CHORUSES: Readonly<Record<Biome, Chorus>> = {
  ocean: [['gull'], []],
  reef: [['gull'], []],
  shore: [['gull', 'gull', 'bird'], ['cricket']],
  grassland: [['bird', 'bird', 'warbler'], ['cricket']],
  forest: [
    ['bird', 'warbler', 'dove'],
    ['cricket', 'cricket', 'owl'],
  ],
  bamboo: [
    ['knock', 'warbler', 'dove'],
    ['cricket', 'knock'],
  ],
  paddies: [
    ['bird', 'dove', 'frog'],
    ['frog', 'frog', 'cricket'],
  ],
  red_rock: [['hawk'], ['cricket']],
  pillars: [
    ['hawk', 'dove', 'warbler'],
    ['owl', 'cricket'],
  ],
  mountains: [['hawk', 'bird'], ['owl']],
  snow: [['hawk'], []],
};
