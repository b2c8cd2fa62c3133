import type { PieceDefinition } from '../../../assets/scripts/registry/definitions/pack-places';
import { piece, type PieceOptions } from '../kit/piece';
import type { Plan, Reach } from '../kit/plan';
import type { Roofing } from '../kit/roofs';

/** How one region builds. Its workshops and street furniture are made from this, so they match its houses. */
export interface Style {
  /** Begins the names of its pools. */
  readonly name: string;
  readonly roofing: Roofing;
  /** The family of its posts, fences and shutters. */
  readonly wood: string;
  readonly paving: string;
  readonly swaps: PieceOptions['swaps'];
  /** An empty building of one room, with its door in the middle of its front. */
  readonly addCabin: (plan: Plan, reach: Reach) => void;
}

/** A piece in one of a style's pools, such as `house`. */
export function styled(
  style: Style,
  role: string,
  name: string,
  draw: (plan: Plan) => void,
  options: PieceOptions = {},
): PieceDefinition {
  const defaults = { path: style.paving, swaps: style.swaps };
  return piece(`${style.name}_${name}`, [`${style.name}_${role}`], { ...defaults, ...options }, draw);
}
