/**
 * Remembers a pure function of two whole numbers. Each pair has one slot, which a later pair may take, so the memory
 * is bounded and no answer depends on what was asked before.
 */
export class GridCache<T> {
  private readonly mask: number;
  private readonly keys: Int32Array;
  private readonly values: (T | undefined)[];

  /** It can hold a square of `1 << bits` a side. */
  constructor(
    private readonly bits: number,
    private readonly compute: (i: number, j: number) => T,
  ) {
    this.mask = (1 << bits) - 1;
    this.keys = new Int32Array(2 << (2 * bits));
    this.values = new Array<T | undefined>(1 << (2 * bits));
  }

  get(i: number, j: number): T {
    const { mask, keys } = this;
    const slot = ((j & mask) << this.bits) | (i & mask);
    const known = this.values[slot];
    if (known !== undefined && keys[2 * slot] === i && keys[2 * slot + 1] === j) return known;
    const value = this.compute(i, j);
    keys[2 * slot] = i;
    keys[2 * slot + 1] = j;
    return (this.values[slot] = value);
  }
}
