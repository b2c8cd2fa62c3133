import type { JournalEntry } from '../../assets/scripts/sim/journal';

/** What JSON would lose, and how each is made again. */
const REVIVERS = {
  Uint8Array: (items) => Uint8Array.from(items),
  Uint16Array: (items) => Uint16Array.from(items),
  Map: (entries) => new Map(entries),
  MinusZero: () => -0,
};

export function writeJournal(entries: readonly JournalEntry[]): string {
  return JSON.stringify(entries, (_, value) => {
    const kind = Object.is(value, -0) ? 'MinusZero' : Object.prototype.toString.call(value).slice(8, -1);
    return kind in REVIVERS ? { revive: kind, items: Array.from(value) } : value;
  });
}

export function readJournal(journal: string): JournalEntry[] {
  return JSON.parse(journal, (_, value) => (value?.revive ? REVIVERS[value.revive](value.items) : value));
}
