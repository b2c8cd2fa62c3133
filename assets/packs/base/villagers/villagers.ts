import type { Feature } from '../feature';

export const VILLAGERS: Feature = {};
