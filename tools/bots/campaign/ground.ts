/** What the bot makes of each block, by its name. */
import { BASE_PACK } from '../../../assets/packs/base/base-pack';

export interface Ground {
  readonly kind: 'open' | 'water' | 'solid' | 'unsafe';
  /** For a solid one: whether it can be stood on as a cube can. */
  readonly isFloor: boolean;
  readonly hardness: number;
  /** The grade of pick that it needs. */
  readonly grade: number;
  readonly suitsPick: boolean;
  readonly falls: boolean;
}

const AIR: Ground = { kind: 'open', isFloor: false, hardness: 0, grade: 0, suitsPick: false, falls: false };
/** Also for a chunk that is not loaded. */
const UNSAFE: Ground = { ...AIR, kind: 'unsafe' };
const HARMFUL = ['lava', 'spike_trap', 'cracked_floor', 'powder_keg'];

const GROUNDS = new Map<string | undefined, Ground>([['air', AIR]]);
for (const {
  name,
  passable,
  fluid,
  waterlogged,
  shape,
  hardness,
  grade = 0,
  sound = 'stone',
  falls,
  slots,
} of BASE_PACK.blocks ?? []) {
  const isWet = fluid !== undefined || waterlogged === true;
  // Breaking a container would fill the bag, and an altar cannot be broken.
  const isKept = slots !== undefined || name === 'guardian_altar';
  GROUNDS.set(name, {
    kind: HARMFUL.includes(name) ? 'unsafe' : isWet ? 'water' : passable ? 'open' : 'solid',
    isFloor: !passable && !isWet && (!shape || /slab|stairs/.test(name)),
    hardness: isKept ? Infinity : (hardness ?? 1),
    grade,
    suitsPick: ['stone', 'glass', 'metal'].includes(sound),
    falls: falls === true,
  });
}

export function groundOf(name: string | undefined): Ground {
  return GROUNDS.get(name) ?? UNSAFE;
}
