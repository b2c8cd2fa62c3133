/** A rectangle of the world's columns, with its edges included. */
export interface Area {
  readonly west: number;
  readonly north: number;
  readonly east: number;
  readonly south: number;
}

export function areaAround(x: number, z: number, reachX: number, reachZ = reachX): Area {
  return { west: x - reachX, north: z - reachZ, east: x + reachX, south: z + reachZ };
}

/** `margin` widens it on every side. */
export function areaOfChunk(cx: number, cz: number, margin = 0): Area {
  const x = cx * 16;
  const z = cz * 16;
  return { west: x - margin, north: z - margin, east: x + 15 + margin, south: z + 15 + margin };
}

export function overlaps(a: Area, b: Area): boolean {
  return a.west <= b.east && b.west <= a.east && a.north <= b.south && b.north <= a.south;
}

export function isInAny(areas: readonly Area[], x: number, z: number): boolean {
  for (let i = 0; i < areas.length; i++) {
    const area = areas[i];
    if (x >= area.west && x <= area.east && z >= area.north && z <= area.south) return true;
  }
  return false;
}

/** A negative `margin` narrows it. */
export function widen({ west, north, east, south }: Area, margin: number): Area {
  return { west: west - margin, north: north - margin, east: east + margin, south: south + margin };
}

export function isWithin(inner: Area, outer: Area): boolean {
  return (
    inner.west >= outer.west &&
    inner.east <= outer.east &&
    inner.north >= outer.north &&
    inner.south <= outer.south
  );
}
