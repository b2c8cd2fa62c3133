import type { BlockState, Box } from '../../definitions/common';
import { FACING, flag, turned } from '../../definitions/properties';
import type { BlockFields, BlockForm } from './family';

const STAKE: Box = [7, 0, 7, 9, 6, 9];

function board({ mounted }: BlockState): Box {
  return mounted ? [0, 3, 0, 16, 13, 2] : [0, 6, 7, 16, 16, 9];
}

/** Overrides the colour of a sign's words, as 0xRRGGBB. A dark material needs a pale one. */
export function inkedIn(ink: number): BlockFields {
  return { writing: (state) => ({ box: board(state), ink }) };
}

export const SIGN: BlockForm = {
  name: 'sign',
  label: { en: 'sign', zh: '告示牌' },
  recipe: [2, 1, 'stick'],
  fields: {
    form: 'boxes',
    group: 'home',
    states: [FACING, flag('mounted')],
    shape: (state) => (state.mounted ? [turned(board(state), state)] : [turned(board(state), state), STAKE]),
    passable: true,
    support: 'base',
    ...inkedIn(0x24160e),
  },
};
