/** What a player is seen to be doing, as bits. */
export const POSE_FLAGS = {
  hurt: 1,
  sneaking: 2,
  flying: 4,
  digging: 8,
  away: 16,
  dead: 32,
  swimming: 64,
  seated: 128,
} as const;
