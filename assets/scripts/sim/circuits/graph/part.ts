/**
 * The graph that circuits run on. Each circuit block has a `Part`. Parts that touch have a `Contact`, all the parts
 * that contacts join are a `Circuit`, and each run of connected wire in it is a `Net`. Only a part's `memory` is saved,
 * since the rest follows from the blocks.
 */
import type { PartRule } from '../../../registry/definitions/part-definition';
import { NOBODY } from '../../../voxel/world-change';

/** One part's record of touching another: its own terminal, and the other's. The other part holds the reverse. */
interface Contact {
  readonly other: Part;
  readonly mine: number;
  readonly theirs: number;
}

/**
 * The parts that run on one actor's share of each step, with the work that is waiting for them. Parts that touch are
 * always in one group, so a group can be stepped without regard to any other.
 */
export class PartGroup {
  /** Parts whose contacts must be found again or dropped, and those whose state has changed. */
  rewired: Part[] = [];
  adjusted: Part[] = [];
  /** Lists of parts that may belong to no circuit, and must be traced. */
  readonly toTrace: Part[][] = [];
  /** The parts that touch an ordinary door, each with the power that it last had. See `WiredDoors`. */
  readonly doorOpeners = new Map<Part, number>();
  /** The parts to evaluate in the next step. */
  awake: Part[] = [];

  constructor(readonly actor: string) {}
}

/** In `doorOpeners`, for a part whose power was whatever it will first be found to be. */
export const POWER_AS_SAVED = -1;

/** Has a part evaluated in the next step. */
export function wake(part: Part): void {
  if (part.isAwake) return;
  part.isAwake = true;
  part.group.awake.push(part);
}

/** Whose doing it is when a machine acts: the last player to have touched its circuit, or else its builder. */
export function operatorOf(part: Part): string {
  const { circuit, group } = part;
  if (circuit !== null)
    circuit.lastTouched ??= circuit.parts.reduce(
      (last, each) => (each.touchedAt > last.touchedAt ? each : last),
      part,
    );
  return (circuit?.lastTouched ?? part).touchedBy || group.actor;
}

export class Part {
  memory = 0;
  /** As a `PartRule` takes them. */
  inputs = 0;
  setting = 0;
  /** What `linksOf` gave when it was last linked. */
  terminals = 0;
  contacts: Contact[] = [];
  circuit: Circuit | null = null;
  /** The nets that a conductor is in, by channel, or those that an output drives. */
  nets: Net[] = [];
  /** The index of its first byte in `PartStore.glow`, or 0 if it has none. A crossing uses the next byte too. */
  slot = 0;
  /** Whether `contacts` have been found, and whether it waits to have them found again. */
  isLinked = false;
  isQueued = false;
  /** Due in the next step. */
  isAwake = false;
  isGone = false;
  /** It came from a save, and has not yet been linked with all its neighbours loaded. */
  isRestored = false;
  /** The player who last placed it, worked it or broke its neighbour, and the `PartStore.touches` of that moment. */
  touchedBy = NOBODY;
  touchedAt = 0;

  constructor(
    readonly x: number,
    readonly y: number,
    readonly z: number,
    readonly block: number,
    readonly rule: PartRule | null,
    public group: PartGroup,
  ) {}
}

/** Connected wire. It is live while anything drives it. */
export class Net {
  drivers = 0;
  /** The places in `PartStore.glow` of its wire. */
  slots: number[] = [];
  readers: Part[] = [];
  /** By reader: what a live net adds to its `inputs`. */
  weights: number[] = [];

  /**
   * Drops the spare capacity that `push` leaves in arrays. That is most of a net's memory, and would push a large
   * circuit out of the processor's cache.
   */
  compact(): void {
    this.slots = this.slots.slice();
    this.readers = this.readers.slice();
    this.weights = this.weights.slice();
  }
}

/** Parts that reach one another through contacts. */
export class Circuit {
  readonly parts: Part[] = [];
  /** It reaches into a chunk that is not loaded, or is asleep. */
  isPaused = false;
  /** It has been edited, and waits to be traced again. */
  isStale = false;
  /** Its part that was touched last, or null if that has not been looked for yet. */
  lastTouched: Part | null = null;
  /** The chunks that it reaches into lie within these. */
  west = Infinity;
  east = -Infinity;
  north = Infinity;
  south = -Infinity;
}
