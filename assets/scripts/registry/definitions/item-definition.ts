import type { TileName } from '../../baked/tiles';
import type { BlockSound, Group, Label } from './common';
import type { BlockAccess, PlayerAccess, WorldAccess } from './access';
import type { Wearable } from './perks';

export interface ToolDefinition {
  /** It is faster on blocks of these sounds. */
  readonly suits: readonly BlockSound[];
  /** From 1. Only a pick's counts towards what can be broken. */
  readonly grade: number;
  readonly speed: number;
  /** Blocks or blows until it breaks. */
  readonly uses: number;
  readonly damage: number;
}

/** Something that can be carried. Every block is an item too. */
export interface ItemDefinition {
  readonly name: string;
  readonly label: Label;
  /** Its page in the creative palette. Default `building`; null for none. */
  readonly group?: Group | null;
  readonly icon?: TileName;
  /** Survival mode has no way to get it. */
  readonly creativeOnly?: boolean;
  readonly tool?: ToolDefinition;
  /** It can be worn, and a tap with it in hand puts it on. It must be `single`. */
  readonly worn?: Wearable;
  /** Whoever falls with it in hand glides. This is the kind of creature that is drawn with them meanwhile. */
  readonly glider?: string;
  /** A tap that would strike a creature with it uses it instead. */
  readonly isRanged?: boolean;
  /** What it is good for, for the recipe book. */
  readonly about?: Label;
  /** The block that it plants or pours. */
  readonly places?: string;
  /** What is left in the hand once that is placed. */
  readonly leftOver?: string;
  /** It does not stack. */
  readonly single?: boolean;
  /**
   * A tap with it in hand, which then places nothing, unless the hook declines it by returning false. `target` is the
   * block that was tapped, if any.
   */
  onUseHeld?(player: PlayerAccess, world: WorldAccess, target: BlockAccess | null): boolean | void;
}
