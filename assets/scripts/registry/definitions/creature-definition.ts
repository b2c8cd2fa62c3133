import type { TileName } from '../../baked/tiles';
import type { Biome } from '../land/biomes';
import type { Box, Label, Noise, Yield } from './common';
import type { CreatureHooks } from './hooks';

/** A box of a model, in sixteenths of a block from between its feet. The creature faces −z. */
export interface ModelPart {
  readonly box: Box;
  /** Stretched over each face. */
  readonly skin: TileName;
  readonly front?: TileName;
  /** How far its foot swings as the creature walks. Opposite signs take turns. */
  readonly swing?: number;
}

export interface Habitat {
  /** `day` and `night` are under the sky, and `cave` has no light at all. */
  readonly light: 'day' | 'night' | 'cave';
  /** The blocks that it appears on. Default any. */
  readonly on?: readonly string[];
  /** The lowest and highest y. */
  readonly heights?: readonly [number, number];
  /**
   * Where it lives in `wilds`, in place of `heights`. One that `swims` keeps near water there. With these and no
   * `heights`, it appears in no other land.
   */
  readonly biomes?: readonly Biome[];
  readonly herd: number;
}

export interface CreatureDefinition extends CreatureHooks {
  readonly kind: string;
  readonly label: Label;
  /** The shy flee when hit, enemies chase, and a trader cannot be harmed. */
  readonly temper: 'shy' | 'enemy' | 'trader';
  /** In blocks. */
  readonly halfWidth: number;
  readonly height: number;
  readonly health: number;
  /** Blocks a second when it runs. It strolls at a third of that. */
  readonly speed: number;
  readonly damage?: number;
  /** It gets about in small jumps. */
  readonly hops?: boolean;
  /** It goes into water of its own accord. */
  readonly swims?: boolean;
  /** It appears under water and stays there, in a school with its kind. Out of water it slowly dies. */
  readonly aquatic?: boolean;
  readonly voice: Noise;
  readonly yields: readonly Yield[];
  readonly habitat?: Habitat;
  readonly model: readonly ModelPart[];
}
