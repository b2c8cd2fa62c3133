/** How often each thing has happened, to show what a run covered. A name's first word is its topic. */
export class Tally extends Map<string, number> {
  count(what: string): void {
    this.set(what, (this.get(what) ?? 0) + 1);
  }

  /** One line for each topic. */
  describe(): string[] {
    const topics = new Map<string, string[]>();
    for (const [what, times] of [...this].sort(([a], [b]) => a.localeCompare(b))) {
      const [topic, ...rest] = what.split(' ');
      topics.set(topic, [...(topics.get(topic) ?? []), `${rest.join(' ')} ${times}`]);
    }
    return [...topics].map(
      ([topic, counts]) =>
        `${topic}: ${topic === 'tap' ? `${counts.length} kinds of control` : counts.join(', ')}`,
    );
  }
}
