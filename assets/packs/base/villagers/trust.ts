/** A player earns the trust of a whole trade, by doing its errands. */

import type { Memories } from '../../../scripts/registry/pack-api';
import type { Trade } from './trades';

export type Recaller = Pick<Memories, 'recall'>;

/** The errands that earn each star. */
export const STAR_ERRANDS = [1, 2, 4];

export const trustKey = ({ kind }: Trade): string => `trust_${kind}`;

export function errandsDone(player: Recaller, trade: Trade): number {
  return Number(player.recall(trustKey(trade)) ?? 0);
}

export function starsOf(player: Recaller, trade: Trade): number {
  const done = errandsDone(player, trade);
  return STAR_ERRANDS.filter((needed) => done >= needed).length;
}

export function showStars(stars: number): string {
  return STAR_ERRANDS.map((_, i) => (i < stars ? '★' : '☆')).join('');
}
