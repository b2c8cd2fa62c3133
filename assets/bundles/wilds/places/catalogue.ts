import type {
  LootRow,
  PieceTable,
  PlaceTables,
  RuleTable,
} from '../../../scripts/registry/land/places/place-tables';

export interface Piece extends PieceTable {
  /** The tables that its palette refers to. */
  readonly source: PlaceTables;
}

/** The game's own pieces, rules and loot, together with those that a world's packs add. */
export class Catalogue {
  readonly rules: RuleTable[] = [];
  private readonly pools = new Map<string, Piece[]>();

  constructor(private readonly sources: readonly PlaceTables[]) {
    for (const { rules } of sources) for (const rule of rules) this.rules.push(rule);
  }

  pool(name: string): readonly Piece[] {
    let pool = this.pools.get(name);
    if (pool) return pool;
    this.pools.set(name, (pool = []));
    for (const source of this.sources)
      for (const table of source.pieces) if (table.pools.includes(name)) pool.push({ ...table, source });
    return pool;
  }

  loot(name: string): LootRow[] {
    let rows: LootRow[] = [];
    for (const { loot } of this.sources)
      for (const table of loot) if (table[0] === name) rows = rows.concat(table[1]);
    return rows;
  }
}
