/** What the NBT reader gives. Fractions and single longs, which no build needs, become null. */
export type Compound = Map<string, NbtValue>;

/** Arrays of bytes and longs are their bytes. An `object` is what a selection's `convert` has made. */
export type NbtValue = number | string | Uint8Array | NbtValue[] | Compound | object | null;

export function asCompound(value: NbtValue | undefined): Compound | null {
  return value instanceof Map ? value : null;
}

export function asList(value: NbtValue | undefined): NbtValue[] {
  return Array.isArray(value) ? (value as NbtValue[]) : [];
}

export function asNumber(value: NbtValue | undefined): number | null {
  return typeof value === 'number' ? value : null;
}

export function asText(value: NbtValue | undefined): string | null {
  return typeof value === 'string' ? value : null;
}

/** From a list of three numbers, or a compound with `x`, `y` and `z`. */
export function asVector(value: NbtValue | undefined): number[] | null {
  const compound = asCompound(value);
  const parts = compound ? ['x', 'y', 'z'].map((key) => compound.get(key)) : asList(value);
  return parts.length === 3 && parts.every((part) => typeof part === 'number') ? parts : null;
}
