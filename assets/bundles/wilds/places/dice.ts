import { hash } from '../../../scripts/worldgen/seed';

/** A repeatable run of choices, in whole numbers only. */
export class Dice {
  private rolls = 0;

  constructor(private readonly salt: number) {}

  /** From 0 to one less than `count`. */
  below(count: number): number {
    return hash(this.salt, this.rolls++, 0) % count;
  }

  /** Both ends are included. */
  between(least: number, most: number): number {
    return least + this.below(most - least + 1);
  }

  chance(percent: number): boolean {
    return this.below(100) < percent;
  }

  /** The list must not be empty. */
  oneOf<T>(list: readonly T[]): T {
    return list[this.below(list.length)];
  }

  /** Each weight is a whole number above 0. Undefined only for an empty list. */
  pick<T>(list: readonly T[], weightOf: (item: T) => number = () => 1): T | undefined {
    if (list.length === 0) return undefined;
    let roll = this.below(list.reduce((sum, item) => sum + weightOf(item), 0));
    return list.find((item) => (roll -= weightOf(item)) < 0);
  }
}
