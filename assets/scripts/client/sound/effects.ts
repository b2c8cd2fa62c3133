/** The short sounds of blocks, items and creatures. */
import { followRecipe, type Synthesis } from './synthesis';

/** The sounds of what players do, which must not come late. In the order that they are made in. */
export const PROMPT_SOUNDS = {
  stone: {
    length: 0.09,
    noise: { level: 0.8, low: 500, high: 3200 },
    tone: { level: 0.35, from: 330, to: 180 },
  },
  wood: {
    length: 0.12,
    noise: { level: 0.5, low: 200, high: 1100 },
    tone: { level: 0.6, from: 240, to: 190 },
  },
  soil: {
    length: 0.13,
    noise: { level: 1.5, low: 90, high: 750, grain: 0.4 },
    tone: { level: 0.25, from: 120, to: 70 },
  },
  sand: { length: 0.17, noise: { level: 0.7, low: 900, high: 3600, grain: 0.6 } },
  leaves: { length: 0.19, noise: { level: 0.7, low: 2000, high: 7000, grain: 0.85 } },
  glass: {
    length: 0.2,
    noise: { level: 0.25, low: 3000, high: 9000 },
    tone: { level: 0.35, from: 2350, to: 2300 },
  },
  metal: {
    length: 0.11,
    noise: { level: 0.4, low: 1500, high: 5200 },
    tone: { level: 0.4, from: 1050, to: 980 },
  },
  water: {
    length: 0.32,
    noise: { level: 0.8, low: 350, high: 1900, grain: 0.3 },
    tone: { level: 0.16, from: 300, to: 760 },
    pulses: 2,
  },
  click: { length: 0.05, tone: { level: 0.4, from: 880, to: 660 } },
  pickup: { length: 0.08, tone: { level: 0.35, from: 700, to: 1400 } },
  chime: { length: 0.5, tone: { level: 0.35, from: 1175, to: 1190 }, pulses: 2 },
  eat: { length: 0.36, noise: { level: 0.9, low: 400, high: 2200, grain: 0.7 }, pulses: 3 },
  door: { length: 0.2, noise: { level: 0.5, low: 150, high: 800 }, tone: { level: 0.5, from: 150, to: 230 } },
  latch: {
    length: 0.06,
    noise: { level: 0.6, low: 1200, high: 4500 },
    tone: { level: 0.4, from: 620, to: 420 },
  },
  piston: {
    length: 0.18,
    noise: { level: 0.9, low: 300, high: 2400 },
    tone: { level: 0.35, from: 110, to: 210 },
  },
  fuse: { length: 0.9, noise: { level: 0.6, low: 3000, high: 9000, grain: 0.5 } },
  blast: {
    length: 0.8,
    noise: { level: 1.2, low: 40, high: 520, grain: 0.4 },
    tone: { level: 0.4, from: 85, to: 35 },
  },
  // The C above middle C. Other notes are this one played faster or slower.
  note: { length: 0.55, tone: { level: 0.6, from: 523.25, to: 523.25 } },
  hit: { length: 0.1, noise: { level: 1, low: 120, high: 1200 }, tone: { level: 0.45, from: 190, to: 90 } },
  hurt: {
    length: 0.22,
    noise: { level: 0.5, low: 100, high: 700 },
    tone: { level: 0.6, from: 300, to: 140 },
  },
};

/** The sounds of creatures and their fights. Most are never heard in one sitting, so each is made when it is wanted. */
const VOICES = {
  grunt: {
    length: 0.3,
    noise: { level: 1.2, low: 80, high: 420, grain: 0.8 },
    tone: { level: 0.35, from: 150, to: 110 },
    pulses: 2,
  },
  bleat: { length: 0.5, tone: { level: 0.4, from: 470, to: 430 }, pulses: 7 },
  quack: {
    length: 0.3,
    noise: { level: 0.5, low: 700, high: 1800 },
    tone: { level: 0.35, from: 620, to: 440 },
    pulses: 2,
  },
  moan: { length: 0.6, tone: { level: 0.5, from: 260, to: 170 } },
  chitter: { length: 0.35, noise: { level: 0.7, low: 2200, high: 6000 }, pulses: 8 },
  bark: {
    length: 0.3,
    noise: { level: 0.9, low: 350, high: 1400 },
    tone: { level: 0.45, from: 420, to: 280 },
    pulses: 2,
  },
  mew: { length: 0.4, tone: { level: 0.35, from: 980, to: 660 } },
  neigh: { length: 0.6, tone: { level: 0.4, from: 900, to: 380 }, pulses: 9 },
  low: { length: 0.7, noise: { level: 0.4, low: 90, high: 400 }, tone: { level: 0.55, from: 120, to: 150 } },
  cluck: { length: 0.3, tone: { level: 0.35, from: 520, to: 780 }, pulses: 3 },
  squeak: { length: 0.3, tone: { level: 0.35, from: 560, to: 700 }, pulses: 5 },
  call: { length: 0.3, tone: { level: 0.3, from: 1050, to: 1450 } },
  warn: { length: 0.24, tone: { level: 0.35, from: 740, to: 1250 }, pulses: 2 },
  clang: {
    length: 0.3,
    noise: { level: 0.5, low: 1800, high: 6000 },
    tone: { level: 0.45, from: 830, to: 810 },
  },
  twang: {
    length: 0.18,
    noise: { level: 0.3, low: 900, high: 3000 },
    tone: { level: 0.5, from: 330, to: 200 },
  },
  whoosh: { length: 0.4, noise: { level: 0.9, low: 400, high: 1800 } },
  roar: {
    length: 0.8,
    noise: { level: 1.1, low: 70, high: 600, grain: 0.7 },
    tone: { level: 0.4, from: 130, to: 70 },
  },
  wail: { length: 0.7, tone: { level: 0.35, from: 520, to: 880 }, pulses: 3 },
  hiss: { length: 0.5, noise: { level: 0.55, low: 3000, high: 8000 } },
  gong: {
    length: 0.9,
    noise: { level: 0.2, low: 300, high: 1500 },
    tone: { level: 0.6, from: 196, to: 188 },
  },
  rustle: { length: 0.3, noise: { level: 0.8, low: 1400, high: 5000, grain: 0.9 }, pulses: 3 },
  hoot: { length: 0.4, tone: { level: 0.45, from: 330, to: 560 }, pulses: 4 },
  growl: { length: 0.45, tone: { level: 0.55, from: 160, to: 105 }, pulses: 12 },
  rumble: { length: 0.5, noise: { level: 1.5, low: 60, high: 380, grain: 0.8 }, pulses: 2 },
  gurgle: { length: 0.45, tone: { level: 0.4, from: 190, to: 480 }, pulses: 6 },
  shout: {
    length: 0.25,
    noise: { level: 0.7, low: 250, high: 900 },
    tone: { level: 0.5, from: 210, to: 150 },
  },
  yip: { length: 0.24, tone: { level: 0.35, from: 1400, to: 850 }, pulses: 2 },
  drum: { length: 0.45, tone: { level: 0.7, from: 150, to: 120 }, pulses: 3 },
  bang: { length: 0.3, noise: { level: 1.2, low: 150, high: 3200, grain: 0.6 } },
  hum: { length: 0.35, tone: { level: 0.45, from: 170, to: 210 } },
};

export const SOUNDS = { ...PROMPT_SOUNDS, ...VOICES };

export type SoundName = keyof typeof SOUNDS;

export function synthesise(name: SoundName): Synthesis {
  return followRecipe(SOUNDS[name], name);
}
