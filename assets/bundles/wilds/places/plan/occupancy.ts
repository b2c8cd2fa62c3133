import { type Area, isWithin } from '../../../../scripts/worldgen/area';

/** Which columns of an area are spoken for. All that lies outside it counts as taken. */
export class Occupancy {
  private readonly width: number;
  private readonly taken: Uint8Array;

  constructor(private readonly bounds: Area) {
    this.width = bounds.east - bounds.west + 1;
    this.taken = new Uint8Array(this.width * (bounds.south - bounds.north + 1));
  }

  isFree(area: Area): boolean {
    if (!isWithin(area, this.bounds)) return false;
    const { taken, width } = this;
    const length = area.east - area.west + 1;
    for (
      let row = this.indexOf(area), last = row + (area.south - area.north) * width;
      row <= last;
      row += width
    )
      for (let i = row, end = row + length; i < end; i++) if (taken[i]) return false;
    return true;
  }

  /** The area must lie within the bounds. */
  take(area: Area): void {
    for (let z = area.north, row = this.indexOf(area); z <= area.south; z++, row += this.width)
      this.taken.fill(1, row, row + area.east - area.west + 1);
  }

  private indexOf({ west, north }: Area): number {
    return (north - this.bounds.north) * this.width + west - this.bounds.west;
  }
}
