import type { BlockState, Memories, StateValue } from '../../registry/definitions/common';

const LONGEST_TEXT = 64;

const isShort = (text: unknown): boolean => typeof text === 'string' && text.length <= LONGEST_TEXT;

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
    if (!isShort(key) || !/^[a-z]/i.test(key))
      throw new TypeError(
        `A memory's name starts with a letter and has at most ${LONGEST_TEXT} characters, unlike "${String(key)}".`,
      );
    if (!isSavable)
      throw new TypeError(
        `The memory "${key}" must be a finite number, true, false or text of at most ${LONGEST_TEXT} characters.`,
      );
    if (value === values.get(key)) return;
    if (values.size >= capacity && !values.has(key))
      throw new RangeError(`At most ${capacity} things can be remembered here, so "${key}" cannot.`);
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
