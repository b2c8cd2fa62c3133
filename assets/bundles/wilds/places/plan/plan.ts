import type { RuleTable } from '../../../../scripts/registry/land/places/place-tables';
import { type Area, widen } from '../../../../scripts/worldgen/area';
import type { Catalogue, Piece } from '../catalogue';
import type { Dice } from '../dice';
import type { Column } from '../headings';
import { Occupancy } from './occupancy';
import type { Parts, Paving, Placement } from './parts';
import type { Relief } from './relief';

/** Where a place begins: the middle of its square or forecourt, the level there, and the way that it faces. */
export interface Spot extends Column {
  readonly level: number;
  readonly heading: number;
}

/** It divides evenly among up to six looks. */
const LOOK_ROLLS = 60;

/** A place that a layout is putting together. */
export class Plan {
  readonly parts: Parts = { placements: [], pavings: [], bridges: [], rails: new Map() };
  private readonly uses = new Map<Piece, number>();
  private readonly look: number | null;
  private occupancy: Occupancy | undefined;

  /** Nothing may be built outside `area`. */
  constructor(
    readonly rule: RuleTable,
    readonly spot: Spot,
    readonly area: Area,
    readonly relief: Relief,
    readonly dice: Dice,
    private readonly catalogue: Catalogue,
    hasOneLook = false,
  ) {
    this.look = hasOneLook ? dice.below(LOOK_ROLLS) : null;
  }

  /** Undefined if the rule has no pool for the role. Pieces that the place has already are picked less often. */
  pick(role: string): Piece | undefined {
    const pool = this.rule.pools[role] as string | undefined;
    if (pool === undefined) return undefined;
    const { uses } = this;
    return this.dice.pick(
      this.catalogue.pool(pool),
      (piece) => (piece.weight << 8) >> Math.min(8, 2 * (uses.get(piece) ?? 0)),
    );
  }

  isFree(area: Area): boolean {
    return this.occupied().isFree(area);
  }

  /** Keeps an area from being built on. */
  reserve(area: Area): void {
    this.occupied().take(area);
  }

  /** It gets one of its piece's looks. */
  add(placement: Placement): void {
    const look = (this.look ?? this.dice.below(LOOK_ROLLS)) % (placement.piece.swaps.length + 1);
    this.parts.placements.push({ ...placement, look });
    this.uses.set(placement.piece, (this.uses.get(placement.piece) ?? 0) + 1);
    this.occupancy?.take(placement.area);
  }

  pave(paving: Paving): void {
    this.parts.pavings.push(paving);
    this.occupancy?.take(paving.area);
  }

  /** It is made when first needed, since choosing a site does without it. */
  private occupied(): Occupancy {
    if (this.occupancy) return this.occupancy;
    // The outermost columns are left for retaining walls.
    const occupancy = (this.occupancy = new Occupancy(widen(this.area, -1)));
    for (const { area } of this.parts.placements) occupancy.take(area);
    for (const { area } of this.parts.pavings) occupancy.take(area);
    return occupancy;
  }
}
