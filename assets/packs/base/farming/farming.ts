import type { Feature } from '../feature';

export const FARMING: Feature = {};
