import { hash } from '../../../assets/scripts/worldgen/seed';
import type { Point } from './plan';

/** From 0 up to 1, and always the same for a place and a salt. */
export function chanceAt([x, y, z]: Point, salt: number): number {
  return (hash(hash(salt, y, 0), x, z) & 1023) / 1024;
}

export function pickAt<T>(at: Point, salt: number, choices: readonly T[]): T {
  return choices[Math.floor(chanceAt(at, salt) * choices.length)];
}
