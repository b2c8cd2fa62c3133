import type { TileName } from '../../baked/tiles';
import type { Biome } from '../land/biomes';
import type { StateProperty } from './block-definition';
import type { BlockState, Box, Label, Noise, Temper, Yield } from './common';
import type { CreatureAccess, PlayerAccess } from './access';
import type { CreatureHooks } from './hooks';

/** A box of a model, in sixteenths of a block from between its feet. The creature faces −z. */
export interface ModelPart {
  readonly box: Box;
  /** Stretched over each face. */
  readonly skin: TileName;
  readonly front?: TileName;
  /** How far its foot swings as the creature walks. Opposite signs take turns. */
  readonly swing?: number;
  /** How far its top wags from side to side all the time, as a tail or an ear does: from 0 to 7 quarter-sixteenths. */
  readonly sway?: number;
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
  /** It does not appear until this many midnights have passed. */
  readonly fromDay?: number;
}

/** An enemy takes turns among those that suit the distance. Distances are in blocks, and times in seconds. */
export interface Attack {
  /** It begins this when it sees a player between `nearest` and `reach` away. */
  readonly reach: number;
  readonly nearest?: number;
  /** First it stands and flashes for this long. For the second half it no longer turns, so it can be sidestepped. */
  readonly warning: number;
  /** Then it strikes the player, if they are still within reach in front of it. */
  readonly damage?: number;
  /** Afterwards it stands still for this long, and then waits for `cooldown` before any other attack. */
  readonly rest: number;
  readonly cooldown?: number;
  /** False passes it over for now. */
  when?(creature: CreatureAccess, target: PlayerAccess): boolean;
  /** As the warning begins, and as it ends. */
  onWarn?(creature: CreatureAccess, target: PlayerAccess): void;
  onStrike?(creature: CreatureAccess, target: PlayerAccess): void;
}

/** How a player moves while riding. Speeds are in blocks a second. */
export interface Mount {
  /** Blocks from its feet to where the rider sits. */
  readonly seat: number;
  readonly speed: number;
  readonly waterSpeed: number;
  /** It floats with its feet this many blocks under the surface. */
  readonly draught: number;
  /** In blocks. */
  readonly jump: number;
}

export interface CreatureDefinition extends CreatureHooks {
  readonly kind: string;
  readonly label: Label;
  /**
   * The shy flee when hit, enemies chase, and a trader cannot be harmed. An `object`, such as a boat, does nothing by
   * itself. A `missile` flies at its `speed` until it hits something for its `damage`, and leaves its yields on a block.
   */
  readonly temper: Temper;
  /** In blocks. */
  readonly halfWidth: number;
  readonly height: number;
  readonly health: number;
  /** Blocks a second when it runs. It strolls at a third of that. */
  readonly speed: number;
  /** For an enemy with no `attacks`, which strikes as soon as it is close. */
  readonly damage?: number;
  readonly attacks?: readonly Attack[];
  /** An enemy comes no nearer to a player than this many blocks. Unless it is a guardian, it also backs off. */
  readonly keepsAway?: number;
  /**
   * An enemy that is not knocked back, notices players from twice as far, and does not vanish when left behind. Several
   * players can strike it at once.
   */
  readonly isGuardian?: boolean;
  /** It flies this many blocks above the ground. For a missile, any value means that it does not drop. */
  readonly hovers?: number;
  readonly opensDoors?: boolean;
  readonly mount?: Mount;
  /** Taps pass through it, as through a mark on the ground. */
  readonly isIntangible?: boolean;
  /** It is drawn at full brightness. */
  readonly glows?: boolean;
  /** For the journal: where it lives, or how to fight it. */
  readonly about?: Label;
  /** Its picture there. Default the first `front` of its model. */
  readonly portrait?: TileName;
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
  /** What every player can see of it, such as its coat. At most 1,024 combinations. Hooks set them, and saves keep them. */
  readonly states?: readonly StateProperty[];
  /** What is drawn in a state, in place of `model`. */
  readonly modelIn?: (state: BlockState) => readonly ModelPart[];
}
