/** The paved square that a village or a temple is built round. */
import { areaAround } from '../../../../scripts/worldgen/area';
import { ahead, opposite } from '../headings';
import { placeAt, placeBefore } from '../plan/parts';
import type { Plan } from '../plan/plan';
import { type Earthworks, suits } from '../plan/plots';
import type { Entrance } from './layout';

/** Blocks from its middle to its edge. It is five tiles wide, so that paths meet it squarely. */
export const COURT_REACH = 7;

/** Paves it and sets its centrepiece down. */
export function layCourt(plan: Plan): Entrance {
  const { spot } = plan;
  const { x, z, level, heading } = spot;
  plan.pave({ area: areaAround(x, z, COURT_REACH), level, rise: 0, heading });
  const centre = plan.pick('centre');
  if (centre) plan.add(placeAt(centre, spot, level, heading));
  return { ...ahead(spot, heading, COURT_REACH - 2), y: level + 1 };
}

/** Sets a small piece, such as a waystone, beside the way into the court. */
export function markCourt(plan: Plan): void {
  const { spot } = plan;
  const piece = plan.pick('marker');
  if (piece)
    plan.add(placeAt(piece, ahead(spot, spot.heading, COURT_REACH - 1, 2), spot.level, spot.heading));
}

/** Tries a piece that faces the court from the side that is `side` quarter turns from its front. */
export function flankCourt(plan: Plan, role: string, side: number, limits: Earthworks): boolean {
  const { spot } = plan;
  const heading = (spot.heading + side) & 3;
  const piece = plan.pick(role);
  if (!piece) return false;
  const placement = placeBefore(piece, ahead(spot, heading, COURT_REACH), heading, spot.level);
  if (!suits(plan.relief, placement, limits)) return false;
  plan.add(placement);
  return true;
}

/** Puts a piece into the corner that follows a side, facing the middle. */
export function furnishCorner(plan: Plan, role: string, side: number): void {
  const { spot } = plan;
  const heading = (spot.heading + side) & 3;
  const piece = plan.pick(role);
  if (!piece) return;
  const middle = ahead(spot, heading, COURT_REACH - piece.size[2], COURT_REACH - piece.size[0]);
  plan.add(placeAt(piece, middle, spot.level, opposite(heading)));
}
