/** The sizes and limits of a player and of what they carry, which the rules, saves and screens all go by. */

export const HOTBAR_SLOTS = 9;
export const INVENTORY_SLOTS = 36;
/** After those come the slots of what is worn, in the order of `WORN_PLACES`. */
export const CARRIED_SLOTS = 40;

export const FULL_HEALTH = 20;
export const FULL_FOOD = 20;
/** Seconds under water before it hurts. */
export const FULL_BREATH = 12;
/** After taking damage, a player takes no more for this many seconds, except from a fall. */
export const INVULNERABLE_TIME = 0.6;
/** `other` is from a hook or a script. */
export type Harm = 'fall' | 'drowning' | 'lava' | 'hunger' | 'enemy' | 'blast' | 'other';

/** The slots of a block that smelts. */
export const [INPUT_SLOT, FUEL_SLOT, OUTPUT_SLOT] = [0, 1, 2];
/** Seconds to smelt one item. */
export const SMELT_TIME = 4;

/** The id of the player who made a world, and who is the only one when it is played alone. */
export const OWNER = 'owner';
