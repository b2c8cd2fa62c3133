/** The terminals on a block's six faces, as one number. */

import { DOWN, FACE_NAMES, LEFT_OF, UP } from '../../core/faces';
import type { BlockState, StateValue } from '../definitions/common';
import type { Terminal, Terminals } from '../definitions/part-definition';

/** A terminal as a number is its place here. */
export const TERMINAL_NAMES: readonly Terminal[] = ['none', 'wire', 'crossing', 'out', 'in', 'second'];
export const [NO_TERMINAL, CONDUCTOR, CROSSING, OUTPUT, INPUT, SECOND_INPUT] = [0, 1, 2, 3, 4, 5];

function nameTerminal(terminals: Terminals, front: number, face: number): Terminal {
  const general = face === UP ? terminals.above : face === DOWN ? terminals.below : terminals.sides;
  if (face === front) return terminals.front ?? general ?? 'none';
  if (face === (front ^ 1)) return terminals.back ?? general ?? 'none';
  if (face >> 1 !== LEFT_OF[front] >> 1) return general ?? 'none';
  return (
    (face === LEFT_OF[front] ? terminals.left : terminals.right) ?? terminals.flanks ?? general ?? 'none'
  );
}

/** The face that a state's `facing` names, or else south. */
export function frontFace({ facing = '+z' }: BlockState): number {
  return (FACE_NAMES as readonly StateValue[]).indexOf(facing);
}

/** Three bits for each face; `terminalOn` picks one out. */
export function packTerminals(terminals: Terminals, state: BlockState): number {
  const front = frontFace(state);
  let bits = 0;
  for (let face = 0; face < 6; face++)
    bits |= TERMINAL_NAMES.indexOf(nameTerminal(terminals, front, face)) << (3 * face);
  return bits;
}

export function terminalOn(terminals: number, face: number): number {
  return (terminals >> (3 * face)) & 7;
}
