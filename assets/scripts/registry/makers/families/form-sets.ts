/** The forms that suit each kind of material. */

import type { BlockForm } from './family';
import { DOOR, GATE, SHUTTER, TRAPDOOR } from './hinged-forms';
import { FENCE, WALL } from './joining-forms';
import { SIGN } from './sign-form';
import { BEAM, PILLAR, SLAB, SLIM_POST, STAIRS, TIMBER, UPRIGHT_SLAB } from './solid-forms';

export const STEP_FORMS: readonly BlockForm[] = [SLAB, STAIRS, UPRIGHT_SLAB];
export const STONE_FORMS: readonly BlockForm[] = [...STEP_FORMS, WALL, PILLAR];
export const WOOD_FORMS: readonly BlockForm[] = [
  ...STEP_FORMS,
  TIMBER,
  BEAM,
  SLIM_POST,
  FENCE,
  GATE,
  DOOR,
  TRAPDOOR,
  SHUTTER,
  SIGN,
];
