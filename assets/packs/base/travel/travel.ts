import type { Feature } from '../feature';

export const TRAVEL: Feature = {};
