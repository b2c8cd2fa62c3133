import type { Feature } from '../feature';
import { FARM_ANIMALS } from './farm-animals';
import { WILD_ANIMALS } from './wild-animals';

export const ANIMALS: Feature = { creatures: WILD_ANIMALS.concat(FARM_ANIMALS) };
