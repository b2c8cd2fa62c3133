import type { StandIn } from '../../../scripts/storage/exchange/imported';

/** Adds up what could not be kept, under names that are safe to show. */
export class ChangeReport {
  private readonly entries = new Map<string, StandIn>();

  /** `lost` lists what went from a block, such as `hinge=right`. It comes from our own tables, never from the file. */
  add(
    kind: StandIn['kind'],
    theirName: string,
    count: number,
    standIn: string,
    lost: readonly string[] = [],
  ): void {
    const name =
      theirName.slice(0, 64).replace(/[^\w:./-]/g, '?') + (lost.length > 0 ? `[${lost.join()}]` : '');
    const key = `${kind} ${name} ${standIn}`;
    this.entries.set(key, { kind, name, count: count + (this.entries.get(key)?.count ?? 0), standIn });
  }

  list(): StandIn[] {
    return Array.from(this.entries.values()).sort((a, b) => b.count - a.count || (a.name < b.name ? -1 : 1));
  }
}
