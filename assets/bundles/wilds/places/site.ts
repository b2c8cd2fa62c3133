import { finish } from '../../../scripts/core/finish';
import type { RuleTable } from '../../../scripts/registry/land/places/place-tables';
import type { Area } from '../../../scripts/worldgen/area';
import type { Place } from '../../../scripts/worldgen/place';
import type { Parts } from './plan/parts';

/** A place whose site is chosen. The rest of it is laid out when first needed. */
export class Site {
  private parts: Parts | null = null;
  private work: Generator<void, Parts> | null = null;

  /** `salt` decides its loot. `layOut` gives the same parts each time that it is called. */
  constructor(
    readonly place: Place,
    readonly rule: RuleTable,
    readonly roughClearing: Area,
    readonly salt: number,
    private readonly layOut: () => Generator<void, Parts>,
  ) {}

  /** Several callers may be part of the way through this at once, and then they share the work. */
  *prepare(): Generator<void, Parts> {
    while (!this.parts) {
      const slice = (this.work ??= this.layOut()).next();
      if (slice.done) [this.parts, this.work] = [slice.value, null];
      else yield;
    }
    return this.parts;
  }

  partsAtOnce(): Parts {
    return this.parts ?? finish(this.prepare());
  }

  /** Frees the memory of its layout. */
  forget(): void {
    this.parts = null;
  }
}
