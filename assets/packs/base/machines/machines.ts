import type { Feature } from '../feature';

export const MACHINES: Feature = {};
