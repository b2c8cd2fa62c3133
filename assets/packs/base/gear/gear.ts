import type { Feature } from '../feature';

export const GEAR: Feature = {};
