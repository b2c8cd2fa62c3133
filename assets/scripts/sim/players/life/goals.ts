import type { Goal } from '../../../registry/content';
import type { Deed } from '../../../registry/definitions/pack';
import type { Environment } from '../../environment';
import type { Events } from '../../events';
import type { Inventory } from '../../items/inventory';

/** Leaves out those that would send a player to a place that their land lacks, and those that only stand in for them. */
export function goalsFor({ content, landscape }: Environment): Goal[] {
  const kinds = landscape.places?.kinds ?? (landscape.isFlat ? [] : ['hut']);
  const has = (kind: string): boolean => kinds.includes(kind);
  return content.goals.filter(({ place, without }) => (!place || has(place)) && !(without && has(without)));
}

/** The guidance of survival mode. Goals may be met in any order, and the first that is not done is shown. */
export class Goals {
  /** The names of the goals that have been met. Those of a missing pack are kept too. */
  done: readonly string[] = [];
  /** Null when all are done. */
  current: Goal | null = null;
  private seenInventory = -1;

  constructor(
    /** Those that this world's land allows. */
    readonly all: readonly Goal[],
    private readonly inventory: Inventory,
    private readonly events: Events,
  ) {}

  restore(done: readonly string[]): void {
    this.done = done;
    this.current = this.all.find(({ name }) => !done.includes(name)) ?? null;
  }

  check(deed?: Deed): void {
    const { inventory, current } = this;
    if (current === null || (!deed && this.seenInventory === inventory.version)) return;
    this.seenInventory = inventory.version;
    const met = this.all.filter((goal) => {
      const isMet = goal.deed
        ? goal.deed === deed
        : goal.metBy.some((item) => inventory.items.includes(item));
      return isMet && !this.done.includes(goal.name);
    });
    this.restore(this.done.concat(met.map(({ name }) => name)));
    if (met.length > 0 && (deed || this.current !== current)) this.events.playSound('chime');
  }
}
