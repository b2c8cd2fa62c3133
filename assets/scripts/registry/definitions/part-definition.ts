/** What makes a block a part of circuits. Circuits take ten steps a second. */

import type { BlockState, Label, StateValue } from './common';
import type { BlockAccess, PartAccess } from './access';

/** What a face is to a circuit. `second` is another input, and `crossing` another wire that keeps apart. */
export type Terminal = 'none' | 'wire' | 'crossing' | 'out' | 'in' | 'second';

/** By face, as seen looking the way that the block faces. A later one overrides an earlier. */
export interface Terminals {
  readonly sides?: Terminal;
  readonly above?: Terminal;
  readonly below?: Terminal;
  /** Both left and right. */
  readonly flanks?: Terminal;
  readonly left?: Terminal;
  readonly right?: Terminal;
  readonly back?: Terminal;
  readonly front?: Terminal;
}

/** Masks for a rule's `inputs`, which counts the live contacts of each input in a byte of its own. */
export const FIRST_INPUTS = 0xff;
export const SECOND_INPUTS = 0xff00;

/** Gives a part's memory after one step: a whole number below 2²⁰, whose lowest bit is the output. */
export type PartRule = (memory: number, inputs: number, setting: number) => number;

/** A property that the player can step through. */
export interface Dial {
  readonly property: string;
  /** For the part's card. */
  describe(value: StateValue): Label;
  /** Takes the place of the usual click. */
  onChange?(block: BlockAccess): void;
}

export interface PartDefinition {
  readonly terminals: Terminals;
  /** A part without one is a conductor, and only passes on what drives it. */
  readonly rule?: PartRule;
  /** What its rule is given as `setting`, from 0 to 255. For a part with inputs alone, 0 means at rest. */
  readonly setting?: (state: BlockState) => number;
  /** Its setting is 1 while it senses this, and 0 otherwise. */
  readonly senses?: 'daylight' | 'weight';
  /** A true-or-false property that follows its output, as a lamp's `lit` does. */
  readonly shows?: string;
  /** It pushes blocks while it has power. It needs the properties `facing` and `extended`. */
  readonly piston?: { readonly head: string; readonly grips: boolean };
  /** It also works a powered door that is corner to corner with it. */
  readonly worksDoors?: boolean;
  readonly dial?: Dial;
  /** Blocks around it that it may change. Its circuit waits until they are all loaded. */
  readonly reach?: number;
  /** Its page in the guide. */
  readonly guide?: Label;
  /** When its memory has changed, with `isNew` set, and when it has been loaded or edited. */
  onSignal?(block: PartAccess, memory: number, isNew: boolean): void;
}
