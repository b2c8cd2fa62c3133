import type {
  BlockState,
  Box,
  CreatureDefinition,
  Label,
  ModelPart,
} from '../../../scripts/registry/pack-api';

export interface Animal extends Omit<
  CreatureDefinition,
  'temper' | 'model' | 'modelIn' | 'states' | `on${string}` | 'canStrike'
> {
  /** What it eats, and the words for that. */
  readonly foods: readonly string[];
  readonly craving: Label;
  /** Whether a wild one can be hunted. A tame one never can. */
  readonly isGame?: boolean;
  /** A tame one bites the enemies near it. */
  readonly guards?: boolean;
  /** What a tame one gives when it is fed, now and then. */
  readonly gift?: readonly [item: string, count: number];
  readonly coats?: number;
  /** `coat` counts from 0. */
  readonly draw: (coat: number) => ModelPart[];
  /** The red cord that a tame one wears. */
  readonly collar: Box;
}

/** Meals that tame an animal. */
export const FULL_TRUST = 3;

export const isTame = ({ trust }: BlockState): boolean => trust === FULL_TRUST;
