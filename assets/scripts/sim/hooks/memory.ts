import type { BlockState, Memories, StateValue } from '../../registry/definitions/common';

const isShort = (text: unknown): boolean => typeof text === 'string' && text.length <= 64;

/** What hooks remember of a world, a player or a creature. */
export class Memory implements Memories {
  /** Changes whenever a value does. */
  version = 0;
  private values = new Map<string, StateValue>();

  constructor(
    private readonly capacity: number,
    saved?: BlockState,
  ) {
    if (saved) this.restore(saved);
  }

  recall(key: string): StateValue | undefined {
    return this.values.get(key);
  }

  remember(key: string, value: StateValue | undefined): void {
    const { values, capacity } = this;
    const isSavable =
      value === undefined || typeof value === 'boolean' || Number.isFinite(value) || isShort(value);
    if (!isShort(key) || !/^[a-z]/i.test(key) || !isSavable)
      throw new TypeError(
        'A memory has a name that starts with a letter, and is a number, true, false or short text.',
      );
    if (value === values.get(key)) return;
    if (values.size >= capacity && !values.has(key))
      throw new RangeError(`At most ${capacity} things can be remembered here.`);
    if (value === undefined) values.delete(key);
    else values.set(key, value);
    this.version++;
  }

  /** Undefined while it is empty. */
  describe(): BlockState | undefined {
    const saved: BlockState = {};
    this.values.forEach((value, key) => (saved[key] = value));
    return this.values.size > 0 ? saved : undefined;
  }

  restore(saved: BlockState): void {
    this.values = new Map(Object.entries(saved));
    this.version++;
  }
}
