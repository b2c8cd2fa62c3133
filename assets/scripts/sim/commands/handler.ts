import type { Callback } from '../../core/work';
import type { CommandOf, CommandType, Outcome } from '../../protocol/commands';
import type { Mode } from '../../registry/definitions/common';
import { distanceBetween, type Place } from '../../voxel/coordinates';
import type { Environment } from '../environment';
import { reachIn } from '../interaction/targeting';
import { VISITING } from '../players/avatar';
import type { Player } from '../players/player';
import type { WorldSystems } from '../world-systems';

/** What a command is applied to. */
export interface CommandContext {
  readonly systems: WorldSystems;
  readonly player: Player;
  readonly simulation: {
    /** The count of steps that the world has taken. */
    readonly steps: number;
    setMode(mode: Mode): void;
  };
}

/**
 * Who may send a command.
 * - `member`: anybody but a visitor.
 * - `creative`: a member, in creative mode.
 * - `builder`: as for `creative`, and the owner in either mode.
 */
export type Permission = 'anyone' | 'member' | 'creative' | 'builder' | 'owner';

/**
 * Applies one type of command, whose fields have been checked. It throws to refuse one that makes no sense in this
 * world. A refusal that ordinary play can meet is better shown with `player.events.showMessage`.
 */
export type Handler<T extends CommandType> = { readonly allows: Permission } & (
  | { apply(command: CommandOf<T>, context: CommandContext): Outcome }
  /** For work that takes more than one call. `reply` is absent if nobody waits for the result. */
  | { begin(command: CommandOf<T>, context: CommandContext, reply?: Callback<Outcome>): void }
);

export type Handlers<T extends CommandType> = { readonly [Type in T]: Handler<Type> };

/** Keeps the exact types of a table of handlers, so that `HANDLERS` can tell whether any command lacks one. */
export function handlers<T extends CommandType>(table: Handlers<T>): Handlers<T> {
  return table;
}

/** Throws unless the player may use the tools of creative mode. `what` begins the error's sentence. */
export function checkCreative({ systems, player }: CommandContext, what: string): void {
  if (player.isVisitor) throw VISITING;
  if (systems.environment.mode !== 'creative') throw new Error(`${what} needs creative mode.`);
}

/** Blocks of extra reach for something that is already open, since water may carry the player while they use it. */
const DRIFT = 8;

/** Whether a player is near enough to go on using something. */
export function isWithinUse(environment: Environment, { movement }: Player, place: Place): boolean {
  return distanceBetween(movement.body, place) <= reachIn(environment) + DRIFT;
}

/** Like `isWithinUse`, and a player who is too far is told. */
export function isAtHand({ systems, player }: CommandContext, place: Place | null): boolean {
  const isNear = place !== null && isWithinUse(systems.environment, player, place);
  if (!isNear) player.events.showMessage('tooFar');
  return isNear;
}
