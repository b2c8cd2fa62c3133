import { hash } from '../seed';

/** A run of whole random numbers that follows from a place. It is cheap enough to make one for each thing planned. */
export class Dice {
  private readonly salt: number;
  private rolls = 0;

  constructor(salt: number, x: number, z: number) {
    this.salt = hash(salt, x, z);
  }

  /** Both ends are included. */
  between(least: number, most: number): number {
    return least + (hash(this.salt, this.rolls++, 0) % (most - least + 1));
  }

  chance(percent: number): boolean {
    return this.between(0, 99) < percent;
  }

  pick<T>(choices: readonly T[]): T {
    return choices[this.between(0, choices.length - 1)];
  }
}
