import type { Feature } from '../feature';

export const DANGER: Feature = {};
