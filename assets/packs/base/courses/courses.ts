import type { Feature } from '../feature';

export const COURSES: Feature = {};
